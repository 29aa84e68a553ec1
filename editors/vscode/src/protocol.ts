// The server's own requests, as docs/protocol.md defines them.

import type { Position, Range, TextEdit } from "vscode-languageclient";

export interface Board {
  version: number;
  title: string;
  symbols: string[];
  cursor: number | null;
  ranges: Range[];
  picture: Picture;
  canStart: boolean;
  isSolved: boolean;
  rules: BoardRule[];
  ruleAtCursor: number | null;
}

export interface BoardRule {
  name: string;
  text: string;
  cells: number[];
  isOwn: boolean;
}

export type Blank = "sum" | "optionalSum" | "digits";

export interface RuleChoice {
  title: string;
  detail: string;
  blank: Blank | null;
}

export interface Picture {
  caption: string;
  sectionHeight: number;
  sectionWidth: number;
  cells: Cell[];
  placement: { cell: number; symbol: string } | null;
  links: Link[];
  illustration?: Illustration;
}

export interface Illustration {
  under: Figure[];
  over: Figure[];
  hasRegions: boolean;
  margins: { top: number; right: number; bottom: number; left: number };
  markRoom: { inset: number; labelled: number[]; belowLabel: number };
  notes: string[];
}

/** The name of a colour, which depends on the theme. */
export type Ink = string;

type Pair = [number, number];

export type Figure =
  | { shape: "line"; points: Pair[]; ink: Ink; width: number; dash: Pair | null }
  | {
      shape: "box";
      from: Pair;
      to: Pair;
      radius: number;
      fill: Ink | null;
      border: { ink: Ink; width: number } | null;
    }
  | { shape: "label"; at: Pair; text: string; size: number; ink: Ink };

export interface Link {
  from: LinkEnd;
  to: LinkEnd;
  strong: boolean;
}

export interface LinkEnd {
  cells: number[];
  symbol: string;
}

export interface Cell {
  symbol: string;
  candidates: string[];
  marks: string[];
  removed: string[];
  entered: boolean;
  wrong: boolean;
  mark: "area" | "pattern" | "target" | null;
  prospects?: Prospects;
}

/** What an empty cell's digits would make of a grid with several solutions. */
export interface Prospects {
  counts: string[];
  finishing: string[];
  isFixed: boolean;
}

export interface CopyParams {
  text: string;
  message: string;
}

export type Mode = "text" | "board" | "entry" | "marks";

/** It has more fields, which are the server's own. */
export interface Caret {
  cell: number;
}

export interface Stroke {
  edits: TextEdit[];
  cursor: Position;
  caret: Caret | null;
  refusal: string | null;
}

/** Each request's result, and its parameters beyond the document and the position. */
export interface Requests {
  "sudoku/board": { params: object; result: Board | null };
  "sudoku/press": {
    params: { version: number; mode: Mode; keys: string[]; caret: Caret | null };
    result: Stroke[];
  };
  "sudoku/rulesFor": { params: { cells: number[] }; result: RuleChoice[] };
  "sudoku/addRule": {
    params: { version: number; cells: number[]; choice: number; blank?: string };
    result: TextEdit[];
  };
  "sudoku/removeRule": { params: { version: number; rule: number }; result: TextEdit[] };
  "sudoku/play": { params: { steps?: string }; result: Picture[] };
  "sudoku/completeSteps": {
    params: { line: string };
    result: { label: string; detail: string }[];
  };
}
