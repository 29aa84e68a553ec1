// Undo and redo for the board.
//
// VS Code undoes only in an editor that has the focus, and keys are lost while the focus
// travels. So the changes of each sudoku file are kept here too, and taken back as new edits.

import * as vscode from "vscode";
import type { Cursor } from "./cursor";

const MOST_STEPS = 1000;

/** At `offset`, `inserted` has taken the place of `removed`. */
interface Step {
  offset: number;
  removed: string;
  inserted: string;
}

interface Steps {
  /** As of the last change. */
  text: string;
  undo: Step[];
  redo: Step[];
}

type Direction = "undo" | "redo";

export class History implements vscode.Disposable {
  private readonly documents = new WeakMap<vscode.TextDocument, Steps>();
  /** What the edit that is under way is for. */
  private direction: Direction | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.start(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.record(event)),
  );

  constructor(private readonly cursor: Cursor) {
    vscode.workspace.textDocuments.forEach((document) => this.start(document));
  }

  /**
   * Takes back the last change of the cursor's document, or the last taking back.
   * Says whether that spans several lines, as it does when marks change a column's width.
   */
  async go(direction: Direction): Promise<boolean> {
    const place = this.cursor.place;
    const step = place && this.documents.get(place.document)?.[direction].at(-1);
    if (!place || !step) return false;
    const { document } = place;
    const range = rangeOf(document, step.offset, step.inserted.length);
    this.direction = direction;
    try {
      await this.cursor.edit(document, [new vscode.TextEdit(range, step.removed)]);
    } finally {
      this.direction = undefined;
    }
    const staysInPlace =
      range.contains(place.position) &&
      !range.isSingleLine &&
      step.removed.length === step.inserted.length;
    await this.cursor.moveTo(staysInPlace ? place : { document, position: range.start });
    return !range.isSingleLine || step.removed.includes("\n");
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private start(document: vscode.TextDocument): void {
    if (document.languageId !== "sudoku") this.documents.delete(document);
    else this.documents.set(document, { text: document.getText(), undo: [], redo: [] });
  }

  private record({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const steps = this.documents.get(document);
    if (!steps) return;
    const length = document.offsetAt(new vscode.Position(document.lineCount, 0));
    if (contentChanges.length === 0) {
      // Other line ends come without changes, and move every offset.
      if (length !== steps.text.length) this.start(document);
      return;
    }
    let [offset, end] = [Infinity, 0];
    for (const { rangeOffset, rangeLength } of contentChanges) {
      [offset, end] = [Math.min(offset, rangeOffset), Math.max(end, rangeOffset + rangeLength)];
    }
    const inserted = document.getText(
      rangeOf(document, offset, end - offset + length - steps.text.length),
    );
    // A slice would keep the whole of an old text alive.
    const step = { offset, inserted, removed: structuredClone(steps.text.slice(offset, end)) };
    steps.text = steps.text.slice(0, offset) + inserted + steps.text.slice(end);

    const inEditor = reason === vscode.TextDocumentChangeReason.Undo ? "undo" : "redo";
    const direction =
      this.direction ?? (reason && reverses(step, steps[inEditor].at(-1)) ? inEditor : undefined);
    if (direction) steps[direction].pop();
    else steps.redo = [];
    const stack = direction === "undo" ? steps.redo : steps.undo;
    stack.push(step);
    if (stack.length > MOST_STEPS) stack.shift();
  }
}

function reverses(step: Step, earlier: Step | undefined): boolean {
  return (
    step.offset === earlier?.offset &&
    step.removed === earlier.inserted &&
    step.inserted === earlier.removed
  );
}

function rangeOf(document: vscode.TextDocument, offset: number, length: number): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
}
