import * as vscode from "vscode";
import { Cursor } from "./cursor";
import { BoardPanel } from "./panel";
import { askForSteps } from "./prompt";
import { type Place, Server, showError } from "./server";

const BOARD = "sudoku.board";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  let board: BoardPanel | undefined;
  const server = (running = new Server(context.extensionPath, () => !!board?.panel.visible));
  const cursor = new Cursor();

  function adopt(panel: vscode.WebviewPanel): BoardPanel {
    panel.onDidDispose(() => (board = undefined));
    return (board = new BoardPanel(panel, context.extensionUri, server, cursor));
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
    await openBoard(false).play(pictures);
  }

  function gridCommand(name: string, run: (place: Place) => Promise<void>): vscode.Disposable {
    return vscode.commands.registerCommand(name, async () => {
      if (cursor.place) await run(cursor.place).catch(showError);
      else showError("Put the cursor in a grid of a sudoku file first.");
    });
  }

  context.subscriptions.push(
    cursor,
    vscode.commands.registerCommand("sudoku.restartServer", () => server.restart()),
    vscode.commands.registerCommand("sudoku.openBoard", () => void openBoard(true)),
    gridCommand("sudoku.showHint", (place) => server.command("sudoku.hint", place)),
    gridCommand("sudoku.newPuzzle", (place) => server.command("sudoku.generate", place)),
    gridCommand("sudoku.explain", (place) => play(place, "explain")),
    gridCommand("sudoku.applySteps", async (place) => {
      const steps = await askForSteps(server, place, "Apply Steps");
      if (steps) await server.command("sudoku.apply", place, { steps });
    }),
    gridCommand("sudoku.playSteps", async (place) => {
      const steps = await askForSteps(server, place, "Play Steps", "The grid's @ lines, or fill");
      if (steps !== undefined) await play(place, steps);
    }),
    vscode.window.registerWebviewPanelSerializer(BOARD, {
      deserializeWebviewPanel: (panel) => Promise.resolve(board ? panel.dispose() : adopt(panel)),
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("sudoku.server")) await server.restart();
      else if (change.affectsConfiguration("sudoku")) await server.sendSettings();
    }),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
