// Finding the problems that belong to a place in the party.

import { setText } from "./dom.js";
import { openParty, state } from "./store.js";
import { startsWith } from "./values.js";

/** Each problem once, with the errors first. */
export function allProblems() {
  const { entries } = openParty();
  const isStillHere = (/** @type {Problem} */ { path }) =>
    path[0] !== "entries" || (path[1] in entries && !entries[path[1]].removedAt);
  const problems = [...state.jobProblems, ...state.problems].filter(isStillHere);
  const distinct = new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem]));
  return [...distinct.values()].sort((first, second) => Number(second.is_error) - Number(first.is_error));
}

/**
 * Those at a place, or anywhere inside it.
 * @param {Path} path
 */
export function problemsAt(path) {
  return allProblems().filter((problem) => startsWith(problem.path, path));
}

/**
 * @param {HTMLElement} line
 * @param {Problem[]} problems
 */
export function showProblems(line, problems) {
  line.hidden = problems.length === 0;
  line.className = problems.some((problem) => problem.is_error) ? "problem error" : "problem";
  setText(line, problems.map((problem) => problem.message).join(" "));
}
