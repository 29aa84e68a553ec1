// Renames and compares files, follows links, and jumps about in a collection.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, expectLine, see } from "./looking.mjs";
import { editor, step } from "./steps.mjs";

const PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

step("renaming a file updates the references to it", async () => {
  fs.writeFileSync(path.join(path.dirname(editor.file), "before.sudoku"), PAPER);
  await editor.open("attempt.sudoku", `@givens before.sudoku\n${PAPER}\n`);
  await see(".codelens-decoration", /30\sgivens/);
  await editor.page.getByRole("treeitem", { name: "before.sudoku" }).click();
  await editor.press("F2");
  await editor.page.locator(".explorer-item input").fill("after.sudoku");
  await editor.press("Enter");
  await editor.page.getByRole("button", { name: "OK", exact: true }).click();
  await editor.page.locator(".tab", { hasText: "attempt.sudoku" }).click();
  await expectLine(1, "@givens after.sudoku");
});

step("Go to Definition stays in a linked folder", async () => {
  const outside = path.join(editor.home, "outside");
  fs.mkdirSync(outside);
  fs.writeFileSync(path.join(outside, "target.sudoku"), PAPER);
  fs.symlinkSync(outside, path.join(path.dirname(editor.file), "linked"));
  await editor.open("through.sudoku", `@from linked/target.sudoku\n${PAPER}\n`);
  await editor.goTo(1, 10);
  await editor.press("F12");
  await see(".breadcrumbs-control", /linked.*target\.sudoku/s);
});

step("a rename leaves the old side of a diff alone", async () => {
  const folder = path.join(path.dirname(editor.file), "kept");
  const git = (...words) => execFileSync("git", ["-C", folder, ...words], { stdio: "ignore" });
  const [source, recipe] = [`[B]\n${PAPER}\n`, `@from source.sudoku#B\n${PAPER}\n`];
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "source.sudoku"), source);
  fs.writeFileSync(path.join(folder, "recipe.sudoku"), recipe);
  git("init");
  git("add", ".");
  await editor.open("kept/recipe.sudoku", `${recipe}# changed\n`);
  await editor.page.getByRole("button", { name: "Open Changes" }).first().click();
  await see(".tab.active", "Working Tree");
  await editor.open("kept/source.sudoku", source);
  await editor.goTo(1, 2);
  await editor.press("F2");
  await editor.page.locator(".rename-input:visible").fill("C");
  await editor.press("Enter");
  const firstLine = () =>
    fs.readFileSync(path.join(folder, "recipe.sudoku"), "utf8").split("\n")[0];
  await expect(firstLine, "@from source.sudoku#C");
});

step("Go to Line stays on its line while the lenses of a collection arrive", async () => {
  await editor.open("collection.sudoku", `${PAPER}\n`.repeat(50_000));
  for (const line of [25_000, 40_000]) {
    await editor.goTo(line, 1);
    const lensesInView = editor.page.locator(".codelens-decoration:visible", {
      hasText: /30\sclues/,
    });
    await expect(async () => (await lensesInView.count()) > 5, true);
    await see(".line-numbers", String(line));
  }
});
