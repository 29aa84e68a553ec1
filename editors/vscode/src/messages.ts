// What the extension and the board's page tell each other.

import type { Board, Mode, Picture, Requests, RuleChoice } from "./protocol";

export interface BoardSettings {
  delay: number;
  pencilMarks: boolean;
}

/** The grid that the board shows. The page keeps it, to find that grid again after a reload. */
export interface Bookmark {
  uri: string;
  line: number;
  character: number;
}

/** A rule that some cells can carry, and its index among theirs. */
export interface Offer extends RuleChoice {
  cells: number[];
  choice: number;
}

export type RuleChange =
  | ({ kind: "addRule" } & Requests["sudoku/addRule"]["params"])
  | ({ kind: "removeRule" } & Requests["sudoku/removeRule"]["params"]);

export type ToPage =
  | { kind: "board"; board: Board | null; bookmark: Bookmark | null; selected: number | null }
  | { kind: "select"; cell: number }
  | { kind: "play"; pictures: Picture[]; isExplanation: boolean }
  | { kind: "located"; cell: number | null }
  | { kind: "offers"; turn: number; offers: Offer[] }
  | { kind: "ruleAdded" }
  | { kind: "notice"; text: string }
  | ({ kind: "settings" } & BoardSettings);

export type FromPage =
  | { kind: "ready" | "undo" | "redo" | "save" | "start" | "mark" | "hint" | "explain" | "play" }
  | { kind: "select"; cell: number }
  | { kind: "locate" }
  | { kind: "offers"; turn: number; picks: number[][] }
  | RuleChange
  | { kind: "key"; name: string; mode: Mode }
  | { kind: "setting"; name: keyof BoardSettings; value: number | boolean };
