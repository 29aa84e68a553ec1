import * as vscode from "vscode";
import type { Cursor } from "./cursor";
import type { History } from "./history";
import type { BoardSettings, FromPage, RuleChange, ToPage } from "./messages";
import { page } from "./page";
import type { Board, Picture } from "./protocol";
import { editsFor, offersFor } from "./rules";
import { type Server, toPosition } from "./server";
import { reasonOf, showError } from "./show";
import type { Strokes } from "./strokes";

const PAGE_COMMANDS = {
  start: "sudoku.startSolving",
  explain: "sudoku.explain",
  play: "sudoku.playSteps",
};

/** The parts of the extension that a board works with. */
export interface Parts {
  server: Server;
  cursor: Cursor;
  strokes: Strokes;
  history: History;
}

/** The board beside the text: keeps its page up to date, and does what the page asks for. */
export class BoardPanel {
  private board: Board | null = null;
  private isReady = false;
  private isRefreshing = false;
  private isOutdated = false;
  private unplayed: ToPage | undefined;

  constructor(
    readonly panel: vscode.WebviewPanel,
    root: vscode.Uri,
    private readonly parts: Parts,
  ) {
    const { cursor, strokes } = parts;
    const refreshFor = (uris: readonly vscode.Uri[]) => {
      const shown = cursor.place?.document.uri.toString();
      if (uris.some((uri) => uri.toString() === shown)) void this.refresh();
    };
    const listeners = vscode.Disposable.from(
      cursor.onDidMove(() => {
        if (strokes.caret) this.send({ kind: "select", cell: strokes.caret.cell });
        void this.refresh();
      }),
      strokes.onDidRefuse((text) => this.send({ kind: "notice", text })),
      vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor([document.uri])),
      vscode.languages.onDidChangeDiagnostics(({ uris }) => refreshFor(uris)),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSettings()),
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.receive(message).catch(showError),
      ),
    );
    panel.onDidDispose(() => {
      this.isReady = false;
      listeners.dispose();
    });
    panel.webview.options = { enableScripts: true, localResourceRoots: [root] };
    panel.webview.html = page(panel.webview, root);
  }

  async play(pictures: Picture[], isExplanation: boolean): Promise<void> {
    this.unplayed = { kind: "play", pictures, isExplanation };
    await this.refresh();
  }

  /** One request at a time, and another after it if anything has changed meanwhile. */
  private async refresh(): Promise<void> {
    this.isOutdated = true;
    if (!this.isReady || this.isRefreshing) return;
    this.isRefreshing = true;
    while (this.isOutdated) {
      this.isOutdated = false;
      await this.sendBoard();
    }
    this.isRefreshing = false;
    // After the board, since a new board ends what is playing.
    if (this.unplayed) this.send(this.unplayed);
    this.unplayed = undefined;
  }

  private async sendBoard(): Promise<void> {
    const { server, cursor } = this.parts;
    const place = cursor.place;
    const asked = place && server.request("sudoku/board", place, {}).catch(() => null);
    const board = (this.board = (await asked) ?? null);
    const bookmark = place && {
      uri: place.document.uri.toString(),
      line: place.position.line,
      character: place.position.character,
    };
    const selected = this.chosenCell(board);
    this.send({ kind: "board", board, bookmark: bookmark ?? null, selected });
  }

  private async receive(message: FromPage): Promise<void> {
    const { cursor, strokes, history } = this.parts;
    const keepingCell = (change: () => Promise<boolean>) =>
      strokes.add(() => this.keepingCell(change));
    switch (message.kind) {
      case "ready":
        this.isReady = true;
        this.sendSettings();
        return this.refresh();
      case "select":
        return strokes.add(() => this.select(message.cell));
      case "key":
        return strokes.add({ name: message.name, mode: message.mode });
      case "locate":
        return strokes.add(async () => {
          const board = await this.freshBoard().catch(() => null);
          this.send({ kind: "located", cell: this.chosenCell(board) });
        });
      case "offers":
        return strokes.add(() => this.sendOffers(message.turn, message.picks));
      case "addRule":
      case "removeRule":
        return keepingCell(() => this.changeRules(message));
      case "undo":
      case "redo": {
        const direction = message.kind;
        return keepingCell(() => history.go(direction));
      }
      case "mark":
        return keepingCell(() => this.edit("sudoku.apply", { steps: "mark" }));
      case "hint":
        return keepingCell(() => this.edit("sudoku.hint"));
      case "save":
        await strokes.idle();
        return void (await cursor.place?.document.save());
      case "setting":
        return settings().update(message.name, message.value, vscode.ConfigurationTarget.Global);
      default:
        return vscode.commands.executeCommand(PAGE_COMMANDS[message.kind]);
    }
  }

  /** Keys that were waiting may have moved the cells since the page got its board. */
  private async currentBoard(): Promise<Board | null> {
    const isCurrent = this.board?.version === this.parts.cursor.place?.document.version;
    return isCurrent ? this.board : this.freshBoard();
  }

  private async freshBoard(): Promise<Board | null> {
    const place = this.parts.cursor.place;
    return place ? this.parts.server.request("sudoku/board", place, {}) : null;
  }

  private chosenCell(board: Board | null): number | null {
    return this.parts.strokes.caret?.cell ?? board?.cursor ?? null;
  }

  private async select(cell: number): Promise<void> {
    const { cursor, strokes } = this.parts;
    const start = (await this.currentBoard())?.ranges[cell]?.start;
    const place = cursor.place;
    if (place && start) await strokes.moveTo({ ...place, position: toPosition(start) }, { cell });
  }

  /** Selects the same cell again after a change that says it may have moved the cells. */
  private async keepingCell(change: () => Promise<boolean>): Promise<void> {
    const before = await this.currentBoard().catch(() => null);
    const cell = this.chosenCell(before);
    const hasMoved = await change();
    if (!hasMoved || cell === null) return;
    if ((await this.currentBoard())?.title === before?.title) await this.select(cell);
  }

  /** Runs a command of the server's, and says whether that has changed the text. */
  private async edit(command: string, params?: object): Promise<boolean> {
    const place = this.parts.cursor.place;
    if (!place) return false;
    const { version } = place.document;
    await this.parts.server.command(command, place, params);
    return place.document.version !== version;
  }

  private async sendOffers(turn: number, picks: number[][]): Promise<void> {
    const { server, cursor } = this.parts;
    if (!cursor.place) return;
    try {
      this.send({ kind: "offers", turn, offers: await offersFor(server, cursor.place, picks) });
    } catch (error) {
      this.send({ kind: "notice", text: reasonOf(error) });
    }
  }

  /** Says whether that has changed the text. A notification of why not would cover the menu. */
  private async changeRules(change: RuleChange): Promise<boolean> {
    const { server, cursor } = this.parts;
    const place = cursor.place;
    if (!place) return false;
    try {
      const [document, edits] = [place.document, await editsFor(server, place, change)];
      if (!(await cursor.edit(document, edits))) throw new Error("The text couldn't be changed.");
      // The rows have moved, but the place of the edit is still the grid's.
      if (edits[0]) await cursor.moveTo({ document, position: edits[0].range.start });
    } catch (error) {
      this.send({ kind: "notice", text: reasonOf(error) });
      return false;
    }
    if (change.kind === "addRule") this.send({ kind: "ruleAdded" });
    return true;
  }

  private sendSettings(): void {
    const { delay, pencilMarks } = settings();
    this.send({ kind: "settings", delay, pencilMarks });
  }

  private send(message: ToPage): void {
    if (this.isReady) void this.panel.webview.postMessage(message);
  }
}

function settings() {
  return vscode.workspace.getConfiguration("sudoku.board") as vscode.WorkspaceConfiguration &
    BoardSettings;
}
