// Renames a file, and jumps about in a collection.

import fs from "node:fs";
import path from "node:path";
import { editor, expect, expectLine, see, step } from "./steps.mjs";

const PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

step("renaming a file updates the references to it", async () => {
  fs.writeFileSync(path.join(path.dirname(editor.file), "before.sudoku"), PAPER);
  await editor.open("attempt.sudoku", `@givens before.sudoku\n${PAPER}\n`);
  await see(".codelens-decoration", /30\sgivens/);
  await editor.page.getByRole("treeitem", { name: "before.sudoku" }).click();
  await editor.press("F2");
  await editor.page.locator(".explorer-item input").fill("after.sudoku");
  await editor.press("Enter");
  await editor.page.getByRole("button", { name: "OK", exact: true }).click();
  await editor.page.locator(".tab", { hasText: "attempt.sudoku" }).click();
  await expectLine(1, "@givens after.sudoku");
});

step("Go to Line stays on its line while the lenses of a collection arrive", async () => {
  await editor.open("collection.sudoku", `${PAPER}\n`.repeat(50_000));
  for (const line of [25_000, 40_000]) {
    await editor.goTo(line, 1);
    const lensesInView = editor.page.locator(".codelens-decoration:visible", {
      hasText: /30\sclues/,
    });
    await expect(async () => (await lensesInView.count()) > 5, true);
    await see(".line-numbers", String(line));
  }
});
