// The one notice, which says what has just happened. The next change takes it away.

import { tell } from "./language.js";
import { historyOf, state, takeBack, update } from "./store.js";

const TIME_ON_SHOW = 8000; // milliseconds

/**
 * One that lasts stays until it is closed, or something else happens.
 * @param {string | string[]} sentences
 * @param {{lasts?: boolean, offer?: Offer}} how
 */
export function notify(sentences, { lasts = false, offer } = {}) {
  const notice = { words: [sentences].flat().filter(Boolean).join(" "), lasts, offer };
  update({ notice });
  if (!lasts) setTimeout(() => state.notice === notice && update({ notice: null }), TIME_ON_SHOW);
}

/**
 * @param {string | string[]} sentences on the latest step
 * @param {{lasts?: boolean, partyId?: string}} how
 */
export function notifyWithUndo(sentences, { lasts, partyId = state.partyId } = {}) {
  const canBeUndone = partyId === state.partyId && historyOf().undo.length > 0;
  const offer = canBeUndone ? { label: tell("Undo that"), act: () => undoOrRedo("undo") } : undefined;
  notify(sentences, { lasts, offer });
}

/**
 * @param {"undo" | "redo"} kind
 * @param {string} [fieldId] where the keyboard is
 */
export function undoOrRedo(kind, fieldId) {
  const taken = takeBack(kind, fieldId);
  if (!taken) return;
  const values = { step: taken.label };
  const done = kind === "undo" ? tell("Undid {step}.", values) : tell("Redid {step}.", values);
  notify([done, taken.isWhole ? "" : tell("What has changed since stays as it is.")]);
}
