// What the server sends. Every scalar of a config is text, as it was typed.
type Value = string | null | Value[] | Mapping;
interface Mapping {
  [key: string]: Value;
}
type Path = (string | number)[];

interface Edit {
  do: "set" | "remove" | "insert" | "copy" | "move";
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
  default: string;
  main: string;
  way: string;
  sheds: boolean;
  takes: string[];
  names: Name[];
  parts: Field[];
  listed: boolean;
  isOpen: boolean;
  isHalf: boolean;
}

interface Section {
  title: string;
  fields: Field[];
}

interface Setup {
  book: Section[];
  entry: Section[];
  kinds: Record<string, { title: string; keys: string[]; impliedBy: string | null }>;
  ofTheWholeClass: string[];
  bookDefaults: Mapping;
  entryDefaults: Record<string, Mapping>;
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
  notes: string[];
}

/** A list that has not been kept yet. It has no pupils if it cannot be read, and the notes say why. */
interface TriedList extends ClassList {
  columns: Name[];
  /** Those that the config does not name yet. */
  levels: string[];
}

interface Preview {
  serial: number;
  revision: string;
  remarks: Remark[];
  isOutdated: boolean;
  book: { pages: Page[]; front: string[]; stamp: string; classes: (ClassList | null)[] } | null;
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
  revision: string;
  status: "running" | "done" | "failed" | "cancelled";
  progress: Progress;
  findings: Finding[];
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
