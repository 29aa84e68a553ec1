// Changes settings while the editor runs.

import { expectCount, see } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

step("settings take effect at once", async () => {
  await see(".codelens-decoration", "clues");
  editor.configure({ "sudoku.lenses": false });
  await expectCount(editor.page.locator(".codelens-decoration"), 0);
});

step("a missing or broken server says what to do", async () => {
  editor.configure({ "sudoku.server.path": "/nowhere/sudoku-ls" });
  await see(".notification-list-item-message", /no program at \/nowhere.*cargo install/);
  editor.configure({ "sudoku.server.path": editor.file });
  await see(".notification-list-item-message", /sudoku doesn't run.*cargo install/);
});
