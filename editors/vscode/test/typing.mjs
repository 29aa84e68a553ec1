// Copies puzzles from paper, and types all that is not a cell.

import assert from "node:assert/strict";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { eventually } from "./editor.mjs";
import { expect, expectBoard, expectFrame, expectLine, see, seeOnBoard } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EMPTY = ".".repeat(81);

const expectSaved = (text) => expect(() => fs.readFileSync(editor.file, "utf8"), text);

step("grid9 completes to a frame, and the keys after it fill that", async () => {
  await editor.open("paper.sudoku", "");
  await editor.type("[A]\ngrid9");
  await editor.cursorAt(2, 6);
  await see(".suggest-widget .monaco-list-row.focused", "grid9");
  await editor.press("Enter");
  await editor.cursorAt(2, 1);
  await editor.type(PAPER);
  await expectFrame(2, PAPER);
});

step("Enter after a whole name starts a new line", async () => {
  await editor.type("\n\n@from A");
  await editor.cursorAt(14, 8);
  // After fast typing, the list may not have opened by itself.
  await editor.press("Escape");
  await editor.press("Control+Space");
  await see(".suggest-widget .monaco-list-row.focused .label-name", /^A$/);
  await editor.type("\n@add A\n");
  await editor.cursorAt(16, 1);
  await expectLine(14, "@from A");
  await expectLine(15, "@add A");
});

step("text typed from nothing is left as typed", async () => {
  const typed = `# 1.\n${EMPTY.slice(0, 16)}1${EMPTY.slice(17)}\n${PAPER},${PAPER}`;
  await editor.open("list.sudoku", "");
  await editor.type(typed);
  await editor.cursorAt(3, 164);
  await editor.press("ControlOrMeta+s");
  await expectSaved(typed);
});

step("typed commas leave a CSV row its nine fields", async () => {
  await editor.open("csv.sudoku", "0,0,0,0,0,0,0,0,0\n".repeat(9));
  await editor.type("8,9,,1");
  await expectLine(1, "8,9,0,1,0,0,0,0,0");
});

step("other files keep their keys", async () => {
  await editor.open("notes.txt", "....\n".repeat(4));
  // The keys are handed back a moment after the switch, sooner than a person can type.
  await eventually(async () => {
    await editor.press("ControlOrMeta+Home");
    await editor.type("12");
    assert.match((await editor.lines())[0], /^12\d*\.{4}$/);
  });
});

step("no key is lost when the server answers 300 ms late", async () => {
  const late = fileURLToPath(new URL("late-server.mjs", import.meta.url));
  editor.configure({ "sudoku.server.path": late, "sudoku.hints": false });
  await editor.page.locator(".tab", { hasText: "csv.sudoku" }).click();
  await expect(() => editor.page.getByText("needs").count(), 0);
  await editor.open("late.sudoku", "");
  await editor.act("New empty");
  await see(".codelens-decoration", /0\sclues/);
  await editor.type(PAPER.replace(/.{9}(?=.)/g, "$&\n"));
  await expectFrame(1, PAPER);
  await editor.goTo(1, 1);
  await editor.press(
    "1",
    "ArrowRight",
    "ArrowRight",
    "2",
    "4",
    "Backspace",
    "Enter",
    "Delete",
    "7",
  );
  // The last digit tells that the undo is done, which would else reach the next step's prompt.
  await editor.press("8", "ControlOrMeta+z", "4");
  await expectFrame(1, `132${PAPER.slice(3, 9)}74${PAPER.slice(11)}`);
});

step("nor when the user leaves for another file at once", async () => {
  const row = (cells) => `${cells}\n${"....\n".repeat(3)}`;
  await editor.open("second.sudoku", row("...."));
  const second = editor.file;
  await editor.open("first.sudoku", row("...."));
  await see(".codelens-decoration", /0\sclues/);
  await editor.type("123");
  await editor.page.locator(".tab", { hasText: "second.sudoku" }).click();
  await editor.type("4");
  await expectLine(1, "4...");
  await editor.command("File: Save All Files");
  await expectSaved(row("123."));
  await expect(() => fs.readFileSync(second, "utf8"), row("4..."));
});

step("nor on the board, in entry mode and around quick undos", async () => {
  await editor.open("board.sudoku", `${EMPTY}\n`);
  await editor.command("Sudoku: Open Board");
  await expectBoard(EMPTY);
  await editor.board.getByLabel("Entry mode").check();
  await editor.type(`${PAPER.slice(0, 78)}123`);
  await editor.press(...Array(3).fill("ControlOrMeta+z"), ".", "7", "9", "ControlOrMeta+s");
  await expectSaved(`${PAPER}\n`);
  editor.configure({});
  await editor.open("four.sudoku", `1 . . .\n${". . . .\n".repeat(3)}`);
  // Hints show that the prompt server is back. Not those of line 1: VS Code cuts the hints on
  // the line of a recent edit down to "…", even when that edit was in another file.
  await see(".view-line", /needs\s1\s2/);
});

step("at size 25 the board refuses 26, and its marks can be read", async () => {
  await editor.open("large.sudoku", `${" . ".repeat(25)}\n`.repeat(25));
  await editor.board.locator("#cell-624").click();
  await editor.type("26");
  await seeOnBoard("#notice", "`26` is not one of the digits 1 to 25");
  await seeOnBoard("#cell-624[aria-label$=empty]");
  await editor.board.getByLabel("Candidates").check();
  const fontSize = (marks) => marks.computedStyleMap().get("font-size").value;
  await expect(
    async () => (await editor.board.locator("#cell-0 .marks").evaluate(fontSize)) >= 9,
    true,
  );
  await editor.board.getByLabel("Candidates").uncheck();
});
