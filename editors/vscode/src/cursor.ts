import * as vscode from "vscode";
import type { Place } from "./server";

/** The last place of the cursor in a sudoku file. It stays there while the board has the focus. */
export class Cursor implements vscode.Disposable {
  private last: Place | undefined;
  private readonly moved = new vscode.EventEmitter<void>();
  readonly onDidMove = this.moved.event;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.follow()),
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

  /** Resolves once the editor has echoed the move, which could otherwise undo a later one. */
  async moveTo(place: Place, linesBelow = 0): Promise<void> {
    this.last = place;
    const editor = editorOf(place.document);
    if (editor) {
      editor.selection = new vscode.Selection(place.position, place.position);
      editor.revealRange(new vscode.Range(place.position, place.position.translate(linesBelow)));
      await vscode.commands.executeCommand("noop");
    }
    this.moved.fire();
  }

  /** Shows a document again, if the user has left it while keys for it were still waiting. */
  async returnTo(document: vscode.TextDocument): Promise<void> {
    const active = vscode.window.activeTextEditor?.document ?? document;
    const position = this.place?.document === document ? this.place.position : undefined;
    if (active === document && position) return;
    await vscode.window.showTextDocument(document, {
      selection: position && new vscode.Range(position, position),
    });
    this.follow();
  }

  /** Makes edits as one undo step, and says whether that worked. */
  async edit(document: vscode.TextDocument, edits: vscode.TextEdit[]): Promise<boolean> {
    if (edits.length === 0) return true;
    const editor = editorOf(document);
    if (editor) {
      return editor.edit((text) =>
        edits.forEach(({ range, newText }) => text.replace(range, newText)),
      );
    }
    const change = new vscode.WorkspaceEdit();
    change.set(document.uri, edits);
    return vscode.workspace.applyEdit(change);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(): void {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    // After a reload the board may have the focus before any text has had it.
    const others = this.place ? [editorOf(this.place.document)] : visibleTextEditors;
    const editor = [activeTextEditor, ...others].find(
      (one) => one?.document.languageId === "sudoku",
    );
    if (!editor) return;
    this.last = { document: editor.document, position: editor.selection.active };
    this.moved.fire();
  }
}

/** The editor that shows a document, unless its tab is hidden. */
function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document === document);
}
