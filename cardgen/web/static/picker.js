// The dialog that offers a list from the setting, or the emblems.

import { byId, drawEmblem, element } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
const search = /** @type {HTMLInputElement} */ (byId("picker-search"));
const list = byId("picker-choices");

/** @type {{choice: Choice, offer: HTMLElement}[]} */
let offers = [];

/**
 * @param {Field} field
 * @param {(value: string) => void} onPick
 */
export function offerChoices(field, onPick) {
  byId("picker-title").textContent = field.label;
  list.className = "picker-choices";
  list.classList.toggle("prose", field.kind === "prose");
  list.classList.toggle("emblem-choices", field.kind === "emblem");
  offers = (field.choices ?? []).map((choice) => ({ choice, offer: buttonFor(choice, onPick) }));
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

function showMatches() {
  const wanted = search.value.trim().toLowerCase();
  const measured = offers.map(({ choice, offer }) => ({ offer, distance: distanceOf(choice, wanted) }));
  const matches = measured.filter((one) => one.distance >= 0).sort((a, b) => a.distance - b.distance);
  list.replaceChildren(...matches.map((match) => match.offer));
  byId("picker-empty").hidden = matches.length > 0;
}

export function startPicker() {
  search.oninput = showMatches;
  search.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would press the button that the focus returns to
    list.querySelector("button")?.click();
  };
  byId("picker-close").onclick = () => dialog.close();
}
