// The keys from a party file that no field shows. They are kept, unless the user takes one out.

import { button, byId, element } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { KEEP_MARK } from "./party.js";
import { change, chosenEntry, openParty, state } from "./store.js";
import { valueAt } from "./values.js";

const KEYS_OF_THE_PAGE = ["format", "print", "rolled", KEEP_MARK];

/**
 * @param {Path} under
 * @param {string[]} formNames
 * @returns {Path[]}
 */
function unshownUnder(under, formNames) {
  const shown = [...KEYS_OF_THE_PAGE, ...formNames.flatMap(fieldsOf).map((field) => field.key)];
  const keys = Object.keys(valueAt(openParty(), under) ?? {});
  return keys.filter((key) => !shown.includes(key)).map((key) => [...under, key]);
}

/**
 * @param {HTMLElement} target
 * @param {Path[]} paths
 */
function showKeys(target, paths) {
  target.hidden = paths.length === 0 || fieldsOf("print").length === 0;
  if (target.dataset.paths === JSON.stringify(paths)) return;
  target.dataset.paths = JSON.stringify(paths);
  const buttons = paths.map((path) =>
    button(`Take out “${path.at(-1)}”`, () => change(`taking out ${path.at(-1)}`, [[path, undefined]])),
  );
  target.replaceChildren(
    element("p", { className: "hint" }, "Your party file has more, which is kept though no field shows it."),
    element("div", { className: "buttons" }, ...buttons),
  );
}

export function renderOtherKeys() {
  const ofTheEntry = unshownUnder(["entries", state.chosenId, "keys"], [chosenEntry()?.group ?? ""]);
  showKeys(byId("entry-other-keys"), ofTheEntry);
  const ofTheParty = unshownUnder(["settings"], ["roll", "print"]);
  showKeys(byId("party-other-keys"), [...ofTheParty, ...unshownUnder(["settings", "print"], ["print"])]);
}
