// Solves a puzzle, with two mistakes on the way.

import assert from "node:assert/strict";
import {
  expect,
  expectBoard,
  expectCount,
  expectFrame,
  expectLine,
  see,
  seeOnBoard,
} from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** The first steps of its explanation have captions of up to 250 characters. */
const HARD = "83....4....76........453........5.1.5....2..6673....5...9.248....8.....7....8...1";
const ATTEMPT_LINE = 5;

step("Start solving takes the cursor and the board to the attempt", async () => {
  await editor.open("solve.sudoku", `${PAPER}\n`);
  await editor.command("Sudoku: Open Board");
  await expectBoard(PAPER);
  await editor.board.getByRole("button", { name: "Start solving" }).click();
  await editor.press("1");
  await expectFrame(ATTEMPT_LINE, `531${PAPER.slice(3)}`);
  await expectLine(2, PAPER);
  await seeOnBoard("h1", "Grid 2");
});

step("both wrong digits are marked, and the last one's fix comes first", async () => {
  await editor.goTo(ATTEMPT_LINE, 9);
  await editor.press("2");
  await seeOnBoard("#cell-2.wrong");
  await seeOnBoard("#cell-3.wrong");
  await see(".codelens-decoration", /2\swrong\sdigits/);
  await editor.findAction("Clear");
  assert.match(await editor.page.locator(".action-widget .focused").innerText(), /Clear r1c4/);
  await editor.press("Enter");
  await expectFrame(ATTEMPT_LINE, `531${PAPER.slice(3)}`);
});

step("hints in quick succession clear the other, and go on", async () => {
  await editor.board.locator("#cell-0").click();
  await editor.press("?");
  await seeOnBoard("#caption", "The digit in r1c3 is wrong");
  await editor.press("?", "?");
  await seeOnBoard("#caption", "Look at");
  await expectBoard(PAPER);
});

step("the finish shows on the board, and after a reload too", async () => {
  await editor.press("Insert");
  await editor.type(SOLVED);
  await seeOnBoard("#finish", "Solved");
  await editor.press("?");
  await see(".statusbar-item", "This grid is solved.");
  await expectCount(editor.page.locator(".notification-list-item .codicon-error"), 0);
  await editor.command("File: Save All Files");
  await expectCount(editor.page.locator(".tab.dirty"), 0);
  await editor.reload();
  await expectBoard(SOLVED);
});

step("the puzzle is transformed with its attempt, unless it is a recipe", async () => {
  await editor.goTo(ATTEMPT_LINE, 3);
  await editor.act("Transpose");
  await expectLine(ATTEMPT_LINE, "5 6 1 | 8 4 7 | 9 2 3");
  await see(".view-line", /^56\.847/);
  await editor.open("recipe.sudoku", `${PAPER}\n[r]\n@from 1\n${PAPER}\n@givens r\n${PAPER}\n`);
  await editor.goTo(6, 2);
  await editor.act("Transpose");
  await see(".notification-list-item-message", /^an attempt and its givens must stay in step/);
  await editor.command("Notifications: Clear All Notifications");
});

step("no caption is cut off on a small screen", async () => {
  const large = editor.page.viewportSize();
  await editor.page.setViewportSize({ width: 1366, height: 650 });
  await editor.open("hard.sudoku", HARD);
  await expectBoard(HARD);
  await editor.board.getByRole("button", { name: "Explain" }).click();
  await seeOnBoard("#progress", /^0 \/ \d/);
  const isWhole = (caption) =>
    caption.getBoundingClientRect().bottom <= caption.ownerDocument.defaultView.innerHeight;
  for (let picture = 0; picture < 20; picture++) {
    await editor.press("ArrowRight");
    await expect(() => editor.board.locator("#caption").evaluate(isWhole), true);
  }
  await editor.page.setViewportSize(large);
});
