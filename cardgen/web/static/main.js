// Starts the page: finds a party to open on, and redraws after each change.

import { startCore } from "./backend.js";
import { button, byId, onClickOfEach } from "./dom.js";
import { download } from "./downloads.js";
import { renderEditor, startEditor } from "./editor.js";
import { keepFocusInSight } from "./focus.js";
import { fetchFormsIfGameChanged, forgetForms, renderForms } from "./forms.js";
import { renderImporting, startImporting } from "./importing.js";
import { renderJobs } from "./jobs.js";
import { renderMasthead, startMasthead } from "./masthead.js";
import { renderMistakes } from "./mistakes.js";
import { notify, renderNotices } from "./notices.js";
import { renderOtherKeys } from "./other_keys.js";
import { renderParties, startParties } from "./parties.js";
import { entriesIn, newParty, settingsIn } from "./party.js";
import { startPicker } from "./picker.js";
import { followWithPreview, forgetPreview } from "./preview.js";
import { renderReviews } from "./reviews.js";
import { renderRolling, rollTable, startRolling } from "./rolling.js";
import { renderRoster, startRoster } from "./roster.js";
import { restoreSession, showLatestParty } from "./session.js";
import { addParty, openParty, showParty, state, subscribe, update } from "./store.js";

function render() {
  if (!openParty()) return;
  renderMasthead();
  renderRoster();
  renderEditor();
  renderForms();
  renderOtherKeys();
  renderRolling();
  renderImporting();
  renderReviews();
  renderParties();
  renderMistakes();
  renderJobs();
  renderNotices();
  fetchFormsIfGameChanged();
  followWithPreview();
}

/** @param {string} trouble */
function showTrouble(trouble) {
  const isOver = !trouble && !byId("trouble").hidden;
  byId("trouble").hidden = !trouble;
  byId("trouble").textContent = trouble && `${trouble} You can still edit, and download the party file.`;
  if (!isOver) return;
  forgetForms();
  forgetPreview();
  render();
}

/** @param {Opening} opening */
function openAfresh({ party: file, name, doubts, fingerprint }) {
  const party = newParty(settingsIn(file), entriesIn(file));
  const others = Object.keys(state.parties).length > 0 ? "Your other parties are on the Parties tab." : "";
  addParty({ ...party, fingerprint, downloadedAs: party.changedAt });
  showParty(party.id);
  notify([`Opened ${name}.`, others, ...doubts], { lasts: doubts.length > 0 });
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
    const offer = button("Open the file afresh", () => openAfresh(opening));
    notify([`This is ${opening.name} as you left it here.`, ...opening.doubts], { offer, lasts: true });
  }
}

const [opening] = await Promise.all([startCore(showTrouble), restoreSession()]);
for (const start of [startMasthead, startRoster, startEditor, startRolling, startImporting, startParties])
  start();
startPicker();
keepFocusInSight();
onClickOfEach("download", download);
document.addEventListener("visibilitychange", render);

if (opening) openNamedFile(opening);
const isFirstVisit = Object.keys(state.parties).length === 0;
if (!openParty()) showLatestParty();
if (isFirstVisit) rollTable();
subscribe(render);
update({});
