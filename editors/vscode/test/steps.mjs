// What the journeys share: one editor, and ways to look at it.

import assert from "node:assert/strict";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { Editor, eventually } from "./editor.mjs";

export const editor = new Editor();
// The whole file stays on the screen, and the player waits until it is told otherwise.
const SETTINGS = {
  "editor.scrollBeyondLastLine": false,
  "sudoku.board.delay": 600_000,
  "files.autoSave": "off",
  "workbench.hover.delay": 600_000,
};
before(async () => {
  await editor.start("../journey.sudoku", SETTINGS);
  await see(".codelens-decoration", "clues");
});
after(() => editor.stop());

export const expect = (read, expected) =>
  eventually(async () => assert.equal(await read(), expected));
export const expectLine = (number, text) =>
  expect(async () => (await editor.lines())[number - 1], text);
export const expectCount = (locator, count) => expect(() => locator.count(), count);
export const see = (selector, hasText) =>
  editor.page.locator(selector, { hasText }).first().waitFor();
export const seeOnBoard = (selector, hasText) =>
  editor.board.locator(selector, { hasText }).waitFor();

/** Waits for the symbols of the 9×9 frame that starts on a line. */
export function expectFrame(firstLine, cells) {
  const rows = async () => (await editor.lines()).slice(firstLine - 1, firstLine + 10);
  return expect(async () => (await rows()).join("").replace(/[^\d.]/g, ""), cells);
}

export function expectBoard(cells) {
  const read = (all) => all.map((cell) => /: (\d)/.exec(cell.ariaLabel)?.[1] ?? ".").join("");
  return expect(() => editor.board.getByRole("gridcell").evaluateAll(read), cells);
}

/** Each step goes on from the one before, so the first failure ends the journey. */
let failed = false;
export function step(name, run) {
  test(name, async (context) => {
    if (failed) return context.skip();
    try {
      await run();
    } catch (error) {
      failed = true;
      const screenshot = path.join(os.tmpdir(), `sudoku-ls-failure-${process.pid}.png`);
      await editor.page.screenshot({ path: screenshot });
      context.diagnostic(`The screen is in ${screenshot}`);
      throw error;
    }
  });
}
