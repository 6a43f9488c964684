// What becomes of a review: its ticked candidates join this party, or start a new one.

import { inWords, step, tell } from "./language.js";
import { notify, notifyWithUndo } from "./notices.js";
import { countsInWords, newParty, paperOf, titleOf } from "./party.js";
import { joining, whyNoRoom } from "./seats.js";
import { addParty, change, openParty, showParty, update } from "./store.js";
import { isSame } from "./values.js";

/** @type {Record<string, string>} */
const SETTINGS_IN_WORDS = {
  rules: tell("game"),
  setting: tell("setting"),
  language: tell("language"),
  title: tell("title"),
  event: tell("event"),
  notes: tell("notes"),
  print: tell("print options"),
  rolled: tell("wishes for rolling"),
};

/** @param {Review} review */
export function tickedIn(review) {
  const ticked = Object.values(review.candidates).filter((candidate) => candidate.isTicked);
  return ticked.map(({ group, keys }) => ({ group, keys }));
}

/**
 * Only weapons come into another party, and only those whose names are free there.
 * @param {Review} review
 * @param {Party} party
 * @returns {string} a sentence, or nothing
 */
export function whatIsLeftBehind({ settings = {} }, party) {
  const { weapons = {}, ...rest } = settings;
  const own = party.settings.weapons ?? {};
  const keys = Object.keys(rest).filter((key) => key !== "format" && !isSame(rest[key], party.settings[key]));
  const clashing = Object.keys(weapons).filter((name) => name in own && !isSame(own[name], weapons[name]));
  const names = [
    ...keys.map((key) => SETTINGS_IN_WORDS[key] ?? key),
    ...clashing.map((name) => tell("own {weapon}", { weapon: name })),
  ];
  return names.length > 0 ? tell("Adding leaves behind its {things}.", { things: inWords(names) }) : "";
}

/** @param {string} id */
export function addToParty(id) {
  const party = openParty();
  const review = party.reviews[id];
  const newcomers = tickedIn(review);
  const obstacle = newcomers.length > 0 ? whyNoRoom(party, newcomers.length) : tell("Nobody is ticked.");
  if (obstacle) {
    notify(obstacle, { lasts: true });
    return;
  }
  const puts = joining(party, newcomers);
  for (const [name, weapon] of Object.entries(review.settings?.weapons ?? {})) {
    puts.push([["settings", "weapons", name], party.settings.weapons?.[name] ?? weapon]);
  }
  change(step("bringing those in"), [...puts, [["reviews", id], undefined]]);
  const othersWait = Object.keys(openParty().reviews).length > 0;
  update({ tab: othersWait ? "import" : "party", chosenId: "" });
  notifyWithUndo(tell("Added {who}.", { who: countsInWords(newcomers) }));
}

/**
 * Those who are unticked only for being in this party belong in the new one.
 * @param {string} id
 */
export function openAsNewParty(id) {
  const old = openParty();
  const review = old.reviews[id];
  const wanted = Object.values(review.candidates).filter((one) => one.isTicked || one.isHereAlready);
  const party = newParty({ ...(review.source ? paperOf(old) : {}), ...review.settings }, wanted);
  change(step("clearing that reading"), [[["reviews", id], undefined]]);
  addParty(party);
  showParty(party.id);
  notify(
    tell("This is a new party of {who}. {party} is in the menu at the top.", {
      who: countsInWords(wanted),
      party: titleOf(old),
    }),
  );
}

/** @param {string} id */
export function discard(id) {
  change(step("discarding that"), [[["reviews", id], undefined]]);
}
