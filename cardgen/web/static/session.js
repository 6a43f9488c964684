// Opening what the browser has kept, following other tabs, and handing over to this tab's next load.

import { saveAs } from "./downloads.js";
import { clearFirstStorage, firstStorage, partyInFirstStorage } from "./first_storage.js";
import { IN_THE_PAGES_LANGUAGE, tell } from "./language.js";
import { notify } from "./notices.js";
import { isParty, newParty, titleOf } from "./party.js";
import {
  changesLeftUnsaved,
  forgetStored,
  leaveUnsavedChanges,
  onChangeInOtherTab,
  readParties,
} from "./storage.js";
import { addParty, makeEdits, openParty, partyLastSeen, showParty, state, update } from "./store.js";
import { isSame } from "./values.js";

const SESSION_KEY = "cardgen.tab";

/** Storage may be switched off, or hold anything. Then the page works without it, and says so. */
export async function restoreSession() {
  try {
    const { parties, damaged } = await readParties();
    state.parties = parties;
    for (const { partyId, edits } of changesLeftUnsaved(parties)) {
      if (edits.length > 0) makeEdits(partyId, edits);
    }
    const inFirstStorage = await moveFirstStorage();
    if (Object.keys({ ...damaged, ...inFirstStorage }).length > 0)
      state.damaged = { inDatabase: damaged, inFirstStorage };
    Object.assign(state, JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "{}"));
    navigator.storage?.persisted().then((isPersistent) => (state.isPersistent = isPersistent));
  } catch {
    state.isSaved = false;
  }
  onChangeInOtherTab(followOtherTabs);
  window.addEventListener("pageshow", (event) => event.persisted && followOtherTabs());
  window.addEventListener("pagehide", handOver);
  window.addEventListener("beforeunload", (event) => state.isSaved || event.preventDefault());
}

/** The party that was seen last; or else the one that was changed last; or else a new one, to be rolled. */
export function showLatestParty(exceptId = "") {
  const byChange = Object.values(state.parties).sort((first, second) => second.changedAt - first.changedAt);
  const latest = [partyLastSeen(), ...byChange].find((party) => party && party.id !== exceptId);
  const party = latest ?? { ...newParty(IN_THE_PAGES_LANGUAGE), waitsForItsRoll: true };
  if (!latest) addParty(party);
  showParty(party.id);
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

export function downloadDamaged() {
  const contents = { ...state.damaged?.inDatabase, ...state.damaged?.inFirstStorage };
  saveAs("cardgen-damaged.json", JSON.stringify(contents, null, 2));
}

export function offerToForgetDamaged() {
  const act = async () => {
    clearFirstStorage();
    await forgetStored(Object.keys(state.damaged?.inDatabase ?? {}));
    update({ damaged: null });
  };
  const title = tell("Throw away what could not be read?");
  update({
    dialog: { title, words: tell("This cannot be undone."), offer: { label: tell("Throw it away"), act } },
  });
}

async function followOtherTabs() {
  const { parties } = await readParties();
  const shown = openParty();
  if (!shown) return;
  if (parties[shown.id]) {
    const isChanged = !isSame(parties[shown.id], shown);
    update({ parties: isChanged ? parties : { ...parties, [shown.id]: shown } });
    if (isChanged) notify(tell("Another tab changed this party, and this one now shows the same."));
    return;
  }
  // It stays on show, and is stored again if anything more is done to it.
  update({ parties: { ...parties, [shown.id]: shown } });
  notify(
    tell("Another tab deleted {party}. Change anything here to keep it after all.", {
      party: titleOf(shown),
    }),
    {
      lasts: true,
    },
  );
}

/** With no room for the steps of Undo, only they are lost. */
function handOver() {
  const { partyId, chosenId, tab, hasPickedALanguage, histories } = state;
  leaveUnsavedChanges();
  try {
    sessionStorage.setItem(
      SESSION_KEY,
      JSON.stringify({ partyId, chosenId, tab, hasPickedALanguage, histories }),
    );
  } catch {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ partyId, chosenId, tab, hasPickedALanguage }));
  }
}
