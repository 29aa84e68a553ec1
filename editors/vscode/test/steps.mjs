// What the journeys share: one editor, and the steps that drive it.

import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { Editor } from "./editor.mjs";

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
  await editor.page.locator(".codelens-decoration", { hasText: "clues" }).first().waitFor();
});
after(() => editor.stop());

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
