// The shapes that the modules share. Only the type check reads this file.

/** Keys that lead to one value in a party. */
type Path = (string | number)[];

type Group = "characters" | "npcs" | "handouts";

/** A party file's keys, mostly as typed text. */
type Keys = Record<string, any>;

/** A party file's data, which is what the core is sent. */
type PartyFile = Record<Group, Keys[]> & Keys;

/** A character, a foe or a handout. */
interface Entry {
  group: Group;
  /** Its place in its group: the lower, the earlier. */
  rank: number;
  keys: Keys;
  /** When it left the party, if it has. It can be brought back. */
  removedAt?: number;
  formerNames?: string[];
  /** Its keys as the dice gave them, to tell whether anyone has changed them. */
  asRolled?: Keys;
  /** Its keys when the referee let a roll replace it, though it had been typed in. */
  releasedAs?: Keys;
  /** For one who was rolled into a seat: the id of the first who sat there. */
  seat?: string;
}

/** Part of a text, counted in code points. */
interface Span {
  start: number;
  end: number;
}

/** A line of a text. In a table, `index` is that of a column, or of a row where they all share a line. */
interface Place extends Span {
  index?: number | null;
}

interface Mark extends Span {
  key: string;
}

/** See files/importing/sayings.py. */
interface Saying extends Place {
  key: string;
}

interface TableBlock extends Span {
  title: string;
  headings: string[];
  /** What each column holds, or nothing. */
  keys: string[];
  rows: (Place & { cells: string[]; marked: boolean[] })[];
}

/** A text, all that the referee has said of it, and how it then reads. One that cannot be read has no blocks. */
interface Source {
  text: string;
  format: string;
  sayings: Saying[];
  blocks?: (Span | TableBlock)[];
  marks?: Mark[];
}

/** The words that are selected in a review. `below` is how far down their stretch they end, in pixels. */
interface Pointing extends Span {
  id: string;
  below: number;
}

/** One who was found in a text or a file, and has not yet joined. */
interface Candidate {
  group: Group;
  keys: Keys;
  place?: Place;
  isTicked: boolean;
  /** It is unticked only because the party has someone of this name. */
  isHereAlready?: boolean;
}

/** What was found in one text or file. */
interface Review {
  /** The file's. Pasted text has none. */
  name?: string;
  readAt: number;
  /** None if it could not be read. */
  settings?: Keys;
  candidates: Record<string, Candidate>;
  doubts: string[];
  /** Another game than the party's, which its characters were plainly made for. */
  gameMeant?: string;
  /** A party file has none. */
  source?: Source;
  /** The source's text, while it is being edited. */
  edited?: string;
}

/** All that is typed for one game. This is what the browser keeps: see docs/architecture.md. */
interface Party {
  version: 2;
  id: string;
  /** A party file's keys, but for its three groups. */
  settings: Keys;
  entries: Record<string, Entry>;
  roll: { count?: string; seed?: string };
  pasted?: string;
  reviews: Record<string, Review>;
  /** When its file would last have come out differently. */
  changedAt: number;
  /** What `changedAt` was when its file was last downloaded, or opened. */
  downloadedAs?: number;
  /** Of the file on the command line that it came from. */
  fingerprint?: string;
  /** The id of the first party, among several tables of one game. The first has none. */
  firstTableId?: string;
  /** It is new, and its first characters have not yet come. */
  waitsForItsRoll?: boolean;
}

/** A new value for one place. `undefined` takes the key away. */
type Put = [Path, any];

/** The same, with what was there, so that it can be taken back. */
interface Edit {
  path: Path;
  before?: any;
  after?: any;
}

/** What one Undo takes back, and where it was done. */
interface Step {
  fieldId?: string;
  label: string;
  edits: Edit[];
  chosenId: string;
  tab: string;
}

/** Something slow that was asked for one party. */
interface Job {
  /** To begin a sentence, such as "The roll". */
  label: string;
  partyId: string;
  /** While it waits or runs, another job with the same purpose is not taken. */
  purpose?: string;
  stopper: AbortController;
}

interface Problem {
  path: Path;
  message: string;
  is_error: boolean;
}

/** A button in a notice or a dialog. */
interface Offer {
  label: string;
  act(): void;
}

interface Notice {
  words: string;
  lasts: boolean;
  offer?: Offer;
}

/** Either a question with one offer, or a field's choices to pick from. */
interface Dialog {
  title: string;
  words?: string;
  offer?: Offer;
  picking?: { field: Field; search: string; pick(value: string): void };
}

/** A picture of one side of a card, or of a page. */
interface Face {
  picture: string;
  title: string;
  /** In points. */
  width: number;
  height: number;
  /** Where each key stands: its left, top, width and height, as shares of the picture's. */
  regions: Record<string, number[]>;
  is_printed: boolean;
  is_the_front: boolean;
}

/** A character's card on the table. */
interface Front {
  /** Of what it was drawn from. */
  signature: string;
  face?: Face;
  /** Why it could not be drawn. */
  problem?: Problem;
  /** So it may be another release's. */
  isFromLastVisit?: boolean;
}

interface CloseUp {
  id: string;
  party: Party;
  faces: Face[];
  problems: Problem[];
}

/** For one download: whose pieces it has, if not everyone's, and how many places of the first sheet stay empty. */
interface PrintSelection {
  ids: string[];
  skip: number;
}

/** A few pages of the PDF, and what they were drawn from. */
interface Pages {
  party: Party;
  selection: PrintSelection;
  firstAsked: number;
  pictures: string[];
  summary: string;
  first: number;
  at_once: number;
  page_count: number;
  /** A sheet of cards. Its places are as a face's regions are. */
  sheet?: { width: number; height: number; places: number[][] };
}

/** What Preact draws. */
type View = unknown;

interface Choice {
  value: string;
  label?: string;
  note?: string;
  emblem?: string;
  /** More words to find it by. */
  kin?: string;
}

/** See forms.yaml. */
interface Field {
  key: string;
  label: string;
  kind?: string;
  hint?: string;
  width?: number;
  default?: string;
  choices?: Choice[];
  when?: Record<string, string[]>;
  in_a_sentence: string;
  is_usual: boolean;
  is_private?: boolean;
  only_for?: "person" | "beast";
  chip?: string;
}

interface Section {
  title?: string;
  folded?: boolean;
  column?: number;
  under?: Path;
  fields: Field[];
}

/** A field, tied to its place in the party. */
interface Binding {
  id: string;
  field: Field;
  under: Path;
  /** As it is stored, and so without any default. */
  value: any;
  /** For the element that is typed in or chosen with. */
  aria: Record<string, unknown>;
  set(value: string, isTyping?: boolean): void;
}

/** The party that was named on the command line. */
interface Opening {
  party: PartyFile;
  doubts: string[];
  name: string;
  fingerprint: string;
  /** For one that needs a review: it and its pictures, in base64. The party then has nobody. */
  files?: Record<string, string>;
}
