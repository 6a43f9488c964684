// The files that the page hands over.

import { ask, Refusal } from "./core.js";
import { startJob } from "./jobs.js";
import { inWords, tell } from "./language.js";
import { notify } from "./notices.js";
import { isAsRolled, nameOf, partyFileOf, presentIds, removedIds } from "./party.js";
import { withPictures } from "./pictures.js";
import { selectionInRequest } from "./preview.js";
import { EVERYTHING, makeEdits, state, update } from "./store.js";

const IS_AN_APP_ON_IOS = "standalone" in navigator && navigator.standalone === true;

const TIME_TO_SAVE = 60_000; // milliseconds
const SPARE_BYTES = 200_000; // for what the core's own way of writing adds

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

/**
 * @param {string} kind
 * @param {Party} party
 * @param {AbortSignal} signal
 * @param {{needsPicture?: (id: string) => boolean, selection?: PrintSelection}} how
 */
async function fileFromCore(kind, party, signal, { needsPicture = () => true, selection = EVERYTHING }) {
  const answer = await ask(
    "download",
    party,
    { kind, ...selectionInRequest(party, selection) },
    { signal, needsPicture },
  );
  const content = Uint8Array.from(atob(answer.content), (letter) => letter.charCodeAt(0));
  return { name: answer.name, content, leftOut: answer.left_out };
}

/**
 * Those whose pictures would make the party file too large to open.
 * @param {Party} party
 */
function idsWithNoRoomForAPicture(party) {
  const sizeOf = (/** @type {object} */ data) => new Blob([JSON.stringify(data, null, 2)]).size;
  let room = state.limits.bytes - SPARE_BYTES - sizeOf(partyFileOf(party, () => false));
  return presentIds(party).filter((id) => {
    const { keys } = party.entries[id];
    const size = sizeOf(withPictures(keys, true)) - sizeOf(withPictures(keys, false));
    if (size > Math.max(0, room)) return true;
    room -= size;
    return false;
  });
}

/**
 * The referee's own work that the browser keeps, and a party file does not.
 * @param {Party} party
 * @returns {string} or nothing
 */
export function workOutsideTheFile(party) {
  const namesOf = (/** @type {string[]} */ ids) => inWords(ids.map((id) => nameOf(party.entries[id])));
  const removed = removedIds(party).filter((id) => !isAsRolled(party.entries[id]));
  const isBringingIn = Boolean(party.pasted) || Object.keys(party.reviews).length > 0;
  const things = [
    removed.length > 0 && tell("{names} (under Removed)", { names: namesOf(removed) }),
    isBringingIn && tell("what waits on the Bring in tab"),
  ];
  return inWords(things.filter((thing) => thing !== false));
}

/**
 * It is the only backup, so if the core cannot write it, the page does. JSON is a party file too.
 * @param {Job} job
 */
async function downloadPartyFile(job) {
  const party = state.parties[job.partyId];
  const withoutPicture = idsWithNoRoomForAPicture(party);
  const needsPicture = (/** @type {string} */ id) => !withoutPicture.includes(id);
  const file = await fileFromCore("party", party, job.stopper.signal, { needsPicture }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { name: "party.json", content: JSON.stringify(partyFileOf(party, needsPicture), null, 2) };
  });
  saveAs(file.name, file.content);
  const omissions = [];
  if (withoutPicture.length > 0) {
    const names = inWords(withoutPicture.map((id) => nameOf(party.entries[id])));
    const limit = state.limits.bytes / 1e6;
    omissions.push(
      tell("A party file holds {limit} MB, so it leaves out the pictures of {names}.", { limit, names }),
    );
  } else if (IS_AN_APP_ON_IOS) {
    omissions.push(tell("From the home screen a download may fail, so check that it is in Files."));
  } else {
    makeEdits(party.id, [{ path: ["downloadedAs"], before: party.downloadedAs, after: party.changedAt }]);
  }
  if (workOutsideTheFile(party))
    omissions.push(tell("It leaves out {things}.", { things: workOutsideTheFile(party) }));
  notify([tell("Downloaded {file}.", { file: file.name }), ...omissions], { lasts: omissions.length > 0 });
}

/** @param {string} kind pdf, players or party. Only the first follows the Print tab's selection. */
export function download(kind) {
  const selection = kind === "pdf" ? state.selection : EVERYTHING;
  const downloadToPrint = async (/** @type {Job} */ job) => {
    const file = await fileFromCore(kind, state.parties[job.partyId], job.stopper.signal, { selection });
    saveAs(file.name, file.content);
    const wasSelected = selection !== EVERYTHING && selection === state.selection;
    if (wasSelected) update({ selection: EVERYTHING });
    const sentences = [
      tell("Downloaded {file}.", { file: file.name }),
      kind === "pdf" ? tell("Print it at actual size (100%).") : "",
      wasSelected ? tell("The next download has everything again.") : "",
      file.leftOut && `${file.leftOut} ${tell("Download it again after that.")}`,
    ];
    notify(sentences, { lasts: Boolean(file.leftOut) });
  };
  startJob(
    tell("The download"),
    kind === "party" ? downloadPartyFile : downloadToPrint,
    `download ${kind} ${JSON.stringify(selection)}`,
  );
}
