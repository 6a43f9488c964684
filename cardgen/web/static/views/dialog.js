// The one dialog: a question before something is lost for good, or a list to pick from.

import { tell } from "../language.js";
import { state, update } from "../store.js";
import { Emblem, html } from "./parts.js";

/**
 * Closing it first gives the focus back to where it came from.
 * @param {() => void} [act]
 */
function closeAnd(act) {
  document.querySelector("dialog")?.close();
  update({ dialog: null });
  act?.();
}

/**
 * From 0 for the very word. It is -1 for no match at all.
 * @param {Choice} choice
 * @param {string} wanted
 */
function distanceOf(choice, wanted) {
  const name = (choice.label ?? choice.value).toLowerCase();
  const more = `${choice.note ?? ""} ${choice.kin ?? ""}`.toLowerCase();
  return [name === wanted, name.startsWith(wanted), name.includes(wanted), more.includes(wanted)].indexOf(
    true,
  );
}

/** @param {{title: string, picking: NonNullable<Dialog["picking"]>}} props */
function Picker({ title, picking }) {
  const { field, search, pick } = picking;
  const measured = (field.choices ?? []).map((choice) => ({
    choice,
    distance: distanceOf(choice, search.trim().toLowerCase()),
  }));
  const matches = measured
    .filter((one) => one.distance >= 0)
    .sort((first, second) => first.distance - second.distance);
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
    update({ dialog: { title, picking: { ...picking, search: currentTarget.value } } });
  const pickFirst = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || matches.length === 0) return;
    event.preventDefault(); // or it would press the button that the focus returns to
    closeAnd(() => pick(matches[0].choice.value));
  };
  return html`
    <input
      type="search"
      aria-label=${tell("Search")}
      placeholder=${tell("Search")}
      autocomplete="off"
      autofocus
      value=${search}
      onInput=${type}
      onKeyDown=${pickFirst}
    />
    <div class=${`picker-choices of-${field.kind}`}>
      ${matches.map(
        ({ choice }) =>
          html`<button
            type="button"
            class="item"
            key=${choice.value}
            onClick=${() => closeAnd(() => pick(choice.value))}
          >
            <${Emblem} name=${choice.emblem} />
            <span
              >${choice.label ?? choice.value}
              ${choice.note && html`<span class="hint">${choice.note}</span>`}</span
            >
          </button>`,
      )}
      ${matches.length === 0 && html`<p class="hint">${tell("Nothing matches that.")}</p>`}
    </div>
  `;
}

/** @param {HTMLDialogElement | null} dialog */
function show(dialog) {
  if (dialog) queueMicrotask(() => dialog.isConnected && dialog.showModal());
}

export function DialogView() {
  if (!state.dialog) return null;
  const { title, words, offer, picking } = state.dialog;
  const closeIfOutside = (/** @type {Event} */ event) => event.target === event.currentTarget && closeAnd();
  const closeIfOwn = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.isConnected && closeAnd();
  return html`<dialog
    ref=${show}
    class=${picking && "picker"}
    aria-labelledby="dialog-title"
    onClose=${closeIfOwn}
    onClick=${closeIfOutside}
  >
    <div>
      <div class="dialog-head">
        <h2 id="dialog-title">${title}</h2>
        ${picking && html`<button type="button" class="quiet" onClick=${() => closeAnd()}>${tell("Close")}</button>`}
      </div>
      ${picking && html`<${Picker} title=${title} picking=${picking} />`}
      ${
        offer &&
        html`<p>${words}</p>
          <div class="buttons">
            <button type="button" onClick=${() => closeAnd()}>${tell("Keep it")}</button>
            <button type="button" class="main-action" onClick=${() => closeAnd(offer.act)}>
              ${offer.label}
            </button>
          </div>`
      }
    </div>
  </dialog>`;
}
