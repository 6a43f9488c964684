// Beside the preview: why it has stopped, and any problem that has no field to stand beside.

import { button, byId, element } from "./dom.js";
import { allProblems } from "./problems.js";
import { state, update } from "./store.js";
import { GROUPS, nameOf, valueAt } from "./values.js";

let shown = "";

/**
 * The tab, the entry and the field that a problem is in, as far as it has them.
 * @param {Problem} problem
 * @returns {{tab: string, chosen: Chosen, id: string} | null}
 */
function placeOf({ path }) {
  const group = GROUPS.find((one) => one === path[1]);
  if (group && typeof path[2] === "number") {
    return { tab: "party", chosen: { group, index: path[2] }, id: `${group}-${path[3]}` };
  }
  for (const tab of ["roll", "print"]) {
    for (const { under = [], fields } of state.forms[tab] ?? []) {
      const field = fields.find(({ key }) => String([...under, key]) === String(path));
      if (field) return { tab, chosen: state.chosen, id: `${tab}-${field.key}` };
    }
  }
  return null;
}

/** @param {Problem} problem */
function lineFor(problem) {
  const place = placeOf(problem);
  const entry = place?.tab === "party" && valueAt(state.draft, problem.path.slice(0, 3));
  const sentences = [entry ? `${nameOf(entry)}: ${problem.message}` : problem.message];
  const stopsPreview = problem.is_error && state.problems.includes(problem);
  if (stopsPreview) sentences.unshift("The preview is waiting.");
  const line = element(
    "p",
    { className: problem.is_error ? "error" : "" },
    element("span", {}, sentences.join(" ")),
  );
  if (place) {
    const show = () => {
      update({ tab: place.tab, chosen: place.tab === "party" ? place.chosen : state.chosen });
      document.getElementById(place.id)?.focus();
    };
    line.append(button("Show me", show));
  }
  return line;
}

/** Only the first, since on a narrow screen it takes room from the form. */
export function renderMistakes() {
  const problem = allProblems().find((one) => one.is_error || !placeOf(one));
  const text = JSON.stringify(problem ?? null);
  if (text === shown) return;
  shown = text;
  byId("mistakes").replaceChildren(problem ? lineFor(problem) : "");
}
