// These are the types of the Go packages view and page, as JSON. Their comments are there.

export type Direction = "up" | "right" | "down" | "left";
export type Tone = "strong" | "faint" | "calm" | "good" | "warn" | "bad";

export interface Cell {
  Row: number;
  Col: number;
}

export interface Action {
  name: string;
  direction?: Direction;
  index?: number;
  cell?: Cell;
  /** An exponent: 1 is a 2. */
  tile?: number;
  text?: string;
  /** In base 64. */
  data?: string;
}

export interface Offer {
  name: string;
  label?: string;
}

export interface Note {
  text?: string;
  tone?: Tone;
  next?: Offer;
}

export interface Figure {
  label: string;
  value: string;
  record?: boolean;
}

export interface Board {
  /** Rows such as "0,2/4,0". */
  tiles: string;
  score: number;
  moves: number;
  over?: boolean;
  won?: boolean;
  editing?: boolean;
  placing?: boolean;
  arrow?: { direction: Direction; tone: Tone };
  marked?: Cell[];
  locked?: Cell[];
  targets?: Cell[];
}

export interface Table {
  align: string;
  head?: string[];
  rows?: string[][];
}

export interface Line {
  text: string;
  steps: { direction: Direction; board: string }[];
}

export interface Advice {
  brief: string;
  detailed?: boolean;
  suggestion: string;
  basis: string;
  ranking: Table;
  why?: string[];
  line?: Line;
  endgame?: string;
}

export interface Comment {
  objection?: Note;
  verdict: string;
  why?: string[];
  line?: Line;
  ranking?: Table;
}

export interface Moment {
  tile: number;
  title: string;
  holds?: boolean;
  lines?: string[];
}

export interface Timeline {
  at: number;
  length: number;
  milestones?: number[];
}

export interface Chart {
  title: string;
  scale: [string, string, string];
  moves: number;
  points: { left: number; offered: number; fault?: number }[];
  goals?: { move: number; text: string; title: string }[];
  counts: [string, string, string];
  at?: number;
}

export interface Row {
  cells: string[];
  opens?: boolean;
  value?: string;
  done?: boolean;
}

export interface List {
  align: string;
  head?: string[];
  rows: Row[];
  before?: number;
  after?: number;
  selected: number;
}

export interface Section {
  title?: string;
  lines?: string[];
  table?: Table;
  shares?: { label: string; part: number; value: string }[];
  series?: number[];
}

export interface View {
  id: number;
  screen: string;
  overlay?: boolean;
  title?: string;
  board?: Board;
  figures?: Figure[];
  message?: Note;
  warning?: string;
  /** A host may add this to a page. */
  footnote?: string;
  notes?: Note[];
  hint?: Advice;
  comment?: Comment;
  moment?: Moment;
  speedrun?: { splits?: { tile: number; time: string; lead?: Note }[] };
  timeline?: Timeline;
  list?: List;
  sections?: Section[];
  chart?: Chart;
  share?: string[];
  progress?: { done: number; label?: string };
  limit?: number;
  offers?: Offer[];
}

export interface Motion {
  From: Cell;
  To: Cell;
  Tile: number;
  Merged: boolean;
}

export interface GameEvent {
  kind: string;
  view: number;
  note?: Note;
  slide?: { direction: Direction; spawn?: { Cell: Cell } };
  motions?: Motion[];
  file?: { name: string; text: string };
}

export interface Look {
  lang: string;
  theme: string;
  animate: boolean;
}

export type Words = Record<string, string>;

export interface Frame {
  views: View[];
  events?: GameEvent[];
  look: Look;
  words?: Words;
  done?: number;
  forgotten?: boolean;
}

export function offers(view: View, name: string): boolean {
  return view.offers?.some((offer) => offer.name === name) ?? false;
}

export function rowsOf(tiles: string): number[][] {
  return tiles.split("/").map((row) => row.split(",").map(Number));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.Row === b.Row && a.Col === b.Col;
}
