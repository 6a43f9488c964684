// A line at the foot of the window that says what has just happened.

import { button, byId, element } from "./dom.js";
import { undo } from "./store.js";

const TIME_ON_SHOW = 8000; // milliseconds

let timer = 0;

export function clearNotice() {
  byId("notice").replaceChildren();
}

/**
 * @param {string} message
 * @param {string} [offer] the label of a button
 * @param {() => void} [accept]
 */
export function notify(message, offer, accept) {
  const line = element("p", {}, element("span", {}, message));
  if (offer && accept) line.append(button(offer, accept));
  byId("notice").replaceChildren(line);
  clearTimeout(timer);
  timer = setTimeout(clearNotice, TIME_ON_SHOW);
}

/** @param {string} message */
export function notifyWithUndo(message) {
  notify(message, "Undo that", undo);
}
