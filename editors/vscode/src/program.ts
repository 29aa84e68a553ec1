// Finds the server's program, or says how to get one.

import { execFile } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { withoutLinks } from "./show";

const PROGRAM = process.platform === "win32" ? "sudoku-ls.exe" : "sudoku-ls";

export async function findProgram(extensionPath: string): Promise<string> {
  const chosen = vscode.workspace.getConfiguration("sudoku").get<string>("server.path", "");
  const name = chosen.replace(/^~(?=[/\\])/, () => os.homedir()) || PROGRAM;
  // Never a relative folder: that would run a program from whatever workspace is open.
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((f) => path.isAbsolute(f));
  if (!chosen) folders.unshift(path.join(extensionPath, "server"));
  const files = new Set(folders.map((folder) => path.resolve(folder, name)));
  const found = [...files].filter((file) => fs.existsSync(file));
  for (const program of found) {
    if (await runs(program)) return program;
  }
  if (found[0]) throw new Error(`${found[0]} doesn't run on this machine`);
  throw new Error(
    chosen ? `There is no program at ${chosen}` : "It is neither in the extension nor on PATH",
  );
}

export async function explainMissingServer(error: unknown): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    `Can't start sudoku-ls. ${withoutLinks(error)}. Run "cargo install --locked --path ." in its ` +
      'source folder, or set "sudoku.server.path" to the program.',
    "Open Settings",
  );
  if (choice) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "sudoku.server.path");
  }
}

/** An extension packed on another kind of machine has a server that doesn't. */
async function runs(program: string): Promise<boolean> {
  try {
    await promisify(execFile)(program, ["--version"], { timeout: 60_000 });
    return true;
  } catch {
    return false;
  }
}
