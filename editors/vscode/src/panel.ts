import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { Cursor } from "./cursor";
import type { BoardSettings, FromPage, ToPage } from "./messages";
import type { Board, Picture } from "./protocol";
import { type Server, showError } from "./server";

const PAGE_COMMANDS = {
  hint: "sudoku.showHint",
  explain: "sudoku.explain",
  play: "sudoku.playSteps",
};

/** The board beside the text: keeps its page up to date, and does what the page asks for. */
export class BoardPanel {
  private board: Board | null = null;
  private refreshes = 0;
  /** Keys pressed in quick succession must reach the text one after the other. */
  private queue = Promise.resolve();
  private ready = false;
  private lendingFocus = false;
  private unplayed: Picture[] | undefined;

  constructor(
    readonly panel: vscode.WebviewPanel,
    root: vscode.Uri,
    private readonly server: Server,
    private readonly cursor: Cursor,
  ) {
    const refreshFor = (uris: readonly vscode.Uri[]) => {
      const shown = cursor.place?.document.uri.toString();
      if (uris.some((uri) => uri.toString() === shown)) void this.refresh();
    };
    const listeners = vscode.Disposable.from(
      cursor.onDidMove(() => this.refresh()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor([document.uri])),
      vscode.languages.onDidChangeDiagnostics(({ uris }) => refreshFor(uris)),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSettings()),
      panel.webview.onDidReceiveMessage((message: FromPage) => {
        this.queue = this.queue.then(() => this.receive(message)).catch(showError);
      }),
    );
    panel.onDidDispose(() => {
      this.ready = false;
      listeners.dispose();
    });
    panel.webview.options = { enableScripts: true, localResourceRoots: [root] };
    panel.webview.html = page(panel.webview, root);
  }

  async play(pictures: Picture[]): Promise<void> {
    this.unplayed = pictures;
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    if (!this.ready || this.lendingFocus) return;
    const place = this.cursor.place;
    const turn = ++this.refreshes;
    const board = place && (await this.server.request("sudoku/board", place, {}).catch(() => null));
    if (turn !== this.refreshes) return;
    this.board = board ?? null;
    this.send({ kind: "board", board: this.board });
    // After the board, since a new board ends what is playing.
    if (this.unplayed) this.send({ kind: "play", pictures: this.unplayed });
    this.unplayed = undefined;
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.kind) {
      case "ready":
        this.ready = true;
        this.sendSettings();
        return this.refresh();
      case "select":
        return this.select(message.cell);
      case "write":
        return this.write(message.cell, message.symbol);
      case "undo":
      case "redo":
        return this.runInEditor(message.kind);
      case "setting":
        return settings().update(message.name, message.value, vscode.ConfigurationTarget.Global);
      default:
        return vscode.commands.executeCommand(PAGE_COMMANDS[message.kind]);
    }
  }

  private select(cell: number): void {
    const document = this.cursor.place?.document;
    const start = this.board?.ranges[cell]?.start;
    if (!document || !start) return;
    this.cursor.moveTo({ document, position: new vscode.Position(start.line, start.character) });
  }

  private async write(cell: number, symbol: string): Promise<void> {
    const place = this.cursor.place;
    if (!place) return;
    const { version, uri } = place.document;
    const edits = await this.server.request("sudoku/setCell", place, { version, cell, symbol });
    if (place.document.version !== version) return;
    const change = new vscode.WorkspaceEdit();
    for (const { range, newText } of edits) {
      const { start, end } = range;
      change.replace(
        uri,
        new vscode.Range(start.line, start.character, end.line, end.character),
        newText,
      );
    }
    await vscode.workspace.applyEdit(change);
  }

  /** VS Code undoes in whatever has the focus, so the text borrows it for a moment. */
  private async runInEditor(command: string): Promise<void> {
    const place = this.cursor.place;
    if (!place) return;
    this.lendingFocus = true;
    try {
      await vscode.window.showTextDocument(place.document, this.cursor.editor?.viewColumn);
      await vscode.commands.executeCommand(command);
      this.cursor.moveTo(place);
      this.panel.reveal();
    } finally {
      this.lendingFocus = false;
    }
    await this.refresh();
  }

  private sendSettings(): void {
    const { delay, pencilMarks } = settings();
    this.send({ kind: "settings", delay, pencilMarks });
  }

  private send(message: ToPage): void {
    if (this.ready) void this.panel.webview.postMessage(message);
  }
}

function settings() {
  return vscode.workspace.getConfiguration("sudoku.board") as vscode.WorkspaceConfiguration &
    BoardSettings;
}

/** Nothing from a sudoku file goes in here: the page's script sets all of that as text. */
function page(webview: vscode.Webview, root: vscode.Uri): string {
  const address = (file: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
  <link rel="stylesheet" href="${address("media/board.css")}">
</head>
<body>
  <header>
    <h1 id="title"></h1>
    <button id="hint">Hint</button>
    <button id="explain">Explain</button>
    <button id="play">Play…</button>
    <label><input id="pencil-marks" type="checkbox">Pencil marks</label>
  </header>
  <div id="grid" role="grid" tabindex="0" aria-labelledby="title"></div>
  <div id="player" hidden>
    <button id="previous" title="Left arrow">Back</button>
    <button id="pause" title="Space"></button>
    <button id="next" title="Right arrow">Next</button>
    <button id="stop" title="Escape">Stop</button>
    <span id="progress"></span>
    <label>Delay<input id="delay" type="range" min="50" max="3000" step="50"></label>
  </div>
  <p id="caption" aria-live="polite"></p>
  <script nonce="${nonce}" src="${address("dist/board.js")}"></script>
</body>
</html>`;
}
