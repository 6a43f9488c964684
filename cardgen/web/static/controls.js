// A control for each kind of field in forms.yaml.

import { button, drawEmblem, element, growingWithText, setText } from "./dom.js";
import { notify } from "./notices.js";
import { offerChoices } from "./picker.js";
import { asJpeg, keepPicture, pictures } from "./pictures.js";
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
  const box = input instanceof HTMLTextAreaElement ? growingWithText(input) : input;
  if (field.kind === "score" || field.kind === "number") input.inputMode = "numeric";
  input.oninput = () => binding.setter()(input.value, true);

  const labelRow = element("div", { className: "label-row" }, labelFor(binding));
  if (field.choices?.length) labelRow.append(suggestionsButton(binding, input));
  return {
    parts: [field.kind === "score" ? labelFor(binding) : labelRow, box, ...hintsFor(field)],
    input,
    show(value) {
      if (input.value !== asText(value)) input.value = asText(value);
      if (box !== input) box.dataset.text = input.value;
    },
  };
}

/**
 * What is picked joins a list or some prose, so nothing typed is lost. A skill is never there twice.
 * @param {Field} field
 * @param {string} typed
 * @param {string} picked
 */
function withPicked(field, typed, picked) {
  if (field.kind === "prose") return [typed.trim(), picked].filter(Boolean).join("\n");
  if (field.kind !== "list") return picked;
  const bare = (/** @type {string} */ item) =>
    item
      .replace(/[-+\s]*\d*\s*$/, "")
      .trim()
      .toLowerCase();
  if (typed.split(/[,;\n]/).some((item) => bare(item) === bare(picked))) {
    notify(`${field.label}: that is there already.`);
    return typed;
  }
  return [typed.replace(/[,\s]+$/, ""), picked].filter(Boolean).join(", ");
}

/**
 * @param {Binding} binding
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
function suggestionsButton({ field, setter }, input) {
  const made = button("Suggest", () => {
    const [set, typed] = [setter(), input.value];
    offerChoices(field, (picked) => set(withPicked(field, typed, picked)));
  });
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
  input.onchange = () => binding.setter()(input.value);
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
function tickControl({ id, field, setter }) {
  const input = element("input", { id, type: "checkbox" });
  const cleared = field.default ? "no" : "";
  input.onchange = () => setter()(input.checked ? "yes" : cleared);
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
function ticksControl({ id, field, setter }) {
  const choices = field.choices ?? [];
  const ticks = choices.map(({ value }) => element("input", { type: "checkbox", value }));
  const ticked = () => ticks.filter((tick) => tick.checked);
  const labels = ticks.map((tick, index) => element("label", {}, tick, choices[index].label ?? ""));
  const input = element("fieldset", { id }, element("legend", {}, field.label));
  input.append(element("div", { className: "in-columns" }, ...labels));
  input.onchange = () => setter()(asText(ticked().map((tick) => tick.value)));
  return {
    parts: [input],
    input,
    show(value = field.default) {
      const words = asText(value).toLowerCase();
      const isInAll = (/** @type {string} */ part) => words.includes("all") && part !== "full-page";
      for (const tick of ticks) tick.checked = words.includes(tick.value) || isInAll(tick.value);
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
  input.onclick = () => offerChoices(binding.field, binding.setter());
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
  const file = element("input", { type: "file", accept: "image/*", hidden: true });
  const thumbnail = element("img", { alt: "" });
  const words = element("span");
  const input = chooser(binding, thumbnail, words);
  const remove = button("Take off", () => {
    binding.setter()("");
    input.focus();
  });
  input.onclick = () => file.click();
  file.onchange = () => {
    setPicture(file.files?.[0], binding);
    file.value = "";
  };
  input.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation(); // or the page would read it as a party
    setPicture(event.dataTransfer?.files[0], binding);
  };
  return {
    parts: [element("div", { className: "label-row" }, labelFor(binding), remove), input, file],
    input,
    show(value) {
      const address = pictures.get(value);
      thumbnail.hidden = !address;
      remove.hidden = !value;
      if (address && thumbnail.src !== address) thumbnail.src = address;
      setText(words, value ? "Change…" : "Choose…");
    },
  };
}

/**
 * @param {File | undefined} file
 * @param {Binding} binding
 */
async function setPicture(file, { field, setter }) {
  if (!file) return;
  const set = setter();
  const address = await asJpeg(file, field.key);
  if (address) set(keepPicture(address));
  else
    notify(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`, { lasts: true });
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
