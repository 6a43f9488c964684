// Asking the core about a party. It knows entries by their places, and the page by their lasting ids.

import { callCore } from "./backend.js";
import { LANGUAGE } from "./language.js";
import { onPaperOfTheRegion } from "./paper.js";
import { GROUPS, idsIn, partyFileOf } from "./party.js";

/** What was asked could not be done. */
export class Refusal extends Error {
  /** @param {Problem[]} problems none if the core cannot be reached */
  constructor(problems) {
    super("Refused");
    this.problems = problems;
  }
}

/** @param {string} message */
export function refusalSaying(message) {
  return new Refusal([{ path: [], message, is_error: true }]);
}

/**
 * @param {Problem} problem
 * @param {Party} party as it was when the core was asked
 * @returns {Problem}
 */
function placedIn(problem, party) {
  const [section, index, ...keys] = problem.path;
  const group = GROUPS.find((one) => one === section);
  if (group && typeof index === "number") {
    return { ...problem, path: ["entries", idsIn(party, group)[index], "keys", ...keys] };
  }
  return section === "roll" ? problem : { ...problem, path: ["settings", ...problem.path] };
}

/**
 * @param {string} job
 * @param {Party} party
 * @param {object} request the rest of it
 * @param {{signal?: AbortSignal, needsPicture?: (id: string) => boolean}} how
 * @returns {Promise<any>}
 */
export async function ask(job, party, request, { signal, needsPicture = () => false } = {}) {
  const file = onPaperOfTheRegion(partyFileOf(party, needsPicture));
  const answer = await callCore(job, { party: file, language: LANGUAGE, ...request }, signal);
  signal?.throwIfAborted();
  if (!answer) throw new Refusal([]);
  const problems = answer.problems.map((/** @type {Problem} */ problem) => placedIn(problem, party));
  if (answer.failed) throw new Refusal(problems);
  return { ...answer, problems };
}
