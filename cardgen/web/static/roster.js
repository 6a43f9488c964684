// The list of characters, foes and handouts, and of those who were removed.

import { button, byId, drawEmblem, element, fitRows, onClickOfEach, setText } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { notify, notifyWithUndo } from "./notices.js";
import { GROUPS, idsIn, isAsRolled, nameOf, presentIds, removedIds } from "./party.js";
import { problemsAt } from "./problems.js";
import { firstToJoin, givingSeatBack, joining, successorOf, whyNoRoom } from "./seats.js";
import { change, openParty, state, update } from "./store.js";
import { asText } from "./values.js";

/** @type {Record<Group, Keys>} */
const NEW_KEYS = {
  characters: { name: "New character" },
  npcs: { name: "New foe" },
  handouts: { title: "New handout" },
};

/**
 * A character's comes from the core, which knows each profession's emblem and each seat's colour.
 * @param {string} id
 * @returns {Badge}
 */
export function badgeOf(id) {
  const { group, keys } = openParty().entries[id];
  if (group === "characters") return state.badges[id] ?? { emblem: "", colour: "" };
  const choices = fieldsOf("handouts").find((field) => field.kind === "emblem")?.choices;
  return { emblem: choices?.find((choice) => choice.value === keys.emblem)?.emblem ?? "", colour: "" };
}

/** As it is in a narrow window. */
function isFormBelowRoster() {
  return getComputedStyle(byId("panel-party")).display !== "grid";
}

function makeLines() {
  return element(
    "span",
    {},
    ...["name", "calling", "flag"].map((className) => element("span", { className })),
  );
}

/**
 * @param {Element} row
 * @param {Entry} entry
 * @param {string} remark
 */
function showLines(row, entry, remark) {
  const [name, calling, flag] = row.querySelectorAll(".name, .calling, .flag");
  setText(name, entry.keys.count ? `${nameOf(entry)} ×${entry.keys.count}` : nameOf(entry));
  setText(calling, asText(entry.keys.profession ?? entry.keys.subtitle));
  setText(flag, remark);
}

function makeRow() {
  const choose = element("button", { type: "button" }, element("span", { className: "emblem" }), makeLines());
  choose.onclick = () => {
    update({ chosenId: choose.value });
    byId("editor-title").scrollIntoView({ block: isFormBelowRoster() ? "start" : "nearest" });
  };
  return element("li", {}, choose);
}

/**
 * @param {Element} row
 * @param {string} id
 */
function renderRow(row, id) {
  const choose = /** @type {HTMLButtonElement} */ (row.firstElementChild);
  const badge = badgeOf(id);
  const [problem] = problemsAt(["entries", id]);
  choose.value = id;
  choose.setAttribute("aria-current", String(id === state.chosenId));
  choose.style.setProperty("--seat", badge.colour);
  choose.classList.toggle("error", Boolean(problem?.is_error));
  drawEmblem(/** @type {HTMLElement} */ (choose.firstElementChild), badge.emblem);
  const remark = problem?.is_error ? "Needs mending" : "Worth a look";
  showLines(row, openParty().entries[id], problem ? remark : "");
}

function makeRemovedRow() {
  const offer = button("Bring back", () => bringBack(offer.value));
  return element("li", {}, makeLines(), offer);
}

function renderRemoved() {
  const party = openParty();
  const ids = removedIds(party);
  byId("removed").hidden = ids.length === 0;
  setText(byId("removed-title"), `Removed (${ids.length})`);
  fitRows(byId("roster-removed"), ids.length, makeRemovedRow).forEach((row, index) => {
    const entry = party.entries[ids[index]];
    showLines(row, entry, isAsRolled(entry) ? "" : "Has your work");
    Object.assign(row.children[1], { value: ids[index], ariaLabel: `Bring back ${nameOf(entry)}` });
  });
}

export function renderRoster() {
  for (const group of GROUPS) {
    const ids = idsIn(openParty(), group);
    fitRows(byId(`roster-${group}`), ids.length, makeRow).forEach((row, index) => renderRow(row, ids[index]));
  }
  renderRemoved();
}

/** Says so, if there is none. */
function hasRoom() {
  const noRoom = whyNoRoom(openParty(), 1);
  if (noRoom) notify(noRoom);
  return !noRoom;
}

/** @param {string} id */
function bringBack(id) {
  if (!hasRoom()) return;
  const name = nameOf(openParty().entries[id]);
  change(`bringing back ${name}`, [[["entries", id, "removedAt"], undefined]], { chosenId: id });
  const successorId = successorOf(openParty(), id);
  if (successorId) {
    const message = `${name} is back, beside ${nameOf(openParty().entries[successorId])}, who took their seat.`;
    notify(message, {
      offer: button("Give the seat back", () => giveSeatBack(id)),
      lasts: true,
      topic: "seat",
    });
  } else {
    notifyWithUndo(`${name} is back.`);
  }
  byId("editor-title").focus();
}

/** @param {string} id */
function giveSeatBack(id) {
  const party = openParty();
  const successorId = presentIds(party).includes(id) && successorOf(party, id);
  if (!successorId) return;
  change("giving the seat back", givingSeatBack(party, id, successorId));
  const [name, other] = [id, successorId].map((one) => nameOf(party.entries[one]));
  notify(`${name} has their seat and its bonds again, and ${other} is under Removed.`, { topic: "seat" });
  byId("editor-title").focus();
}

function forgetRemoved() {
  const ids = removedIds(openParty());
  change(
    "forgetting the removed",
    ids.map((id) => [["entries", id], undefined]),
  );
  notifyWithUndo("Forgot all who were removed.");
  byId("roll-one").focus();
}

/** @param {Group} group */
function writeOne(group) {
  if (!hasRoom()) return;
  const puts = joining(openParty(), [{ group, keys: NEW_KEYS[group] }]);
  change("the new entry", puts, { chosenId: firstToJoin(puts) });
  const first = byId(`form-${group}`).querySelector("input");
  first?.focus();
  first?.select();
}

export function startRoster() {
  onClickOfEach("add", writeOne);
  byId("forget-removed").onclick = forgetRemoved;
}
