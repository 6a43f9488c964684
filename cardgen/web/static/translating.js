// Giving a party another language. The terms that cardgen knows change with it, in one step that can be undone.

import { ask } from "./core.js";
import { editsThatStillFit, editsFor } from "./edits.js";
import { startJob } from "./jobs.js";
import { LANGUAGE, languageOf, LANGUAGES, reloadInLanguage, step, tell } from "./language.js";
import { notify, notifyWithUndo } from "./notices.js";
import { idsIn, isAsRolled, isKept, presentIds } from "./party.js";
import { rollTable } from "./rolling.js";
import { change, openParty, state } from "./store.js";

/** @param {string} code */
export function translateParty(code) {
  startJob(tell("The translation"), async ({ partyId, stopper }) => {
    const party = state.parties[partyId];
    const answer = await ask("translate", party, { into: code }, stopper);
    /** @type {Put[]} */
    const puts = [[["settings", "language"], code]];
    for (const { group, index, key, text } of answer.changes) {
      const id = idsIn(party, group)[index];
      const places = isAsRolled(party.entries[id]) ? ["keys", "asRolled"] : ["keys"];
      puts.push(...places.map((place) => /** @type {Put} */ ([["entries", id, place, key], text])));
    }
    const fitting = editsThatStillFit(state.parties[partyId], editsFor(party, puts)); // typing meanwhile stands
    change(
      step("the change of language"),
      fitting.map(({ path, after }) => [path, after]),
      { partyId },
    );
    const done = tell("This party now prints in {language}.", { language: LANGUAGES[code] });
    notifyWithUndo([done, answer.what_stayed], { lasts: Boolean(answer.what_stayed), partyId });
  });
}

/** @param {string} code */
export function pickLanguageOfThePage(code) {
  state.hasPickedALanguage = true;
  reloadInLanguage(code);
}

/** A party that the referee has not touched is rolled again in it. Any other is theirs to change. */
export function followPickedLanguage() {
  const party = openParty();
  const hasPicked = state.hasPickedALanguage;
  state.hasPickedALanguage = false;
  if (!hasPicked || languageOf(party) === LANGUAGE) return;
  const entries = presentIds(party).map((id) => party.entries[id]);
  if (entries.some((entry) => entry.group !== "characters" || isKept(entry))) {
    const words = tell("This party still prints in {language}.", { language: LANGUAGES[languageOf(party)] });
    const label = tell("Print it in {language}", { language: LANGUAGES[LANGUAGE] });
    notify(words, { offer: { label, act: () => translateParty(LANGUAGE) }, lasts: true });
    return;
  }
  change(step("the change of language"), [[["settings", "language"], LANGUAGE]]);
  if (entries.length > 0) rollTable();
}
