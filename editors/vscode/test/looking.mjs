// Waits for what the editor and its board show.

import assert from "node:assert/strict";
import { eventually } from "./editor.mjs";
import { editor } from "./steps.mjs";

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
