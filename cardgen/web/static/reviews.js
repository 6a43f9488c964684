// What waits on the Bring in tab. Each thing that the referee says of a text has it read again.

import { ask } from "./core.js";
import { startJob } from "./jobs.js";
import { step, tell } from "./language.js";
import { entriesIn, nameOf, presentIds, settingsIn } from "./party.js";
import { change, openParty, state } from "./store.js";
import { onlyKeys } from "./values.js";

/**
 * One who is in the party already is left out, until the referee says otherwise.
 * @param {any} answer
 * @param {Party} party
 * @returns {Omit<Review, "readAt">}
 */
export function reviewOf(answer, party) {
  const present = presentIds(party).map((id) => party.entries[id]);
  const names = present.filter(({ keys }) => keys.name || keys.title).map(nameOf);
  const candidates = entriesIn(answer.party ?? {}).map((entry, index) => {
    const { side, ...place } = answer.places?.[index] ?? {};
    const isHereAlready = !side && names.includes(nameOf(entry));
    return {
      ...entry,
      ...(answer.places && { place }),
      isHereAlready,
      isTicked: side !== "nobody" && !isHereAlready,
    };
  });
  return {
    ...(answer.party && { settings: settingsIn(answer.party) }),
    ...(answer.game && { gameMeant: answer.game }),
    ...(answer.source && { source: answer.source }),
    candidates: Object.fromEntries(candidates.entries()),
    doubts: answer.doubts,
  };
}

/**
 * @param {string} id
 * @param {string} label what it is, to follow "Undo"
 * @param {(source: Source) => object} changesTo the request, from the text as it is by this job's turn
 * @param {() => void} [afterwards]
 */
function readAgain(id, label, changesTo, afterwards) {
  const { text } = openParty().reviews[id].source ?? {};
  startJob(tell("The reading"), async ({ partyId, stopper }) => {
    const review = state.parties[partyId].reviews[id];
    if (!review?.source || review.source.text !== text) return;
    const { format, sayings } = review.source;
    const request = { text, format, sayings, said_of: text, ...changesTo(review.source) };
    const answer = await ask("bring-in", state.parties[partyId], request, stopper);
    const party = state.parties[partyId];
    if (party?.reviews[id]?.source !== review.source) return; // it was undone, or discarded
    const lasting = onlyKeys(review, (key) => ["name", "readAt", "gameMeant"].includes(key));
    change(label, [[["reviews", id], { ...lasting, ...reviewOf(answer, party) }]], {
      partyId,
    });
    afterwards?.();
  });
}

/**
 * @param {string} id
 * @param {Saying} saying
 * @param {() => void} [afterwards]
 */
export function say(id, saying, afterwards) {
  readAgain(id, step("that marking"), ({ sayings }) => ({ sayings: [...sayings, saying] }), afterwards);
}

/**
 * @param {string} id
 * @param {string} key the candidate's
 * @param {string} side a group, or "nobody"; or for one in a text, "joined"
 */
export function putOnSide(id, key, side) {
  const { place, group } = openParty().reviews[id].candidates[key];
  if (place) return say(id, { ...place, key: side });
  const path = ["reviews", id, "candidates", key];
  change(step("the change of sides"), [
    [[...path, "group"], side === "nobody" ? group : side],
    [[...path, "isTicked"], side !== "nobody"],
    [[...path, "isHereAlready"], undefined],
  ]);
}

/**
 * Both for this party, and for a new one that is opened from the review.
 * @param {string} id
 */
export function switchToGameMeant(id) {
  const { gameMeant } = openParty().reviews[id];
  change(step("the change of game"), [
    [["settings", "rules"], gameMeant],
    [["reviews", id, "settings", "rules"], gameMeant],
    [["reviews", id, "gameMeant"], undefined],
  ]);
}

/** @param {string} id */
export function startEditing(id) {
  change(step("editing the text"), [[["reviews", id, "edited"], openParty().reviews[id].source?.text]]);
}

/** @param {string} id */
export function finishEditing(id) {
  readAgain(id, step("the reading of the edited text"), () => ({ text: openParty().reviews[id]?.edited }));
}

/**
 * The one whose card is on show: the last that was pointed at, or else the first of the latest review.
 * @returns {{id: string, key: string, candidate: Candidate} | undefined}
 */
export function candidateOnShow() {
  const { reviews } = openParty();
  const id = state.reviewed.id in reviews ? state.reviewed.id : reviewIds()[0];
  const { key, at } = id === state.reviewed.id ? state.reviewed : { key: "", at: -1 };
  const entries = Object.entries(reviews[id]?.candidates ?? {});
  const byPlace = entries.toSorted(
    ([, first], [, second]) => (first.place?.start ?? 0) - (second.place?.start ?? 0),
  );
  const pointedAt = byPlace.findLast(([own, { place }]) => (key ? own === key : place && place.start <= at));
  const [found] = pointedAt ? [pointedAt] : byPlace;
  return found && { id, key: found[0], candidate: found[1] };
}

/** The latest comes first. */
export function reviewIds() {
  const { reviews } = openParty();
  return Object.keys(reviews).sort((first, second) => reviews[second].readAt - reviews[first].readAt);
}
