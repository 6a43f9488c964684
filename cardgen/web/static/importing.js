// Reading pasted text and dropped files. What was found waits in a review, and the party does not yet change.

import { ask, refusalSaying } from "./core.js";
import { startJob } from "./jobs.js";
import { step, tell, tellByCount } from "./language.js";
import { notify, notifyWithUndo } from "./notices.js";
import { asJpeg } from "./pictures.js";
import { reviewOf } from "./reviews.js";
import { change, openParty, state, update } from "./store.js";
import { newId } from "./values.js";

const PICTURE_ENDING = /\.(png|jpe?g)$/i;
const READ_AGAIN = tell(
  "This reading takes the place of the last. What you marked stands, where the words are the same.",
);

/**
 * A second reading of the same file takes the place of the first. Pasted text leaves its box.
 * @param {{name: string} | {text: string}} what
 * @param {() => Promise<object>} makeRequest
 */
function startReading(what, makeRequest) {
  const id = "name" in what ? `file ${what.name}` : `pasted ${newId()}`;
  const work = async (/** @type {Job} */ { partyId, stopper }) => {
    const earlier = state.parties[partyId].reviews[id];
    const request = {
      ...(await makeRequest()),
      sayings: earlier?.source?.sayings ?? [],
      said_of: earlier?.source?.text,
    };
    const answer = await ask("bring-in", state.parties[partyId], request, stopper);
    const party = state.parties[partyId];
    const review = { ...reviewOf(answer, party), readAt: Date.now(), ...("name" in what && what) };
    const isInTheReview = "text" in what && what.text === party.pasted && (answer.source || answer.party);
    change(
      step("reading that"),
      [
        [["reviews", id], review],
        [["pasted"], isInTheReview ? undefined : party.pasted],
      ],
      { partyId },
    );
    update({ reviewed: { id, key: "", at: -1 }, pointing: null });
    if (earlier) notifyWithUndo(READ_AGAIN, { partyId });
    if (state.tab !== "import") notify(tell("That has been read, and waits on the Bring in tab."));
    else if (document.activeElement?.id !== "pasted") document.getElementById("review-0")?.focus();
  };
  startJob(tell("The reading"), work, "text" in what ? `read ${what.text}` : undefined);
}

export function readPasted() {
  const text = openParty().pasted ?? "";
  if (text.trim()) startReading({ text }, async () => ({ text }));
  else notify(tell("Paste a character or two into the box first."));
}

/** @param {string[]} names those of files that came together */
function nameOfFiles(names) {
  const [first = names[0], ...others] = names.filter((name) => !PICTURE_ENDING.test(name));
  return others.length > 0
    ? tellByCount("{first}, with {count} more file,", "{first}, with {count} more files,", others.length, {
        first,
      })
    : first;
}

/** @param {Record<string, string>} files in base64, by name */
export function readOpeningFiles(files) {
  update({ tab: "import" });
  startReading({ name: nameOfFiles(Object.keys(files)) }, async () => ({ files }));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function asDataAddress(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(refusalSaying(tell("{file} could not be read. Is it a folder?", { file: file.name })));
    reader.readAsDataURL(file);
  });
}

/** @param {File} file */
async function inBase64(file) {
  if (file.size > state.limits.bytes) {
    throw refusalSaying(
      tell("{file} is larger than the limit of {limit} MB.", {
        file: file.name,
        limit: state.limits.bytes / 1e6,
      }),
    );
  }
  const picture = PICTURE_ENDING.test(file.name) ? await asJpeg(file, "picture") : null;
  return (picture ?? (await asDataAddress(file))).split(",")[1] ?? "";
}

/** @param {File[]} files */
export function readFiles(files) {
  if (files.length === 0) return;
  update({ tab: "import" });
  startReading({ name: nameOfFiles(files.map((file) => file.name)) }, async () => {
    const pairs = await Promise.all(files.map(async (file) => [file.name, await inBase64(file)]));
    return { files: Object.fromEntries(pairs) };
  });
}

export function takeDroppedFiles() {
  document.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    readFiles(files);
  };
}
