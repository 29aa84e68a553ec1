// Finishes a draft with the counts, and sends it on as a link.

import assert from "node:assert/strict";
import fs from "node:fs";
import { expect, expectCount, expectLine, see, seeOnBoard } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const DRAFT = fs.readFileSync("../../examples/draft.sudoku", "utf8");
const EMPTY = ". . . . . . . . .\n".repeat(9);
const SLOW = "[slow]\n@anti-knight\n@non-consecutive\n" + EMPTY;
const LINK = /^https:\/\/sudokupad\.app\/fpuzzles\S+$/;

const cell = (row, column) => editor.board.locator(`#cell-${(row - 1) * 9 + column - 1}`);
const seeLens = (text) => see(".codelens-decoration", text);

step("the lens counts a draft's solutions, and the board what each digit leaves", async () => {
  await editor.open("draft.sudoku", DRAFT);
  await seeLens("27 clues · 232 solutions");
  await editor.command("Sudoku: Open Board");
  await expectCount(editor.board.locator(".fixed"), 6);
  await cell(1, 3).click();
  await seeOnBoard("#prospects", /2 → 4.*9 → 107/);
});

step("a clue without its partner is marked, and digits that finish the job stand out", async () => {
  await editor.press("2");
  await seeLens("28 clues · 4 solutions");
  await editor.board.locator(".finishing").first().waitFor();
  await editor.goTo(3, 5);
  await editor.command("Show or Focus Hover");
  await see(".monaco-hover", "breaks the symmetry rotate-180");
  await editor.press("Escape", "ControlOrMeta+z");
  await seeLens("27 clues · 232 solutions");
});

step("an added clue comes with its partner, and then nothing is given away", async () => {
  await editor.act("Add a clue in r4c2 (5) and r6c8 (9): one solution, rating 4.2");
  await seeLens("29 clues · one solution · rating 4.2");
  await expectLine(7, "2 5 . | 6 . . | . 7 .");
  await expectCount(editor.board.locator(".fixed, .finishing, #prospects:visible"), 0);
});

step("Open in SudokuPad asks before it leaves for the site", async () => {
  await editor.act("Open in SudokuPad");
  await see(".monaco-dialog-box", "https://sudokupad.app/fpuzzles");
  await editor.page.locator(".monaco-dialog-box").getByRole("button", { name: "Cancel" }).click();
  await see(".statusbar", "The link wasn't opened");
});

step("a copied link is a grid where it is pasted", async () => {
  await editor.command("Sudoku: Copy Link");
  await see(".statusbar", "Copied a link to first");
  await editor.open("pasted.sudoku", "");
  await editor.press("ControlOrMeta+v");
  await seeLens("29 clues · one solution · rating 4.2");
  assert.match((await editor.lines())[0], LINK);
  await seeOnBoard("#title", "first");
});

step("a slip in the link is an error until it is taken back", async () => {
  await editor.type("!x");
  await see(".squiggly-error");
  await editor.press("Backspace", "Backspace");
  await expectCount(editor.page.locator(".squiggly-error"), 0);
});

step("the link expands into its name and rows, and a key on its board does so too", async () => {
  await editor.act("Expand the link");
  await expectLine(1, "[first]");
  await expectLine(6, "2 5 . | 6 . . | . 7 .");
  await editor.press("ControlOrMeta+z");
  await expect(async () => LINK.test((await editor.lines())[0]), true);
  await cell(1, 2).click();
  await editor.press("4");
  await expectLine(2, ". 4 . | 1 7 5 | . 3 6");
  await seeOnBoard("#cell-1[aria-selected=true]");
});

step("under variant rules a long count reaches the lens when it is done", async () => {
  await editor.open("slow.sudoku", SLOW);
  await seeLens("solutions, counting…");
  await editor.goTo(4, 1);
  await editor.type("14");
  await seeLens("2 clues · 842 solutions");
  await seeOnBoard("#prospects", /2 → 16.*6 → 144/);
});

step("the counts of all nine digits are in view at once", async () => {
  await editor.open("empty.sudoku", EMPTY);
  await seeOnBoard("#prospects", "9 → over 100");
  const hiddenHeight = (line) => line.scrollHeight - line.clientHeight;
  assert.equal(await editor.board.locator("#prospects").evaluate(hiddenHeight), 0);
});
