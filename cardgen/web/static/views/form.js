// A form from the core's description, tied to the party.

import { fieldsOf, isInPlay, setField } from "../fields.js";
import { step, tell } from "../language.js";
import { KEEP_MARK } from "../party.js";
import { problemsAt } from "../problems.js";
import { change, openParty, state } from "../store.js";
import { asText, valueAt } from "../values.js";
import { Control } from "./controls.js";
import { html, Problems } from "./parts.js";

const KEYS_OF_THE_PAGE = ["format", "print", "rolled", "skip", KEEP_MARK];

/** @param {Keys} keys */
function kindOfNpc(keys) {
  return asText(keys.hits).includes("/") || keys.attack || keys.flee || keys.speed ? "beast" : "person";
}

/**
 * The field, and then the place for its problems. An unusual one shows only while it holds something.
 * @param {{id: string, field: Field, under: Path}} props
 */
export function FieldView({ id, field, under }) {
  const keys = valueAt(openParty(), under) ?? {};
  const value = keys[field.key];
  const problems = problemsAt([...under, field.key]);
  const isUsual = field.is_usual && (!field.only_for || field.only_for === kindOfNpc(keys));
  if (!isUsual && value === undefined && problems.length === 0 && document.activeElement?.id !== id)
    return null;

  const isMissingScore = field.kind === "score" && value === undefined;
  const blamed = isMissingScore ? problemsAt([...under, "upp"]) : problems;
  const aria = {
    "aria-describedby": `${id}-problem`,
    "aria-invalid": blamed.some((problem) => problem.is_error),
  };
  const set = setField.bind(null, state.partyId, under, field);
  return html`
    <div class=${`field kind-${field.kind ?? "line"}`} style=${{ "--width": field.width ?? 12 }}>
      <${Control} id=${id} field=${field} under=${under} value=${value} aria=${aria} set=${set} />
    </div>
    <${Problems} id=${`${id}-problem`} problems=${problems} />
  `;
}

/** @param {{name: string, section: Section, under: Path}} props */
function SectionView({ name, section, under }) {
  const inPlay = section.fields.filter((field) => isInPlay(name, field, under));
  const fields = html`<div class="fields">
    ${inPlay.map((field) => html`<${FieldView} key=${field.key} id=${`${name}-${field.key}`} field=${field} under=${under} />`)}
  </div>`;
  if (!section.folded) {
    return html`<div class="form-section">${section.title && html`<h3>${section.title}</h3>`}${fields}</div>`;
  }
  const openIfWrong = (/** @type {HTMLDetailsElement | null} */ details) => {
    if (details && inPlay.some(({ key }) => problemsAt([...under, key]).length > 0)) details.open = true;
  };
  return html`<details class="form-section" ref=${openIfWrong}>
    <summary>${section.title}</summary>
    ${fields}
  </details>`;
}

/**
 * @param {{name: string, under?: Path, column?: number}} props `under` is for sections that do not say where they are
 */
export function Form({ name, under = [], column = 1 }) {
  const sections = (state.forms[name] ?? []).filter((section) => (section.column ?? 1) === column);
  return sections.map(
    (section) => html`<${SectionView} name=${name} section=${section} under=${section.under ?? under} />`,
  );
}

/**
 * The keys from a party file that no field shows. They are kept, unless the user takes one out.
 * @param {{places: {under: Path, forms: string[]}[]}} props
 */
export function OtherKeys({ places }) {
  const paths = places.flatMap(({ under, forms }) => {
    const shown = [...KEYS_OF_THE_PAGE, ...forms.flatMap(fieldsOf).map((field) => field.key)];
    const keys = Object.keys(valueAt(openParty(), under) ?? {});
    return keys.filter((key) => !shown.includes(key)).map((key) => [...under, key]);
  });
  if (paths.length === 0 || !state.forms.print) return null;
  return html`<div class="other-keys buttons">
    <p class="hint">${tell("Your party file has more, which is kept though no field shows it.")}</p>
    ${paths.map(
      (path) =>
        html`<button
          type="button"
          onClick=${() => change(step("taking out {key}", { key: path.at(-1) }), [[path, undefined]])}
        >
          ${tell("Take out “{key}”", { key: path.at(-1) })}
        </button>`,
    )}
  </div>`;
}
