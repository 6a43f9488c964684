// The page's state, and every way of changing it.

import { loadUndoSteps, saveDraft, saveUndoSteps, takeUnseenDraft } from "./storage.js";
import { GROUPS, nameOf, withValueAt } from "./values.js";

const MOST_STEPS = 200;
const PAUSE_THAT_ENDS_A_STEP = 2000; // milliseconds

export const state = {
  /** @type {Draft} */
  draft: { party: { format: 1, characters: [], npcs: [], handouts: [] } },
  /** @type {Chosen} */
  chosen: { group: "characters", index: 0 },
  tab: "party",
  /** @type {Step[]} */
  undoSteps: [],
  /** @type {Step[]} */
  redoSteps: [],
  isSaved: true,
  changesFromOtherTabs: 0,
  /** @type {Record<string, Section[]>} */
  forms: {},
  /** @type {Badge[]} */
  badges: [],
  /** @type {Problem[]} those that the preview found */
  problems: [],
  /** @type {Problem[]} those that stopped the last roll, picture or download */
  refusals: [],
};

/** @type {(() => void)[]} */
const listeners = [];
let lastTyping = { place: "", time: 0 };

/** @param {() => void} listener is called after each change of state */
export function subscribe(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes to anything but the draft */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** @returns {boolean} whether the browser had a draft */
export function restore() {
  const stored = takeUnseenDraft();
  if (stored) showDraft(stored, state.chosen, { undoSteps: loadUndoSteps() });
  return Boolean(stored);
}

/**
 * One step that can be undone.
 * @param {string} label what it is, to follow "Undo"
 * @param {(draft: Draft) => Draft} edit
 * @param {Chosen} chosen the entry to show afterwards
 */
export function change(label, edit, chosen = state.chosen) {
  followOtherTab();
  rememberStep(label);
  saveAndShow(edit(state.draft), chosen);
}

/**
 * Letters typed into one field, with no long pause, are one step.
 * @param {string} label
 * @param {Path} path
 * @param {string} text
 */
export function type(label, path, text) {
  followOtherTab();
  const place = path.join("/");
  if (place !== lastTyping.place || Date.now() - lastTyping.time > PAUSE_THAT_ENDS_A_STEP)
    rememberStep(label);
  lastTyping = { place, time: Date.now() };
  saveAndShow(withValueAt(state.draft, path, text), state.chosen);
}

export function undo() {
  moveBetween(state.undoSteps, state.redoSteps);
}

export function redo() {
  moveBetween(state.redoSteps, state.undoSteps);
}

/** Take up what another tab has stored. This tab's version is then one Undo away. */
export function followOtherTab() {
  const stored = takeUnseenDraft();
  if (!stored) return;
  const label = "the change from another tab";
  if (state.undoSteps.at(-1)?.label !== label) state.undoSteps.push(currentStep(label));
  lastTyping.place = "";
  const { group } = state.chosen;
  const name = nameOf(chosenEntry() ?? {});
  const hasMoved = nameOf(stored.party[group][state.chosen.index] ?? {}) !== name;
  const index = stored.party[group].findIndex((entry) => nameOf(entry) === name);
  const chosen = hasMoved && index >= 0 ? { group, index } : state.chosen;
  showDraft(stored, chosen, { changesFromOtherTabs: state.changesFromOtherTabs + 1 });
}

/** @param {string} label */
function currentStep(label) {
  return { label, draft: state.draft, chosen: state.chosen };
}

/** @param {string} label */
function rememberStep(label) {
  state.undoSteps = [...state.undoSteps, currentStep(label)].slice(-MOST_STEPS);
  state.redoSteps = [];
  lastTyping.place = "";
  saveUndoSteps(state.undoSteps);
}

/**
 * @param {Step[]} from
 * @param {Step[]} to
 */
function moveBetween(from, to) {
  followOtherTab();
  const step = from.pop();
  if (!step) return;
  to.push(currentStep(step.label));
  lastTyping.place = "";
  saveUndoSteps(state.undoSteps);
  saveAndShow(step.draft, step.chosen);
}

/**
 * With no step to undo, as for the very first roll.
 * @param {Draft} draft
 * @param {Chosen} chosen
 */
export function saveAndShow(draft, chosen) {
  showDraft(draft, chosen, { isSaved: saveDraft(draft) });
}

/**
 * @param {Draft} draft
 * @param {Chosen} chosen
 * @param {Partial<typeof state>} more
 */
function showDraft(draft, chosen, more) {
  update({ draft, chosen: nearestEntry(draft.party, chosen), refusals: [], ...more });
}

/**
 * @param {Party} party
 * @param {Chosen} chosen
 * @returns {Chosen}
 */
function nearestEntry(party, chosen) {
  const count = party[chosen.group].length;
  if (chosen.index < count) return chosen;
  if (count > 0) return { group: chosen.group, index: count - 1 };
  return { group: GROUPS.find((group) => party[group].length > 0) ?? "characters", index: 0 };
}

/** @returns {Entry | undefined} */
export function chosenEntry() {
  return state.draft.party[state.chosen.group][state.chosen.index];
}

/** @returns {Path} */
export function chosenPath() {
  return ["party", state.chosen.group, state.chosen.index];
}
