// Follows a chain on the board, and selects its notation.

import { expect, expectCount, seeOnBoard } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

/** Its second deduction is a W-Wing: five links, the first of them within r1c9. */
const STUCK = "257613...148.2.3566938457..589.3...772658..3.431.9.5.837.15....96.37...5815.62.73";

step("a chain's links are numbered arrows, strong and weak", async () => {
  await editor.open("chain.sudoku", `${STUCK}\n`);
  await editor.command("Sudoku: Explain the Solution");
  await seeOnBoard("#progress", /^0 \/ \d/);
  for (let count = 0; count < 2; count++) {
    await editor.board.getByRole("button", { name: "Next" }).click();
  }
  await seeOnBoard("#caption", "W-Wing");
  await expectCount(editor.board.locator(".link.strong"), 3);
  await expectCount(editor.board.locator(".link.weak"), 2);
  await expect(
    async () => (await editor.board.locator(".badge").allTextContents()).join(""),
    "12345",
  );
  await seeOnBoard("#cell-8 .off", "4");
  await seeOnBoard("#cell-8 .on", "9");
});

step("its notation is a line to select, and the player's keys still work", async () => {
  const notation = editor.board.locator("#caption > div").last();
  await notation.click({ clickCount: 3 });
  const selection = () => notation.evaluate((line) => line.ownerDocument.getSelection().toString());
  await expect(async () => /^\(4=9\)r1c9 .* => r1c7,r7c9<>4\s*$/.test(await selection()), true);
  await editor.press("ArrowLeft");
  await seeOnBoard("#progress", /^1 \//);
  await editor.press("Escape");
  await seeOnBoard("#options");
});
