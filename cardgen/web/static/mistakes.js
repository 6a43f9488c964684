// Beside the preview: what is left out of it, and any problem that has no field to stand beside.

import { button, byId, element } from "./dom.js";
import { nameOf } from "./party.js";
import { allProblems } from "./problems.js";
import { openParty, state, update } from "./store.js";
import { isSame } from "./values.js";

let shown = "";

/**
 * The tab, the entry and the field that a problem is in, as far as it has them.
 * @param {Problem} problem
 * @returns {{tab: string, entryId?: string, fieldId: string} | null}
 */
function placeOf({ path }) {
  const entry = path[0] === "entries" && openParty().entries[path[1]];
  if (entry) return { tab: "party", entryId: String(path[1]), fieldId: `${entry.group}-${path[3]}` };
  for (const tab of ["roll", "print"]) {
    for (const { under = [], fields } of state.forms[tab] ?? []) {
      const field = fields.find(({ key }) => isSame([...under, key], path));
      if (field) return { tab, fieldId: `${tab}-${field.key}` };
    }
  }
  return null;
}

/** @param {Problem} problem */
function sentenceFor(problem) {
  const entryId = placeOf(problem)?.entryId;
  if (!entryId) return problem.message;
  return `${nameOf(openParty().entries[entryId])} will not print until this is mended. ${problem.message}`;
}

/** @param {Problem} problem */
function lineFor(problem) {
  const line = element("p", { className: problem.is_error ? "error" : "" });
  line.append(element("span", {}, sentenceFor(problem)));
  const place = placeOf(problem);
  if (place) {
    const show = () => {
      update({ tab: place.tab, chosenId: place.entryId ?? state.chosenId });
      document.getElementById(place.fieldId)?.focus();
    };
    line.append(button("Show me", show));
  }
  return line;
}

/** Only the first, since on a narrow screen it takes room from the form. */
export function renderMistakes() {
  const problem = allProblems().find((one) => one.is_error || !placeOf(one));
  const text = problem ? `${problem.path} ${sentenceFor(problem)}` : "";
  if (text === shown) return;
  shown = text;
  byId("mistakes").replaceChildren(problem ? lineFor(problem) : "");
}
