// The dialog that offers a list from the setting, or the emblems.

import { byId, drawEmblem, element } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
const search = /** @type {HTMLInputElement} */ (byId("picker-search"));
const list = byId("picker-choices");

/**
 * @param {Field} field
 * @param {(value: string) => void} onPick
 */
export function offerChoices(field, onPick) {
  byId("picker-title").textContent = field.label;
  list.className = "picker-choices";
  list.classList.toggle("prose", field.kind === "prose");
  list.classList.toggle("emblem-choices", field.kind === "emblem");
  list.replaceChildren(...(field.choices ?? []).map((choice) => buttonFor(choice, onPick)));
  search.value = "";
  showMatches();
  dialog.showModal();
  list.scrollTop = 0;
}

/**
 * @param {Choice} choice
 * @param {(value: string) => void} onPick
 */
function buttonFor(choice, onPick) {
  const words = element("span", {}, choice.label ?? choice.value);
  if (choice.note) words.append(" ", element("span", { className: "hint" }, choice.note));
  const made = element("button", { type: "button" }, words);
  made.onclick = () => {
    dialog.close();
    onPick(choice.value);
  };
  if (choice.emblem) {
    const emblem = element("span", { className: "emblem" });
    drawEmblem(emblem, choice.emblem);
    made.prepend(emblem);
  }
  return made;
}

/** @returns {HTMLButtonElement[]} those that are left on show */
function showMatches() {
  const wanted = search.value.trim().toLowerCase();
  const buttons = [...list.querySelectorAll("button")];
  for (const one of buttons) one.hidden = !one.textContent?.toLowerCase().includes(wanted);
  const matches = buttons.filter((one) => !one.hidden);
  byId("picker-empty").hidden = matches.length > 0;
  return matches;
}

export function startPicker() {
  search.oninput = showMatches;
  search.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would press the button that the focus returns to
    showMatches()[0]?.click();
  };
  byId("picker-close").onclick = () => dialog.close();
}
