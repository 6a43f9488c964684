// Reading a party, and turning one into a party file's data and back.

import { inWords, tell, tellByCount } from "./language.js";
import { withPictures, withPicturesKept } from "./pictures.js";
import { withScoresInStep } from "./scores.js";
import { asText, isMapping, isSame, newId, onlyKeys } from "./values.js";

/** @type {Group[]} */
export const GROUPS = ["characters", "npcs", "handouts"];
/** @type {Record<Group, (count: number) => string>} */
const SO_MANY = {
  characters: (count) => tellByCount("{count} character", "{count} characters", count),
  npcs: (count) => tellByCount("{count} foe", "{count} foes", count),
  handouts: (count) => tellByCount("{count} handout", "{count} handouts", count),
};
export const KEEP_MARK = "x-keep";

/**
 * Those who are in a group now, in order.
 * @param {Party} party
 * @param {Group} group
 */
export function idsIn({ entries }, group) {
  const ids = Object.keys(entries).filter((id) => entries[id].group === group && !entries[id].removedAt);
  return ids.sort(
    (first, second) => entries[first].rank - entries[second].rank || first.localeCompare(second),
  );
}

/** @param {Party} party */
export function presentIds(party) {
  return GROUPS.flatMap((group) => idsIn(party, group));
}

/**
 * The latest first.
 * @param {Party} party
 */
export function removedIds({ entries }) {
  const ids = Object.keys(entries).filter((id) => entries[id].removedAt);
  return ids.sort((first, second) => Number(entries[second].removedAt) - Number(entries[first].removedAt));
}

/** @param {Party} party */
export function nextRank({ entries }) {
  return Math.max(0, ...Object.values(entries).map((entry) => entry.rank)) + 1;
}

/** @param {Keys} keys */
export function withoutKeepMark(keys) {
  return onlyKeys(keys, (key) => key !== KEEP_MARK);
}

/** @param {Entry} entry */
export function isAsRolled({ keys, asRolled }) {
  return Boolean(asRolled) && isSame(withoutKeepMark(keys), withoutKeepMark(asRolled ?? {}));
}

/**
 * A roll leaves whoever was kept or typed in, unless they have been let go since.
 * @param {Entry} entry
 */
export function isKept(entry) {
  return Boolean(entry.keys[KEEP_MARK]) || !(isAsRolled(entry) || isSame(entry.keys, entry.releasedAs));
}

/**
 * A seat goes by the id of the first who sat in it.
 * @param {Party} party
 * @param {string} id
 */
export function seatOf(party, id) {
  return party.entries[id].seat ?? id;
}

/**
 * Whoever was rolled into another's seat, if they are still here.
 * @param {Party} party
 * @param {string} id
 */
export function successorOf(party, id) {
  const others = idsIn(party, party.entries[id].group).filter((other) => other !== id);
  return others.find((other) => seatOf(party, other) === seatOf(party, id));
}

/** @param {{group: Group, keys: Keys}} entry */
export function nameOf({ group, keys }) {
  if (group === "handouts") return asText(keys.title).trim() || tell("No title");
  return asText(keys.name).trim() || tell("No name");
}

/**
 * The id that all the tables of one game share.
 * @param {Party} party
 */
export function firstTableOf(party) {
  return party.firstTableId ?? party.id;
}

/** @param {Party} party */
export function titleOf(party) {
  const [first] = presentIds(party);
  const untitled = first ? tell("{name}’s party", { name: nameOf(party.entries[first]) }) : tell("Untitled");
  return asText(party.settings.title).trim() || untitled;
}

/**
 * Such as "2 characters and 1 foe".
 * @param {{group: Group}[]} entries
 */
export function countsInWords(entries) {
  const counts = GROUPS.flatMap((group) => {
    const count = entries.filter((entry) => entry.group === group).length;
    return count > 0 ? [SO_MANY[group](count)] : [];
  });
  return inWords(counts) || tell("nobody");
}

/**
 * @param {Party} party
 * @param {(id: string) => boolean} needsPicture
 * @returns {PartyFile}
 */
export function partyFileOf(party, needsPicture = () => true) {
  const listOf = (/** @type {Group} */ group) =>
    idsIn(party, group).map((id) => withPictures(party.entries[id].keys, needsPicture(id)));
  return {
    ...party.settings,
    characters: listOf("characters"),
    npcs: listOf("npcs"),
    handouts: listOf("handouts"),
  };
}

/** @param {Keys} file */
export function settingsIn(file) {
  return onlyKeys(file, (key) => !GROUPS.some((group) => group === key));
}

/**
 * @param {Keys} file
 * @returns {{group: Group, keys: Keys}[]}
 */
export function entriesIn(file) {
  return GROUPS.flatMap((group) =>
    (file[group] ?? []).map((/** @type {Keys} */ keys) => ({
      group,
      keys: withScoresInStep(withPicturesKept(keys)),
    })),
  );
}

/**
 * @param {Keys} settings
 * @param {{group: Group, keys: Keys}[]} entries
 * @returns {Party}
 */
export function newParty(settings = {}, entries = []) {
  return {
    version: 2,
    id: newId(),
    settings: { format: 1, rules: "classic", setting: "space", ...settings },
    entries: Object.fromEntries(entries.map(({ group, keys }, rank) => [newId(), { group, rank, keys }])),
    roll: {},
    reviews: {},
    changedAt: Date.now(),
  };
}

/**
 * A referee's next game is likely to be printed on the same paper.
 * @param {Party} party
 * @returns {Keys}
 */
export function paperOf({ settings }) {
  return settings.print?.paper ? { print: { paper: settings.print.paper } } : {};
}

/**
 * Whether something from the browser's store is fit to show.
 * @param {any} stored
 * @returns {stored is Party}
 */
export function isParty(stored) {
  if (stored?.version !== 2 || typeof stored.id !== "string") return false;
  if (![stored.settings, stored.entries, stored.roll, stored.reviews].every(isMapping)) return false;
  const isEntry = (/** @type {any} */ entry) => GROUPS.includes(entry?.group) && isMapping(entry.keys);
  const isReview = (/** @type {any} */ review) =>
    isMapping(review?.candidates) && Object.values(review.candidates).every(isEntry);
  return Object.values(stored.entries).every(isEntry) && Object.values(stored.reviews).every(isReview);
}
