// Lines at the foot of the window that say what has just happened.

import { button, byId, element } from "./dom.js";
import { historyOf, state, takeBack } from "./store.js";

const TIME_ON_SHOW = 8000; // milliseconds
const MOST_LASTING = 2;

/** @type {WeakMap<Element, Step | undefined>} the step that each "Undo that" is for */
const steps = new WeakMap();

/**
 * A notice that lasts stays until it is closed, or until the next on its topic. Any other gives way at once.
 * @param {string | string[]} sentences
 * @param {{lasts?: boolean, offer?: HTMLElement, topic?: string}} how
 */
export function notify(sentences, { lasts = false, offer, topic } = {}) {
  const message = [sentences].flat().filter(Boolean).join(" ");
  const line = element("p", { className: lasts ? "lasts" : "" }, element("span", {}, message), offer ?? "");
  if (lasts) line.append(button("Close", () => line.remove()));
  else setTimeout(() => line.remove(), TIME_ON_SHOW);
  line.dataset.topic = topic ?? message;
  const earlier = [...byId("notice").querySelectorAll("p")];
  const lasting = earlier.filter((one) => one.matches(".lasts") && one.dataset.topic !== line.dataset.topic);
  for (const one of earlier) {
    if (!lasting.slice(-MOST_LASTING + Number(lasts)).includes(one)) one.remove();
  }
  byId("notice").append(line);
}

/**
 * @param {string | string[]} sentences on the latest step
 * @param {{lasts?: boolean, partyId?: string}} how
 */
export function notifyWithUndo(sentences, { lasts, partyId = state.partyId } = {}) {
  const offer = button("Undo that", () => undoOrRedo("undo"));
  steps.set(offer, historyOf(partyId).undo.at(-1));
  notify(sentences, { lasts, offer });
  renderNotices();
}

/**
 * @param {"undo" | "redo"} kind
 * @param {string} [fieldId] where the keyboard is
 */
export function undoOrRedo(kind, fieldId) {
  const taken = takeBack(kind, fieldId);
  if (!taken) return;
  const done = `${kind === "undo" ? "Undid" : "Redid"} ${taken.label}`;
  notify(taken.isWhole ? `${done}.` : `${done}, but for what has changed since.`);
}

/** "Undo that" is for the change that its notice tells of, and for no later one. */
export function renderNotices() {
  for (const offer of byId("notice").querySelectorAll("button")) {
    if (steps.has(offer)) offer.hidden = steps.get(offer) !== historyOf().undo.at(-1);
  }
}
