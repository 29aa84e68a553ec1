// What the extension and the board's page tell each other.

import type { Board, Mode, Picture } from "./protocol";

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

export type ToPage =
  | { kind: "board"; board: Board | null; bookmark: Bookmark | null; selected: number | null }
  | { kind: "select"; cell: number }
  | { kind: "play"; pictures: Picture[]; isExplanation: boolean }
  | { kind: "notice"; text: string }
  | ({ kind: "settings" } & BoardSettings);

export type FromPage =
  | { kind: "ready" | "undo" | "redo" | "save" | "start" | "mark" | "hint" | "explain" | "play" }
  | { kind: "select"; cell: number }
  | { kind: "key"; name: string; mode: Mode }
  | { kind: "setting"; name: keyof BoardSettings; value: number | boolean };
