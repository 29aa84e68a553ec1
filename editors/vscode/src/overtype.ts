// Takes the keys of a sudoku file's editor, so that in a grid they write over its cells.
//
// Characters come through the command `type`, and other keys through the bindings in
// package.json. A key that is plain text starts a run of text, which goes on without asking.

import * as vscode from "vscode";
import type { Strokes } from "./strokes";

const { commands, window } = vscode;

/** An input method sends these around its `type`, and they must stay in order with it. */
const COMPOSING = ["compositionStart", "compositionType", "replacePreviousChar", "compositionEnd"];
/** Only one extension can have `type`, and these can't do without it. */
const MODAL_EDITORS = /vim|helix|kakoune|dance|modal/i;

/** The argument of a key binding. */
interface Binding {
  /** What the key does in plain text. */
  command: string;
  /** Its name, if it may act on a cell. */
  key?: string;
}

export class Overtype implements vscode.Disposable {
  private overrides: vscode.Disposable | undefined;
  private isComposing = false;
  /** The run of text: how many characters it has, and the state that its last key left. */
  private run: { length: number; state: string } | undefined;
  private readonly listeners = vscode.Disposable.from(
    window.onDidChangeActiveTextEditor(() => this.update()),
    vscode.workspace.onDidOpenTextDocument(() => this.update()),
    vscode.workspace.onDidChangeConfiguration(() => this.update()),
    window.onDidChangeTextEditorSelection((event) => this.keepClick(event)),
    vscode.workspace.onWillSaveTextDocument((event) => this.finishBefore(event)),
    commands.registerCommand("sudoku.key", ({ key, command }: Binding) => this.take(key, command)),
    commands.registerCommand("sudoku.acceptOnEnter", () => this.acceptOnEnter()),
  );

  constructor(private readonly strokes: Strokes) {
    this.update();
  }

  /** If not, typing falls back on on-type formatting. */
  get takesKeys(): boolean {
    return this.overrides !== undefined;
  }

  dispose(): void {
    this.overrides?.dispose();
    this.listeners.dispose();
  }

  /**
   * Keys are taken only while a sudoku file is active, so that no other file pays for it.
   * A key that is on its way while they are handed back is lost. So that happens at the
   * switch of editors, when typing is least likely, and not some time after it.
   */
  private update(): void {
    const document = window.activeTextEditor?.document;
    // No editor is active between two tabs, and the first keys in the next would slip through.
    const isWanted = document ? wantsOvertype(document) : this.takesKeys;
    if (isWanted === this.takesKeys) return;
    this.overrides?.dispose();
    this.overrides = isWanted ? this.override() : undefined;
    void commands.executeCommand("setContext", "sudoku.takesKeys", this.takesKeys);
  }

  private override(): vscode.Disposable | undefined {
    const overrides: vscode.Disposable[] = [];
    try {
      overrides.push(
        commands.registerCommand("type", (typed: { text: string }) => this.type(typed)),
      );
      for (const name of COMPOSING) {
        overrides.push(commands.registerCommand(name, (argument) => this.compose(name, argument)));
      }
      return vscode.Disposable.from(...overrides);
    } catch {
      // Another extension has one of the commands.
      vscode.Disposable.from(...overrides).dispose();
      return undefined;
    }
  }

  private type(typed: { text: string }): void {
    const name = typed.text === "\n" ? "Enter" : typed.text;
    this.take(this.isComposing ? undefined : name, "default:type", typed);
  }

  /** Enter takes a suggestion only if that adds to what was typed. */
  private acceptOnEnter(): void {
    const [editor, newLine] = [window.activeTextEditor, { text: "\n" }];
    // While keys are waiting, the suggestion on the screen is for less than has been typed.
    if (!editor || this.strokes.isBusy) return this.type(newLine);
    const line = () => editor.document.lineAt(editor.selection.active).text;
    void this.strokes.add(async () => {
      const before = line();
      await commands.executeCommand("acceptSelectedSuggestion");
      if (line() === before) await commands.executeCommand("default:type", newLine);
    });
  }

  private compose(name: string, argument: unknown): void {
    this.isComposing = name !== "compositionEnd";
    this.take(undefined, `default:${name}`, argument);
  }

  private take(name: string | undefined, command: string, argument?: unknown): void {
    const editor = window.activeTextEditor;
    const execute = () => commands.executeCommand(command, argument);
    if (editor?.document.languageId !== "sudoku" || name === undefined)
      return void this.strokes.add(execute);
    // By its turn, the text may be in another editor.
    const current = () => window.activeTextEditor ?? editor;
    const runLength = () => (this.run?.state === state(current()) ? this.run.length : 0);
    void this.strokes.add({
      name,
      mode: "text",
      document: editor.document,
      isText: () =>
        current().selections.length > 1 || !current().selection.isEmpty || runLength() > 0,
      typeAsText: async () => {
        const before = runLength();
        await execute();
        this.countAsText(current(), name, before);
      },
    });
  }

  private countAsText(editor: vscode.TextEditor, name: string, before: number): void {
    const length = before + (name === "Backspace" ? -1 : name === "Delete" ? 0 : 1);
    const { line, character } = editor.selection.active;
    // Enter in front of a row leaves the cursor on its first cell.
    const pushesText =
      name === "Enter" && editor.document.lineAt(line).text.slice(character).trim();
    this.run = length > 0 && !pushesText ? { length, state: state(editor) } : undefined;
  }

  /** The keys that wait were typed before the click, so it is repeated after them. */
  private keepClick({ textEditor, selections, kind }: vscode.TextEditorSelectionChangeEvent): void {
    if (kind !== vscode.TextEditorSelectionChangeKind.Mouse || !this.strokes.isBusy) return;
    void this.strokes.add(async () => {
      textEditor.selections = selections;
      await commands.executeCommand("noop");
    });
  }

  private finishBefore(saving: vscode.TextDocumentWillSaveEvent): void {
    if (saving.document.languageId === "sudoku") saving.waitUntil(this.strokes.idle());
  }
}

function wantsOvertype(document: vscode.TextDocument): boolean {
  const settings = vscode.workspace.getConfiguration(undefined, document);
  return (
    document.languageId === "sudoku" &&
    vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) !== false &&
    settings.get("sudoku.overtype") !== false &&
    settings.get("editor.formatOnType") !== false &&
    !vscode.extensions.all.some(({ id }) => MODAL_EDITORS.test(id))
  );
}

/** What changes when the user edits the text or moves its cursor. */
function state({ document, selection: { active } }: vscode.TextEditor): string {
  return [document.uri.toString(), document.version, active.line, active.character].join();
}
