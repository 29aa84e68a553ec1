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
}

export interface Picture {
  caption: string;
  sectionHeight: number;
  sectionWidth: number;
  cells: Cell[];
  placement: { cell: number; symbol: string } | null;
  links: Link[];
}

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
  "sudoku/play": { params: { steps?: string }; result: Picture[] };
  "sudoku/completeSteps": {
    params: { line: string };
    result: { label: string; detail: string }[];
  };
}
