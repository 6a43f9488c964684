// The party as its real cards, with the foes, the patrons and the handouts below.

import { bringBack, forgetRemoved, moveEntry, toggleKeep, writeEntry } from "../entries.js";
import { tell } from "../language.js";
import { idsIn, isAsRolled, isKept, nameOf, removedIds, seatOf } from "../party.js";
import { signatureOf } from "../preview.js";
import { allProblems } from "../problems.js";
import { reroll, rollOneMore } from "../rolling.js";
import { openParty, state, update } from "../store.js";
import { asText } from "../values.js";
import { EntryMenu } from "./entry_menu.js";
import { Form } from "./form.js";
import { classes, focusOn, html, Menu, MenuItem, Problems } from "./parts.js";
import { RollBar } from "./roll_bar.js";

/** @type {Record<string, number>} with Shift */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {Record<string, string>} */
const ROLES = { foe: tell("foe"), patron: tell("patron"), beast: tell("beast") };

let drag = { id: "", overId: "" };
let partyWithNotesOpen = ""; // its box stays, even while it is empty

/** @param {typeof drag} now */
function showDrag(now) {
  drag = now;
  update({});
}

/**
 * What lets a card be dragged, and another be dropped in its place.
 * @param {string} id
 * @param {number} seat
 */
function dragging(id, seat) {
  return {
    draggable: true,
    onDragStart: (/** @type {DragEvent} */ { dataTransfer }) => {
      dataTransfer?.setData("application/x-cardgen", id); // without which Firefox does not drag
      drag = { id, overId: "" };
    },
    onDragOver: (/** @type {DragEvent} */ event) => {
      if (!drag.id) return;
      event.preventDefault();
      if (drag.overId !== id) showDrag({ ...drag, overId: id });
    },
    onDrop: () => {
      const moved = drag.id;
      showDrag({ id: "", overId: "" });
      if (moved) moveEntry(moved, seat);
    },
    onDragEnd: () => showDrag({ id: "", overId: "" }),
  };
}

/** @param {{id: string, seat: number, problem?: Problem}} props */
function Card({ id, seat, problem }) {
  const party = openParty();
  const entry = party.entries[id];
  const name = nameOf(entry);
  const front = state.fronts[id];
  const edit = () => update({ chosenId: id });
  const moveByArrow = (/** @type {KeyboardEvent} */ event) => {
    if (!event.shiftKey || !(event.key in ARROW_STEPS)) return;
    event.preventDefault();
    const focused = document.activeElement?.id ?? "";
    moveEntry(id, seat + ARROW_STEPS[event.key]);
    focusOn(focused);
  };
  const look = classes({
    seat: true,
    kept: isKept(entry),
    stale: front?.signature !== signatureOf(party, id, seat) || problem?.is_error,
    "dropped-on": drag.overId === id && drag.id !== id,
  });
  return html`<li class=${look} onKeyDown=${moveByArrow} ...${dragging(id, seat)}>
    <h2 class="name unseen">${name}</h2>
    <div class="card" onClick=${edit}>
      ${
        front?.face
          ? html`<img
              src=${front.face.picture}
              alt=${tell("The card for {name}", { name })}
              draggable=${false}
            />`
          : html`<p class="undrawn"><b>${name}</b> ${asText(entry.keys.profession)}</p>`
      }
    </div>
    <div class="under-card">
      <button
        type="button"
        id=${`keep-${id}`}
        class="quiet repeats"
        aria-label=${tell("Keep {name}", { name })}
        aria-pressed=${isKept(entry)}
        onClick=${() => toggleKeep(id)}
      >
        ${isKept(entry) ? `✓ ${tell("Kept")}` : tell("Keep")}
      </button>
      <button
        type="button"
        id=${`reroll-${id}`}
        class="quiet"
        aria-label=${tell("Reroll {name}", { name })}
        onClick=${() => reroll(id)}
      >
        ${tell("Reroll")}
      </button>
      <button
        type="button"
        id=${`edit-${id}`}
        class="quiet"
        aria-label=${tell("Edit {name}", { name })}
        onClick=${edit}
      >
        ${tell("Edit")}
      </button>
      <${EntryMenu} id=${id} place=${seat} />
    </div>
    ${
      problem &&
      html`<p class=${classes({ problem: true, error: problem.is_error })}>
        ${problem.is_error && `${tell("This will not print until it is mended.")} `}${problem.message}
      </p>`
    }
  </li>`;
}

/** @param {{id: string, problem?: Problem}} props */
function Chip({ id, problem }) {
  const entry = openParty().entries[id];
  const remark = problem?.is_error ? tell("needs mending") : ROLES[state.roles[id]];
  return html`<li>
    <button
      type="button"
      id=${`edit-${id}`}
      class=${classes({ chip: true, error: problem?.is_error })}
      onClick=${() => update({ chosenId: id })}
    >
      <b class="name">${nameOf(entry)}</b>${entry.keys.count && ` ×${asText(entry.keys.count)}`}
      <span>${remark}</span>
    </button>
  </li>`;
}

/** @param {string} kind */
function writeAndName(kind) {
  writeEntry(kind);
  const first = /** @type {HTMLInputElement | null} */ (document.querySelector("#editor input"));
  first?.focus();
  first?.select();
}

/** @param {{act: () => void, children: View}} props */
function Add({ act, children }) {
  return html`<button type="button" class="add repeats" onClick=${act}>+ ${children}</button>`;
}

function startNotes() {
  partyWithNotesOpen = state.partyId;
  update({});
  focusOn("notes-notes");
}

function Removed() {
  const party = openParty();
  const ids = removedIds(party);
  if (ids.length === 0) return null;
  return html`<${Menu} id="removed" label=${tell("Removed or rerolled ({count})", { count: ids.length })}>
    <p class="hint padded">${tell("Choose one to bring them back.")}</p>
    ${ids.map((id) => {
      const entry = party.entries[id];
      const remarks = [asText(entry.keys.profession), isAsRolled(entry) ? "" : tell("has your work")];
      return html`<${MenuItem} key=${id} act=${() => bringBack(id)}>
        <span class="name">${nameOf(entry)}</span>
        <span class="hint">${remarks.filter(Boolean).join(", ")}</span>
      <//>`;
    })}
    <hr />
    <${MenuItem} act=${forgetRemoved}>${tell("Forget them all")}<//>
  <//>`;
}

export function Table() {
  const party = openParty();
  const ids = idsIn(party, "characters");
  const problems = allProblems();
  const problemOf = (/** @type {string} */ id) =>
    problems.find(({ path }) => path[0] === "entries" && path[1] === id) ?? state.fronts[id]?.problem;
  const chipsOf = (/** @type {Group} */ group) =>
    idsIn(party, group).map((id) => html`<${Chip} key=${id} id=${id} problem=${problemOf(id)} />`);
  // By seat, so that the keyboard stays on Reroll as a newcomer takes it.
  const seats = ids.map((id) => seatOf(party, id));
  const keys = seats.map((seat, index) => (seats.indexOf(seat) === index ? seat : `beside ${ids[index]}`));
  const { width = 5, height = 3 } = state.fronts[ids[0]]?.face ?? {};
  const hasNotes = Boolean(party.settings.notes) || partyWithNotesOpen === party.id;
  if (hasNotes) partyWithNotesOpen = party.id;
  const ofTheParty = problems.filter(
    ({ path, is_error }) => is_error && path[0] === "settings" && path[1] !== "rolled",
  );
  return html`
    <${RollBar} />
    <${Problems} problems=${ids.length > 0 ? ofTheParty : []} />
    <ul
      id="characters"
      class=${classes({ cards: true, upright: height > width })}
      style=${{ "--shape": width / height }}
      aria-label=${tell("The characters")}
    >
      ${ids.map((id, seat) => html`<${Card} key=${keys[seat]} id=${id} seat=${seat} problem=${problemOf(id)} />`)}
    </ul>
    ${ids.length === 0 && state.jobs.length === 0 && html`<p class="nobody">${tell("Nobody is at the table yet.")}</p>`}
    <div class="shelves">
      <div class="shelf">
        <${Menu} id="add-character" label=${`+ ${tell("Character")}`} look="add">
          <${MenuItem} act=${() => rollOneMore("character")}>${tell("Roll one more")}<//>
          <${MenuItem} act=${() => writeAndName("character")}>${tell("Write a character")}<//>
        <//>
      </div>
      <section class="shelf" aria-labelledby="for-you">
        <h2 id="for-you">${tell("For you alone")}</h2>
        <${Add} act=${() => rollOneMore("foe")}>${tell("Foe")}<//>
        <${Add} act=${() => rollOneMore("patron")}>${tell("Patron")}<//>
        <${Add} act=${() => rollOneMore("beast")}>${tell("Beast")}<//>
        <${Menu} id="add-own" label=${`+ ${tell("Write one")}`} look="add">
          <${MenuItem} act=${() => writeAndName("foe")}>${tell("A foe or a patron")}<//>
          <${MenuItem} act=${() => writeAndName("beast")}>${tell("A beast")}<//>
        <//>
        ${!hasNotes && html`<button type="button" class="add" onClick=${startNotes}>+ ${tell("Notes")}</button>`}
        <ul id="npcs">
          ${chipsOf("npcs")}
        </ul>
      </section>
      <section class="shelf" aria-labelledby="for-handing-out">
        <h2 id="for-handing-out">${tell("Handouts")}</h2>
        <button type="button" class="add" onClick=${() => writeAndName("handout")}>
          + ${tell("Handout")}
        </button>
        <ul id="handouts">
          ${chipsOf("handouts")}
        </ul>
      </section>
      <div class="shelf"><${Removed} /></div>
    </div>
    ${hasNotes && html`<div class="party-notes"><${Form} name="notes" /></div>`}
  `;
}
