// The party that release 1.1 kept, in localStorage.

import { entriesIn, GROUPS, nameOf, newParty, settingsIn } from "./party.js";
import { isMapping, newId } from "./values.js";

const DRAFT_KEY = "cardgen.draft";
const UNDO_KEY = "cardgen.undo";
const KEYS = [DRAFT_KEY, UNDO_KEY, "cardgen.opened"];

/** @returns {Record<string, string>} */
export function firstStorage() {
  const held = KEYS.filter((key) => localStorage.getItem(key) !== null);
  return Object.fromEntries(held.map((key) => [key, String(localStorage.getItem(key))]));
}

export function clearFirstStorage() {
  for (const key of KEYS) localStorage.removeItem(key);
}

/** @param {string | undefined} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {any} draft */
function isDraft(draft) {
  const isList = (/** @type {any} */ entries = []) => Array.isArray(entries) && entries.every(isMapping);
  return isMapping(draft?.party) && GROUPS.every((group) => isList(draft.party[group]));
}

/**
 * Those whom only Undo still held are among the removed.
 * @param {Record<string, string>} stored
 * @returns {Party | null} nothing if it is damaged
 */
export function partyInFirstStorage(stored) {
  const draft = parsed(stored[DRAFT_KEY]);
  if (!isDraft(draft)) return null;
  const party = newParty(settingsIn(draft.party), entriesIn(draft.party));
  const names = new Set(Object.values(party.entries).map(nameOf));
  const earlierDrafts = [parsed(stored[UNDO_KEY])].flat().map((step) => step?.draft);
  for (const earlier of earlierDrafts.filter(isDraft).toReversed()) {
    for (const entry of entriesIn(earlier.party).filter((one) => !names.has(nameOf(one)))) {
      names.add(nameOf(entry));
      party.entries[newId()] = { ...entry, rank: Object.keys(party.entries).length, removedAt: Date.now() };
    }
  }
  return { ...party, roll: { ...draft.roll }, pasted: String(draft.pasted ?? "") };
}
