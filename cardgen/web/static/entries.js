// What a referee can do with one entry, but for rolling it: write, keep, copy, move, remove and bring back.

import { whoStillNames } from "./bonds.js";
import { fieldsOf } from "./fields.js";
import { inWords, step, tell } from "./language.js";
import { notify, notifyWithUndo } from "./notices.js";
import {
  idsIn,
  isKept,
  KEEP_MARK,
  nameOf,
  nextRank,
  presentIds,
  removedIds,
  successorOf,
  withoutKeepMark,
} from "./party.js";
import { firstToJoin, givingSeatBack, inOrder, joining, leaving, whyNoRoom } from "./seats.js";
import { change, openParty } from "./store.js";
import { newId, onlyKeys } from "./values.js";

/** @type {Record<string, {group: Group, keys: Keys, label: string}>} */
const NEW_ENTRIES = {
  character: { label: step("the new character"), group: "characters", keys: { name: tell("New character") } },
  foe: { label: step("the new foe"), group: "npcs", keys: { name: tell("New foe") } },
  beast: {
    label: step("the new beast"),
    group: "npcs",
    keys: { name: tell("New beast"), hits: "12/6", gear: tell("Teeth") },
  },
  handout: { label: step("the new handout"), group: "handouts", keys: { title: tell("New handout") } },
};

/** Says so, if there is none. */
function hasRoom() {
  const noRoom = whyNoRoom(openParty(), 1);
  if (noRoom) notify(noRoom);
  return !noRoom;
}

/**
 * And opens it in the editor.
 * @param {string} kind one of `NEW_ENTRIES`
 */
export function writeEntry(kind) {
  if (!hasRoom()) return;
  const { group, keys } = NEW_ENTRIES[kind];
  const puts = joining(openParty(), [{ group, keys }]);
  change(NEW_ENTRIES[kind].label, puts, { chosenId: firstToJoin(puts) });
}

/** @param {string} id */
export function toggleKeep(id) {
  const entry = openParty().entries[id];
  const isToGo = isKept(entry);
  const name = nameOf(entry);
  change(isToGo ? step("letting go of {name}", { name }) : step("keeping {name}", { name }), [
    [["entries", id, "keys", KEEP_MARK], isToGo ? undefined : true],
    [["entries", id, "releasedAs"], isToGo ? withoutKeepMark(entry.keys) : undefined],
  ]);
}

/**
 * A character's copy is for another player, so it has none of what is private to the first.
 * @param {string} id
 */
export function copyEntry(id) {
  if (!hasRoom()) return;
  const entry = openParty().entries[id];
  const { group } = entry;
  const isOwn = (/** @type {Field} */ field) => field.is_private || field.key === "player";
  const dropped = fieldsOf(group).filter(
    (one) => group === "characters" && isOwn(one) && one.key in entry.keys,
  );
  const keys = onlyKeys(withoutKeepMark(entry.keys), (key) => !dropped.some((field) => field.key === key));
  keys[group === "handouts" ? "title" : "name"] = tell("{name} (copy)", { name: nameOf(entry) });
  const ids = idsIn(openParty(), group);
  const copyId = newId();
  const order = inOrder(ids.toSpliced(ids.indexOf(id) + 1, 0, copyId));
  change(step("the copy"), [[["entries", copyId], { group, rank: 0, keys }], ...order]);
  const [name, fields] = [nameOf(entry), inWords(dropped.map((field) => field.in_a_sentence))];
  notifyWithUndo(
    fields
      ? tell("Copied {name}, without the {fields}.", { name, fields })
      : tell("Copied {name}.", { name }),
  );
}

/**
 * @param {string} id
 * @param {number} place from 0, in its own group
 */
export function moveEntry(id, place) {
  const entry = openParty().entries[id];
  const ids = idsIn(openParty(), entry.group);
  if (!ids[place] || ids[place] === id) return;
  change(step("the move"), inOrder(ids.filter((other) => other !== id).toSpliced(place, 0, id)));
  notifyWithUndo(
    tell("{name} is now in place {place} of {places}.", {
      name: nameOf(entry),
      place: place + 1,
      places: ids.length,
    }),
  );
}

/** @param {string} id */
export function changeSides(id) {
  const entry = openParty().entries[id];
  const becomesFoe = entry.group === "characters";
  change(step("the change of sides"), [
    [["entries", id, "group"], becomesFoe ? "npcs" : "characters"],
    [["entries", id, "rank"], nextRank(openParty())],
  ]);
  if (becomesFoe) {
    notifyWithUndo(tell("{name} is now a foe, on the referee's pages only.", { name: nameOf(entry) }));
    return;
  }
  const warning = tell("All but their secret now prints on a player's card, so check their notes and goal.");
  notifyWithUndo([tell("{name} is now a character.", { name: nameOf(entry) }), warning], { lasts: true });
}

/** @param {string} id */
export function removeEntry(id) {
  const name = nameOf(openParty().entries[id]);
  change(step("removing {name}", { name }), leaving(openParty(), [id]));
  notifyWithUndo([tell("Removed {name}.", { name }), whoStillNames(openParty(), [name])]);
}

/** @param {string} id */
export function bringBack(id) {
  if (!hasRoom()) return;
  const name = nameOf(openParty().entries[id]);
  change(step("bringing back {name}", { name }), [[["entries", id, "removedAt"], undefined]]);
  const successorId = successorOf(openParty(), id);
  if (!successorId) {
    notifyWithUndo(tell("{name} is back.", { name }));
    return;
  }
  const offer = { label: tell("Give the seat back"), act: () => giveSeatBack(id) };
  notify(
    tell("{name} is back, beside {other}, who took their seat.", {
      name,
      other: nameOf(openParty().entries[successorId]),
    }),
    {
      offer,
      lasts: true,
    },
  );
}

/** @param {string} id */
function giveSeatBack(id) {
  const party = openParty();
  const successorId = presentIds(party).includes(id) && successorOf(party, id);
  if (!successorId) return;
  change(step("giving the seat back"), givingSeatBack(party, id, successorId));
  const [name, other] = [id, successorId].map((one) => nameOf(party.entries[one]));
  notify(tell("{name} has their seat and its bonds again, and {other} is under Removed.", { name, other }));
}

export function forgetRemoved() {
  change(
    step("forgetting the removed"),
    removedIds(openParty()).map((id) => [["entries", id], undefined]),
  );
  notifyWithUndo(tell("Forgot all who were removed."));
}
