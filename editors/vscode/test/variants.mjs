// Sets a variant puzzle: rules are typed, drawn, picked on the board, undone and removed.

import { expect, expectCount, expectLine, see, seeOnBoard } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const TEXT = `[sunday]\n@cage 15 r1c1 r1c2\n${". . . . . . . . .\n".repeat(9)}`;

const cell = (row, column) => editor.board.locator(`#cell-${(row - 1) * 9 + column - 1}`);
const button = (name) => editor.board.locator("#rule-menu").getByRole("button", { name });

/** Waits for the file's rule lines. */
function expectRules(...rules) {
  const written = async () => (await editor.lines()).filter((line) => line.startsWith("@"));
  return expect(async () => (await written()).join("\n"), rules.join("\n"));
}

/** Waits for the picked cells, in the order of their numbers. */
function expectPicked(names) {
  const read = (cells) =>
    cells
      .sort((a, b) => a.dataset.picked - b.dataset.picked)
      .map((picked) => picked.ariaLabel.split(":")[0])
      .join(" ");
  return expect(() => editor.board.locator("[data-picked]").evaluateAll(read), names);
}

/** Goes from middle to middle, a little off as a hand is. */
async function drag(...way) {
  const { mouse } = editor.page;
  for (const [index, place] of way.entries()) {
    const { x, y, width, height } = await cell(...place).boundingBox();
    await mouse.move(x + width * 0.58, y + height * 0.44, { steps: 3 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

step("a cage is drawn with its sum, and the cursor on it highlights its cells", async () => {
  await editor.open("variant.sudoku", TEXT);
  await editor.command("Sudoku: Open Board");
  await seeOnBoard("#over text", "15");
  await expectCount(editor.board.locator("#under polyline"), 1);
  await editor.goTo(2, 3);
  await expectCount(editor.board.locator(".ruled"), 2);
});

step("digits that miss the sum are a conflict as they are typed", async () => {
  await editor.goTo(3, 1);
  await editor.type("98");
  await expectLine(3, "9 8 . . . . . . .");
  await see(".squiggly-warning");
  await expectCount(editor.board.locator(".wrong"), 2);
  await cell(1, 2).click();
  await editor.press("6");
  await expectLine(3, "9 6 . . . . . . .");
  await expectCount(editor.board.locator(".wrong"), 0);
});

step("a drag picks a line, also diagonally, and dragging back drops a cell", async () => {
  await drag([5, 3], [5, 1], [7, 3], [8, 3], [7, 3]);
  await expectPicked("r5c3 r5c2 r5c1 r6c2 r7c3");
  await button("Thermometer").click();
  await expectRules("@cage 15 r1c1 r1c2", "@thermo r5c3-r5c1 r6c2 r7c3");
  await expectPicked("");
  await expectCount(editor.board.locator("#under polyline"), 2);
  await seeOnBoard("#cell-38[aria-selected=true]");
});

step("undo on the board takes the rule back", async () => {
  await editor.press("ControlOrMeta+z");
  await expectRules("@cage 15 r1c1 r1c2");
  await expectCount(editor.board.locator("#under polyline"), 1);
});

step("keys pick a cage, whose sum is asked for again if it is out of reach", async () => {
  await editor.press("ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown", "Enter");
  await expectPicked("r5c4 r5c5 r6c5");
  await seeOnBoard("#offers button:focus", "Killer cage");
  await editor.press("Enter", "4", "0", "Enter");
  await seeOnBoard("#notice", "40");
  await editor.press("Backspace", "Backspace", "7", "Enter");
  await expectRules("@cage 15 r1c1 r1c2", "@cage 7 r5c4 r5c5 r6c5");
  await seeOnBoard("#over text", "7");
});

step("clicks pick cells that lie apart, and Escape leaves the question and then all", async () => {
  await cell(9, 9).click();
  await cell(7, 7).click({ modifiers: ["ControlOrMeta"] });
  await cell(3, 7).click({ modifiers: ["Shift"] });
  await cell(7, 7).click({ modifiers: ["ControlOrMeta"] });
  await expectPicked("r9c9 r3c7");
  await button("Killer cage").click();
  await seeOnBoard("#answer:focus");
  await editor.press("Escape");
  await seeOnBoard("#offers button:focus");
  await editor.press("Escape", "4");
  await expectPicked("");
  await expectLine(12, ". . . . . . . . 4");
});

step("a digit ends the picking, and goes to the last cell", async () => {
  await drag([2, 4], [2, 6]);
  await expectPicked("r2c4 r2c5 r2c6");
  await editor.press("3");
  await expectLine(5, ". . . . . 3 . . .");
  await expectPicked("");
});

step("with nothing picked, a rule for the whole grid is added and named", async () => {
  await editor.board.getByRole("button", { name: "Rules…" }).click();
  await button("Anti-knight").click();
  await seeOnBoard("#notes", "Anti-knight");
  await expectRules("@cage 15 r1c1 r1c2", "@cage 7 r5c4 r5c5 r6c5", "@anti-knight");
});

step("a rule is removed on the board", async () => {
  await editor.press("+");
  await button("Remove the cage at r1c1").hover();
  await expectCount(editor.board.locator(".ruled"), 2);
  await button("Remove the cage at r1c1").click();
  await expectRules("@cage 7 r5c4 r5c5 r6c5", "@anti-knight");
  await expectCount(editor.board.locator("#rules li"), 2);
  await editor.press("Escape");
  await seeOnBoard("#caption");
});

step("the shapes move with the cells while steps are played", async () => {
  const sum = editor.board.locator("#over text");
  const isIn = async (row, column) => {
    const [label, { x, y, width }] = [
      await sum.boundingBox(),
      await cell(row, column).boundingBox(),
    ];
    return [label.x - x, label.y + label.height / 2 - y].every((at) => at > 0 && at < width);
  };
  await expect(() => isIn(5, 4), true);
  await editor.board.getByRole("button", { name: "Play…" }).click();
  await editor.answer("transpose");
  await editor.board.getByRole("button", { name: "Next" }).click();
  await expect(() => isIn(4, 5), true);
  await editor.press("Escape");
  await expect(() => isIn(5, 4), true);
});
