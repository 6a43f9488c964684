import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-nested-ternary": "error", "no-shadow": "error", "prefer-const": "error" },
  },
  { files: ["**/compile.js"], languageOptions: { globals: globals.node } },
];
