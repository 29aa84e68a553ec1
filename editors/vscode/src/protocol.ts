// The server's own requests, as docs/protocol.md defines them.

import type { Range, TextEdit } from "vscode-languageclient";

export interface Board {
  version: number;
  title: string;
  symbols: string[];
  cursor: number | null;
  ranges: Range[];
  picture: Picture;
}

export interface Picture {
  caption: string;
  sectionHeight: number;
  sectionWidth: number;
  cells: Cell[];
}

export interface Cell {
  symbol: string;
  candidates: string[];
  removed: string[];
  entered: boolean;
  wrong: boolean;
  mark: "area" | "pattern" | "target" | null;
}

/** Each request's result, and its parameters beyond the document and the position. */
export interface Requests {
  "sudoku/board": { params: object; result: Board | null };
  "sudoku/setCell": {
    params: { version: number; cell: number; symbol: string };
    result: TextEdit[];
  };
  "sudoku/play": { params: { steps?: string }; result: Picture[] };
  "sudoku/completeSteps": {
    params: { line: string };
    result: { label: string; detail: string }[];
  };
}
