// The forms, built from the server's description and kept in step with the draft.

import { controlFor } from "./controls.js";
import { byId, element } from "./dom.js";
import { problemsAt, showProblems } from "./problems.js";
import { ask, Refusal } from "./server.js";
import { change, chosenPath, state, type, update } from "./store.js";
import { asText, GROUPS, valueAt, withValueAt } from "./values.js";

/** @type {Record<string, (() => void)[]>} for each form, how to bring each of its fields up to date */
const refreshers = {};
let gameDescribed = "";

/** The game and the setting decide which fields there are, and what they suggest. */
export async function fetchFormsIfGameChanged() {
  const { rules, setting, weapons } = state.draft.party;
  const game = JSON.stringify({ rules, setting, weapons });
  if (game === gameDescribed) return;
  gameDescribed = game;
  try {
    const { forms } = await ask("forms", { party: { rules, setting, weapons } });
    if (game !== gameDescribed) return;
    buildForms(forms);
    update({ forms });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function forgetForms() {
  gameDescribed = "";
}

/** @param {Record<string, Section[]>} forms */
function buildForms(forms) {
  const focusedId = document.activeElement?.id;
  for (const [name, sections] of Object.entries(forms)) {
    refreshers[name] = [];
    byId(`form-${name}`).replaceChildren(...sections.map((section) => buildSection(name, section)));
  }
  if (focusedId) document.getElementById(focusedId)?.focus();
}

/**
 * @param {string} formName
 * @param {Section} section
 */
function buildSection(formName, section) {
  const fields = element("div", { className: "fields" });
  fields.append(...section.fields.flatMap((field) => buildField(formName, section, field)));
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
 * @param {string} formName
 * @param {Section} section
 * @param {Field} field
 */
function buildField(formName, section, field) {
  const id = `${formName}-${field.key}`;
  const under = () => section.under ?? chosenPath();
  const path = () => [...under(), field.key];
  const control = controlFor({
    id,
    field,
    path,
    set: (value, isTyping) => setField(field, under(), value, isTyping),
  });
  const wrapper = element("div", { className: `field kind-${field.kind ?? "line"}` }, ...control.parts);
  wrapper.style.setProperty("--width", String(field.width ?? 12));
  const message = element("p", { id: `${id}-problem`, hidden: true });
  control.input.setAttribute("aria-describedby", message.id);

  refreshers[formName].push(() => {
    const value = valueAt(state.draft, path());
    const problems = problemsAt(path());
    const hasValue = value !== undefined;
    const isWanted = field.is_usual || hasValue || wrapper.contains(document.activeElement);
    wrapper.hidden = !(isWanted && isInPlay(formName, field, under())) && !(hasValue && problems.length > 0);
    control.show(value);
    showProblems(message, problems);
    control.input.setAttribute("aria-invalid", String(problems.some((problem) => problem.is_error)));
    if (problems.length > 0) wrapper.closest("details")?.setAttribute("open", "");
  });
  return [wrapper, message];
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
    return values.includes(asText(valueAt(state.draft, [...under, key]) ?? other?.default).toLowerCase());
  });
}

/**
 * @param {Field} field
 * @param {Path} under
 * @param {string} value
 * @param {boolean} [isTyping]
 */
function setField(field, under, value, isTyping) {
  const label = `the change to ${field.label}`;
  if (isTyping) {
    type(label, [...under, field.key], value);
    return;
  }
  change(label, (draft) => {
    let edited = withValueAt(draft, [...under, field.key], value);
    for (const key of field.clears ?? []) edited = withValueAt(edited, [...under, key], "");
    return edited;
  });
}

/** @param {string} formName */
export function fieldsOf(formName) {
  return (state.forms[formName] ?? []).flatMap((section) => section.fields);
}

export function renderForms() {
  for (const group of GROUPS) byId(`form-${group}`).hidden = group !== state.chosen.group;
  for (const name of [state.chosen.group, "roll", "print"]) {
    for (const refresh of refreshers[name] ?? []) refresh();
  }
}
