import * as vscode from "vscode";

/** Scrolling changes the number of lines in view by less than this. */
const FEWEST_LOST_LINES = 3;

/**
 * In a list of puzzles, lenses arrive after a jump and take half of the room. This brings the
 * cursor back if they push it out of view.
 */
export function keepCursorInView(): vscode.Disposable {
  const views = new WeakMap<vscode.TextEditor, vscode.Range>();
  return vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor, visibleRanges }) => {
    const [before, now] = [views.get(textEditor), visibleRanges[0]];
    if (textEditor.document.languageId !== "sudoku" || !now || visibleRanges.length > 1) return;
    views.set(textEditor, now);
    const cursor = textEditor.selection.active;
    const lostLines = before ? height(before) - height(now) : 0;
    // After scrolling, the cursor may be out of view on purpose.
    const hasScrolled = !before || Math.abs(before.start.line - now.start.line) > 1;
    if (
      !hasScrolled &&
      lostLines >= FEWEST_LOST_LINES &&
      before.contains(cursor) &&
      cursor.line >= now.end.line - 1
    ) {
      textEditor.revealRange(textEditor.selection, vscode.TextEditorRevealType.InCenter);
    }
  });
}

function height({ start, end }: vscode.Range): number {
  return end.line - start.line;
}
