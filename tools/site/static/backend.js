// How the page reaches the core: here, by a worker that runs Python. It does one request at a time.
// This file takes the place of cardgen/web/static/backend.js.

import { LANGUAGES, tell } from "./language.js";
import { getReadyForOffline } from "./offline.js";

const GRACE_AFTER_CANCELLING = 1000; // milliseconds, after which a new worker is quicker than the wait
const MOST_DEATHS = 2; // in the course of one request
const DIED = tell(
  "cardgen ran out of memory, or the browser stopped it. Try again, perhaps with fewer cards.",
);

const NOT_ALL_HERE = tell(
  "That needs a part of cardgen that has not arrived yet, such as the font for Chinese. Connect to the network, and try again.",
);
/** @type {Record<string, string>} */
const WHY_IT_CANNOT_START = {
  network: tell("Its files did not all arrive. Check the network, and reload."),
  "too old": tell("This browser is too old to run it."),
};

/**
 * @typedef {object} Call
 * @property {string} job
 * @property {string} body
 * @property {string[]} languages
 * @property {(answer: any) => void} resolve
 * @property {number} deaths
 */

/** @type {(trouble: string) => void} */
let tellOfTrouble = () => {};
/** @type {Worker | null} */
let worker = null;
/** @type {Call | null} */
let running = null;
/** @type {Call[]} */
let waiting = [];
let isReady = false;

/** @param {string} message */
function refusal(message) {
  return { failed: true, problems: [{ path: [], message, is_error: true }] };
}

/**
 * Each has a pack of files. What is brought in may be in any.
 * @param {string} job
 * @param {any} request
 */
function languagesFor(job, { language, into, party }) {
  return Object.keys(LANGUAGES).filter(
    (code) => job === "bring-in" || [language, into, party?.language].includes(code),
  );
}

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const onDeath = () => worker === started && afterDeath();
  worker = started;
  isReady = false;
  started.onerror = onDeath;
  started.onmessage = ({ data }) => {
    if (worker !== started) return;
    if (data.kind === "progress") showProgress(data.bytes);
    if (data.kind === "cannot start") giveUp(WHY_IT_CANNOT_START[data.reason] ?? data.reason);
    if (data.kind === "died") afterDeath();
    if (data.kind === "answer") afterAnswer(JSON.parse(data.body));
    if (data.kind === "not all here") afterAnswer(refusal(NOT_ALL_HERE));
    if (data.kind === "fault")
      afterAnswer(refusal(tell("That is a fault in cardgen, and not in your party: {fault}.", data)));
    if (data.kind !== "ready") return;
    // A worker that the browser stops says nothing, but lets go of its lock.
    navigator.locks?.request(data.lock, onDeath);
    isReady = true;
    tellOfTrouble("");
    sendNext();
  };
}

function stopWorker() {
  worker?.terminate();
  worker = running = null;
  isReady = false;
}

function sendNext() {
  if (running || waiting.length === 0) return;
  if (!worker) startWorker();
  if (!isReady) return;
  // The card that is being typed in comes first, and the jobs on the whole party, which are slow, come last.
  running =
    waiting.find((call) => call.job === "close-up") ??
    waiting.find((call) => call.job !== "pages" && call.job !== "check") ??
    waiting[0];
  waiting = waiting.filter((call) => call !== running);
  worker?.postMessage({ job: running.job, body: running.body, languages: running.languages });
}

/** @param {any} answer */
function afterAnswer(answer) {
  const call = running;
  running = null;
  call?.resolve(answer);
  if ((call && call.job !== "forms" && call.job !== "roll") || answer.failed) endWelcome();
  sendNext();
}

function afterDeath() {
  if (!isReady) return giveUp(tell("Its files did not arrive, or this browser is too old to run them."));
  const call = running;
  stopWorker();
  if (call && ++call.deaths < MOST_DEATHS) waiting.unshift(call);
  else if (call) {
    call.resolve(refusal(DIED));
    endWelcome();
  }
  startWorker();
}

/**
 * The next request tries again.
 * @param {string} reason
 */
function giveUp(reason) {
  stopWorker();
  for (const call of waiting.splice(0)) call.resolve(null);
  endWelcome();
  tellOfTrouble(`${tell("cardgen could not start, so the preview and the PDFs must wait.")} ${reason}`);
}

/** @param {Call} call */
function cancel(call) {
  waiting = waiting.filter((other) => other !== call);
  call.resolve(null);
  setTimeout(() => {
    if (running !== call) return;
    stopWorker();
    startWorker();
  }, GRACE_AFTER_CANCELLING);
}

/** @param {number} bytes */
function showProgress(bytes) {
  const progress = document.querySelector("progress");
  if (!progress) return;
  progress.value = bytes;
  if (bytes < progress.max) return;
  progress.removeAttribute("value");
  progress.labels[0].textContent = tell("Starting…");
}

function endWelcome() {
  const welcome = document.getElementById("welcome");
  if (!welcome) return;
  welcome.remove();
  getReadyForOffline();
}

/**
 * @param {string} job
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the core's answer, or nothing if it cannot be reached
 */
export function callCore(job, request, signal) {
  signal?.throwIfAborted();
  return new Promise((resolve) => {
    const call = {
      job,
      body: JSON.stringify(request),
      languages: languagesFor(job, request),
      resolve,
      deaths: 0,
    };
    signal?.addEventListener("abort", () => cancel(call));
    waiting.push(call);
    sendNext();
  });
}

/**
 * @param {(trouble: string) => void} onTrouble is told why the core cannot answer, or nothing once it can
 * @returns {Promise<Opening | null>}
 */
export async function startCore(onTrouble) {
  tellOfTrouble = onTrouble;
  startWorker();
  window.addEventListener("online", () => worker ?? startWorker());
  return null;
}
