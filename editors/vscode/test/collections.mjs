// Cleans up a merged list, and prints it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { expect, expectCount, expectLine, see } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const HARD = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const TURNED = [...EASY].reverse().join("");

const booklet = () => editor.file.replace(/sudoku$/, "pdf");
const accept = () =>
  editor.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();

async function print() {
  await editor.command("Sudoku: Print…");
  await see(".quick-input-list", "4 puzzles a page");
  await editor.answer("1 puzzle a page");
  await see(".quick-input-list", "Solutions at the back");
  await accept();
  await see(".quick-input-message", "A title, or none");
  await editor.type("-- Winter --\n");
  await expect(() => editor.page.locator(".quick-input-box input").inputValue(), booklet());
  await accept();
}

step("printing names a grid with errors, and writes nothing", async () => {
  await editor.open("merged.sudoku", `${EASY}\n${TURNED}\n${HARD}\n${HARD}\n`);
  await expectCount(editor.page.locator(".squiggly-info"), 2);
  await editor.type("3");
  await see(".squiggly-warning");
  await print();
  await see(".notification-toast", /merged\.sudoku:1:1: error: grid 1 has no solution/);
  assert.equal(fs.existsSync(booklet()), false);
  await editor.command("Notifications: Clear All Notifications");
  await editor.goTo(1, 1);
  await editor.type(".");
});

step("one action removes a list's duplicates", async () => {
  await expectCount(editor.page.locator(".squiggly-info"), 2);
  await editor.goTo(2, 1);
  await editor.act("Remove the file's duplicates");
  await expectLine(2, HARD);
  await expectLine(3, "");
});

step("the text is printed as it stands, saved or not", async () => {
  await print();
  await see(".notification-toast", "Wrote 2 puzzles on 3 pages to");
  assert.match(fs.readFileSync(booklet(), "latin1"), /^%PDF-.*\/Title \(-- Winter --\)/s);
  await editor.command("Notifications: Clear All Notifications");
});
