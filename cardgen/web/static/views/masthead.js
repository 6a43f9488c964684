// The party's menu, the tabs, the quiet line on what is saved, Undo, and the download.

import { download } from "../downloads.js";
import { cancel } from "../jobs.js";
import { dateInWords, LANGUAGE, LANGUAGES, tell, tellByCount } from "../language.js";
import { undoOrRedo } from "../notices.js";
import {
  copyParty,
  downloadStatusOf,
  offerToDeleteParty,
  openAnotherParty,
  rollAnotherTable,
  startNewParty,
} from "../parties.js";
import { countsInWords, nameOf, presentIds, titleOf } from "../party.js";
import { historyOf, openParty, state, update } from "../store.js";
import { pickLanguageOfThePage } from "../translating.js";
import { Form } from "./form.js";
import { focusOn, html, Menu, MenuItem } from "./parts.js";

const TABS = Object.entries({ party: tell("Party"), import: tell("Bring in"), print: tell("Print") });
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const KEPT_UNTIL_CLEARED = tell(
  "Your parties are only in this browser, which keeps them until you clear its data.",
);
const MAY_BE_CLEARED = tell(
  "Your parties are only in this browser, which may clear them without asking: when its disk is short, when a private window closes, or, in Safari, after seven days without a visit.",
);

/** @param {{party: Party}} props */
function OtherParty({ party }) {
  const contents = countsInWords(presentIds(party).map((id) => party.entries[id]));
  const [first] = presentIds(party);
  const hasItsTitle = first && titleOf(party) === titleOf(openParty());
  const whose = hasItsTitle ? `${tell("With {name}:", { name: nameOf(party.entries[first]) })} ` : "";
  const changed = dateInWords(party.changedAt);
  return html`<${MenuItem} act=${() => openAnotherParty(party.id)}>
    <span class="name">${titleOf(party)}</span> <span class="hint">${whose}${contents}, ${changed}</span>
  <//>`;
}

function PartyMenu() {
  const party = openParty();
  const others = Object.values(state.parties).filter((other) => other !== party);
  others.sort((first, second) => second.changedAt - first.changedAt);
  const label = html`<span id="party-title">${titleOf(party)}</span>`;
  return html`<${Menu}
    id="parties"
    label=${label}
    name=${tell("Parties: {party}", { party: titleOf(party) })}
    look="opens party-name"
  >
    <div class="padded"><${Form} name="parties" /></div>
    <${MenuItem} act=${() => download("party")}>
      <span>${tell("Download the party file")}</span>
      <span id="download-status" class="hint">${downloadStatusOf(party)}</span>
    <//>
    <${MenuItem} act=${copyParty}>${tell("Copy this party")}<//>
    <${MenuItem} act=${offerToDeleteParty}>${tell("Delete this party…")}<//>
    <hr />
    <${MenuItem} act=${rollAnotherTable}>
      <span>${tell("Roll another table")}</span>
      <span class="hint">${tell("The same game, with new characters")}</span>
    <//>
    <${MenuItem} act=${() => startNewParty(true)}>${tell("Roll a new party")}<//>
    <${MenuItem} act=${() => startNewParty(false)}>${tell("Start an empty party")}<//>
    <${MenuItem} act=${() => update({ tab: "import" })}>${tell("Open a party file…")}<//>
    ${others.length > 0 && html`<hr />`}
    <div id="party-list">
      ${others.map((other) => html`<${OtherParty} key=${other.id} party=${other} />`)}
    </div>
    <p id="persistence" class="hint padded">${state.isPersistent ? KEPT_UNTIL_CLEARED : MAY_BE_CLEARED}</p>
  <//>`;
}

/** The Party tab always leads to the table. */
function Tabs() {
  const turnByArrow = (/** @type {KeyboardEvent} */ { key }) => {
    if (!(key in ARROW_STEPS)) return;
    const [tab] =
      TABS.at((TABS.findIndex(([one]) => one === state.tab) + ARROW_STEPS[key]) % TABS.length) ?? [];
    update({ tab, chosenId: "" });
    focusOn(`tab-${tab}`);
  };
  return html`<div class="tabs" role="tablist" aria-label=${tell("What to do")} onKeyDown=${turnByArrow}>
    ${TABS.map(
      ([tab, label]) =>
        html`<button
          type="button"
          role="tab"
          id=${`tab-${tab}`}
          aria-controls="panel"
          aria-selected=${tab === state.tab}
          tabindex=${tab === state.tab ? 0 : -1}
          onClick=${() => update({ tab, chosenId: "" })}
        >
          ${label}
        </button>`,
    )}
  </div>`;
}

function QuietLine() {
  const [job] = state.jobs;
  if (!job)
    return html`<p class="quiet-line">
      ${state.isSaved ? tell("Saved in this browser") : tell("Not saved")}
    </p>`;
  return html`<p id="job" class="quiet-line">
    <span role="status">${tell("{job} is under way…", { job: job.label })}</span>
    <button type="button" class="quiet" onClick=${() => cancel(job)}>${tell("Cancel")}</button>
  </p>`;
}

/**
 * Not `disabled`, which would throw the keyboard's focus away.
 * @param {{kind: "undo" | "redo", label: string}} props
 */
function StepButton({ kind, label }) {
  const latest = historyOf()[kind].at(-1);
  const values = { step: latest?.label };
  return html`<button
    type="button"
    id=${kind}
    class="quiet repeats"
    aria-disabled=${!latest}
    title=${latest && (kind === "undo" ? tell("Undo {step}", values) : tell("Redo {step}", values))}
    onClick=${() => undoOrRedo(kind)}
  >
    ${label}
  </button>`;
}

function LanguageMenu() {
  const name = tell("Language of the page: {language}", { language: LANGUAGES[LANGUAGE] });
  const label = html`<span class="language-name">${LANGUAGES[LANGUAGE]}</span>
    <span class="language-code">${LANGUAGE}</span>`;
  return html`<${Menu} id="languages" label=${label} name=${name}>
    ${Object.entries(LANGUAGES).map(
      ([code, own]) =>
        html`<${MenuItem} act=${() => pickLanguageOfThePage(code)}><span lang=${code}>${own}</span><//>`,
    )}
  <//>`;
}

export function Masthead() {
  const count = state.selection.ids.length;
  return html`<header class="masthead">
    <h1>cardgen</h1>
    <${PartyMenu} />
    <${Tabs} />
    <${QuietLine} />
    <div class="steps">
      <${StepButton} kind="undo" label=${tell("Undo")} /><${StepButton} kind="redo" label=${tell("Redo")} />
    </div>
    <${LanguageMenu} />
    <button type="button" id="download-pdf" class="main-action" onClick=${() => download("pdf")}>
      ${count > 0 ? tellByCount("Download the {count} chosen", "Download the {count} chosen", count) : tell("Download PDF")}
    </button>
  </header>`;
}
