// The referee's several parties, and how safe each is.

import { workOutsideTheFile } from "./downloads.js";
import { cancel } from "./jobs.js";
import { IN_THE_PAGES_LANGUAGE, tell } from "./language.js";
import { forgetLastVisit } from "./last_visit.js";
import { notify } from "./notices.js";
import { firstTableOf, idsIn, newParty, paperOf, presentIds, titleOf } from "./party.js";
import { rollPartyThatWaits } from "./rolling.js";
import { showLatestParty } from "./session.js";
import { deleteStoredParty } from "./storage.js";
import { addParty, historyOf, openParty, showParty, state, update } from "./store.js";
import { newId, onlyKeys } from "./values.js";

let hasAskedToPersist = false;

/** @param {Party} party */
export function downloadStatusOf(party) {
  if (party.downloadedAs === party.changedAt) {
    const outside = workOutsideTheFile(party);
    return outside
      ? tell("Your party file has the latest changes, but not {things}.", { things: outside })
      : tell("Your party file has the latest changes.");
  }
  return party.downloadedAs ? tell("Changed since its party file.") : tell("No party file downloaded yet.");
}

/** Firefox asks the user, so wait until there is work to keep. */
export function askToPersistOnceThereIsWork() {
  if (hasAskedToPersist || historyOf().undo.length < 2) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().then((isPersistent) => update({ isPersistent }));
}

/** @param {string} partyId */
export function openAnotherParty(partyId) {
  showParty(partyId);
  rollPartyThatWaits();
}

/**
 * In the same game and on the same paper, but with no wishes, so that its roll cannot fail.
 * @param {boolean} isRolled
 */
export function startNewParty(isRolled) {
  const old = openParty();
  const game = onlyKeys(old.settings, (key) => key === "rules" || key === "setting");
  const party = {
    ...newParty({ ...game, ...IN_THE_PAGES_LANGUAGE, ...paperOf(old) }),
    waitsForItsRoll: isRolled,
  };
  addParty(party);
  openAnotherParty(party.id);
}

/** All that is in this party, with as many new characters. */
export function rollAnotherTable() {
  const old = openParty();
  const characters = idsIn(old, "characters").map((id) => old.entries[id]);
  const others = presentIds(old)
    .map((id) => old.entries[id])
    .filter((entry) => entry.group !== "characters");
  const bonds = characters.some(({ keys }) => keys.bonds) && { bonds: true };
  const party = {
    ...newParty({ ...old.settings, rolled: { ...bonds, ...old.settings.rolled } }, others),
    roll: characters.length > 0 ? { count: String(characters.length) } : {},
    firstTableId: firstTableOf(old),
    waitsForItsRoll: true,
  };
  addParty(party);
  openAnotherParty(party.id);
}

export function copyParty() {
  const party = openParty();
  const settings = { ...party.settings, title: tell("{name} (copy)", { name: titleOf(party) }) };
  const own = {
    id: newId(),
    settings,
    changedAt: Date.now(),
    downloadedAs: undefined,
    fingerprint: undefined,
    firstTableId: undefined,
  };
  addParty({ ...party, ...own });
  showParty(own.id);
  notify(tell("This is a copy of {party}.", { party: titleOf(party) }));
}

/** @param {Party} party */
async function deleteParty(party) {
  state.jobs.filter((job) => job.partyId === party.id).forEach(cancel);
  delete state.histories[party.id];
  const others = () => onlyKeys(state.parties, (id) => id !== party.id);
  await deleteStoredParty(party.id, JSON.stringify([others(), state.histories])).catch(reportError);
  if (party.id === state.partyId) showLatestParty(party.id);
  update({ parties: others() });
  rollPartyThatWaits();
  notify(tell("Deleted {party}.", { party: titleOf(party) }));
  await forgetLastVisit(party.id).catch(reportError);
}

export function offerToDeleteParty() {
  const party = openParty();
  const words = `${downloadStatusOf(party)} ${tell("This cannot be undone.")}`;
  update({
    dialog: {
      title: tell("Delete {party}?", { party: titleOf(party) }),
      words,
      offer: { label: tell("Delete it"), act: () => deleteParty(party) },
    },
  });
}
