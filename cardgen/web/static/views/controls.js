// A control for each kind of field in forms.yaml.

import { defaultOf, isYes, valueOf } from "../fields.js";
import { tell } from "../language.js";
import { notify } from "../notices.js";
import { asJpeg, keepPicture, pictures } from "../pictures.js";
import { update } from "../store.js";
import { asText } from "../values.js";
import { Emblem, focusOn, html } from "./parts.js";

const OWN_VALUE = "own"; // stands in a list for a mapping from a party file

/** @typedef {{currentTarget: HTMLInputElement}} Input */

/** @param {Binding} binding */
function labelFor({ id, field }) {
  return html`<label for=${id} id=${`${id}-label`}>${field.label}</label>`;
}

/**
 * @param {Field} field
 * @param {(value: string) => void} pick
 */
function offerChoices(field, pick) {
  update({ dialog: { title: field.label, picking: { field, search: "", pick } } });
}

/**
 * What is picked joins a list or some prose, so nothing typed is lost. A skill is never there twice.
 * @param {Binding} binding
 * @param {string} picked
 */
function takeSuggestion({ field, value, set }, picked) {
  const typed = asText(value);
  const bare = (/** @type {string} */ item) =>
    item
      .replace(/[-+\s]*\d*\s*$/, "")
      .trim()
      .toLowerCase();
  if (field.kind === "prose") set([typed.trim(), picked].filter(Boolean).join("\n"));
  else if (field.kind !== "list") set(picked);
  else if (typed.split(/[,;\n]/).some((item) => bare(item) === bare(picked)))
    notify(tell("{field}: that is there already.", { field: field.label }));
  else set([typed.replace(/[,\s]+$/, ""), picked].filter(Boolean).join(", "));
}

/**
 * A box for a list or for prose is as tall as its text, of which the styles draw an unseen copy behind it.
 * @param {Binding} binding
 */
function TextControl(binding) {
  const { id, field, aria, set } = binding;
  const shared = {
    ...aria,
    id,
    value: asText(binding.value),
    placeholder: field.default ?? "",
    autocomplete: "off",
    spellcheck: field.kind === "prose",
    onInput: (/** @type {Input} */ { currentTarget }) => set(currentTarget.value, true),
  };
  const suggest = () => offerChoices(field, (picked) => takeSuggestion(binding, picked));
  return html`
    <div class="label-row">
      ${labelFor(binding)}
      ${
        Boolean(field.choices?.length) &&
        html`<button
          type="button"
          class="quiet link"
          aria-label=${tell("Suggest: {field}", { field: field.label })}
          onClick=${suggest}
        >
          ${tell("Suggest")}
        </button>`
      }
    </div>
    ${
      field.kind === "prose" || field.kind === "list"
        ? html`<div class="growing" data-text=${shared.value}>
            <textarea rows="1" ...${shared}></textarea>
          </div>`
        : html`<input
            inputmode=${field.kind === "score" || field.kind === "number" ? "numeric" : "text"}
            ...${shared}
          />`
    }
    ${field.hint && html`<p class="hint">${field.hint}</p>`}
  `;
}

/**
 * The field's choices, and the one that is made. A value from a party file that is not among them is added.
 * @param {Binding} binding
 */
function choicesOf({ field, under }) {
  const value = valueOf(field, under);
  const choices = field.choices ?? [];
  const chosen = choices.find((one) => one.value === asText(value).toLowerCase());
  /** @type {Choice} */
  const own = { value: OWN_VALUE, label: typeof value === "object" ? tell("Your own") : asText(value) };
  return { choices: chosen ? choices : [...choices, own], chosen: chosen ?? own };
}

/** @param {Binding} binding */
function ChoiceControl(binding) {
  const { choices, chosen } = choicesOf(binding);
  const choose = (/** @type {Input} */ { currentTarget }) => binding.set(currentTarget.value);
  return html`
    <div class="label-row">${labelFor(binding)}</div>
    <select id=${binding.id} value=${chosen.value} onChange=${choose} ...${binding.aria}>
      ${choices.map(({ value, label }) => html`<option key=${value} value=${value} disabled=${value === OWN_VALUE}>${label ?? value}</option>`)}
    </select>
    ${chosen.note && html`<p class="hint">${chosen.note}</p>`}
  `;
}

/**
 * Choices as small pictures of what each prints. tools/page_samples.py makes those.
 * @param {{binding: Binding, choices: Choice[], inputFor: (choice: Choice) => object, note?: string}} props
 */
function Samples({ binding: { id, field, aria }, choices, inputFor, note }) {
  return html`<fieldset id=${id} aria-describedby=${aria["aria-describedby"]}>
    <legend>${field.label}</legend>
    <div class="samples">
      ${choices.map(
        (choice) =>
          html`<label key=${choice.value} class="sample">
            <input name=${id} value=${choice.value} ...${inputFor(choice)} />
            <span class="sample-picture">
              ${choice.value !== OWN_VALUE && html`<img src=${`static/samples/${field.key}-${choice.value || "none"}.png`} alt="" />`}
            </span>
            <span>${choice.label}</span>
          </label>`,
      )}
    </div>
    ${note && html`<p class="hint">${note}</p>`}
  </fieldset>`;
}

/** @param {Binding} binding */
function OneSampleControl(binding) {
  const { choices, chosen } = choicesOf(binding);
  const inputFor = (/** @type {Choice} */ choice) => ({
    type: "radio",
    checked: choice === chosen,
    onChange: () => binding.set(choice.value),
  });
  return html`<${Samples} binding=${binding} choices=${choices} inputFor=${inputFor} note=${chosen.note} />`;
}

/**
 * The last cannot be cleared, since none would mean the default.
 * @param {Binding} binding
 */
function SomeSamplesControl(binding) {
  const { field, value = defaultOf(field), set } = binding;
  const choices = field.choices ?? [];
  const words = asText(value).toLowerCase();
  const ticked = choices.filter(
    (one) => words.includes(one.value) || (words.includes("all") && one.value !== "full-page"),
  );
  const inputFor = (/** @type {Choice} */ choice) => ({
    type: "checkbox",
    checked: ticked.includes(choice),
    disabled: ticked.length === 1 && ticked.includes(choice),
    onChange: () =>
      set(asText(choices.filter((one) => ticked.includes(one) !== (one === choice)).map((one) => one.value))),
  });
  const note = ticked.flatMap((one) => one.note ?? []).join(" ");
  return html`<${Samples} binding=${binding} choices=${choices} inputFor=${inputFor} note=${note} />`;
}

/** @param {Binding} binding */
function TickControl({ id, field, under, aria, set }) {
  const cleared = field.default ? "no" : "";
  const tick = (/** @type {Input} */ { currentTarget }) => set(currentTarget.checked ? "yes" : cleared);
  return html`<label class="tick">
    <input
      id=${id}
      type="checkbox"
      checked=${isYes(valueOf(field, under))}
      onChange=${tick}
      ...${aria}
    />${field.label}
  </label>`;
}

/**
 * A button that looks like a field, and is named by its label and by what it holds.
 * @param {{id: string} & Record<string, unknown>} props
 */
function Chooser({ id, ...rest }) {
  return html`<button
    type="button"
    id=${id}
    class="chooser"
    aria-labelledby=${`${id}-label ${id}`}
    ...${rest}
  />`;
}

/** @param {Binding} binding */
function EmblemControl(binding) {
  const { id, field, value, set } = binding;
  const choice = field.choices?.find((one) => one.value === asText(value));
  return html`
    <div class="label-row">${labelFor(binding)}</div>
    <${Chooser} id=${id} onClick=${() => offerChoices(field, set)}>
      <${Emblem} name=${choice?.emblem} /><span>${choice?.label ?? asText(value)}</span>
    <//>
  `;
}

/**
 * @param {File | undefined} file
 * @param {Binding} binding
 */
async function setPicture(file, { field, set }) {
  if (!file) return;
  const address = await asJpeg(file, field.key);
  if (address) set(keepPicture(address));
  else
    notify(
      tell("{file} is not a picture that this browser can read. Try a PNG or a JPEG.", { file: file.name }),
      { lasts: true },
    );
}

/** @param {Binding} binding */
function PictureControl(binding) {
  const { id, value, set } = binding;
  const takeChosen = (/** @type {Input} */ { currentTarget }) => {
    setPicture(currentTarget.files?.[0], binding);
    currentTarget.value = "";
  };
  const takeDropped = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation(); // or the page would read it as a party
    setPicture(event.dataTransfer?.files[0], binding);
  };
  const takeOff = () => {
    set("");
    focusOn(id);
  };
  return html`
    <div class="label-row">
      ${labelFor(binding)}
      ${value && html`<button type="button" class="quiet link" onClick=${takeOff}>${tell("Take off")}</button>`}
    </div>
    <${Chooser}
      id=${id}
      onClick=${() => document.getElementById(`${id}-file`)?.click()}
      onDrop=${takeDropped}
    >
      ${pictures.has(value) && html`<img src=${pictures.get(value)} alt="" />`}<span
        >${value ? tell("Change…") : tell("Choose…")}</span
      >
    <//>
    <input id=${`${id}-file`} type="file" accept="image/*" hidden onChange=${takeChosen} />
  `;
}

/** @type {Record<string, (binding: Binding) => View>} */
const CONTROLS = {
  choice: ChoiceControl,
  "one-sample": OneSampleControl,
  "some-samples": SomeSamplesControl,
  tick: TickControl,
  emblem: EmblemControl,
  picture: PictureControl,
};

/** @param {Binding} binding */
export function Control(binding) {
  return (CONTROLS[binding.field.kind ?? ""] ?? TextControl)(binding);
}
