// What the server sends. Every scalar of a config is text, as it was typed.
type Value = string | null | Value[] | Mapping;
interface Mapping {
  [key: string]: Value;
}
type Path = (string | number)[];

interface Edit {
  do: "set" | "remove" | "insert" | "insert_all" | "copy" | "move";
  path: Path;
  value?: Value;
  to?: number;
}

interface Config {
  revision: string;
  text: string | null;
  data: Mapping | null;
  undo: boolean;
  redo: boolean;
}

interface Name {
  value: string;
  label: string;
}

interface Field {
  key: string;
  label: string;
  help: string;
  control: string;
  example: string;
  needs: string;
  default: string | string[];
  mainPart: string;
  group: string;
  clearsDependents: boolean;
  wholeClass: boolean;
  followsBook: boolean;
  suitsOwnPage: boolean;
  takes: string[];
  names: Name[];
  parts: Field[];
  listed: boolean;
  isOpen: boolean;
  isHalf: boolean;
  isHidden: boolean;
  table: TableDescription | null;
  /** Each of these names is offered first from the one age to the other. */
  ages: Record<string, [number, number]>;
}

interface Section {
  title: string;
  fields: Field[];
}

interface Setup {
  book: Section[];
  entry: Section[];
  kinds: Record<string, { title: string; keys: string[]; impliedBy: string | null }>;
  earlierDefaults: Record<string, Mapping>;
  /** The keys that roads cannot use, and the limits of those that they can. */
  roads: { withWalls: string[]; leastSide: number; places: [number, number]; mostEffort: number };
  endings: Record<string, string[]>;
  output: string;
}

interface Remark {
  severity: "error" | "warning";
  path: Path;
  message: string;
  printed: string;
}

interface Maze {
  number: number;
  entry: number;
  reroll: number;
  /** In its entry, from 0. */
  position: number;
  title: string;
  /** Whose sheet it is, by a name that no other pupil has. */
  pupil: string;
  box: [number, number, number, number];
}

interface Page {
  file: string;
  number: number;
  kind: string;
  width: number;
  height: number;
  entry: number | null;
  mazes: Maze[];
}

interface ClassList {
  pupils: { name: string; level: string }[];
}

/** A table as it is shown and changed. mazebook/core/tables/grid.py explains it. */
interface Grid {
  columns: { heading: string; role: string }[];
  rows: GridRow[];
  keys: Mapping;
  levels: string[];
}

interface GridRow {
  cells: string[];
  is_ticked: boolean;
  reason: string;
  doubt: string;
  name: string;
  seed: string;
}

/** What a build would make of a grid. */
interface Verdict {
  rows: Record<number, RowVerdict>;
  faults: string[];
  notes: string[];
  /** Those that the config does not name yet. */
  levels: string[];
  keys: Mapping;
  /** Its name, once it is kept. */
  file: string;
  isUsable: boolean;
}

interface RowVerdict {
  /** A name and the first name, or the right answer and the wrong ones. */
  read: string[];
  fault: string;
  warning: string;
  level?: string;
  unknownLevel?: string;
}

interface Confirmed extends ClassList {
  /** The new file and its keys. */
  value: Mapping;
  levels: string[];
  /** If it was made from the file that the config names: for each pupil of that, the place in this. */
  places?: (number | undefined)[];
  isForAll: boolean;
}

/** A kind of puzzle says this much of its table. */
type TableDescription = Omit<TableSort, "key" | "separators" | "showRead">;

interface TableSort {
  key: string;
  title: string;
  /** The words for a number of its rows are under this name, in `count`. */
  noun: string;
  /** Of the file for a list that was pasted or typed. */
  stem: string;
  invitation: string;
  sources: string;
  aside: string;
  roles: Record<string, string>;
  /** The roles of an empty table, and what its first row suggests. */
  start: string[];
  examples: string[];
  /** The role of a column that is added. */
  added: string;
  /** A text with one of these is a list, and not one cell. */
  separators: RegExp;
  /** When a column gets a role, what becomes of the other columns' roles. */
  displaces: Record<string, Record<string, string>>;
  readHeading: string;
  showRead(read: string[]): (Node | string)[];
}

interface Preview {
  serial: number;
  revision: string;
  remarks: Remark[];
  isOutdated: boolean;
  book: {
    pages: Page[];
    /** Otherwise these are the first pages of a book that is still being made. */
    isWhole: boolean;
    front: string[];
    stamp: string;
    siteHasAnswers: boolean;
    classes: (ClassList | null)[];
  } | null;
}

/** A stage, how much of it is done, and how much there is. */
type Progress = [string, number, number];

interface Finding {
  severity: "error" | "warning";
  message: string;
  printed?: string;
  /** Its place in the config, if it is not about a page. */
  path?: Path | null;
  file?: string;
  page?: number | null;
}

interface Job {
  checks: boolean;
  /** It writes only this pupil's sheets, into the files that are its `reprints`. */
  pupil: string;
  reprints: string[];
  revision: string;
  status: "running" | "done" | "failed" | "cancelled";
  progress: Progress;
  findings: Finding[];
  /** Which mazes are new since the last build. */
  changes?: string;
}

interface Link {
  name: string;
  label: string;
  savedAs: string;
  /** Download saves it. */
  isMain: boolean;
}

/** The last build that was finished, by this studio or not. */
interface Built {
  stamp: string | null;
  site: string | null;
  links: Link[];
}

/** One value of the config, wherever and however it is written just now. */
interface Slot {
  path(): Path;
  get(): Value | undefined;
  /** What holds if it is not written. */
  fallback(): Value | undefined;
  /** `undefined` removes it. */
  edits(value: Value | undefined): Edit[];
}

/** What a field is filled in with. `named` has the attributes that label it. */
type Control = (slot: Slot, field: Field, named: Record<string, string>) => HTMLElement;
