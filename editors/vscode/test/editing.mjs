// Mends, rewrites and plays the grids of a file.

import assert from "node:assert/strict";
import { eventually } from "./editor.mjs";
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

const TYPO = "126852794734129586859467213672938451518674932943215867491786325367592148285341679";
const FIXED = `${TYPO.slice(0, 5)}3${TYPO.slice(6)}`;
const PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const SUM = "294387516576291834381645927459173682823456179167928345612534798745819263938762451";
const FIRST_LINE = { A: 3, puzzle: 16 };

const expectGrid = (name, cells) => expectFrame(FIRST_LINE[name], cells);

async function undoTo(name, cells) {
  await editor.press("ControlOrMeta+z");
  await expectGrid(name, cells);
}

step("the typo gets its warnings from the server inside the extension", async () => {
  await see(".squiggly-warning");
  await editor.page.locator('[id="status.problems"] [aria-label*="Warnings: 6"]').waitFor();
});

step("one quick fix mends them all", async () => {
  await editor.goTo(3, 13);
  await editor.act("Change r1c6 to 3");
  await expectGrid("A", FIXED);
  await expectCount(editor.page.locator(".squiggly-warning"), 0);
});

step("a typed digit writes over its cell, in one undo step", async () => {
  await editor.goTo(16, 1);
  await editor.press("4", "7");
  await expectLine(16, "4 7 3 | . 2 . | 6 . .");
  await editor.cursorAt(16, 5);
  await undoTo("puzzle", `4${PUZZLE.slice(1)}`);
  await editor.press("8");
  await expectLine(16, "4 8 3 | . 2 . | 6 . .");
});

step("so do digits typed at once, across a frame", async () => {
  await editor.goTo(21, 3);
  await editor.page.keyboard.type("2956");
  await expectLine(21, "7 2 9 | 5 6 . | . . 8");
  await editor.cursorAt(21, 13);
});

step("fill is one undo step, and so are normalize, add and transform", async () => {
  await editor.act("Fill 43 forced cells");
  await expectGrid("puzzle", SOLVED);
  await undoTo("puzzle", `48${PUZZLE.slice(2, 37)}2956${PUZZLE.slice(41)}`);
  await editor.goTo(3, 1);
  await editor.act("Normalize by row 1");
  await expectGrid(
    "A",
    "123456789769128543458937216372864951514379862896215437981743625637582194245691378",
  );
  await undoTo("A", FIXED);
  await editor.act("Add B");
  await expectGrid("A", SUM);
  await undoTo("A", FIXED);
  await editor.act("Transpose");
  await expectLine(3, "1 7 8 | 6 5 9 | 4 3 2");
  await undoTo("A", FIXED);
});

step("the prompt completes, applies steps, and stays open to say why it can't", async () => {
  await editor.command("Sudoku: Apply Steps…");
  await see(".quick-input-title", "Apply Steps");
  const input = editor.page.locator(".quick-input-box input");
  await input.fill("transpose; transp");
  await editor.page.locator(".quick-input-list .label-name", { hasText: /^transpose$/ }).click();
  await expect(() => input.inputValue(), "transpose; transpose ");
  await editor.answer("transpose; transpose; add B");
  await expectGrid("A", SUM);
  // The prompt closes a moment after the edit, and until then it would get the undo.
  await input.waitFor({ state: "hidden" });
  await undoTo("A", FIXED);
  await editor.command("Sudoku: Apply Steps…");
  await see(".quick-input-title", "Apply Steps");
  await editor.answer("swap rows 1 4");
  await see(".quick-input-list .monaco-list-row", "different bands");
  await editor.press("Backspace", "2", "Enter");
  await expectLine(3, "7 3 4 | 1 2 9 | 5 8 6");
  await input.waitFor({ state: "hidden" });
  await undoTo("A", FIXED);
});

step("hover names the cell", async () => {
  await editor.goTo(17, 3);
  await editor.command("Show or Focus Hover");
  await see(".monaco-hover", "r2c2");
  await editor.press("Escape");
});

step("the lens sums up the grid, and fills it", async () => {
  await see(".codelens-decoration", /38\sclues\s·\sone\ssolution/);
  // VS Code renews lenses a moment after an edit, and until then the server refuses them.
  const fill = editor.page.locator(".codelens-decoration a", { hasText: /Fill\s43\sforced/ });
  await eventually(async () => {
    if (await fill.isVisible()) await fill.click({ timeout: 5000 });
    await fill.waitFor({ state: "detached", timeout: 3000 });
    assert.equal((await editor.lines())[16], "9 6 7 | 3 4 5 | 8 2 1");
  });
  await expectGrid("puzzle", SOLVED);
  await editor.press("ControlOrMeta+z");
  await expectLine(17, "9 . . | 3 . 5 | . . 1");
  await editor.command("Notifications: Clear All Notifications");
});

step("the board follows the cursor", async () => {
  await editor.goTo(3, 1);
  await editor.command("Sudoku: Open Board");
  await expectBoard(FIXED);
  await editor.goTo(21, 3);
  await seeOnBoard("h1", "puzzle");
  await seeOnBoard("#cell-37[aria-selected=true]");
});

step("clicks and keys on the board edit the text", async () => {
  await editor.board.locator("#cell-0").click();
  await editor.press("Delete", "ArrowRight", "Backspace", ...Array(4).fill("ArrowDown"));
  await editor.press("0", "ArrowRight", ".", "ArrowRight", "Space", "ArrowRight", "Delete");
  await expectGrid("puzzle", PUZZLE);
  await editor.press("7");
  await expectLine(21, "7 . . | . 7 . | . . 8");
  await expectCount(editor.board.locator(".wrong"), 3);
  await undoTo("puzzle", PUZZLE);
  await expectBoard(PUZZLE);
  await seeOnBoard("#grid:focus");
  await editor.press("6");
  await expectLine(21, "7 . . | . 6 . | . . 8");
  await undoTo("puzzle", PUZZLE);
  await editor.board.getByLabel("Candidates").check();
  await seeOnBoard("#cell-0 .marks", /^45$/);
});

step("the addition plays, pauses and steps", async () => {
  await editor.goTo(3, 1);
  await editor.command("Sudoku: Play Steps…");
  await see(".quick-input-title", "Play Steps");
  await editor.answer("add B");
  await editor.board.getByRole("button", { name: "Pause" }).click();
  await seeOnBoard("#progress", "0 / 18");
  await editor.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await expectBoard(
    "914378256286915734375642198421583679793426581568197342659234817842751963137869425",
  );
  await expectCount(editor.board.locator(".area"), 9);
  await editor.board.getByLabel("Delay").fill("50");
  await seeOnBoard('#delay[title="50 ms"]');
  await editor.board.getByRole("button", { name: "Play", exact: true }).click();
  await seeOnBoard("#progress", "18 / 18");
  await expectBoard(SUM);
  await editor.press("Escape", "Space", "ArrowRight");
  await seeOnBoard("#cell-1[aria-selected=true]");
  await expectBoard(FIXED);
  await expectGrid("A", FIXED);
});

step("a hint marks where to look, then places a right digit", async () => {
  await editor.goTo(16, 1);
  await expectBoard(PUZZLE);
  const hint = editor.board.getByRole("button", { name: "Hint" });
  await hint.click();
  await expectCount(editor.board.locator(".area"), 9);
  await see(".statusbar-item", "Look at");
  await hint.click();
  await expectCount(editor.board.locator(".target"), 1);
  await hint.click();
  await seeOnBoard("#caption", "33 clues · one solution");
});

step("the explanation starts paused with its candidates, and gives way to a hint", async () => {
  await editor.board.getByLabel("Candidates").uncheck();
  await expectCount(editor.board.locator(".marks"), 0);
  await editor.board.getByRole("button", { name: "Explain" }).click();
  await seeOnBoard("#progress", "0 / 49");
  await editor.press("ArrowRight");
  await expectCount(editor.board.locator(".marks"), 47);
  await expectCount(editor.board.locator(".area"), 8);
  await editor.board.getByRole("button", { name: "Hint" }).click();
  await seeOnBoard("#caption", "Look at");
});

step("it plays to the solution, until the cursor goes to another file", async () => {
  await editor.board.getByRole("button", { name: "Explain" }).click();
  await editor.board.getByRole("button", { name: "Play", exact: true }).click();
  await expectBoard(SOLVED);
  await editor.open("other.sudoku", `[puzzle]\n${SUM}\n`);
  await expectBoard(SUM);
});
