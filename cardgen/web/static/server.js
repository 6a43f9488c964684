// Asking the server, and saying so when it has gone.

import { byId } from "./dom.js";

const HEARTBEAT = 3000; // milliseconds

let mostBytes = Infinity;

/** The server could not do what was asked. */
export class Refusal extends Error {
  /** @param {Problem[]} problems none if the server has gone */
  constructor(problems) {
    super("Refused");
    this.problems = problems;
  }
}

/** @param {string} message */
function refusalSaying(message) {
  return new Refusal([{ path: [], message, is_error: true }]);
}

/** @param {number} bytes */
function checkSize(bytes) {
  if (bytes > mostBytes)
    throw refusalSaying(`That is too large: the page sends up to ${mostBytes / 1e6} MB.`);
}

/**
 * The server's paths start inside the party, but for the roll's own fields.
 * @param {Problem} problem
 */
function placedInDraft(problem) {
  return problem.path[0] === "roll" ? problem : { ...problem, path: ["party", ...problem.path] };
}

/**
 * @param {string} route
 * @param {object} request
 * @returns {Promise<any>} the answer, or for a download its name and content
 */
export async function ask(route, request) {
  const body = JSON.stringify(request);
  checkSize(body.length);
  let answer;
  try {
    const headers = { "Content-Type": "application/json" };
    answer = await answerIn(await fetch(`/api/${route}`, { method: "POST", headers, body }));
  } catch {
    byId("server-gone").hidden = false;
    throw new Refusal([]);
  }
  answer.problems = answer.problems?.map(placedInDraft);
  if (answer.failed) throw new Refusal(answer.problems);
  return answer;
}

/** @param {Response} response */
async function answerIn(response) {
  const disposition = response.headers.get("Content-Disposition");
  if (!disposition) return response.json();
  // The last name is the one that holds every letter.
  const name = disposition.replace(/.*filename\*?=(UTF-8'')?/, "").replaceAll('"', "");
  return { name: decodeURIComponent(name), content: await response.blob() };
}

/**
 * Each file's content in base64, by its name.
 * @param {File[]} files
 */
export async function asData(files) {
  checkSize(files.reduce((bytes, file) => bytes + file.size, 0));
  const pairs = files.map(
    (file) =>
      new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve([file.name, String(reader.result).split(",")[1] ?? ""]);
        reader.onerror = () => reject(refusalSaying(`${file.name} could not be read. Is it a folder?`));
        reader.readAsDataURL(file);
      }),
  );
  return Object.fromEntries(await Promise.all(pairs));
}

/**
 * Begin, and from then on notice whether the server is there.
 * @param {() => void} onReturn
 * @returns {Promise<(Imported & {name: string, fingerprint: string}) | null>} the party from the command line
 */
export async function connect(onReturn) {
  setInterval(async () => {
    if (document.hidden) return;
    const wasGone = !byId("server-gone").hidden;
    const response = await fetch("/", { method: "HEAD" }).catch(() => null);
    byId("server-gone").hidden = Boolean(response?.ok);
    if (wasGone && response?.ok) onReturn();
  }, HEARTBEAT);
  const answer = await ask("start", {});
  mostBytes = answer.most_bytes;
  return answer.opening;
}
