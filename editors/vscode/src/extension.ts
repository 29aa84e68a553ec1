import * as vscode from "vscode";
import { Cursor } from "./cursor";
import { History } from "./history";
import type { Bookmark } from "./messages";
import { Overtype } from "./overtype";
import { BoardPanel } from "./panel";
import { print } from "./print";
import { findProgram } from "./program";
import { askForSteps } from "./prompt";
import { type Place, RUN_ACTION, Server, toPosition } from "./server";
import { showError, showStatus } from "./show";
import { Strokes } from "./strokes";
import { keepCursorInView } from "./viewport";

const BOARD = "sudoku.board";
/** The lines that a 9×9 frame has below its first row. */
const FRAME_HEIGHT = 11;

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  let board: BoardPanel | undefined;
  const cursor = new Cursor();
  const server: Server = (running = new Server(context.extensionPath, {
    isBoardVisible: () => !!board?.panel.visible,
    takesKeys: () => overtype.takesKeys,
    inTurn: (task) => strokes.add(task),
    goTo: (place) => cursor.moveTo(place, FRAME_HEIGHT),
  }));
  const strokes = new Strokes(server, cursor);
  const overtype = new Overtype(strokes);
  const history = new History(cursor);

  function adopt(panel: vscode.WebviewPanel): BoardPanel {
    panel.onDidDispose(() => (board = undefined));
    const parts = { server, cursor, strokes, history };
    return (board = new BoardPanel(panel, context.extensionUri, parts));
  }

  async function restore(panel: vscode.WebviewPanel, bookmark?: Bookmark): Promise<void> {
    if (board) return void panel.dispose();
    adopt(panel);
    // The text may be in a hidden tab, or be gone.
    if (bookmark && !cursor.place) {
      const opened = vscode.workspace.openTextDocument(vscode.Uri.parse(bookmark.uri));
      const document = await opened.then(undefined, () => undefined);
      if (document) await cursor.moveTo({ document, position: toPosition(bookmark) });
    }
  }

  function openBoard(preserveFocus: boolean): BoardPanel {
    if (board) {
      board.panel.reveal(undefined, preserveFocus);
      return board;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus };
    const options = { retainContextWhenHidden: true };
    return adopt(vscode.window.createWebviewPanel(BOARD, "Sudoku Board", beside, options));
  }

  async function play(place: Place, steps: string): Promise<void> {
    const pictures = await server.request("sudoku/play", place, steps ? { steps } : {});
    await openBoard(false).play(pictures, steps.toLowerCase() === "explain");
  }

  async function atCursor(run: (place: Place) => Promise<void>): Promise<void> {
    if (cursor.place) await run(cursor.place).catch(showError);
    else showError("Put the cursor in a grid of a sudoku file first.");
  }

  /** A command that comes after the keys before it. */
  function gridCommand(name: string, run: (place: Place) => Promise<void>): vscode.Disposable {
    return vscode.commands.registerCommand(name, () => strokes.idle().then(() => atCursor(run)));
  }

  /** A command of the server's, which the keys after it wait for too. */
  function serverCommand(name: string, command: string, params?: object): vscode.Disposable {
    const run = () => atCursor((place) => server.command(command, place, params));
    return vscode.commands.registerCommand(name, () => strokes.add(run));
  }

  context.subscriptions.push(
    cursor,
    overtype,
    history,
    keepCursorInView(),
    strokes.onDidRefuse(showStatus),
    vscode.commands.registerCommand("sudoku.restartServer", () => server.restart()),
    vscode.commands.registerCommand("sudoku.openBoard", () => void openBoard(true)),
    vscode.commands.registerCommand(RUN_ACTION, (action: vscode.CodeAction) =>
      strokes.add(() => server.runAction(action)),
    ),
    serverCommand("sudoku.showHint", "sudoku.hint"),
    serverCommand("sudoku.markCandidates", "sudoku.apply", { steps: "mark" }),
    serverCommand("sudoku.newPuzzle", "sudoku.generate"),
    serverCommand("sudoku.startSolving", "sudoku.attempt"),
    serverCommand("sudoku.openInSudokuPad", "sudoku.openLink"),
    serverCommand("sudoku.copySudokuPadLink", "sudoku.copyLink"),
    gridCommand("sudoku.print", async ({ document }) =>
      print(await findProgram(context.extensionPath), document),
    ),
    gridCommand("sudoku.explain", (place) => play(place, "explain")),
    gridCommand("sudoku.applySteps", (place) =>
      askForSteps(server, place, {
        title: "Apply Steps",
        run: (steps) => server.command("sudoku.apply", place, { steps }),
      }),
    ),
    gridCommand("sudoku.playSteps", (place) =>
      askForSteps(server, place, {
        title: "Play Steps",
        ifEmpty: "The grid's @ lines, or fill",
        run: (steps) => play(place, steps),
      }),
    ),
    vscode.window.registerWebviewPanelSerializer(BOARD, { deserializeWebviewPanel: restore }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("sudoku.server")) await server.restart();
    }),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
