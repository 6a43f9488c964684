// One text or file that was read: its characters, their words or their rows, and the live card beside them.

import { addToParty, discard, openAsNewParty, tickedIn, whatIsLeftBehind } from "../admitting.js";
import { fieldsOf } from "../fields.js";
import { step, tell } from "../language.js";
import { countsInWords, nameOf, titleOf } from "../party.js";
import {
  candidateOnShow,
  finishEditing,
  putOnSide,
  say,
  startEditing,
  switchToGameMeant,
} from "../reviews.js";
import { change, openParty, state, update } from "../store.js";
import { asText } from "../values.js";
import { MarkedText, sayableFields } from "./marked_text.js";
import { classes, html } from "./parts.js";

/** @typedef {{currentTarget: HTMLInputElement}} Input */

/**
 * @param {Review} review
 * @param {Place} place
 */
function keyOfCandidateAt({ candidates }, { start, index }) {
  const isThere = (/** @type {string} */ key) =>
    candidates[key].place?.start === start && (candidates[key].place.index ?? null) === (index ?? null);
  return Object.keys(candidates).find(isThere);
}

/** @param {{id: string, candidateKey: string, canJoin?: boolean}} props */
function Side({ id, candidateKey, canJoin }) {
  const candidate = openParty().reviews[id].candidates[candidateKey];
  const { group, isTicked, isHereAlready } = candidate;
  return html`<select
    class="side"
    aria-label=${tell("Side of {name}", { name: nameOf(candidate) })}
    value=${isTicked ? group : "nobody"}
    onFocus=${() => update({ reviewed: { id, key: candidateKey, at: 0 }, pointing: null })}
    onChange=${(/** @type {Input} */ { currentTarget }) => putOnSide(id, candidateKey, currentTarget.value)}
  >
    ${
      group === "handouts"
        ? html`<option value="handouts">${tell("Handout")}</option>`
        : html`<option value="characters">${tell("Player's character")}</option>
            <option value="npcs">${tell("Foe or patron")}</option>`
    }
    <option value="nobody">
      ${isHereAlready ? tell("Left out: in this party already") : tell("Left out")}
    </option>
    ${canJoin && html`<option value="joined">${tell("Part of the one above")}</option>`}
  </select>`;
}

/** @param {{id: string, table: TableBlock}} props */
function TableView({ id, table }) {
  const review = openParty().reviews[id];
  const fields = sayableFields().filter((field) => field.kind !== "picture");
  const choiceFor = (/** @type {string} */ heading, /** @type {number} */ index) => {
    const key = table.keys[index] || "unprinted";
    const choose = (/** @type {Input} */ { currentTarget }) =>
      say(id, { key: currentTarget.value, start: table.start, end: table.end, index });
    const isOffered = ["unprinted", "skill", ...fields.map((field) => field.key)].includes(key);
    return html`<th scope="col">
      <select
        aria-label=${tell("Column {column} holds", { column: heading || index + 1 })}
        value=${key}
        onChange=${choose}
      >
        <option value="unprinted">${tell("Don't print")}</option>
        ${!isOffered && html`<option value=${key}>${tell("As it is headed")}</option>`}
        ${fields.map((field) => html`<option value=${field.key}>${field.label}</option>`)}
        ${heading && html`<option value="skill">${tell("Level in this skill")}</option>`}
      </select>
      ${heading}
    </th>`;
  };
  const rowView = (/** @type {TableBlock["rows"][number]} */ row) => {
    const key = keyOfCandidateAt(review, row);
    const isLeftOut = key !== undefined && !review.candidates[key].isTicked;
    const cellView = (/** @type {string} */ _, /** @type {number} */ index) =>
      html`<td>
        ${row.marked[index] && !isLeftOut ? html`<mark>${row.cells[index]}</mark>` : row.cells[index]}
      </td>`;
    return html`<tr onClick=${() => key && update({ reviewed: { id, key, at: 0 } })}>
      <td>${key && html`<${Side} id=${id} candidateKey=${key} />`}</td>
      ${table.headings.map(cellView)}
    </tr>`;
  };
  return html`<div class="rows" role="group" aria-label=${table.title || tell("The table")} tabindex="0">
    <table>
      ${
        table.title &&
        html`<caption>
          ${table.title}
        </caption>`
      }
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${tell("Side")}</span></th>
          ${table.headings.map(choiceFor)}
        </tr>
      </thead>
      <tbody>
        ${table.rows.map(rowView)}
      </tbody>
    </table>
  </div>`;
}

/** @param {{id: string, source: Source}} props */
function SourceView({ id, source }) {
  const review = openParty().reviews[id];
  const letters = [...source.text];
  const keys = (source.blocks ?? []).map((block) =>
    "rows" in block ? undefined : keyOfCandidateAt(review, block),
  );
  return (source.blocks ?? []).map((block, index) => {
    if ("rows" in block) return html`<${TableView} id=${id} table=${block} />`;
    const key = keys[index];
    const candidate = key === undefined ? undefined : review.candidates[key];
    const name = candidate
      ? tell("The text about {name}", { name: nameOf(candidate) })
      : tell("Text about nobody");
    const marks = candidate?.isTicked ? (source.marks ?? []) : [];
    return html`<div class=${classes({ candidate, outside: !candidate })}>
      ${candidate && html`<${Side} id=${id} candidateKey=${key} canJoin=${keys.slice(0, index).some(Boolean)} />`}
      <${MarkedText} id=${id} block=${block} letters=${letters} marks=${marks} name=${name} />
    </div>`;
  });
}

/**
 * Those of a party file, which needs no marks.
 * @param {{id: string}} props
 */
function ListView({ id }) {
  return Object.entries(openParty().reviews[id].candidates).map(
    ([key, candidate]) =>
      html`<div class="candidate listed" onClick=${() => update({ reviewed: { id, key, at: 0 } })}>
        <${Side} id=${id} candidateKey=${key} />
        <p><b>${nameOf(candidate)}</b> <span>${asText(candidate.keys.profession)}</span></p>
      </div>`,
  );
}

/** @param {{id: string}} props */
function LiveCard({ id }) {
  const shown = candidateOnShow();
  if (shown?.id !== id) return null;
  const { candidate } = shown;
  const { face, problems = [], of } = state.reviewCard ?? {};
  const secret = candidate.group === "characters" && asText(candidate.keys.secret);
  return html`<div
    class=${classes({ "live-card": true, stale: of !== candidate })}
    aria-busy=${of !== candidate}
  >
    ${face && of && html`<div class="card"><img src=${face.picture} alt=${tell("The card for {name}", { name: nameOf(of) })} /></div>`}
    ${problems.map(({ message }) => html`<p class="problem error">${message}</p>`)}
    ${
      secret &&
      html`<h3>${tell("For you alone")}</h3>
        <p class="for-you" tabindex="0">${secret}</p>`
    }
  </div>`;
}

/** @param {{id: string}} props */
function Actions({ id }) {
  const party = openParty();
  const review = party.reviews[id];
  if (review.edited !== undefined)
    return html`<button type="button" class="strong" onClick=${() => finishEditing(id)}>
      ${tell("Read it again")}
    </button>`;
  const count = tickedIn(review).length;
  const hasAnybody = Object.keys(review.candidates).length > 0;
  const isAWholeParty = Boolean(review.settings && !review.source && review.name);
  return html`
    ${review.source && html`<button type="button" onClick=${() => startEditing(id)}>${tell("Edit the text")}</button>`}
    ${(hasAnybody || isAWholeParty) && html`<button type="button" class=${isAWholeParty && "strong"} onClick=${() => openAsNewParty(id)}>${tell("Open as a new party")}</button>`}
    ${count > 0 && html`<button type="button" class=${!isAWholeParty && "strong"} onClick=${() => addToParty(id)}>${party.settings.title ? tell("Add {count} to {party}", { count, party: titleOf(party) }) : tell("Add {count} to this party", { count })}</button>`}
  `;
}

/** @param {{id: string}} props */
function OtherGame({ id }) {
  const { gameMeant } = openParty().reviews[id];
  const game = fieldsOf("game")
    .flatMap((field) => field.choices ?? [])
    .find((choice) => choice.value === gameMeant);
  if (!game) return null;
  return html`<li class="problem">
    ${tell("These characters seem made for the {game} game.", { game: game.label })}
    <button type="button" class="quiet link" onClick=${() => switchToGameMeant(id)}>
      ${tell("Switch to {game}", { game: game.label })}
    </button>
  </li>`;
}

/** @param {Review} review */
function adviceOn(review) {
  const leftBehind = whatIsLeftBehind(review, openParty());
  const blocks = review.edited === undefined ? (review.source?.blocks ?? []) : [];
  if (blocks.some((block) => !("rows" in block)))
    return tell("Only what is marked will print. Select any words to say what they are.");
  if (blocks.length > 0)
    return tell("Only what is marked will print. Above each column, choose what it holds.");
  return leftBehind && `${leftBehind} ${tell("A new party would have everything.")}`;
}

/** @param {{id: string, number: number}} props */
export function ReviewView({ id, number }) {
  const review = openParty().reviews[id];
  const { source, edited } = review;
  const name = review.name ?? tell("The pasted text");
  const found = countsInWords(Object.values(review.candidates));
  const title = review.settings
    ? tell("{source} has {who}", { source: name, who: found })
    : tell("{source} could not be read", { source: name });
  const type = (/** @type {Input} */ { currentTarget }) =>
    change(step("the edit"), [[["reviews", id, "edited"], currentTarget.value]], { isTyping: true });
  const isMarked = source?.blocks && edited === undefined;
  return html`<section id=${`review-${number}`} class="review" tabindex="-1" aria-label=${title}>
    <div class="review-head buttons">
      <h2>${title}</h2>
      <p class="advice">${adviceOn(review)}</p>
      <button type="button" class="quiet" onClick=${() => discard(id)}>${tell("Discard")}</button>
      <${Actions} id=${id} />
    </div>
    <div class="source form-section">
      <ul class="doubts">
        <${OtherGame} id=${id} />
        ${review.doubts.map((doubt) => html`<li class="problem">${doubt}</li>`)}
      </ul>
      ${edited !== undefined && html`<textarea id=${`edited-${number}`} aria-label=${tell("The text")} spellcheck=${false} value=${edited} onInput=${type}></textarea>`}
      ${isMarked && html`<${SourceView} id=${id} source=${source} />`}
      ${!source && html`<${ListView} id=${id} />`}
    </div>
    <${LiveCard} id=${id} />
  </section>`;
}
