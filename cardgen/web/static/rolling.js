// Rolling a table, a seat, or one more. The core sends only the newcomers, who join the party as it is by then.

import { whoStillNames } from "./bonds.js";
import { ask, refusalSaying } from "./core.js";
import { showBesideFields, startJob } from "./jobs.js";
import { inWords, step, tell } from "./language.js";
import { notify, notifyWithUndo } from "./notices.js";
import {
  countsInWords,
  firstTableOf,
  idsIn,
  isAsRolled,
  isKept,
  nameOf,
  presentIds,
  seatOf,
} from "./party.js";
import { joining, leaving, takingSeats, whyNoRoom } from "./seats.js";
import { change, makeEdits, openParty, state } from "./store.js";
import { editsFor } from "./edits.js";
import { isSame, newId, onlyKeys } from "./values.js";

const USUAL_COUNT = 6;
const KEYS_NOT_TO_REPEAT = ["name", "short_name", "notes", "goal", "bonds"];
const KEYS_OF_THE_PLAYER = ["player", "colour"];
const KEYS_OF_THE_SEAT = [...KEYS_OF_THE_PLAYER, "goal", "bonds"];

/** @param {Party} party */
export function unkeptIds(party) {
  return idsIn(party, "characters").filter((id) => !isKept(party.entries[id]));
}

/**
 * How many characters the next roll is to leave at the table.
 * @param {Party} party
 */
export function countWanted(party) {
  return Number(party.roll.count) || idsIn(party, "characters").length || USUAL_COUNT;
}

/**
 * Those of the same game, as far as a roll must not repeat them.
 * @param {Party} party
 */
function charactersAtOtherTables(party) {
  const tables = Object.values(state.parties).filter(
    (other) => other !== party && firstTableOf(other) === firstTableOf(party),
  );
  const everyone = tables.flatMap((table) => idsIn(table, "characters").map((id) => table.entries[id].keys));
  return everyone.map((keys) => onlyKeys(keys, (key) => KEYS_NOT_TO_REPEAT.includes(key)));
}

/**
 * @param {Job} job
 * @param {string} wanted
 * @param {string[]} seats the ids of those whom the newcomers are to replace
 */
async function askForRoll(job, wanted, seats) {
  const party = state.parties[job.partyId];
  const request = {
    wanted,
    leaving: seats.map((id) => idsIn(party, "characters").indexOf(id)).filter((seat) => seat >= 0),
    count: String(countWanted(party)),
    seed: party.roll.seed ?? "",
    earlier: charactersAtOtherTables(party),
  };
  const answer = await ask("roll", party, request, { signal: job.stopper.signal });
  const now = state.parties[job.partyId];
  const noRoom = whyNoRoom(now, answer.characters.length + answer.npcs.length - seats.length);
  if (noRoom) throw refusalSaying(noRoom);
  return { answer, now };
}

/**
 * Those who were kept, typed in or taken away while the dice rolled.
 * @param {string[]} ids
 * @param {Party} atTheClick
 * @param {Party} now
 */
function changedMeanwhile(ids, atTheClick, now) {
  const ownPart = (/** @type {Entry | undefined} */ entry) =>
    entry && [
      entry.group,
      entry.removedAt,
      onlyKeys(entry.keys, (key) => key !== "bonds" || !isAsRolled(entry)),
    ];
  // One who came by an earlier roll in the line, and was never touched, may go as they came.
  const isFresh = (/** @type {string} */ id) =>
    !atTheClick.entries[id] && now.entries[id]?.asRolled && isAsRolled(now.entries[id]);
  return ids.filter(
    (id) => !isFresh(id) && !isSame(ownPart(atTheClick.entries[id]), ownPart(now.entries[id])),
  );
}

/**
 * @param {Job} job
 * @param {string[]} sentences the first says what was rolled, and any others need attention
 * @param {Problem[]} warnings
 */
function tellOfRoll(job, sentences, warnings) {
  showBesideFields(job, warnings);
  const all = [...sentences, ...warnings.map((warning) => warning.message)].filter(Boolean);
  notifyWithUndo(all, { lasts: all.length > 1, partyId: job.partyId });
}

/**
 * For those who were kept, and still have neither.
 * @param {{seat: number, goal: string, bonds: string}[]} rolled
 * @param {string[]} seats
 * @param {Party} party
 * @returns {Put[]}
 */
function goalsAndBondsFor(rolled, seats, party) {
  return rolled.flatMap(({ seat, goal, bonds }) => {
    const keys = party.entries[seats[seat]]?.keys;
    if (!keys || keys.goal || keys.bonds) return [];
    return /** @type {Put[]} */ ([
      [["entries", seats[seat], "keys", "goal"], goal || undefined],
      [["entries", seats[seat], "keys", "bonds"], bonds || undefined],
    ]);
  });
}

/**
 * @param {Job} job
 * @param {Party} atTheClick
 */
async function rollForTable(job, atTheClick) {
  const party = state.parties[job.partyId];
  const asked = unkeptIds(party);
  const { answer, now } = await askForRoll(job, "table", asked);
  const staying = changedMeanwhile(asked, atTheClick, now);
  /** @type {Put[]} */
  const puts = [
    ...takingSeats(now, { asked, staying, newcomers: answer.characters, keysOfSeat: KEYS_OF_THE_PLAYER }),
    ...goalsAndBondsFor(answer.goals_and_bonds ?? [], idsIn(party, "characters"), now),
    [["settings", "rolled", "seed"], answer.seed],
  ];
  if (isSame(now.roll, party.roll)) puts.push([["roll"], {}]);
  return { puts, asked, staying, warnings: answer.problems };
}

/** Foes and handouts always stay, and so does each character who is kept. */
export function rollTable() {
  const atTheClick = openParty();
  const work = async (/** @type {Job} */ job) => {
    const { puts, asked, staying, warnings } = await rollForTable(job, atTheClick);
    const { entries } = state.parties[job.partyId];
    const namesOf = (/** @type {string[]} */ ids) =>
      ids.filter((id) => id in entries).map((id) => nameOf(entries[id]));
    const gone = asked.filter((id) => !staying.includes(id));
    const typedIn = gone.filter((id) => !isAsRolled(entries[id]));
    change(step("the roll"), puts, { partyId: job.partyId });
    const sentences = [
      tell("Rolled {who}.", {
        who: countsInWords(puts.map(([, value]) => value).filter((value) => value?.keys)),
      }),
      staying.length > 0
        ? tell("It left {names} alone, whom you changed meanwhile.", { names: inWords(namesOf(staying)) })
        : "",
      typedIn.length > 0
        ? tell("Your work on {names} is under Removed.", { names: inWords(namesOf(typedIn)) })
        : "",
      whoStillNames(state.parties[job.partyId], namesOf(gone)),
    ];
    tellOfRoll(job, sentences, warnings);
  };
  startJob(tell("The roll"), work, "roll the table");
}

/** A new party's first roll is no step to undo. It is asked for again if the page was closed before it came. */
export function rollPartyThatWaits() {
  const atFirst = openParty();
  if (!atFirst.waitsForItsRoll) return;
  const work = async (/** @type {Job} */ job) => {
    const { puts, warnings } = await rollForTable(job, atFirst);
    const party = state.parties[job.partyId];
    const isStillWanted = party.waitsForItsRoll && idsIn(party, "characters").length === 0; // another tab may have rolled it
    makeEdits(party.id, editsFor(party, [...(isStillWanted ? puts : []), [["waitsForItsRoll"], undefined]]));
    if (isStillWanted && party.firstTableId)
      notify(
        [
          tell("This is another table of the same game."),
          ...warnings.map((/** @type {Problem} */ one) => one.message),
        ],
        {
          lasts: true,
        },
      );
  };
  startJob(tell("The roll"), work, "roll the table");
}

/** @param {string} id of a character or an NPC */
export function reroll(id) {
  const atTheClick = openParty();
  const name = nameOf(atTheClick.entries[id]);
  const isCharacter = atTheClick.entries[id].group === "characters";
  const work = async (/** @type {Job} */ job) => {
    if (!presentIds(state.parties[job.partyId]).includes(id)) return;
    const { answer, now } = await askForRoll(job, isCharacter ? "character" : (state.roles[id] ?? "foe"), [
      id,
    ]);
    if (changedMeanwhile([id], atTheClick, now).length > 0) {
      notify(tell("{name} was not rerolled, since you changed them meanwhile.", { name }), { lasts: true });
      return;
    }
    const [keys] = [...answer.characters, ...answer.npcs];
    const { rank } = now.entries[id];
    /** @type {Put[]} */
    const puts = isCharacter
      ? takingSeats(now, { asked: [id], staying: [], newcomers: [keys], keysOfSeat: KEYS_OF_THE_SEAT })
      : [
          ...leaving(now, [id]),
          [["entries", newId()], { group: "npcs", rank, keys, asRolled: keys, seat: seatOf(now, id) }],
        ];
    change(step("the reroll"), puts, { partyId: now.id });
    tellOfRoll(
      job,
      [
        tell("{newcomer} takes the place of {name}, who is now under Removed.", {
          newcomer: keys.name,
          name,
        }),
      ],
      answer.problems,
    );
  };
  startJob(tell("The reroll"), work, `reroll ${id}`);
}

/** @param {string} wanted character, foe, patron or beast */
export function rollOneMore(wanted) {
  startJob(tell("The roll"), async (job) => {
    const { answer, now } = await askForRoll(job, wanted, []);
    const [keys] = [...answer.characters, ...answer.npcs];
    const puts = joining(now, [
      { group: wanted === "character" ? "characters" : "npcs", keys, asRolled: keys },
    ]);
    state.roles[puts[0][0][1]] = wanted;
    if (wanted === "character") puts.push([["roll", "count"], undefined]);
    change(step("the roll"), puts, { partyId: now.id });
    tellOfRoll(job, [tell("Added {who}.", { who: keys.name })], answer.problems);
  });
}
