// How entries join a party, leave it, and take one another's seats. Each function only says what to put where.

import { renamedBonds, withNewNames } from "./bonds.js";
import { tell } from "./language.js";
import { idsIn, isAsRolled, nameOf, nextRank, presentIds, removedIds, seatOf } from "./party.js";
import { state } from "./store.js";
import { asText, newId, onlyKeys } from "./values.js";

const MOST_REMOVED_AS_ROLLED = 30;

/**
 * @param {Party} party
 * @param {number} count
 * @returns {string} why so many more cannot join, or nothing
 */
export function whyNoRoom(party, count) {
  const isFull = presentIds(party).length + count > state.limits.entries;
  return isFull
    ? tell("A party on the page holds up to {limit} characters, foes and handouts.", {
        limit: state.limits.entries,
      })
    : "";
}

/**
 * Each at the end of its group.
 * @param {Party} party
 * @param {Omit<Entry, "rank">[]} newcomers
 * @returns {Put[]}
 */
export function joining(party, newcomers) {
  return newcomers.map((entry, index) => [["entries", newId()], { ...entry, rank: nextRank(party) + index }]);
}

/**
 * @param {Put[]} puts
 * @returns {string | undefined} the id of the first to join
 */
export function firstToJoin(puts) {
  return puts.find(([path, value]) => path.length === 2 && value?.keys)?.[0][1].toString();
}

/**
 * They can be brought back. Only old ones in which nobody typed are forgotten, to make room.
 * @param {Party} party
 * @param {string[]} ids
 * @returns {Put[]}
 */
export function leaving(party, ids) {
  const untouched = removedIds(party).filter((id) => isAsRolled(party.entries[id]));
  return [
    ...ids.map((id) => /** @type {Put} */ ([["entries", id, "removedAt"], Date.now()])),
    ...untouched.slice(MOST_REMOVED_AS_ROLLED).map((id) => /** @type {Put} */ ([["entries", id], undefined])),
  ];
}

/**
 * @param {string[]} ids in their new order
 * @returns {Put[]}
 */
export function inOrder(ids) {
  return ids.map((id, rank) => [["entries", id, "rank"], rank]);
}

/**
 * Rolled characters take the seats of those who leave, in order, and any more join at the end.
 * @param {Party} party
 * @param {{asked: string[], staying: string[], newcomers: Keys[], keysOfSeat: string[]}} roll
 *   `asked` are the seats that were rolled for, and `staying` are those of them that may no longer be taken
 * @returns {Put[]}
 */
export function takingSeats(party, { asked, staying, newcomers, keysOfSeat }) {
  const nameIn = (/** @type {Keys | undefined} */ keys) => asText(keys?.name).trim();
  const newNames = new Map(
    asked.map((id, seat) => {
      const [old, rolled] = [nameIn(party.entries[id]?.keys), nameIn(newcomers[seat])];
      return staying.includes(id) ? [rolled, old] : [old, rolled];
    }),
  );
  const gone = asked.filter((id) => !staying.includes(id));
  const puts = leaving(party, gone);
  newcomers.forEach((rolled, seat) => {
    if (staying.includes(asked[seat])) return;
    const old = party.entries[asked[seat]];
    const keys = { ...rolled, ...onlyKeys(old?.keys ?? {}, (key) => keysOfSeat.includes(key)) };
    if (keys.bonds) keys.bonds = withNewNames(asText(keys.bonds), newNames);
    const rank = old?.rank ?? nextRank(party) + seat;
    puts.push([
      ["entries", newId()],
      { group: "characters", rank, keys, asRolled: keys, seat: old && seatOf(party, asked[seat]) },
    ]);
  });
  return [...puts, ...renamingInBonds(party, newNames, gone)];
}

/**
 * @param {Party} party
 * @param {Map<string, string>} newNames by the old ones
 * @param {string[]} exceptIds
 * @returns {Put[]}
 */
function renamingInBonds(party, newNames, exceptIds) {
  const ids = idsIn(party, "characters").filter((id) => !exceptIds.includes(id));
  return ids.flatMap((id) =>
    renamedBonds(party, id, withNewNames(asText(party.entries[id].keys.bonds), newNames)),
  );
}

/**
 * @param {Party} party
 * @param {string} id
 * @param {string} successorId
 * @returns {Put[]}
 */
export function givingSeatBack(party, id, successorId) {
  const [entry, successor] = [party.entries[id], party.entries[successorId]];
  const newNames = new Map([[nameOf(successor), nameOf(entry)]]);
  return [
    ...leaving(party, [successorId]),
    [["entries", id, "rank"], successor.rank],
    ...renamingInBonds(party, newNames, [successorId]),
  ];
}
