// Keeping the pictures in step with the party: the table's cards, the editor's and the review's, and the pages.

import { ask, Refusal } from "./core.js";
import { tell } from "./language.js";
import { rememberFront } from "./last_visit.js";
import { idsIn, newParty, presentIds, removedIds, withoutKeepMark } from "./party.js";
import { candidateOnShow } from "./reviews.js";
import { openParty, state, update } from "./store.js";
import { asText, onlyKeys } from "./values.js";

const FRONTS_AT_ONCE = 6;
// Milliseconds of quiet before each is asked for. The slow ones wait longer, so as not to hold up a card.
const QUIET_BEFORE_CLOSE_UP = 20;
const QUIET_BEFORE_PAGES = 150;
const QUIET_BEFORE_CHECK = 500;

/**
 * @param {unknown[] | null} first
 * @param {unknown[] | null} second
 */
function areAlike(first, second) {
  return Boolean(first?.every((one, index) => one === second?.[index]));
}

/**
 * Asks the core again whenever what is wanted has changed, one request at a time.
 * @param {() => unknown[] | null} wanted all that the answer depends on, or nothing while none is needed
 * @param {(party: Party) => Promise<void>} fetchAndShow
 * @param {number} quiet
 */
function follower(wanted, fetchAndShow, quiet) {
  /** @type {unknown[] | null} */
  let latest = null;
  let timer = 0;
  let isRunning = false;

  function follow() {
    const now = wanted();
    if (!now) latest = null;
    if (!now || isRunning || areAlike(now, latest)) return;
    latest = now;
    clearTimeout(timer);
    timer = setTimeout(run, quiet);
  }

  async function run() {
    latest = wanted();
    if (!latest) return;
    const party = openParty();
    isRunning = true;
    try {
      await fetchAndShow(party);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problems.length > 0 && party.id === state.partyId) update({ problems: error.problems });
    } finally {
      isRunning = false;
      follow();
    }
  }

  return { follow, forget: () => (latest = null) };
}

/**
 * Whether the open party prints as this one does.
 * @param {Party} party
 */
export function isStillAs(party) {
  return party.entries === openParty().entries && party.settings === openParty().settings;
}

/**
 * All that a character's front is drawn from. The seat gives its colour.
 * @param {Party} party
 * @param {string} id
 * @param {number} seat
 */
export function signatureOf({ settings, entries }, id, seat) {
  return JSON.stringify([
    onlyKeys(settings, (key) => key !== "rolled" && key !== "notes"),
    withoutKeepMark(entries[id].keys),
    seat,
  ]);
}

/** @param {Party} party */
function seatsToDraw(party) {
  return idsIn(party, "characters").flatMap((id, seat) => {
    const front = state.fronts[id];
    return front?.signature === signatureOf(party, id, seat) && !front.isFromLastVisit ? [] : [seat];
  });
}

/**
 * The old pictures stay until the new ones are ready, so that nothing flickers.
 * @param {(string | undefined)[]} pictures
 */
function decoded(pictures) {
  return Promise.allSettled(pictures.map((src) => src && Object.assign(new Image(), { src }).decode()));
}

/**
 * One who cannot be drawn keeps their last good picture.
 * @param {Party} party
 * @param {number[]} seats
 * @param {{faces: (Face | null)[], problems: Problem[]}} answer
 */
function withFronts(party, seats, { faces, problems }) {
  const fronts = { ...state.fronts };
  const ids = idsIn(party, "characters");
  seats.forEach((seat, index) => {
    const id = ids[seat];
    const errors = faces[index] ? [] : problems.filter((problem) => problem.is_error);
    const problem =
      errors.find(({ path }) => path[1] === id) ?? errors.find(({ path }) => path[0] === "settings");
    fronts[id] = { signature: signatureOf(party, id, seat), face: faces[index] ?? fronts[id]?.face, problem };
    rememberFront(party.id, id, fronts[id]);
  });
  return fronts;
}

const table = follower(
  () => {
    const party = openParty();
    const [first] = state.tab === "party" && !state.chosenId ? seatsToDraw(party) : [];
    return first === undefined ? null : [party.entries, party.settings, first];
  },
  async (party) => {
    const seats = seatsToDraw(party).slice(0, FRONTS_AT_ONCE);
    const ids = seats.map((seat) => idsIn(party, "characters")[seat]);
    const answer = await ask("fronts", party, { seats }, { needsPicture: (id) => ids.includes(id) });
    await decoded(answer.faces.map((/** @type {Face | null} */ face) => face?.picture));
    update({ fronts: withFronts(party, seats, answer) });
  },
  0,
);

const closeUp = follower(
  () => {
    const { entries, settings } = openParty();
    return state.tab === "party" && state.chosenId ? [entries, settings, state.chosenId] : null;
  },
  async (party) => {
    const id = state.chosenId;
    const { group } = party.entries[id];
    const index = idsIn(party, group).indexOf(id);
    const answer = await ask("close-up", party, { group, index }, { needsPicture: (other) => other === id });
    /** @type {Face[]} */
    const faces = answer.faces ?? (state.closeUp?.id === id ? state.closeUp.faces : []);
    await decoded(faces.map((face) => face.picture));
    const isAFront = group === "characters" && answer.faces?.[0]?.is_the_front;
    update({
      closeUp: { id, party, faces, problems: answer.problems },
      fronts: isAFront ? withFronts(party, [index], answer) : state.fronts,
    });
  },
  QUIET_BEFORE_CLOSE_UP,
);

const reviewCard = follower(
  () => {
    const shown = state.tab === "import" && candidateOnShow();
    return shown ? [shown.candidate, openParty().settings] : null;
  },
  async (party) => {
    const { id, candidate } = /** @type {{id: string, candidate: Candidate}} */ (candidateOnShow());
    const alone = newParty({ ...party.settings, ...party.reviews[id].settings }, [candidate]);
    const answer = await ask(
      "close-up",
      alone,
      { group: candidate.group, index: 0 },
      { needsPicture: () => true },
    );
    const [face] = answer.faces ?? [];
    await decoded([face?.picture]);
    const problems = answer.problems.filter((/** @type {Problem} */ problem) => problem.is_error);
    update({ reviewCard: { of: candidate, face, problems } });
  },
  0,
);

/**
 * The latest first, since the core looks for only so many.
 * @param {Party} party
 */
function formerNamesIn(party) {
  const ofThePresent = presentIds(party).flatMap((id) => party.entries[id].formerNames ?? []);
  const ofTheRemoved = removedIds(party).map((id) => asText(party.entries[id].keys.name));
  return [...ofThePresent, ...ofTheRemoved].filter(Boolean);
}

const check = follower(
  () => (state.tab === "print" ? null : [openParty().entries, openParty().settings, state.tab]),
  async (party) => {
    const { problems, roles } = await ask("check", party, { former_names: formerNamesIn(party) });
    if (party.id !== state.partyId) return;
    const rolesById = idsIn(party, "npcs").map((id, index) => [id, roles[index]]);
    update({ problems, roles: { ...state.roles, ...Object.fromEntries(rolesById) } });
  },
  QUIET_BEFORE_CHECK,
);

/**
 * What the core is told of a choice for one download.
 * @param {Party} party
 * @param {PrintSelection} selection
 */
export function selectionInRequest(party, { ids, skip }) {
  const indexesIn = (/** @type {Group} */ group) =>
    idsIn(party, group).flatMap((id, index) => (ids.includes(id) ? [index] : []));
  if (ids.length === 0) return { skip };
  return { skip, is_a_reprint: true, characters: indexesIn("characters"), handouts: indexesIn("handouts") };
}

const pages = follower(
  () => {
    const { entries, settings } = openParty();
    return state.tab === "print" ? [entries, settings, state.selection, state.firstPage] : null;
  },
  async (party) => {
    const { selection, firstPage } = state;
    const request = { ...selectionInRequest(party, selection), first: firstPage };
    const asked = ask(
      "pages",
      party,
      { ...request, former_names: formerNamesIn(party) },
      { needsPicture: () => true },
    );
    const answer = await asked.catch((error) => {
      if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
      return {
        pictures: [],
        problems: error.problems,
        summary: tell("Nothing will print, as things stand."),
      };
    });
    await decoded(answer.pictures);
    if (party.id !== state.partyId) return;
    update({ pages: { ...answer, party, selection, firstAsked: firstPage }, problems: answer.problems });
  },
  QUIET_BEFORE_PAGES,
);

export function forgetPictures() {
  for (const one of [table, closeUp, reviewCard, check, pages]) one.forget();
}

export function followWithPictures() {
  if (document.hidden || (openParty().waitsForItsRoll && state.jobs.length > 0)) return;
  for (const one of [table, closeUp, reviewCard, check, pages]) one.follow();
}
