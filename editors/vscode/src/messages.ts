// What the extension and the board's page tell each other.

import type { Board, Picture } from "./protocol";

export interface BoardSettings {
  delay: number;
  pencilMarks: boolean;
}

export type ToPage =
  | { kind: "board"; board: Board | null }
  | { kind: "play"; pictures: Picture[] }
  | ({ kind: "settings" } & BoardSettings);

export type FromPage =
  | { kind: "ready" | "undo" | "redo" | "hint" | "explain" | "play" }
  | { kind: "select"; cell: number }
  | { kind: "write"; cell: number; symbol: string }
  | { kind: "setting"; name: keyof BoardSettings; value: number | boolean };
