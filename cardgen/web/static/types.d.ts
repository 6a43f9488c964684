// The shapes that the modules share. Only the type check reads this file.

/** Keys that lead to one value in the draft. */
type Path = (string | number)[];

type Group = "characters" | "npcs" | "handouts";

/** A character, a foe or a handout: a party file's keys, as typed text. */
type Entry = Record<string, any>;

/** A party file's data. */
type Party = Record<Group, Entry[]> & Record<string, any>;

/** All that is typed on the page. This is what the browser keeps. */
interface Draft {
  party: Party;
  roll?: { count?: string; seed?: string };
  pasted?: string;
}

/** The entry that is being edited. */
interface Chosen {
  group: Group;
  index: number;
}

/** The state before a change, and what the change was. */
interface Step {
  label: string;
  draft: Draft;
  chosen: Chosen;
}

interface Problem {
  path: Path;
  message: string;
  is_error: boolean;
}

interface Badge {
  emblem: string;
  colour: string;
}

interface Choice {
  value: string;
  label?: string;
  note?: string;
  emblem?: string;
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
  clears?: string[];
  is_usual: boolean;
}

interface Section {
  title?: string;
  folded?: boolean;
  under?: Path;
  fields: Field[];
}

/** What a field is typed into or chosen with. */
interface Control {
  parts: HTMLElement[];
  input: HTMLElement;
  show(value: any): void;
}

/** How a control is tied to the draft. */
interface Binding {
  id: string;
  field: Field;
  set(value: string, isTyping?: boolean): void;
  path(): Path;
}

/** A party that was read, or else only why it was not. */
interface Imported {
  party: Party | null;
  doubts: string[];
}
