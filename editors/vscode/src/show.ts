// Messages for the user, in which text from a file stays text.

import * as vscode from "vscode";

const STATUS_TIME = 8000;

export function showStatus(message: string): void {
  vscode.window.setStatusBarMessage(withoutIcons(firstLine(message)), STATUS_TIME);
}

export function firstLine(text: string): string {
  return text.split("\n", 1).join("");
}

/** The status bar and prompts turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll("$(", "\\$(");
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(withoutLinks(error));
}

/** Notifications turn `[text](command:…)` into a link, and messages may quote a file. */
export function withoutLinks(error: unknown): string {
  return reasonOf(error).replaceAll("](", "] (");
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
