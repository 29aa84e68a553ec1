import * as vscode from "vscode";
import type { Place, Server } from "./server";
import { reasonOf, withoutIcons } from "./show";

interface Purpose {
  title: string;
  /** With this, an empty line is an answer too, and the text says what it does. */
  ifEmpty?: string;
  run: (steps: string) => Promise<void>;
}

/**
 * Asks for steps and runs them. The first item runs the line as typed; each other one completes
 * its last word. If the steps fail, the prompt stays open and says why.
 */
export function askForSteps(
  server: Server,
  place: Place,
  { title, ifEmpty, run }: Purpose,
): Promise<void> {
  const prompt = vscode.window.createQuickPick<vscode.QuickPickItem & { completed?: string }>();
  prompt.title = title;
  prompt.placeholder = "For example: normalize row 1; add B; transpose";
  // Keeps the first item first. The API has the property, but its types don't yet.
  Object.assign(prompt, { sortByLabel: false });

  async function suggest(line: string): Promise<void> {
    const label = line.trim() ? withoutIcons(line) : ifEmpty;
    const asTyped = label ? [{ label, description: "Enter to run", alwaysShow: true }] : [];
    prompt.items = asTyped;
    const words = await server.request("sudoku/completeSteps", place, { line }).catch(() => []);
    if (line !== prompt.value) return;
    const before = line.replace(/[^\s;]*$/, "");
    prompt.items = [
      ...asTyped,
      ...words.map(({ label, detail }) => ({
        label: withoutIcons(label),
        description: detail,
        alwaysShow: true,
        completed: `${before}${label} `,
      })),
    ];
  }

  async function accept(line: string): Promise<void> {
    if (prompt.busy || (!line.trim() && !ifEmpty)) return;
    prompt.busy = true;
    try {
      await run(line.trim());
      prompt.hide();
    } catch (error) {
      const detail = `$(error) ${withoutIcons(reasonOf(error))}`;
      prompt.items = [{ label: withoutIcons(line) || title, detail, alwaysShow: true }];
    } finally {
      prompt.busy = false;
    }
  }

  return new Promise((resolve) => {
    prompt.onDidChangeValue(suggest);
    prompt.onDidAccept(() => {
      const completed = prompt.selectedItems[0]?.completed;
      if (completed?.toLowerCase().startsWith(prompt.value.toLowerCase())) {
        prompt.value = completed;
        void suggest(completed);
      } else {
        void accept(prompt.value);
      }
    });
    prompt.onDidHide(() => {
      resolve();
      prompt.dispose();
    });
    prompt.show();
    void suggest("");
  });
}
