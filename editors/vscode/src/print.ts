// "Sudoku: Print…": asks how, and has the program make a booklet of the open file.

import { execFile } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { withoutLinks } from "./show";

const { window } = vscode;

/** The default comes first. */
const PER_PAGE = [4, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12];
/** What the program's messages call a text that has no file. */
const STANDARD_INPUT = "<stdin>";
/** A notification has room for about this many of the program's lines. */
const MOST_LINES = 3;

export async function print(program: string, document: vscode.TextDocument): Promise<void> {
  const flags = await askForFlags();
  const output = flags && (await askForOutput(document));
  if (!output) return;
  if (output.scheme !== "file") throw new Error("Print to the machine that has the puzzles.");
  const progress = { location: vscode.ProgressLocation.Notification, title: "Printing…" };
  const report = await window.withProgress(progress, () =>
    run(program, document, [...flags, `--output=${output.fsPath}`]),
  );
  if (await window.showInformationMessage(withoutLinks(report), "Open")) {
    // Another machine's file is out of reach of this one's viewer.
    if (vscode.env.remoteName) await vscode.commands.executeCommand("vscode.open", output);
    else await vscode.env.openExternal(output);
  }
}

async function askForFlags(): Promise<string[] | undefined> {
  const counts = PER_PAGE.map((count) => ({
    label: `${count} ${count === 1 ? "puzzle" : "puzzles"} a page`,
    flag: `--per-page=${count}`,
  }));
  const count = await window.showQuickPick(counts, { title: "Print" });
  if (!count) return undefined;
  const options = [
    { label: "Solutions at the back", flag: "--solutions", picked: true },
    { label: "US Letter paper", description: "instead of A4", flag: "--paper=letter" },
  ];
  const chosen = await window.showQuickPick(options, { title: "Print", canPickMany: true });
  if (!chosen) return undefined;
  const title = await window.showInputBox({ title: "Print", prompt: "A title, or none" });
  if (title === undefined) return undefined;
  return [count.flag, ...chosen.map(({ flag }) => flag), `--title=${title}`];
}

function askForOutput({ uri }: vscode.TextDocument): Thenable<vscode.Uri | undefined> {
  const { dir, name } = path.parse(uri.fsPath);
  const defaultUri =
    uri.scheme === "file" ? vscode.Uri.file(path.join(dir, `${name}.pdf`)) : undefined;
  return window.showSaveDialog({ defaultUri, filters: { PDF: ["pdf"] }, title: "Print to" });
}

/** Gives what the program says, and fails with that too. Unsaved text is printed as it stands. */
async function run(
  program: string,
  document: vscode.TextDocument,
  flags: string[],
): Promise<string> {
  const { dir, base } = path.parse(document.uri.fsPath);
  const isFile = document.uri.scheme === "file";
  const isSaved = isFile && !document.isDirty;
  const running = promisify(execFile)(program, ["print", ...flags, "--", isSaved ? base : "-"], {
    cwd: isFile ? dir : undefined,
    maxBuffer: Infinity,
  });
  // If the program ends before it has read all, its own message says why.
  running.child.stdin?.on("error", () => undefined).end(isSaved ? "" : document.getText());
  const abridged = (text: string) => {
    const lines = text
      .trim()
      .replaceAll(STANDARD_INPUT, () => base)
      .split("\n");
    // The last line has the outcome.
    return [lines.pop(), ...lines.slice(0, MOST_LINES - 1)].join(". ").replace(/^error: /, "");
  };
  try {
    return abridged((await running).stderr);
  } catch (error) {
    const { stderr } = error as { stderr?: string };
    throw stderr ? new Error(abridged(stderr)) : error;
  }
}
