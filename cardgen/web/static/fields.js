// The forms' fields, as the core describes them, and what setting one does to the party.

import { renamingPuts } from "./bonds.js";
import { ask, Refusal } from "./core.js";
import { step, tell } from "./language.js";
import { rememberForms } from "./last_visit.js";
import { notifyWithUndo } from "./notices.js";
import { PAPER_OF_THE_REGION } from "./paper.js";
import { idsIn, newParty } from "./party.js";
import { scoresToFollow } from "./scores.js";
import { change, openParty, state, update } from "./store.js";
import { translateParty } from "./translating.js";
import { asText, valueAt } from "./values.js";

const ADVICE_ON_A_NEW_GAME = tell(
  "Those who are here keep their skills and gear. Roll for characters who suit it.",
);
const YES = /^(yes|y|true|on|1)$/i;

let gameDescribed = "";

/** The game and the setting decide which fields there are, and what they suggest. */
export async function followWithForms() {
  const { rules, setting, weapons, language } = openParty().settings;
  const { partyId } = state;
  const game = JSON.stringify({ partyId, rules, setting, weapons, language });
  if (game === gameDescribed) return;
  gameDescribed = game;
  try {
    const { forms, limits } = await ask("forms", newParty({ rules, setting, weapons, language }), {});
    if (game !== gameDescribed) return;
    update({ forms, limits });
    rememberForms(partyId, { forms, limits });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function forgetForms() {
  gameDescribed = "";
}

/** @param {string} formName */
export function fieldsOf(formName) {
  return (state.forms[formName] ?? []).flatMap((section) => section.fields);
}

/** @param {Field} field */
export function defaultOf(field) {
  const isPaper = field.key === "paper" || field.key === "sheet_paper";
  return (isPaper && PAPER_OF_THE_REGION) || (field.default ?? "");
}

/**
 * The value that counts. A method that this game or setting lacks is remembered, but the default is rolled.
 * @param {Field} field
 * @param {Path} under
 */
export function valueOf(field, under) {
  const value = valueAt(openParty(), [...under, field.key]) ?? defaultOf(field);
  const isOffered = field.choices?.some((choice) => choice.value === asText(value).toLowerCase());
  return field.key === "method" && !isOffered ? defaultOf(field) : value;
}

/** @param {any} value */
export function isYes(value) {
  return YES.test(asText(value));
}

/**
 * Whether the choices that a field depends on are made so that it counts.
 * @param {string} formName
 * @param {Field} field
 * @param {Path} under
 */
export function isInPlay(formName, field, under) {
  return Object.entries(field.when ?? {}).every(([key, values]) => {
    const other = fieldsOf(formName).find((one) => one.key === key);
    return other && values.includes(asText(valueOf(other, under)).toLowerCase());
  });
}

/**
 * @param {string} partyId
 * @param {Path} under
 * @param {Field} field
 * @param {string} value
 * @param {boolean} [isTyping]
 */
export function setField(partyId, under, field, value, isTyping) {
  const party = state.parties[partyId];
  if (!party) return;
  if (field.key === "language") return translateParty(value);
  const { key } = field;
  const keys = valueAt(party, under);
  const following = scoresToFollow({ ...keys, [key]: value }, key);
  if (key === "paper" && value === "card") following.push(["sheet_paper", keys?.paper ?? keys?.sheet_paper]);
  /** @type {Put[]} */
  const puts = [[key, value], ...following].map(([one, text]) => [
    [...under, String(one)],
    text || undefined,
  ]);
  const id = String(under[1]);
  if (under[0] === "entries" && key === "name" && party.entries[id])
    puts.push(...renamingPuts(party, id, value));
  change(step("the change to {field}", { field: field.label }), puts, { partyId, isTyping });
  const isNewGame = key === "rules" || key === "setting";
  if (isNewGame && idsIn(party, "characters").length + idsIn(party, "npcs").length > 0) {
    const name = field.choices?.find((choice) => choice.value === value)?.label ?? value;
    const done =
      key === "rules"
        ? tell("The game is now {name}.", { name })
        : tell("The setting is now {name}.", { name });
    notifyWithUndo([done, ADVICE_ON_A_NEW_GAME]);
  }
}
