// What a button asks of the server: a roll, a picture or a download.

import { byId, element } from "./dom.js";
import { notify } from "./notices.js";
import { ask, Refusal } from "./server.js";
import { state, update } from "./store.js";

let isBusy = false;

/**
 * Nothing can be typed meanwhile, since the answer would overwrite it.
 * @param {string} what to begin a sentence, such as "The roll"
 * @param {() => Promise<void>} action
 */
export async function whileWaiting(what, action) {
  if (isBusy) return;
  setBusy(true);
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusals = error.problems.filter((problem) => problem.is_error);
    update({ refusals });
    notify(`${what} did not work. ${refusals[0]?.message ?? "cardgen has stopped."}`);
  } finally {
    setBusy(false);
  }
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  const work = byId("work");
  work.setAttribute("aria-busy", String(busy));
  for (const field of work.querySelectorAll("input, textarea")) field.toggleAttribute("readonly", busy);
}

/** @param {string} kind pdf, players or party */
export function download(kind) {
  return whileWaiting("The download", async () => {
    const { name, content } = await ask("download", { kind, party: state.draft.party });
    const href = URL.createObjectURL(content);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    notify(kind === "pdf" ? `Downloaded ${name}. Print it at actual size (100%).` : `Downloaded ${name}.`);
  });
}
