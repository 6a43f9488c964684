// The forms, built from the core's description and kept in step with the party.

import { renamingPuts } from "./bonds.js";
import { controlFor } from "./controls.js";
import { ask, Refusal } from "./core.js";
import { byId, element } from "./dom.js";
import { notifyWithUndo } from "./notices.js";
import { GROUPS, idsIn, newParty } from "./party.js";
import { problemsAt, showProblems } from "./problems.js";
import { scoresToFollow } from "./scores.js";
import { change, chosenEntry, openParty, state, update } from "./store.js";
import { asText, valueAt } from "./values.js";

const ADVICE_ON_A_NEW_GAME =
  "Those who are already here keep their scores, skills and gear, and have no others. " +
  "Roll the table for characters who suit it.";

/** @type {Record<string, (() => void)[]>} for each form, how to bring each of its fields up to date */
const refreshers = {};
let gameDescribed = "";

/** The game and the setting decide which fields there are, and what they suggest. */
export async function fetchFormsIfGameChanged() {
  const { rules, setting, weapons } = openParty().settings;
  const game = JSON.stringify({ rules, setting, weapons });
  if (game === gameDescribed) return;
  gameDescribed = game;
  try {
    const { forms, limits } = await ask("forms", newParty({ rules, setting, weapons }), {});
    if (game !== gameDescribed) return;
    buildForms(forms);
    update({ forms, limits });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function forgetForms() {
  gameDescribed = "";
}

/**
 * Whoever is typing keeps their place.
 * @param {Record<string, Section[]>} forms
 */
function buildForms(forms) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const { selectionStart, selectionEnd } = focused;
  for (const [name, sections] of Object.entries(forms)) {
    refreshers[name] = [];
    byId(`form-${name}`).replaceChildren(...sections.map((section) => buildSection(name, section)));
  }
  const successor = /** @type {HTMLInputElement | null} */ (document.getElementById(focused.id));
  if (!successor || successor === focused) return;
  renderForms();
  successor.closest("details")?.setAttribute("open", "");
  successor.focus();
  if (typeof selectionStart === "number") successor.setSelectionRange(selectionStart, selectionEnd);
}

/**
 * @param {string} formName
 * @param {Section} section
 */
function buildSection(formName, section) {
  const under = () => section.under ?? ["entries", state.chosenId, "keys"];
  const fields = element("div", { className: "fields" });
  for (const field of section.fields) {
    const { parts, refresh } = buildField(`${formName}-${field.key}`, field, under);
    fields.append(...parts);
    refreshers[formName].push(() => refresh(isInPlay(formName, field, under())));
  }
  if (section.folded) {
    return element(
      "details",
      { className: "form-section" },
      element("summary", {}, section.title ?? ""),
      fields,
    );
  }
  const heading = section.title ? [element("h2", { className: "heading" }, section.title)] : [];
  return element("div", { className: "form-section" }, ...heading, fields);
}

/**
 * The field, and then the place for its problems.
 * @param {string} id
 * @param {Field} field
 * @param {() => Path} under
 */
export function buildField(id, field, under) {
  const control = controlFor({ id, field, setter: () => setField.bind(null, state.partyId, under(), field) });
  const wrapper = element("div", { className: `field kind-${field.kind ?? "line"}` }, ...control.parts);
  wrapper.style.setProperty("--width", String(field.width ?? 12));
  const message = element("p", { id: `${id}-problem`, hidden: true });
  control.input.setAttribute("aria-describedby", message.id);

  const refresh = (counts = true) => {
    const value = valueAt(openParty(), [...under(), field.key]);
    const problems = counts ? problemsAt([...under(), field.key]) : [];
    const hasValue = value !== undefined;
    const isWanted =
      field.is_usual || hasValue || problems.length > 0 || wrapper.contains(document.activeElement);
    wrapper.hidden = !(isWanted && counts);
    control.show(value);
    showProblems(message, problems);
    const isMissingScore = field.kind === "score" && !hasValue;
    const blamed = isMissingScore ? problemsAt([...under(), "upp"]) : problems;
    control.input.setAttribute("aria-invalid", String(blamed.some((problem) => problem.is_error)));
    if (problems.length > 0) wrapper.closest("details")?.setAttribute("open", "");
  };
  return { parts: [wrapper, message], refresh };
}

/**
 * Whether the choices that a field depends on are made so that it counts.
 * @param {string} formName
 * @param {Field} field
 * @param {Path} under
 */
function isInPlay(formName, field, under) {
  return Object.entries(field.when ?? {}).every(([key, values]) => {
    const other = fieldsOf(formName).find((one) => one.key === key);
    const typed = asText(valueAt(openParty(), [...under, key]) ?? other?.default).toLowerCase();
    const isWithdrawn = key === "method" && !other?.choices?.some((choice) => choice.value === typed);
    return values.includes(isWithdrawn ? asText(other?.default) : typed);
  });
}

/**
 * @param {string} partyId
 * @param {Path} under
 * @param {Field} field
 * @param {string} value
 * @param {boolean} [isTyping]
 */
function setField(partyId, under, field, value, isTyping) {
  const party = state.parties[partyId];
  if (!party) return;
  const { key } = field;
  const following = scoresToFollow({ ...valueAt(party, under), [key]: value }, key);
  /** @type {Put[]} */
  const puts = [[key, value], ...following].map(([one, text]) => [
    [...under, String(one)],
    text || undefined,
  ]);
  const id = String(under[1]);
  if (under[0] === "entries" && key === "name" && party.entries[id])
    puts.push(...renamingPuts(party, id, value));
  change(`the change to ${field.label}`, puts, { partyId, isTyping });
  const isNewGame = key === "rules" || key === "setting";
  if (isNewGame && idsIn(party, "characters").length + idsIn(party, "npcs").length > 0) {
    notifyWithUndo([`The ${field.label.toLowerCase()} is now ${value}.`, ADVICE_ON_A_NEW_GAME]);
  }
}

/** @param {string} formName */
export function fieldsOf(formName) {
  return (state.forms[formName] ?? []).flatMap((section) => section.fields);
}

export function renderForms() {
  const chosenGroup = chosenEntry()?.group ?? "";
  for (const group of GROUPS) byId(`form-${group}`).hidden = group !== chosenGroup;
  for (const name of [chosenGroup, "roll", "print", "parties"]) {
    for (const refresh of refreshers[name] ?? []) refresh();
  }
}
