// What the build supplies to the workers.

declare const BUILD: { version: string; files: string[] };

declare module "*/pyodide.asm.js";
declare module "*/pyodide.js";
