// The whole page, drawn from the state. Preact changes only what differs from the last time.

import { tell } from "../language.js";
import { downloadDamaged, offerToForgetDamaged } from "../session.js";
import { state, update } from "../store.js";
import { render } from "../vendor/preact.js";
import { BringIn } from "./bring_in.js";
import { DialogView } from "./dialog.js";
import { Editor } from "./editor.js";
import { Masthead } from "./masthead.js";
import { focusOn, html } from "./parts.js";
import { Print } from "./print.js";
import { Table } from "./table.js";

let shown = { tab: "", chosenId: "", partyId: "" };
let scrollOfTheTable = 0;

function Alarms() {
  return html`<div role="alert">
    ${
      state.trouble &&
      html`<p id="trouble" class="alarm">
        ${state.trouble} ${tell("You can still edit, and download the party file.")}
      </p>`
    }
    ${
      !state.isSaved &&
      html`<p id="not-saved" class="alarm">
        ${tell("This browser is not keeping your latest changes: it has no room, or its storage is switched off. Download the party file before you close the page.")}
      </p>`
    }
    ${
      state.damaged &&
      html`<p class="alarm">
        <span
          >${tell("Something that this browser had kept could not be read, so it is not among your parties.")}</span
        >
        <button type="button" onClick=${downloadDamaged}>${tell("Download what is there")}</button>
        <button type="button" onClick=${offerToForgetDamaged}>${tell("Throw it away")}</button>
      </p>`
    }
  </div>`;
}

function NoticeView() {
  const { notice } = state;
  return html`<div id="notice" class="notice" role="status">
    ${
      notice &&
      html`<p>
        <span>${notice.words}</span>
        ${notice.offer && html`<button type="button" onClick=${notice.offer.act}>${notice.offer.label}</button>`}
        ${notice.lasts && html`<button type="button" onClick=${() => update({ notice: null })}>${tell("Close")}</button>`}
      </p>`
    }
  </div>`;
}

function panel() {
  if (state.tab === "import") return html`<${BringIn} />`;
  if (state.tab === "print") return html`<${Print} />`;
  return state.chosenId ? html`<${Editor} key=${state.chosenId} />` : html`<${Table} />`;
}

/**
 * A new view starts at its top, and the table where it was left. Keys that were meant for one entry must not land
 * in the next, so the keyboard goes to the editor's title, or back to the card that was being edited.
 * @param {typeof shown} before
 */
function settleIntoView(before) {
  const isBackAtTheTable = state.tab === "party" && !state.chosenId && state.partyId === before.partyId;
  window.scrollTo(0, isBackAtTheTable ? scrollOfTheTable : 0);
  if (!before.tab || document.activeElement !== document.body) return;
  focusOn(state.chosenId && state.tab === "party" ? "editor-title" : `edit-${before.chosenId}`);
}

export function drawPage() {
  const before = shown;
  const hadFocus = document.activeElement !== document.body;
  if (before.tab === "party" && !before.chosenId) scrollOfTheTable = window.scrollY;
  shown = { tab: state.tab, chosenId: state.chosenId, partyId: state.partyId };
  render(
    html`
      <${Masthead} />
      <${Alarms} />
      <main>
        <div role="tabpanel" id="panel" aria-labelledby=${`tab-${state.tab}`} tabindex="-1">${panel()}</div>
      </main>
      <${NoticeView} />
      <${DialogView} />
    `,
    /** @type {Element} */ (document.getElementById("page")),
  );
  if (JSON.stringify(shown) !== JSON.stringify(before)) settleIntoView(before);
  if (hadFocus && document.activeElement === document.body)
    document.getElementById("panel")?.focus({ preventScroll: true });
}
