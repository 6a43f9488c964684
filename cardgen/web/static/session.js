// Opening what the browser has kept, following other tabs, and handing over to this tab's next load.

import { byId } from "./dom.js";
import { saveAs } from "./downloads.js";
import { clearFirstStorage, firstStorage, partyInFirstStorage } from "./first_storage.js";
import { notify } from "./notices.js";
import { isParty, newParty, titleOf } from "./party.js";
import {
  changesLeftUnsaved,
  forgetStored,
  leaveUnsavedChanges,
  onChangeInOtherTab,
  readParties,
} from "./storage.js";
import { addParty, makeEdits, openParty, showParty, state, update } from "./store.js";
import { isSame } from "./values.js";

const SESSION_KEY = "cardgen.session";

/** Storage may be switched off, or hold anything. Then the page works without it, and says so. */
export async function restoreSession() {
  try {
    const { parties, damaged } = await readParties();
    state.parties = parties;
    for (const { partyId, edits } of changesLeftUnsaved(parties)) {
      if (edits.length > 0) makeEdits(partyId, edits);
    }
    offerDamaged(damaged, await moveFirstStorage());
    Object.assign(state, JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "{}"));
  } catch {
    state.isSaved = false;
  }
  onChangeInOtherTab(followOtherTabs);
  window.addEventListener("pageshow", (event) => event.persisted && followOtherTabs());
  window.addEventListener("pagehide", handOver);
  window.addEventListener("beforeunload", (event) => state.isSaved || event.preventDefault());
}

/** The party that was changed last, or else a new one. */
export function showLatestParty(tab = "party", exceptId = "") {
  const parties = Object.values(state.parties).filter((party) => party.id !== exceptId);
  const [latest = newParty()] = parties.sort((first, second) => second.changedAt - first.changedAt);
  if (parties.length === 0) addParty(latest);
  showParty(latest.id, tab);
}

/**
 * The old copy stays until the new one has been read back.
 * @returns {Promise<Record<string, string>>} what is there, if it is damaged
 */
async function moveFirstStorage() {
  const stored = firstStorage();
  const party = partyInFirstStorage(stored);
  if (!isParty(party)) return stored;
  const isStored = (await addParty(party)) && isSame((await readParties()).parties[party.id], party);
  if (isStored) clearFirstStorage();
  return {};
}

/**
 * @param {Record<string, unknown>} inDatabase
 * @param {Record<string, string>} inFirstStorage
 */
function offerDamaged(inDatabase, inFirstStorage) {
  const contents = { ...inDatabase, ...inFirstStorage };
  byId("damaged").hidden = Object.keys(contents).length === 0;
  byId("download-damaged").onclick = () => saveAs("cardgen-damaged.json", JSON.stringify(contents, null, 2));
  byId("forget-damaged").onclick = async () => {
    if (!confirm("Throw away what could not be read? That cannot be undone.")) return;
    clearFirstStorage();
    await forgetStored(Object.keys(inDatabase));
    byId("damaged").hidden = true;
  };
}

async function followOtherTabs() {
  const { parties } = await readParties();
  const shown = openParty();
  if (!shown) return;
  if (parties[shown.id]) {
    if (isSame(parties[shown.id], shown)) parties[shown.id] = shown;
    else notify("Another tab changed this party, and this one now shows the same.");
    update({ parties });
    return;
  }
  // It stays on show, and is stored again if anything more is done to it.
  update({ parties: { ...parties, [shown.id]: shown } });
  notify(`Another tab deleted ${titleOf(shown)}. Change anything here to keep it after all.`, {
    lasts: true,
  });
}

/** With no room for the steps of Undo, only they are lost. */
function handOver() {
  const { partyId, chosenId, tab, histories } = state;
  leaveUnsavedChanges();
  try {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ partyId, chosenId, tab, histories }));
  } catch {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ partyId, chosenId, tab }));
  }
}
