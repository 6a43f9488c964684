// A control for each kind of field in forms.yaml.

import { whileWaiting } from "./actions.js";
import { button, drawEmblem, element, setText } from "./dom.js";
import { offerChoices } from "./picker.js";
import { ask, asData, Refusal } from "./server.js";
import { asText } from "./values.js";

const YES = /^(yes|y|true|on|1)$/i;
const OWN_VALUE = "own"; // stands in a list for a mapping from a party file

/** @param {Binding} binding */
function labelFor({ id, field }) {
  return element("label", { htmlFor: id, id: `${id}-label` }, field.label);
}

/** @param {Field} field */
function hintsFor(field) {
  return field.hint ? [element("p", { className: "hint" }, field.hint)] : [];
}

/**
 * @param {Binding} binding
 * @returns {Control}
 */
function textControl(binding) {
  const { id, field } = binding;
  const input = element(field.kind === "prose" || field.kind === "list" ? "textarea" : "input", { id });
  input.autocomplete = "off";
  input.placeholder = field.default ?? "";
  input.spellcheck = field.kind === "prose";
  if (input instanceof HTMLTextAreaElement) input.rows = field.kind === "list" ? 1 : 3;
  if (field.kind === "score" || field.kind === "number") input.inputMode = "numeric";
  input.oninput = () => binding.set(input.value, true);

  const labelRow = element("div", { className: "label-row" }, labelFor(binding));
  if (field.choices?.length) labelRow.append(suggestionsButton(binding, input));
  return {
    parts: [field.kind === "score" ? labelFor(binding) : labelRow, input, ...hintsFor(field)],
    input,
    show(value) {
      if (input.value !== asText(value)) input.value = asText(value);
    },
  };
}

/**
 * In a list, what is picked joins the rest.
 * @param {Binding} binding
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
function suggestionsButton({ field, set }, input) {
  const made = button("Suggest", () =>
    offerChoices(field, (picked) => {
      const earlier = field.kind === "list" ? input.value.replace(/[,\s]+$/, "") : "";
      set(earlier ? `${earlier}, ${picked}` : picked);
    }),
  );
  made.setAttribute("aria-label", `Suggest: ${field.label}`);
  return made;
}

/**
 * @param {Binding} binding
 * @returns {Control}
 */
function choiceControl(binding) {
  const choices = binding.field.choices ?? [];
  const own = element("option", { value: OWN_VALUE, disabled: true });
  const options = choices.map(({ value, label }) => element("option", { value }, label ?? value));
  const input = element("select", { id: binding.id }, ...options, own);
  input.onchange = () => binding.set(input.value);
  const note = element("p", { className: "hint" });
  return {
    parts: [labelFor(binding), input, note],
    input,
    show(value = binding.field.default) {
      const choice = choices.find((one) => one.value === asText(value).toLowerCase());
      own.hidden = Boolean(choice);
      setText(own, typeof value === "object" ? "Your own, from the party file" : asText(value));
      input.value = choice?.value ?? OWN_VALUE;
      setText(note, choice?.note ?? "");
    },
  };
}

/**
 * @param {Binding} binding
 * @returns {Control}
 */
function tickControl({ id, field, set }) {
  const input = element("input", { id, type: "checkbox" });
  const cleared = field.default ? "no" : "";
  input.onchange = () => set(input.checked ? "yes" : cleared);
  return {
    parts: [element("label", {}, input, field.label)],
    input,
    show(value = field.default) {
      input.checked = YES.test(asText(value));
    },
  };
}

/**
 * The last tick cannot be cleared, since no ticks would mean the default.
 * @param {Binding} binding
 * @returns {Control}
 */
function ticksControl({ id, field, set }) {
  const choices = field.choices ?? [];
  const ticks = choices.map(({ value }) => element("input", { type: "checkbox", value }));
  const ticked = () => ticks.filter((tick) => tick.checked);
  const labels = ticks.map((tick, index) => element("label", {}, tick, choices[index].label ?? ""));
  const input = element("fieldset", { id }, element("legend", {}, field.label));
  input.append(element("div", { className: "in-columns" }, ...labels));
  input.onchange = () => set(asText(ticked().map((tick) => tick.value)));
  return {
    parts: [input],
    input,
    show(value = field.default) {
      const words = asText(value).toLowerCase();
      for (const tick of ticks) tick.checked = words.includes(tick.value) || words.includes("all");
      for (const tick of ticks) tick.disabled = tick.checked && ticked().length === 1;
    },
  };
}

/**
 * A button that looks like a field, and is named by its label and by what it holds.
 * @param {Binding} binding
 * @param {HTMLElement[]} children
 */
function chooser({ id }, ...children) {
  const made = element("button", { id, type: "button", className: "chooser" }, ...children);
  made.setAttribute("aria-labelledby", `${id}-label ${id}`);
  return made;
}

/**
 * @param {Binding} binding
 * @returns {Control}
 */
function emblemControl(binding) {
  const emblem = element("span", { className: "emblem" });
  const words = element("span");
  const input = chooser(binding, emblem, words);
  input.onclick = () => offerChoices(binding.field, binding.set);
  return {
    parts: [labelFor(binding), input],
    input,
    show(value) {
      const choice = binding.field.choices?.find((one) => one.value === asText(value));
      drawEmblem(emblem, choice?.emblem ?? "");
      setText(words, choice?.label ?? asText(value));
    },
  };
}

/**
 * @param {Binding} binding
 * @returns {Control}
 */
function pictureControl(binding) {
  const file = element("input", { type: "file", accept: "image/png,image/jpeg", hidden: true });
  const thumbnail = element("img", { alt: "" });
  const words = element("span");
  const input = chooser(binding, thumbnail, words);
  const remove = button("Take off", () => {
    binding.set("");
    input.focus();
  });
  input.onclick = () => file.click();
  file.onchange = async () => {
    const files = [...(file.files ?? [])];
    if (files.length > 0) await whileWaiting("That picture", () => setPicture(files, binding));
    file.value = "";
  };
  return {
    parts: [element("div", { className: "label-row" }, labelFor(binding), remove), input, file],
    input,
    show(value) {
      const hasPicture = asText(value).startsWith("data:");
      thumbnail.hidden = !hasPicture;
      remove.hidden = !value;
      if (hasPicture && thumbnail.src !== value) thumbnail.src = value;
      setText(words, value ? "Change…" : "Choose…");
    },
  };
}

/**
 * @param {File[]} files
 * @param {Binding} binding
 */
async function setPicture(files, binding) {
  try {
    const { address } = await ask("picture", { key: binding.path().at(-1), files: await asData(files) });
    binding.set(address);
  } catch (error) {
    if (error instanceof Refusal) for (const problem of error.problems) problem.path = binding.path();
    throw error;
  }
}

/** @type {Record<string, (binding: Binding) => Control>} */
const CONTROLS = {
  choice: choiceControl,
  tick: tickControl,
  ticks: ticksControl,
  emblem: emblemControl,
  picture: pictureControl,
};

/** @param {Binding} binding */
export function controlFor(binding) {
  return (CONTROLS[binding.field.kind ?? ""] ?? textControl)(binding);
}
