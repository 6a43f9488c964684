// A stretch of the source text, with what will print marked in place, and the bar that says what words are.

import { fieldsOf } from "../fields.js";
import { tell } from "../language.js";
import { say } from "../reviews.js";
import { state, update } from "../store.js";
import { html } from "./parts.js";

const KEYS_ON_THE_BAR = ["name", "profession", "upp", "abilities", "age", "skills", "gear", "cash", "notes"];
const KINDS_THAT_WORDS_CANNOT_GIVE = ["score", "picture", "tick", "colour", "emblem"];
/** @type {Record<string, string>} */
const SHORT_LABELS = { notes: tell("Hook") };
const ONLY_PUNCTUATION = /^[ ,;·]*$/;
const OF_A_WORD = /[\p{L}\p{N}\p{M}'’-]/u;

/** The keys that words, or a column, may be said to give. */
export function sayableFields() {
  const fields = fieldsOf("characters").filter((field) => field.is_usual);
  return fields.map((field) => ({ ...field, label: SHORT_LABELS[field.key] ?? field.label }));
}

/** @param {string} key */
function labelOf(key) {
  return SHORT_LABELS[key] ?? fieldsOf("characters").find((field) => field.key === key)?.label ?? key;
}

/**
 * Marks of one key with only commas between are one. Of several on a line, only the last says its key.
 * @param {string[]} letters
 * @param {Span} block
 * @param {Mark[]} marks
 */
function runsOf(letters, block, marks) {
  const textOf = (/** @type {number} */ start, /** @type {number} */ end) =>
    letters.slice(start, end).join("");
  /** @type {{key?: string, start: number, end: number, hasTag?: boolean}[]} */
  const runs = [];
  let end = block.start;
  for (const mark of marks.filter((one) => block.start <= one.start && one.start < block.end)) {
    const last = runs.at(-1);
    const gap = textOf(end, mark.start);
    if (last?.key === mark.key && ONLY_PUNCTUATION.test(gap)) {
      last.end = mark.end;
    } else if (mark.start >= end) {
      if (last?.key === mark.key && !gap.includes("\n")) last.hasTag = false;
      runs.push({ start: end, end: mark.start }, { ...mark, hasTag: true });
    }
    end = Math.max(end, mark.end);
  }
  return [...runs, { start: end, end: block.end }].map((run) => ({
    ...run,
    text: textOf(run.start, run.end),
  }));
}

/**
 * Where a point of the page is in the text. The core counts in code points.
 * @param {HTMLElement} element
 * @param {Node} node
 * @param {number} offset
 */
function placeOf(element, node, offset) {
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(node, offset);
  return Number(element.dataset.start) + [...before.toString()].length;
}

/**
 * @param {HTMLElement} element
 * @param {number} place
 * @returns {[Node, number]}
 */
function pointAt(element, place) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let left = place - Number(element.dataset.start);
  while (walker.nextNode()) {
    const letters = [...(walker.currentNode.textContent ?? "")];
    if (left <= letters.length) return [walker.currentNode, letters.slice(0, left).join("").length];
    left -= letters.length;
  }
  return [element, element.childNodes.length];
}

/** Words are selected with the browser's own means: the pointer, a long press, or Shift and the arrows. */
export function followSelection() {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  const element = range?.startContainer.parentElement?.closest(".notes");
  if (!range || !(element instanceof HTMLElement)) return;
  const id = element.dataset.review ?? "";
  const start = placeOf(element, range.startContainer, range.startOffset);
  const isWithin = element.contains(range.endContainer);
  const end = isWithin ? placeOf(element, range.endContainer, range.endOffset) : Number(element.dataset.end);
  const below = range.getBoundingClientRect().bottom - element.getBoundingClientRect().top;
  update({ reviewed: { id, key: "", at: start }, pointing: start < end ? { id, start, end, below } : null });
}

/**
 * One click or tap selects a whole mark, or else a word.
 * @param {HTMLElement} element
 * @param {string[]} letters
 * @param {Mark[]} marks
 */
function selectAroundCaret(element, letters, marks) {
  const selection = getSelection();
  if (!selection?.isCollapsed || !selection.anchorNode || !element.contains(selection.anchorNode)) return;
  const at = placeOf(element, selection.anchorNode, selection.anchorOffset);
  const isOfAWord = (/** @type {number} */ index) =>
    OF_A_WORD.test(letters[index] ?? "") || /\d[,.]\d/.test(letters.slice(index - 1, index + 2).join(""));
  let { start, end } = marks.find((mark) => mark.start <= at && at <= mark.end) ?? { start: at, end: at };
  const isMarked = start < end;
  while (!isMarked && isOfAWord(start - 1)) start -= 1;
  while (!isMarked && isOfAWord(end)) end += 1;
  selection.setBaseAndExtent(...pointAt(element, start), ...pointAt(element, end));
}

/**
 * The keyboard goes on from where the words were.
 * @param {string} id
 * @param {number} place
 */
function putCaretAt(id, place) {
  const holds = (/** @type {HTMLElement} */ { dataset }) =>
    dataset.review === id && Number(dataset.start) <= place && place <= Number(dataset.end);
  const element = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".notes"))].find(
    holds,
  );
  if (!element || state.pointing || !document.activeElement?.matches("#panel, body, .notes")) return;
  element.focus({ preventScroll: true });
  getSelection()?.collapse(...pointAt(element, place));
}

/**
 * On a phone it lies along the foot of the window, where it may have come over the words.
 * @param {HTMLElement | null} bar
 */
function keepClearOfTheWords(bar) {
  const words = getSelection()?.rangeCount
    ? getSelection()?.getRangeAt(0).getBoundingClientRect()
    : undefined;
  queueMicrotask(() => {
    const covered = bar && words ? words.bottom - bar.getBoundingClientRect().top : 0;
    if (covered > 0) scrollBy(0, covered + (words?.height ?? 0));
  });
}

/** @param {{pointing: Pointing, words: string}} props */
function Bar({ pointing, words }) {
  const { id, start, end, below } = pointing;
  const sayIt = (/** @type {string} */ key) => {
    getSelection()?.removeAllRanges();
    update({ pointing: null });
    say(id, { key, start, end }, () => putCaretAt(id, end));
  };
  const button = (/** @type {string} */ key, /** @type {string} */ label) =>
    html`<button type="button" onClick=${() => sayIt(key)}>${label}</button>`;
  const fields = sayableFields().filter((field) => !KINDS_THAT_WORDS_CANNOT_GIVE.includes(field.kind ?? ""));
  const isOnTheBar = (/** @type {Field} */ field) => KEYS_ON_THE_BAR.includes(field.key);
  return html`<div
    class="saying"
    ref=${keepClearOfTheWords}
    role="group"
    aria-label=${tell("Say what “{words}” is", { words })}
    style=${{ "--below": `${below}px` }}
  >
    ${KEYS_ON_THE_BAR.flatMap((key) => fields.filter((field) => field.key === key)).map(({ key, label }) => button(key, label))}
    <button type="button" class="opens" popovertarget="more-keys">${tell("More")}</button>
    <div id="more-keys" class="menu" popover="auto">
      ${fields
        .filter((field) => !isOnTheBar(field) && field.key !== "secret")
        .map(
          ({ key, label }) =>
            html`<button type="button" class="item" onClick=${() => sayIt(key)}>${label}</button>`,
        )}
    </div>
    <span class="apart"
      >${button("unprinted", tell("Don't print"))}
      ${button("begins", tell("A new character starts here"))}</span
    >
  </div>`;
}

/**
 * It is editable only so that it has a caret. Nothing that is typed changes it.
 * @param {{id: string, block: Span, letters: string[], marks: Mark[], name: string}} props
 */
export function MarkedText({ id, block, letters, marks, name }) {
  const { pointing } = state;
  const isPointedAt = pointing?.id === id && block.start <= pointing.start && pointing.start < block.end;
  const closeOnEscape = (/** @type {KeyboardEvent} */ { key, target }) => {
    if (key !== "Escape" || !isPointedAt || (target instanceof Element && target.closest(".menu"))) return;
    update({ pointing: null });
    /** @type {HTMLElement} */ (target).blur();
    putCaretAt(id, pointing.end);
  };
  return html`<div class="stretch" onKeyDown=${closeOnEscape}>
    <div
      class="notes"
      role="textbox"
      aria-multiline="true"
      aria-readonly="true"
      aria-label=${name}
      contenteditable="true"
      inputmode="none"
      spellcheck=${false}
      data-review=${id}
      data-start=${block.start}
      data-end=${block.end}
      onBeforeInput=${(/** @type {Event} */ event) => event.preventDefault()}
      onClick=${(/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => selectAroundCaret(currentTarget, letters, marks)}
    >
      ${runsOf(letters, block, marks).map(({ key, text, hasTag }) =>
        key
          ? html`<mark data-key=${key} data-tag=${hasTag ? labelOf(key) : undefined}>${text}</mark>`
          : html`<span>${text}</span>`,
      )}
    </div>
    ${isPointedAt && html`<${Bar} pointing=${pointing} words=${letters.slice(pointing.start, pointing.end).join("")} />`}
  </div>`;
}
