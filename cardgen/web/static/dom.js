// Making elements. A user's words only ever become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
  return element("button", { type: "button", onclick }, label);
}

/**
 * A box that is as tall as its `data-text`, of which the styles draw an unseen copy behind the field.
 * @param {HTMLTextAreaElement} field
 */
export function growingWithText(field) {
  field.rows = 1;
  return element("div", { className: "growing" }, field);
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * Each button that has a `data-` attribute, with that attribute's value.
 * @param {string} name
 * @param {(value: any) => void} act
 */
export function onClickOfEach(name, act) {
  for (const one of document.querySelectorAll(`[data-${name}]`)) {
    one.addEventListener("click", () => act(one.getAttribute(`data-${name}`)));
  }
}

/**
 * Text that is already right is left alone, so that a long list costs little at each keystroke.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Not `disabled`, which would throw the keyboard's focus away.
 * @param {Element} target
 * @param {boolean} isUsable
 */
export function setUsable(target, isUsable) {
  target.setAttribute("aria-disabled", String(!isUsable));
}

/**
 * Rows are reused, so that a redraw never takes one from under the pointer or the focus.
 * @param {HTMLElement} list
 * @param {number} count
 * @param {(index: number) => HTMLElement} makeRow
 */
export function fitRows(list, count, makeRow) {
  while (list.children.length > count) list.lastElementChild?.remove();
  while (list.children.length < count) list.append(makeRow(list.children.length));
  return [...list.children];
}

/**
 * @param {HTMLElement} target
 * @param {string} emblem its name, or nothing
 */
export function drawEmblem(target, emblem) {
  const address = new URL(`emblems/${encodeURIComponent(emblem)}.svg`, document.baseURI);
  target.classList.toggle("drawn", Boolean(emblem));
  target.style.setProperty("--drawing", emblem ? `url("${address}")` : "none");
}
