// The head of the chosen entry's form: reroll, copy, move, change sides and remove.

import { whoseBondsName } from "./bonds.js";
import { byId, drawEmblem, setText, setUsable } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { notify, notifyWithUndo } from "./notices.js";
import { idsIn, KEEP_MARK, nameOf, nextRank } from "./party.js";
import { problemsAt, showProblems } from "./problems.js";
import { reroll } from "./rolling.js";
import { badgeOf } from "./roster.js";
import { inOrder, leaving, whyNoRoom } from "./seats.js";
import { change, chosenEntry, openParty, state } from "./store.js";
import { inWords, newId, onlyKeys } from "./values.js";

let shownId = "";

export function renderEditor() {
  const entry = chosenEntry();
  // Keys that were meant for one entry must not land in the next.
  if (shownId !== state.chosenId && document.activeElement?.matches("#editor :is(input, textarea, select)")) {
    byId("editor-title").focus();
  }
  if (shownId !== state.chosenId) byId("editor").scrollTop = 0;
  shownId = state.chosenId;
  byId("editor").hidden = !entry;
  byId("nobody").hidden = Boolean(entry);
  if (!entry) return;
  const badge = badgeOf(state.chosenId);
  const ids = idsIn(openParty(), entry.group);
  byId("editor").style.setProperty("--seat", badge.colour);
  drawEmblem(byId("editor-emblem"), badge.emblem);
  setText(byId("editor-title"), nameOf(entry));
  byId("reroll").hidden = entry.group !== "characters";
  byId("change-sides").hidden = entry.group === "handouts";
  setText(byId("change-sides"), entry.group === "npcs" ? "Make a character" : "Make a foe");
  setUsable(byId("move-up"), state.chosenId !== ids[0]);
  setUsable(byId("move-down"), state.chosenId !== ids.at(-1));

  const keys = fieldsOf(entry.group).map((field) => field.key);
  const problems = problemsAt(["entries", state.chosenId]);
  const withNoField = problems.filter((problem) => !keys.includes(String(problem.path[3])));
  showProblems(byId("entry-problems"), withNoField);
}

/**
 * A character's copy is for another player, so it has none of what is private to the first.
 * @param {string} id
 * @param {Entry} entry
 */
function copyEntry(id, entry) {
  const noRoom = whyNoRoom(openParty(), 1);
  if (noRoom) {
    notify(noRoom);
    return;
  }
  const { group } = entry;
  const isOwn = (/** @type {Field} */ field) => field.is_private || field.key === "player";
  const dropped = fieldsOf(group).filter(
    (one) => group === "characters" && isOwn(one) && one.key in entry.keys,
  );
  const keys = onlyKeys(
    entry.keys,
    (key) => key !== KEEP_MARK && !dropped.some((field) => field.key === key),
  );
  keys[group === "handouts" ? "title" : "name"] = `${nameOf(entry)} (copy)`;
  const ids = idsIn(openParty(), group);
  const copyId = newId();
  const order = inOrder(ids.toSpliced(ids.indexOf(id) + 1, 0, copyId));
  change("the copy", [[["entries", copyId], { group, rank: 0, keys }], ...order], { chosenId: copyId });
  const without = dropped.length > 0 ? `, without the ${inWords(dropped.map((field) => field.key))}` : "";
  notifyWithUndo(`Copied ${nameOf(entry)}${without}.`);
}

/**
 * @param {string} id
 * @param {Entry} entry
 * @param {number} step
 */
function moveEntry(id, entry, step) {
  const ids = idsIn(openParty(), entry.group);
  const index = ids.indexOf(id);
  if (ids[index + step])
    change("the move", inOrder(ids.with(index, ids[index + step]).with(index + step, id)));
}

/**
 * @param {string} id
 * @param {Entry} entry
 */
function changeSides(id, entry) {
  const becomesFoe = entry.group === "characters";
  change("the change of sides", [
    [["entries", id, "group"], becomesFoe ? "npcs" : "characters"],
    [["entries", id, "rank"], nextRank(openParty())],
  ]);
  if (becomesFoe) {
    notifyWithUndo(`${nameOf(entry)} is now a foe, on the referee's pages only.`);
    return;
  }
  const warning = "All but their secret now prints on a player's card, so check their notes and goal.";
  notifyWithUndo([`${nameOf(entry)} is now a character.`, warning], { lasts: true });
}

/**
 * @param {string} id
 * @param {Entry} entry
 */
function removeEntry(id, entry) {
  const name = nameOf(entry);
  change(`removing ${name}`, leaving(openParty(), [id]));
  const naming = whoseBondsName(openParty(), name).map((other) => nameOf(openParty().entries[other]));
  const stillNamed = naming.length > 0 ? `That name is still in the bonds of ${inWords(naming)}.` : "";
  notifyWithUndo([`Removed ${name}.`, stillNamed]);
  if (!chosenEntry()) byId("roll-one").focus();
}

export function startEditor() {
  /** @type {Record<string, (id: string, entry: Entry) => void>} */
  const actions = {
    reroll,
    copy: copyEntry,
    "move-up": (id, entry) => moveEntry(id, entry, -1),
    "move-down": (id, entry) => moveEntry(id, entry, 1),
    "change-sides": changeSides,
    remove: removeEntry,
  };
  for (const [buttonId, act] of Object.entries(actions)) {
    byId(buttonId).onclick = () => act(state.chosenId, openParty().entries[state.chosenId]);
  }
}
