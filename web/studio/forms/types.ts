// What src/authoring/forms describes. An address names a place in a game, and is only passed on.

export interface Choice {
  value: string;
  label: string;
}

export interface Remark {
  severity: 'error' | 'warning' | 'note';
  message: string;
  fix: string | null;
}

/** Where a picture's name is looked for. */
export interface PictureSource {
  folder?: string | null;
  gallery?: string | null;
  isBackdrop?: boolean;
}

export interface PictureName extends PictureSource {
  name: string;
  /** Of a thing that has no picture. */
  colour?: string;
}

export interface Entry {
  address: string;
  title: string;
  picture?: PictureName;
  problem?: 'error' | 'warning';
  /** Of the thing above it, as a room is of its building. */
  isPart?: boolean;
  isUnset?: boolean;
}

export interface Group {
  /** Null for the settings, to which nothing can be added. */
  name: string | null;
  noun: string | null;
  label: string;
  help: string | null;
  entries: Entry[];
}

export interface Brush {
  letter: string;
  name: string;
  ground: string | null;
  picture: string | null;
}

export interface Marker {
  owner: string;
  position: string;
  name: string;
  picture: string | null;
  x: number;
  y: number;
  /** 0 for a point. */
  width: number;
  height: number;
}

interface Canvas {
  owner: string;
  /** False while the game has errors. */
  isWhole: boolean;
}

export interface FloorCanvas extends Canvas {
  brushes: Brush[];
  minSide: number;
  maxSide: number;
}

export interface StageCanvas extends Canvas {
  backgrounds: { picture: string | null; top: number; height: number; isMirrored: boolean }[];
  left: number;
  top: number;
  width: number;
  height: number;
  isRoute: boolean;
  takesShares: boolean;
  markers: Marker[];
}

export interface Field {
  address: string;
  control:
    | 'text'
    | 'number'
    | 'switch'
    | 'choice'
    | 'colour'
    | 'picture'
    | 'id'
    | 'json'
    | 'language'
    | 'floor'
    | 'words'
    | 'object'
    | 'list'
    | 'map'
    | 'link'
    | 'misfit';
  label: string;
  help: string | null;
  range: string;
  /** As it is written, or else its default. */
  value?: string;
  isWritten: boolean;
  required?: boolean;
  isTrueOnly?: boolean;
  /** An item whose place in its list has a meaning, which the label gives. */
  hasOwnLabel?: boolean;
  problems: Remark[];
  /** Places among the form's `lists`: for its value or its items, and for its keys. */
  choices?: number;
  keys?: number;
  /** Of a member of a map. */
  key?: string;
  alternatives?: { label: string; isChosen: boolean }[];
  source?: PictureSource;
  picture?: PictureName;
  canvas?: FloorCanvas | StageCanvas;

  children?: Field[];
  /** How many children are not shown. */
  more?: number;
  /** Rows that are not set, and are shown on request. */
  offered?: Choice[];
  /** What it holds. */
  noun?: string;
  mustBeAdded?: boolean;
  canAdd?: boolean;
  canRemove?: boolean;
  canMove?: boolean;
  canRename?: boolean;
}

export interface Noun {
  key: string;
  help: string | null;
  usualOne: string;
  usualMany: string;
  one: string;
  many: string;
  article: string;
}

export interface Phrase {
  key: string;
  help?: string | null;
  usual: string;
  value: string;
}

export interface Form {
  path: string;
  line: number;
  noun: string;
  root: Field;
  lists: Choice[][];
  /** The first few of `userCount`. Absent unless it is a thing with an id. */
  usedBy?: { address: string; title: string }[];
  userCount?: number;
  language?: Field;
  words?: { nouns: Noun[]; phrases: Phrase[] };
}

export interface Forms {
  groups: Group[];
  closed: { path: string; reason: string; line: number }[];
  /** The game's own pictures. */
  media: { path: string; size: number }[];
  form?: Form;
}

export type Operation =
  | 'set'
  | 'reset'
  | 'add'
  | 'rekey'
  | 'paint'
  | 'place'
  | 'attach'
  | 'remove'
  | 'copy'
  | 'rename'
  | 'move'
  | 'noun'
  | 'phrase'
  | 'create'
  | 'count'
  | 'identify';

export interface Difference {
  type: 'added' | 'removed' | 'changed';
  subject: string;
  part: string;
  before: string | null;
  after: string | null;
}

export type Relation = 'makes' | 'costs' | 'unlocks' | 'improves' | 'uses';

export interface Diagram {
  nodes: {
    id: number;
    title: string;
    kind: string;
    note: string | null;
    deadEnd: string | null;
    address?: string;
    picture?: PictureName;
  }[];
  edges: { from: number; to: number; relation: Relation }[];
}

export interface FloorTrial {
  level: string;
  runs: number;
  wins: number;
  bandLow: number;
  bandHigh: number;
  columns: number;
  heat: number[];
}

/** Where the preview opens: at a place of the kit's, or after so many of the bot's commands. */
export interface Opening {
  title?: string;
  at?: string;
  input?: string;
  commands?: number;
}

export const isWithin = (address: string, outer: string) => `${address}/`.startsWith(`${outer}/`);
