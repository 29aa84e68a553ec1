import * as vscode from "vscode";
import type { Place } from "./server";

/** The last place of the cursor in a sudoku file. It stays there while the board has the focus. */
export class Cursor implements vscode.Disposable {
  private last: Place | undefined;
  private readonly moved = new vscode.EventEmitter<void>();
  readonly onDidMove = this.moved.event;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
    vscode.window.onDidChangeTextEditorSelection(() => this.follow()),
    vscode.workspace.onDidOpenTextDocument(() => this.follow()),
    vscode.workspace.onDidCloseTextDocument(() => this.moved.fire()),
  );

  constructor() {
    this.follow();
  }

  get place(): Place | undefined {
    return this.last?.document.isClosed ? undefined : this.last;
  }

  /** The editor that shows the place, unless its tab is hidden. */
  get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find(
      ({ document }) => document === this.last?.document,
    );
  }

  moveTo(place: Place): void {
    this.last = place;
    const editor = this.editor;
    if (editor) {
      editor.selection = new vscode.Selection(place.position, place.position);
      editor.revealRange(editor.selection);
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(): void {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== "sudoku") return;
    this.last = { document: editor.document, position: editor.selection.active };
    this.moved.fire();
  }
}
