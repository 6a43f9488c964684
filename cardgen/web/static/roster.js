// The list of characters, foes and handouts, and the ways of adding to it.

import { whileWaiting } from "./actions.js";
import { byId, drawEmblem, element, fitRows, onClickOfEach, setText } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { problemsAt } from "./problems.js";
import { ask } from "./server.js";
import { change, state, update } from "./store.js";
import { asText, GROUPS, nameOf, withValueAt } from "./values.js";

/** @type {Record<Group, Entry>} */
const NEW_ENTRIES = {
  characters: { name: "New character" },
  npcs: { name: "New foe" },
  handouts: { title: "New handout" },
};

/**
 * A character's comes from the core, which knows each profession's emblem and each seat's colour.
 * @param {Group} group
 * @param {number} index
 * @returns {Badge}
 */
export function badgeOf(group, index) {
  if (group === "characters") return state.badges[index] ?? { emblem: "", colour: "" };
  const asked = state.draft.party[group][index]?.emblem;
  const choices = fieldsOf("handouts").find((field) => field.kind === "emblem")?.choices;
  return { emblem: choices?.find((choice) => choice.value === asked)?.emblem ?? "", colour: "" };
}

/** As it is in a narrow window. */
function isFormBelowRoster() {
  return getComputedStyle(byId("panel-party")).display !== "grid";
}

/**
 * @param {Group} group
 * @param {number} index
 */
function makeRow(group, index) {
  const lines = ["name", "calling", "flag"].map((className) => element("span", { className }));
  const emblem = element("span", { className: "emblem" });
  const choose = element("button", { type: "button" }, emblem, element("span", {}, ...lines));
  choose.onclick = () => {
    update({ chosen: { group, index } });
    byId("editor-title").scrollIntoView({ block: isFormBelowRoster() ? "start" : "nearest" });
  };
  return element("li", {}, choose);
}

/**
 * @param {Element} row
 * @param {Group} group
 * @param {number} index
 */
function renderRow(row, group, index) {
  const entry = state.draft.party[group][index];
  const choose = /** @type {HTMLElement} */ (row.firstElementChild);
  const [emblem, , name, calling, flag] = choose.querySelectorAll("span");
  const badge = badgeOf(group, index);
  const [problem] = problemsAt(["party", group, index]);
  choose.setAttribute("aria-current", String(group === state.chosen.group && index === state.chosen.index));
  choose.style.setProperty("--seat", badge.colour);
  drawEmblem(emblem, badge.emblem);
  setText(name, entry.count ? `${nameOf(entry)} ×${entry.count}` : nameOf(entry));
  setText(calling, asText(entry.profession ?? entry.subtitle));
  flag.classList.toggle("error", Boolean(problem?.is_error));
  if (!problem) setText(flag, "");
  else setText(flag, problem.is_error ? "Needs mending" : "Worth a look");
}

export function renderRoster() {
  for (const group of GROUPS) {
    const count = state.draft.party[group].length;
    const rows = fitRows(byId(`roster-${group}`), count, (index) => makeRow(group, index));
    rows.forEach((row, index) => renderRow(row, group, index));
  }
}

/** @param {Group} group */
function addEntry(group) {
  const chosen = { group, index: state.draft.party[group].length };
  change(
    "the new entry",
    (draft) => withValueAt(draft, ["party", group], [...draft.party[group], NEW_ENTRIES[group]]),
    chosen,
  );
  const first = byId(`form-${group}`).querySelector("input");
  first?.focus();
  first?.select();
}

/** @param {Group} group */
function rollOneMore(group) {
  return whileWaiting("The roll", async () => {
    const { party } = await ask("roll-one-more", { party: state.draft.party, group });
    change("the roll", (draft) => ({ ...draft, party }), { group, index: party[group].length - 1 });
  });
}

export function startRoster() {
  onClickOfEach("add", addEntry);
  onClickOfEach("roll-one", rollOneMore);
}
