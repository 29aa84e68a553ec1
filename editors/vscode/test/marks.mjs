// Works through an X-Wing with pencil marks, in the text and on the board.

import { expect, expectBoard, expectCount, see, seeOnBoard } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const STUCK = "..328491.48.916.739.17358...5.361..881.54736.346829157..41.87..19.6.3.8...84.26.1";
/** The lines of rows 1 and 8, once the grid is a frame. */
const [ROW_1, ROW_8] = [2, 11];

/** Waits for the text of a cell, whatever the widths of the columns. */
const expectCell = (line, column, text) =>
  expect(async () => (await editor.lines())[line - 1]?.match(/[^ |]+/g)?.[column - 1], text);

step("one click marks the candidates, and the board shows them", async () => {
  await editor.open("stuck.sudoku", `${STUCK}\n`);
  await editor.command("Sudoku: Open Board");
  await expectBoard(STUCK);
  await editor.board.locator("#cell-1").click();
  await editor.board.getByRole("button", { name: "Mark all" }).click();
  await expectCell(ROW_1, 1, "567");
  await seeOnBoard("#cell-1[aria-selected=true] .marks", /^67$/);
});

step("a hint shows the X-Wing, and then removes its marks", async () => {
  await editor.press("?", "?");
  await seeOnBoard("#caption", "X-Wing");
  await expectCount(editor.board.locator(".pattern"), 4);
  await expectCount(editor.board.locator(".marks s"), 2);
  await editor.press("?");
  await expectCell(ROW_8, 5, "{7}");
});

step("Shift with a digit toggles a mark, as does a digit in marks mode", async () => {
  await editor.press("Shift+Digit3");
  await expectCell(ROW_1, 2, "367");
  await seeOnBoard("#cell-1 .stale", "3");
  await editor.press("m", "3", "ArrowLeft", "1");
  await seeOnBoard("#marks-mode:checked");
  await expectCell(ROW_1, 1, "1567");
  await expectCell(ROW_1, 2, "67");
  await editor.press("ControlOrMeta+z", "Escape");
  await seeOnBoard("#cell-0[aria-selected=true] .marks", /^567$/);
});

step("where a digit needs Shift, it is placed", async () => {
  const french = { key: "7", code: "Digit7", shiftKey: true };
  await editor.board.locator("#grid").dispatchEvent("keydown", french);
  await expectCell(ROW_1, 1, "7");
  await editor.press("ControlOrMeta+z");
  await expectCell(ROW_1, 1, "567");
});

step("a digit typed among marks is one, and a stale one fades and has its fix", async () => {
  await editor.goTo(ROW_1, 3);
  await editor.press("3");
  await expectCell(ROW_1, 1, "3567");
  await see(".squiggly-inline-unnecessary", "3");
  await editor.act("Remove the stale 3");
  await expectCell(ROW_1, 1, "567");
});

step("a right mark that is removed is missed, and = places a digit", async () => {
  await editor.press("7");
  await seeOnBoard("#cell-0.wrong");
  await editor.act("Restore the candidates of r1c1");
  await expectCell(ROW_1, 1, "567");
  await editor.type("=7");
  await expectCell(ROW_1, 1, "7");
});
