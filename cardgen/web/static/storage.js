// What the browser keeps. Every later release must open what is stored under these keys.

const DRAFT_KEY = "cardgen.draft";
const UNDO_KEY = "cardgen.undo";
const OPENED_KEY = "cardgen.opened";
const MOST_LETTERS_OF_UNDO = 1_000_000; // a fifth of the usual room

/** @type {string | null} */
let draftLastSeen = null;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // storage is switched off, which the first save will say
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether there was room
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Draft | null} the stored draft, unless this tab has already seen it */
export function takeUnseenDraft() {
  const stored = read(DRAFT_KEY);
  if (stored === null || stored === draftLastSeen) return null;
  draftLastSeen = stored;
  return JSON.parse(stored);
}

/**
 * The stored steps of Undo give way if there is no room for both.
 * @param {Draft} draft
 */
export function saveDraft(draft) {
  const text = JSON.stringify(draft);
  const isSaved = write(DRAFT_KEY, text) || (write(UNDO_KEY, "[]") && write(DRAFT_KEY, text));
  if (isSaved) draftLastSeen = text;
  return isSaved;
}

/** @returns {Step[]} */
export function loadUndoSteps() {
  return JSON.parse(read(UNDO_KEY) ?? "[]");
}

/**
 * The latest step, and as many before it as fit.
 * @param {Step[]} steps
 */
export function saveUndoSteps(steps) {
  const texts = [];
  let letters = 0;
  for (const step of steps.toReversed()) {
    const text = JSON.stringify(step);
    letters += text.length;
    if (letters > MOST_LETTERS_OF_UNDO && texts.length > 0) break;
    texts.unshift(text);
  }
  if (!write(UNDO_KEY, `[${texts.join(",")}]`)) write(UNDO_KEY, "[]");
}

/**
 * Whether a party from the command line is new to this browser. From now on it is not.
 * @param {string} fingerprint
 */
export function markAsOpened(fingerprint) {
  const isNew = read(OPENED_KEY) !== fingerprint;
  write(OPENED_KEY, fingerprint);
  return isNew;
}
