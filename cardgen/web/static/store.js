// The page's state, and every way of changing a party.

import { editsFor, editsThatStillFit, joined, reversed, withEdits } from "./edits.js";
import { presentIds, successorOf } from "./party.js";
import { save } from "./storage.js";

const MOST_STEPS = 200;
const PAUSE_THAT_ENDS_A_STEP = 2000; // milliseconds

const LAST_SEEN_KEY = "cardgen.seen";

/** @type {PrintSelection} */
export const EVERYTHING = { ids: [], skip: 0 };

export const state = {
  /** @type {Record<string, Party>} */
  parties: {},
  partyId: "",
  /** The entry that is open in the editor. With none, the table is on show. */
  chosenId: "",
  tab: "party",
  /** @type {Record<string, {undo: Step[], redo: Step[]}>} this tab's own steps, for each party */
  histories: {},
  isSaved: true,
  isPersistent: false,
  /** For the page as it loads again in that language. */
  hasPickedALanguage: false,
  /** Why the core cannot answer, if it cannot. */
  trouble: "",
  /** @type {{inDatabase: Keys, inFirstStorage: Keys} | null} what was stored, and is no party */
  damaged: null,
  /** @type {Job[]} the first is running, and the rest wait */
  jobs: [],
  /** @type {Notice | null} */
  notice: null,
  /** @type {Dialog | null} */
  dialog: null,

  // From the core:
  /** @type {Record<string, Section[]>} */
  forms: {},
  limits: { entries: Infinity, bytes: Infinity },
  /** @type {Record<string, Front>} for each character */
  fronts: {},
  /** @type {CloseUp | null} */
  closeUp: null,
  /** @type {Pages | null} */
  pages: null,
  /** @type {Record<string, string>} for each NPC: foe, patron or beast */
  roles: {},
  /** @type {Problem[]} those in the party as a whole */
  problems: [],
  /** @type {Problem[]} those that the last job found */
  jobProblems: [],

  // Of the Bring in tab:
  /** Whose card is on show: a review, and either a candidate's key or a place in its text. */
  reviewed: { id: "", key: "", at: -1 },
  /** @type {Pointing | null} */
  pointing: null,
  /** @type {{of: Candidate, face?: Face, problems: Problem[]} | null} */
  reviewCard: null,

  // Of the Print tab. The selection lasts for one download, or until the tab is left.
  selection: EVERYTHING,
  firstPage: 0,
  zoom: 1,
};

/** @type {(() => void)[]} */
const listeners = [];
let lastTyping = { place: "", time: 0 };

/** @param {() => void} listener is called after each change of state */
export function subscribe(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  const party = openParty();
  if (party && state.chosenId && !presentIds(party).includes(state.chosenId)) {
    state.chosenId = (state.chosenId in party.entries && successorOf(party, state.chosenId)) || "";
  }
  if (state.tab !== "import") state.pointing = null;
  if (state.tab !== "print") Object.assign(state, { selection: EVERYTHING, firstPage: 0 });
  for (const listener of listeners) listener();
}

export function openParty() {
  return state.parties[state.partyId];
}

export function historyOf(partyId = state.partyId) {
  return (state.histories[partyId] ??= { undo: [], redo: [] });
}

/**
 * One step that can be undone. Letters typed into one field, with no long pause, are one step.
 * @param {string} label what it is, to follow "Undo"
 * @param {Put[]} puts
 * @param {{partyId?: string, chosenId?: string, isTyping?: boolean}} how `chosenId` is the entry to show next
 */
export function change(label, puts, { partyId = state.partyId, chosenId, isTyping } = {}) {
  const edits = editsFor(state.parties[partyId], puts);
  if (edits.length === 0) return;
  const history = historyOf(partyId);
  const place = isTyping ? JSON.stringify([partyId, puts[0][0]]) : "";
  const latest = history.undo.at(-1);
  if (
    latest &&
    isTyping &&
    place === lastTyping.place &&
    Date.now() - lastTyping.time < PAUSE_THAT_ENDS_A_STEP
  ) {
    latest.edits = joined(latest.edits, edits);
  } else {
    const fieldId = isTyping ? document.activeElement?.id : undefined;
    const step = { label, edits, chosenId: state.chosenId, tab: state.tab, fieldId };
    history.undo = [...history.undo, step].slice(-MOST_STEPS);
  }
  history.redo = [];
  lastTyping = { place, time: Date.now() };
  if (chosenId && partyId === state.partyId) state.chosenId = chosenId;
  state.notice = null;
  makeEdits(partyId, edits);
}

/**
 * Take back the latest step of one kind, and show where it was. What another tab has changed since is left.
 * @param {"undo" | "redo"} kind
 * @param {string} [fieldId] a field whose own typing, if it has any, comes first, unless a later step built on it
 * @returns {{label: string, isWhole: boolean} | null}
 */
export function takeBack(kind, fieldId) {
  const history = historyOf();
  const ownIndex = history[kind].findLastIndex(
    (one) => fieldId && one.fieldId === fieldId && one.chosenId === state.chosenId,
  );
  const ownEdits = history[kind][ownIndex]?.edits ?? [];
  const isBuiltOn = editsThatStillFit(openParty(), reversed(ownEdits)).length < ownEdits.length;
  const [step] = history[kind].splice(isBuiltOn ? -1 : ownIndex, 1); // at -1, the latest
  if (!step) return null;
  const edits = editsThatStillFit(openParty(), reversed(step.edits));
  if (edits.length > 0) history[kind === "undo" ? "redo" : "undo"].push({ ...step, edits });
  lastTyping.place = "";
  Object.assign(state, { chosenId: step.chosenId, tab: step.tab });
  makeEdits(state.partyId, edits);
  return { label: step.label, isWhole: edits.length === step.edits.length };
}

/**
 * With no step to undo.
 * @param {string} partyId
 * @param {Edit[]} edits
 * @returns {Promise<boolean>} whether they were stored
 */
export async function makeEdits(partyId, edits) {
  const isInTheFile = edits.some(({ path }) => path[0] === "entries" || path[0] === "settings");
  const before = state.parties[partyId]?.changedAt;
  const stamped = isInTheFile ? [...edits, { path: ["changedAt"], before, after: Date.now() }] : edits;
  const saved = save(partyId, stamped, (id) => state.parties[id]);
  const parties = { ...state.parties, [partyId]: withEdits(state.parties[partyId], stamped) };
  const isMended = (/** @type {Problem} */ problem) => edits.some(({ path }) => path[0] === problem.path[0]);
  update({ parties, jobProblems: state.jobProblems.filter((problem) => !isMended(problem)) });
  const isSaved = await saved;
  if (isSaved !== state.isSaved) update({ isSaved });
  return isSaved;
}

/** @param {string} partyId */
export function showParty(partyId) {
  update({ partyId, tab: "party", chosenId: "", notice: null, pages: null, problems: [], jobProblems: [] });
  try {
    localStorage.setItem(LAST_SEEN_KEY, partyId);
  } catch {
    // The next visit then opens on the one that was changed last.
  }
}

/** @returns {Party | undefined} */
export function partyLastSeen() {
  try {
    return state.parties[localStorage.getItem(LAST_SEEN_KEY) ?? ""];
  } catch {
    return undefined;
  }
}

/**
 * @param {Party} party
 * @returns {Promise<boolean>} whether it was stored
 */
export function addParty(party) {
  return makeEdits(party.id, [{ path: [], after: party }]);
}
