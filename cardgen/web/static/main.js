// Starts the page: finds a party to open on, and redraws after each change.

import { startCore } from "./backend.js";
import { followWithForms, forgetForms } from "./fields.js";
import { readOpeningFiles, takeDroppedFiles } from "./importing.js";
import { tell, translateTheFrame } from "./language.js";
import { followWithLastVisit } from "./last_visit.js";
import { notify, undoOrRedo } from "./notices.js";
import { askToPersistOnceThereIsWork } from "./parties.js";
import { entriesIn, newParty, settingsIn } from "./party.js";
import { followWithPictures, forgetPictures } from "./preview.js";
import { rollPartyThatWaits } from "./rolling.js";
import { restoreSession, showLatestParty } from "./session.js";
import { addParty, openParty, showParty, state, subscribe, update } from "./store.js";
import { followPickedLanguage } from "./translating.js";
import { followSelection } from "./views/marked_text.js";
import { drawPage } from "./views/page.js";

function followState() {
  if (!openParty()) return;
  drawPage();
  followWithLastVisit();
  followWithForms();
  followWithPictures();
  askToPersistOnceThereIsWork();
}

/** @param {string} trouble why the core cannot answer, or nothing once it can */
function showTrouble(trouble) {
  if (trouble === state.trouble) return;
  if (!trouble) {
    forgetForms();
    forgetPictures();
  }
  update({ trouble });
}

/** @param {Opening} opening */
function openAfresh({ party: file, name, doubts, fingerprint, files }) {
  const party = newParty(settingsIn(file), entriesIn(file));
  addParty({ ...party, fingerprint, downloadedAs: party.changedAt });
  showParty(party.id);
  if (files) readOpeningFiles(files);
  else notify([tell("Opened {file}.", { file: name }), ...doubts], { lasts: doubts.length > 0 });
}

/**
 * A file on the command line is a party of its own. It is taken in once, and then the referee's edits stand.
 * @param {Opening} opening
 */
function openNamedFile(opening) {
  const fromFile = Object.values(state.parties).filter((party) => party.fingerprint === opening.fingerprint);
  const [latest] = fromFile.sort((first, second) => second.changedAt - first.changedAt);
  if (!latest) {
    openAfresh(opening);
  } else if (!openParty()) {
    showParty(latest.id);
    const offer = { label: tell("Open the file afresh"), act: () => openAfresh(opening) };
    notify([tell("This is {file} as you left it here.", { file: opening.name }), ...opening.doubts], {
      offer,
      lasts: true,
    });
  }
}

/**
 * The page's own Undo serves in the fields too, so that there is only one history.
 * @param {KeyboardEvent} event
 */
function undoByKeyboard(event) {
  const key = event.key?.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
  if (!isShortcut || state.dialog) return;
  event.preventDefault();
  undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo", document.activeElement?.id);
}

let firstClickActsOnce = false;

/**
 * The second click would do the thing again, or fall on whatever has come under the pointer.
 * @param {MouseEvent} event
 */
function makeDoubleClickActOnce(event) {
  const actsOnce =
    event.target instanceof Element && event.target.closest("button:not(.repeats), .seat .card") !== null;
  if (event.detail < 2) {
    firstClickActsOnce = actsOnce;
  } else if (actsOnce || firstClickActsOnce) {
    event.stopPropagation();
    event.preventDefault(); // or it would take the focus from where the first click put it
  }
}

translateTheFrame();
const [opening] = await Promise.all([startCore(showTrouble), restoreSession()]);
document.addEventListener("keydown", undoByKeyboard);
document.addEventListener("mousedown", makeDoubleClickActOnce, { capture: true });
document.addEventListener("click", makeDoubleClickActOnce, { capture: true });
document.addEventListener("visibilitychange", followState);
document.addEventListener("selectionchange", followSelection);
takeDroppedFiles();

if (opening) openNamedFile(opening);
if (!openParty()) showLatestParty();
document.body.classList.toggle("first-visit", Boolean(openParty().waitsForItsRoll));
rollPartyThatWaits();
followPickedLanguage();
subscribe(followState);
update({});
