// One entry's form, beside its large live card.

import { fieldsOf } from "../fields.js";
import { step, tell } from "../language.js";
import { idsIn, nameOf } from "../party.js";
import { isStillAs } from "../preview.js";
import { problemsAt } from "../problems.js";
import { reroll } from "../rolling.js";
import { change, openParty, state, update } from "../store.js";
import { EntryMenu } from "./entry_menu.js";
import { Form, OtherKeys } from "./form.js";
import { classes, html, placedAt, Problems } from "./parts.js";

/**
 * @param {Group} group
 * @param {string} key
 */
function goToField(group, key) {
  const field = document.getElementById(`${group}-${key}`);
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

function printBacks() {
  change(step("printing backs"), [[["settings", "print", "backs"], "fold"]]);
}

/**
 * Its regions are a shortcut for the pointer. The keyboard reaches the same fields in the form.
 * @param {{face: Face, group: Group, name: string}} props
 */
function FaceView({ face, group, name }) {
  return html`<figure class=${classes({ unprinted: !face.is_printed, upright: face.height > face.width })}>
    <div class="card">
      <img src=${face.picture} alt=${tell("{side}: {name}", { side: face.title, name })} />
      ${Object.entries(face.regions).map(
        ([key, shares]) =>
          html`<span
            class="region"
            data-key=${key}
            style=${placedAt(shares)}
            onClick=${() => goToField(group, key)}
          ></span>`,
      )}
    </div>
    ${
      !face.is_printed &&
      html`<figcaption class="hint">
        ${tell("Backs are not being printed.")}
        <button type="button" class="quiet link" onClick=${printBacks}>${tell("Print them too")}</button>
      </figcaption>`
    }
  </figure>`;
}

/** Until the close-up comes, the table's picture stands in. */
function CloseUpView() {
  const id = state.chosenId;
  const closeUp = state.closeUp?.id === id ? state.closeUp : null;
  const entry = openParty().entries[id];
  const faces = closeUp?.faces.length
    ? closeUp.faces
    : [state.fronts[id]?.face].filter((face) => face !== undefined);
  const isWrong = problemsAt(["entries", id]).some((problem) => problem.is_error);
  // The name that it was drawn for, which may lag behind the typing.
  const name = nameOf(closeUp && !isWrong ? closeUp.party.entries[id] : entry);
  const isStale = !closeUp || !isStillAs(closeUp.party);
  return html`<div
    id="close-up"
    class=${classes({ "close-up": true, stale: isStale || isWrong })}
    role="group"
    aria-label=${tell("As it will print")}
    aria-busy=${isStale}
    tabindex="0"
  >
    ${faces.map((face) => html`<${FaceView} face=${face} group=${entry.group} name=${name} />`)}
    ${isWrong && html`<p id="will-not-print" class="problem error">${tell("This will not print until it is mended.")}</p>`}
  </div>`;
}

/** @param {{id: string | undefined, label: string}} props */
function Neighbour({ id, label }) {
  return (
    id &&
    html`<button type="button" class="quiet repeats" onClick=${() => update({ chosenId: id })}>
      ${label}
    </button>`
  );
}

/** @param {KeyboardEvent} event */
function closeOnEscape({ key }) {
  if (key === "Escape" && !document.querySelector(":popover-open")) update({ chosenId: "" });
}

export function Editor() {
  const id = state.chosenId;
  const entry = openParty().entries[id];
  const { group } = entry;
  const ids = idsIn(openParty(), group);
  const place = ids.indexOf(id);
  const under = ["entries", id, "keys"];
  const keys = fieldsOf(group).map((field) => field.key);
  const withNoField = problemsAt(["entries", id]).filter(({ path }) => !keys.includes(String(path[3])));
  return html`<section
    id="editor"
    class=${`editor of-${group}`}
    aria-labelledby="editor-title"
    onKeyDown=${closeOnEscape}
  >
    <div class="editor-head">
      <button type="button" class="strong" onClick=${() => update({ chosenId: "" })}>${tell("Done")}</button>
      <h2 id="editor-title" tabindex="-1">${nameOf(entry)}</h2>
      <${Neighbour} id=${ids[place - 1]} label=${tell("Previous")} />
      <${Neighbour} id=${ids[place + 1]} label=${tell("Next")} />
      ${group !== "handouts" && html`<button type="button" class="quiet" onClick=${() => reroll(id)}>${tell("Reroll")}</button>`}
      <${EntryMenu} id=${id} place=${place} />
    </div>
    <${CloseUpView} />
    <div class="editor-form">
      <${Problems} problems=${withNoField} />
      ${[1, 2].map((column) => html`<div class="column"><${Form} name=${group} under=${under} column=${column} /></div>`)}
      <${OtherKeys} places=${[{ under, forms: [group] }]} />
    </div>
  </section>`;
}
