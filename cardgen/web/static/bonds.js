// Keeping the names in bonds right. A new name and the bonds that hold it change in one step.

import { inWords, tell } from "./language.js";
import { idsIn, isAsRolled, nameOf } from "./party.js";
import { asText } from "./values.js";

const SHORTEST_NAME = 2; // letters

/**
 * The name that is being typed. Half a name may be any word, so each bond is remembered as the pieces
 * around the whole old one.
 * @type {{id: string, oldName: string, piecesOfBonds: Map<string, string[]>}}
 */
let renaming = { id: "", oldName: "", piecesOfBonds: new Map() };

// A name of one word that opens a sentence before one of these is a verb: "Will you forgive her?"
const AFTER_A_VERB =
  "I|you|he|she|it|we|they|me|him|her|us|them|the|an?|my|your|his|its|our|their|this|that|anyone";
const START_OF_A_SENTENCE = '(?<=(?:^|[.!?:]\\s|\\n)["“(]?)';

/**
 * Finds any of them, but not as a part of another's name, nor as a verb.
 * @param {string[]} names
 */
function patternFor(names) {
  const longestFirst = names
    .filter((name) => name.length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const noVerb = `(?!${START_OF_A_SENTENCE}\\p{L}+ (?:${AFTER_A_VERB})\\b)`;
  return new RegExp(
    `(?<![\\p{L}\\d-])${noVerb}(?:${escaped.join("|") || "(?!)"})(?![\\p{L}\\d-]| \\p{Lu})`,
    "gu",
  );
}

/**
 * @param {string} text
 * @param {Map<string, string>} newNames by the old ones
 */
export function withNewNames(text, newNames) {
  return text.replace(patternFor([...newNames.keys()]), (name) => newNames.get(name) || name);
}

/**
 * @param {Party} party
 * @param {string} id
 */
function bondsOf(party, id) {
  return asText(party.entries[id].keys.bonds);
}

/**
 * A new name in a bond is not the referee's own work, so an entry that was as rolled still is.
 * @param {Party} party
 * @param {string} id
 * @param {string | undefined} bonds
 * @returns {Put[]}
 */
export function renamedBonds(party, id, bonds) {
  const places = isAsRolled(party.entries[id]) ? ["keys", "asRolled"] : ["keys"];
  return places.map((place) => [["entries", id, place, "bonds"], bonds || undefined]);
}

/**
 * What else must change as a character's name is typed.
 * @param {Party} party as it is before the keystroke
 * @param {string} id
 * @param {string} typed
 * @returns {Put[]}
 */
export function renamingPuts(party, id, typed) {
  const entry = party.entries[id];
  const name = asText(entry.keys.name).trim();
  const characters = idsIn(party, "characters");
  const bondsWith = (/** @type {string} */ other, /** @type {string} */ newName) =>
    renaming.piecesOfBonds.get(other)?.join(newName || renaming.oldName);
  /** @type {Put[]} */
  const puts = [];
  if (renaming.id !== id || characters.some((other) => bondsWith(other, name) !== bondsOf(party, other))) {
    const isShared = characters.some((other) => other !== id && party.entries[other].keys.name === name);
    const pattern = patternFor(isShared ? [] : [name]);
    const pieces = characters.map(
      (other) => /** @type {const} */ ([other, bondsOf(party, other).split(pattern)]),
    );
    renaming = { id, oldName: name, piecesOfBonds: new Map(pieces) };
  }
  if (renaming.oldName) {
    puts.push([
      ["entries", id, "formerNames"],
      [...new Set([...(entry.formerNames ?? []), renaming.oldName])],
    ]);
  }
  for (const other of characters.filter((one) => Number(renaming.piecesOfBonds.get(one)?.length) > 1)) {
    puts.push(...renamedBonds(party, other, bondsWith(other, typed.trim())));
  }
  return puts;
}

/**
 * @param {Party} party
 * @param {string[]} names of those who have gone
 * @returns {string} a sentence on whose bonds still hold any, or nothing
 */
export function whoStillNames(party, names) {
  const holds = (/** @type {string} */ id, /** @type {string[]} */ some) =>
    patternFor(some).test(bondsOf(party, id));
  const naming = idsIn(party, "characters").filter((id) => holds(id, names));
  const named = names.filter((name) => naming.some((id) => holds(id, [name])));
  if (named.length === 0) return "";
  return tell("The bonds of {names} still name {others}.", {
    names: inWords(naming.map((id) => nameOf(party.entries[id]))),
    others: inWords(named),
  });
}
