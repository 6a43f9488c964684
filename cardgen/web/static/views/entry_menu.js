// The rest of what can be done with an entry, under its card and in its editor.

import { changeSides, copyEntry, moveEntry, removeEntry } from "../entries.js";
import { tell } from "../language.js";
import { idsIn, nameOf } from "../party.js";
import { openParty, update } from "../store.js";
import { html, Menu, MenuItem } from "./parts.js";

/** @param {{id: string, place: number}} props `place` is in its group, from 0 */
export function EntryMenu({ id, place }) {
  const entry = openParty().entries[id];
  const { group } = entry;
  const isLast = place === idsIn(openParty(), group).length - 1;
  const printAlone = () => update({ tab: "print", selection: { ids: [id], skip: 0 } });
  return html`<${Menu}
    id=${`more-${id}`}
    label=${tell("More")}
    name=${tell("More for {name}", { name: nameOf(entry) })}
  >
    ${group !== "npcs" && html`<${MenuItem} act=${printAlone}>${tell("Print only this one")}<//>`}
    <${MenuItem} act=${() => copyEntry(id)}>${tell("Copy")}<//>
    ${place > 0 && html`<${MenuItem} act=${() => moveEntry(id, place - 1)}>${tell("Move earlier")}<//>`}
    ${!isLast && html`<${MenuItem} act=${() => moveEntry(id, place + 1)}>${tell("Move later")}<//>`}
    ${group === "characters" && html`<${MenuItem} act=${() => changeSides(id)}>${tell("Make a foe")}<//>`}
    ${group === "npcs" && html`<${MenuItem} act=${() => changeSides(id)}>${tell("Make a character")}<//>`}
    <${MenuItem} act=${() => removeEntry(id)}>${tell("Remove")}<//>
  <//>`;
}
