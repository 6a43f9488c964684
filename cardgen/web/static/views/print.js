// The choices of what to print and how, beside the pages that they give.

import { download } from "../downloads.js";
import { tell } from "../language.js";
import { idsIn, nameOf } from "../party.js";
import { isStillAs } from "../preview.js";
import { allProblems } from "../problems.js";
import { fieldsOf } from "../fields.js";
import { EVERYTHING, openParty, state, update } from "../store.js";
import { Form, OtherKeys } from "./form.js";
import { classes, focusOn, html, placedAt, Problems } from "./parts.js";

const ZOOMS = [0.5, 1, 1.5, 2];

/** @param {Partial<PrintSelection>} changes */
function select(changes) {
  const selection = { ...state.selection, ...changes };
  update({
    selection: selection.ids.length > 0 || selection.skip > 0 ? selection : EVERYTHING,
    firstPage: 0,
  });
}

function Whose() {
  const party = openParty();
  const { ids } = state.selection;
  const toggle = (/** @type {string} */ id) =>
    select({ ids: ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id] });
  return html`<div class="buttons whose" role="group" aria-label=${tell("Whose pieces")}>
    <button type="button" aria-pressed=${ids.length === 0} onClick=${() => select({ ids: [] })}>
      ${tell("Everything")}
    </button>
    ${[...idsIn(party, "characters"), ...idsIn(party, "handouts")].map(
      (id) =>
        html`<button
          type="button"
          key=${id}
          class="repeats"
          aria-pressed=${ids.includes(id)}
          onClick=${() => toggle(id)}
        >
          ${nameOf(party.entries[id])}
        </button>`,
    )}
  </div>`;
}

/** For a sheet that has lost some of its cards already. */
function WhereToStart() {
  const sheet = state.pages?.sheet;
  if (!sheet || sheet.places.length < 2) return null;
  const skip = state.selection.skip < sheet.places.length ? state.selection.skip : 0;
  return html`<div class="where-to-start" role="group" aria-labelledby="where-to-start">
    <div class="sheet" style=${{ aspectRatio: `${sheet.width} / ${sheet.height}` }}>
      ${sheet.places.map(
        (shares, place) =>
          html`<button
            type="button"
            class=${classes({ used: place < skip })}
            style=${placedAt(shares)}
            aria-label=${tell("Start at place {place}", { place: place + 1 })}
            aria-pressed=${place === skip}
            onClick=${() => select({ skip: place })}
          >
            ${place + 1}
          </button>`,
      )}
    </div>
    <p id="where-to-start" class="hint">${tell("Part-used sheet? Choose where to start.")}</p>
  </div>`;
}

/** @param {{problem: Problem}} props */
function LeftOut({ problem }) {
  const [, id, , key] = problem.path;
  const entry = openParty().entries[id];
  const show = () => {
    update({ tab: "party", chosenId: String(id) });
    focusOn(`${entry.group}-${key}`);
  };
  return html`<p class=${classes({ problem: true, error: problem.is_error })}>
    ${tell("{place}: {problem}", { place: nameOf(entry), problem: problem.message })}
    <button type="button" class="quiet link" onClick=${show}>${tell("Show me")}</button>
  </p>`;
}

/** @param {{label: string, name?: string, changes: Partial<typeof state> | false}} props */
function Step({ label, name, changes }) {
  return html`<button
    type="button"
    class="quiet repeats"
    aria-label=${name}
    aria-disabled=${!changes}
    onClick=${() => changes && update(changes)}
  >
    ${label}
  </button>`;
}

/** @param {{pages: Pages}} props */
function Pager({ pages: { first, at_once: atOnce, page_count: count, pictures } }) {
  if (!(count > atOnce)) return null;
  const last = first + pictures.length;
  return html`
    <${Step} label=${tell("Earlier")} changes=${first > 0 && { firstPage: first - atOnce }} />
    <span id="page-numbers"
      >${last > first + 1 ? tell("Pages {first} to {last} of {pages}", { first: first + 1, last, pages: count }) : tell("Page {page} of {pages}", { page: last, pages: count })}</span
    >
    <${Step} label=${tell("Later")} changes=${last < count && { firstPage: last }} />
  `;
}

function Preview() {
  const { pages, zoom } = state;
  const isCurrent =
    pages &&
    isStillAs(pages.party) &&
    pages.selection === state.selection &&
    pages.firstAsked === state.firstPage;
  const [smaller, larger] = [-1, 1].map((step) => ZOOMS[ZOOMS.indexOf(zoom) + step]);
  const keys = fieldsOf("print").map((field) => field.key);
  const problems = allProblems();
  const withNoField = problems.filter(
    ({ path }) => path[0] === "settings" && path[1] !== "rolled" && !keys.includes(String(path.at(-1))),
  );
  return html`<section
    class=${classes({ preview: true, stale: !isCurrent })}
    aria-label=${tell("The pages that will print")}
    aria-busy=${!isCurrent}
  >
    <p id="summary" role="status">${isCurrent ? pages.summary : tell("Bringing the pages up to date…")}</p>
    <${Problems} problems=${withNoField} />
    ${problems
      .filter(({ path }) => path[0] === "entries")
      .slice(0, 3)
      .map((problem) => html`<${LeftOut} problem=${problem} />`)}
    <div class="buttons preview-tools">
      <${Step} label="−" name=${tell("Zoom out")} changes=${Boolean(smaller) && { zoom: smaller }} />
      <span>${zoom * 100}%</span>
      <${Step} label="+" name=${tell("Zoom in")} changes=${Boolean(larger) && { zoom: larger }} />
      ${pages && html`<${Pager} pages=${pages} />`}
    </div>
    <div
      id="pages"
      class="pages"
      style=${{ "--zoom": zoom }}
      tabindex="0"
      role="group"
      aria-label=${tell("Pages")}
    >
      ${pages?.pictures.map((picture, index) => html`<img src=${picture} alt=${tell("Page {page} of {pages}", { page: pages.first + index + 1, pages: pages.page_count })} />`)}
    </div>
  </section>`;
}

export function Print() {
  return html`<div class="print">
    <div class="print-choices">
      <section class="form-section this-download" aria-labelledby="this-download">
        <div>
          <h3 id="this-download">${tell("For this download only")}</h3>
          <${Whose} />
          ${state.selection.ids.length > 0 && html`<p class="hint">${tell("Only their own pieces print, and none of the referee's.")}</p>`}
        </div>
        <${WhereToStart} />
      </section>
      <${Form} name="print" />
      <section class="form-section" aria-labelledby="other-downloads">
        <h3 id="other-downloads">${tell("Other downloads")}</h3>
        <dl class="downloads">
          <dt>
            <button type="button" onClick=${() => download("players")}>
              ${tell("A PDF for each player")}
            </button>
          </dt>
          <dd class="hint">
            ${tell("A zip, for a game online. It has none of your own pages, and no handouts.")}
          </dd>
          <dt><button type="button" onClick=${() => download("party")}>${tell("The party file")}</button></dt>
          <dd class="hint">
            ${tell("Everything, secrets too. Keep it, and bring it in again another day.")}
          </dd>
        </dl>
        <${OtherKeys}
          places=${[
            { under: ["settings"], forms: ["game", "print", "notes"] },
            { under: ["settings", "print"], forms: ["print"] },
          ]}
        />
      </section>
    </div>
    <${Preview} />
  </div>`;
}
