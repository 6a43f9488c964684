// How the page reaches the core: here, by the server of `cardgen web`.
// The page that needs no Python has another file in this one's place: tools/site/static/backend.js.

import { tell } from "./language.js";

const HEARTBEAT = 3000; // milliseconds
const STOPPED = tell("cardgen has stopped, so the preview and the PDFs must wait. Run “cardgen web” again.");

/** @type {(trouble: string) => void} */
let tellOfTrouble = () => {};

/**
 * @param {string} job
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the core's answer, or nothing if it cannot be reached
 */
export async function callCore(job, request, signal) {
  const body = JSON.stringify(request);
  const headers = { "Content-Type": "application/json" };
  try {
    return await (await fetch(`api/${job}`, { method: "POST", headers, body, signal })).json();
  } catch {
    signal?.throwIfAborted();
    tellOfTrouble(STOPPED);
    return null;
  }
}

/**
 * @param {(trouble: string) => void} onTrouble is told why the core cannot answer, or nothing once it can
 * @returns {Promise<Opening | null>}
 */
export async function startCore(onTrouble) {
  tellOfTrouble = onTrouble;
  setInterval(async () => {
    if (document.hidden) return;
    const response = await fetch(".", { method: "HEAD" }).catch(() => null);
    tellOfTrouble(response?.ok ? "" : STOPPED);
  }, HEARTBEAT);
  return (await callCore("opening", {}))?.opening ?? null;
}
