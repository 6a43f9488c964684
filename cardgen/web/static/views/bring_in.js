// The Bring in tab: what has been read and waits to join, and the place to paste or drop more.

import { readFiles, readPasted } from "../importing.js";
import { step, tell } from "../language.js";
import { reviewIds } from "../reviews.js";
import { change, openParty } from "../store.js";
import { html } from "./parts.js";
import { ReviewView } from "./review.js";

const EXAMPLE = tell("Ann Lee  777A77  Age 34  Scout\nPilot-2, Medical-1\nGear: Revolver, vacc suit");

/** @typedef {{currentTarget: HTMLInputElement}} Input */

export function BringIn() {
  const { pasted = "" } = openParty();
  const type = (/** @type {Input} */ { currentTarget }) =>
    change(step("the pasted text"), [[["pasted"], currentTarget.value || undefined]], { isTyping: true });
  const takeChosen = (/** @type {Input} */ { currentTarget }) => {
    readFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return html`<div class="bring-in">
    ${reviewIds().map((id, number) => html`<${ReviewView} key=${id} id=${id} number=${number} />`)}
    <div class="ways-in" key="ways-in">
      <section class="form-section">
        <h2><label for="pasted">${tell("Paste notes, stat blocks or cells")}</label></h2>
        <textarea
          id="pasted"
          spellcheck=${false}
          placeholder=${EXAMPLE}
          value=${pasted}
          onInput=${type}
        ></textarea>
        <button type="button" id="read-pasted" class="strong" onClick=${readPasted}>
          ${tell("Read this text")}
        </button>
      </section>
      <section class="drop-zone">
        <h2>${tell("Or drop files here")}</h2>
        <p>
          ${tell("Notes, Word documents, spreadsheets, PDFs, Foundry actors or a party file, with any pictures that it names.")}
        </p>
        <button type="button" onClick=${() => document.getElementById("files")?.click()}>
          ${tell("Choose files…")}
        </button>
        <input id="files" type="file" multiple hidden onChange=${takeChosen} />
      </section>
    </div>
  </div>`;
}
