// The files that the page hands over.

import { ask, Refusal } from "./core.js";
import { element } from "./dom.js";
import { startJob } from "./jobs.js";
import { notify } from "./notices.js";
import { partyFileOf } from "./party.js";
import { makeEdits, state } from "./store.js";

const TIME_TO_SAVE = 60_000; // milliseconds

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

/**
 * @param {string} kind
 * @param {Party} party
 * @param {AbortSignal} signal
 */
async function fileFromCore(kind, party, signal) {
  const answer = await ask("download", party, { kind }, { signal, needsPicture: () => true });
  const content = Uint8Array.from(atob(answer.content), (letter) => letter.charCodeAt(0));
  return { name: answer.name, content, leftOut: answer.left_out };
}

/**
 * It is the only backup, so if the core cannot write it, the page does. JSON is a party file too.
 * @param {Job} job
 */
async function downloadPartyFile(job) {
  const party = state.parties[job.partyId];
  const file = await fileFromCore("party", party, job.stopper.signal).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { name: "party.json", content: JSON.stringify(partyFileOf(party), null, 2) };
  });
  saveAs(file.name, file.content);
  makeEdits(party.id, [{ path: ["downloadedAs"], before: party.downloadedAs, after: party.changedAt }]);
  notify(`Downloaded ${file.name}.`);
}

/** @param {string} kind pdf, players or party */
export function download(kind) {
  const downloadToPrint = async (/** @type {Job} */ job) => {
    const file = await fileFromCore(kind, state.parties[job.partyId], job.stopper.signal);
    saveAs(file.name, file.content);
    const advice = kind === "pdf" ? "Print it at actual size (100%)." : "";
    notify(
      [`Downloaded ${file.name}.`, advice, file.leftOut && `${file.leftOut} Download it again after that.`],
      {
        lasts: Boolean(file.leftOut),
        topic: "download",
      },
    );
  };
  startJob("The download", kind === "party" ? downloadPartyFile : downloadToPrint, `download ${kind}`);
}
