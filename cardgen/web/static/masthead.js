// The tabs, Undo and Redo, and the warning that nothing is being kept.

import { byId, setUsable } from "./dom.js";
import { undoOrRedo } from "./notices.js";
import { historyOf, state, update } from "./store.js";

const TABS = ["party", "roll", "import", "print", "parties"];
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function renderMasthead() {
  for (const tab of TABS) {
    byId(`tab-${tab}`).setAttribute("aria-selected", String(tab === state.tab));
    byId(`tab-${tab}`).tabIndex = tab === state.tab ? 0 : -1;
    byId(`panel-${tab}`).hidden = tab !== state.tab;
  }
  showStep(byId("undo"), "Undo", historyOf().undo.at(-1));
  showStep(byId("redo"), "Redo", historyOf().redo.at(-1));
  byId("not-saved").hidden = state.isSaved;
}

/**
 * @param {HTMLElement} target
 * @param {string} verb
 * @param {Step} [step]
 */
function showStep(target, verb, step) {
  setUsable(target, Boolean(step));
  target.title = step ? `${verb} ${step.label}` : "";
}

/**
 * The page's own Undo serves in the fields too, so that there is only one history.
 * @param {KeyboardEvent} event
 */
function undoByKeyboard(event) {
  const key = event.key?.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
  if (!isShortcut || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo", document.activeElement?.id);
}

/**
 * Its second click would do the thing again, or press whatever has come under the pointer.
 * @param {MouseEvent} event
 */
function makeDoubleClickActOnce(event) {
  const pressed = event.target instanceof Element && event.target.closest("button:not(.repeats)");
  if (event.detail < 2 || !pressed) return;
  event.stopPropagation();
  event.preventDefault(); // or it would take the focus from where the first click put it
}

export function startMasthead() {
  TABS.forEach((tab, index) => {
    byId(`tab-${tab}`).onclick = () => update({ tab });
    byId(`tab-${tab}`).onkeydown = (event) => {
      if (!(event.key in ARROW_STEPS)) return;
      const next = TABS[(index + ARROW_STEPS[event.key] + TABS.length) % TABS.length];
      update({ tab: next });
      byId(`tab-${next}`).focus();
    };
  });
  byId("undo").onclick = () => undoOrRedo("undo");
  byId("redo").onclick = () => undoOrRedo("redo");
  document.onkeydown = undoByKeyboard;
  document.addEventListener("mousedown", makeDoubleClickActOnce, { capture: true });
  document.addEventListener("click", makeDoubleClickActOnce, { capture: true });
}
