import * as vscode from "vscode";
import type { Place, Server } from "./server";

/**
 * Asks for steps. The first item runs the line as typed; each other one completes its last word.
 * With `ifEmpty`, an empty line is an answer too, and that text says what it does.
 */
export function askForSteps(
  server: Server,
  place: Place,
  title: string,
  ifEmpty?: string,
): Promise<string | undefined> {
  const prompt = vscode.window.createQuickPick<vscode.QuickPickItem & { completed?: string }>();
  prompt.title = title;
  prompt.placeholder = "For example: normalize row 1; add B; transpose";
  // Keeps the first item first. The API has the property, but its types don't yet.
  Object.assign(prompt, { sortByLabel: false });

  async function suggest(line: string): Promise<void> {
    const label = line.trim() ? line : ifEmpty;
    const asTyped = label ? [{ label, description: "Enter to run", alwaysShow: true }] : [];
    prompt.items = asTyped;
    const words = await server.request("sudoku/completeSteps", place, { line }).catch(() => []);
    if (line !== prompt.value) return;
    const before = line.replace(/[^\s;]*$/, "");
    prompt.items = [
      ...asTyped,
      ...words.map(({ label, detail }) => ({
        label,
        description: detail,
        alwaysShow: true,
        completed: `${before}${label} `,
      })),
    ];
  }

  return new Promise((resolve) => {
    prompt.onDidChangeValue(suggest);
    prompt.onDidAccept(() => {
      const completed = prompt.selectedItems[0]?.completed;
      if (completed?.toLowerCase().startsWith(prompt.value.toLowerCase())) {
        prompt.value = completed;
        void suggest(completed);
      } else {
        resolve(prompt.value.trim());
        prompt.hide();
      }
    });
    prompt.onDidHide(() => {
      resolve(undefined);
      prompt.dispose();
    });
    prompt.show();
    void suggest("");
  });
}
