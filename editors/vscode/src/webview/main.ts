// The board's page: draws what the extension sends, and reports clicks and keys.

import type { Bookmark, FromPage, ToPage } from "../messages";
import type { Board, Mode } from "../protocol";
import { showCaption } from "./caption";
import { drawChain } from "./chain";
import { draw } from "./draw";
import { marksModeKey, shiftedDigit } from "./keyboard";
import { Player } from "./player";
import { hasProspectsToShow, showProspects } from "./prospects";
import { Setting } from "./setting";

/** Keys with longer names than a character that mean something in a cell. */
const NAMED_KEYS = /^(Arrow\w+|Enter|Backspace|Delete)$/;
/** Keys that go on with a hint or a play while the caption has the focus. */
const PLAYER_KEYS = /^(ArrowLeft|ArrowRight|Escape|\?)$/;
/** How long the reason for a refused key stays, in milliseconds. */
const NOTICE_TIME = 5000;

const host = acquireVsCodeApi<Bookmark>();
const send = (message: FromPage) => host.postMessage(message);
const element = (id: string) => document.getElementById(id) as HTMLElement;
const grid = element("grid");
const caption = element("caption");
const candidates = element("candidates") as HTMLInputElement;
const marksMode = element("marks-mode") as HTMLInputElement;
const entryMode = element("entry-mode") as HTMLInputElement;
const delay = element("delay") as HTMLInputElement;

// The keys belong to the grid, unless the user has tabbed to a control or selected some text.
const focusGrid = () => grid.focus({ preventScroll: true });
const player = new Player(render);
const setting = new Setting({ grid, send, render, focusGrid });
let board: Board | null = null;
/** The file and the title of the last grid that was shown. */
let gridName = "";
let selected: number | null = null;
let mode: Mode = "board";
let isExplaining = false;
/** Whether the grid is solved, by the user and not just as a file had it. */
let isFinished = false;
/** Space runs the player, so right after that it is not meant for a cell. */
let wasPlaying = false;
let noticeTimer: number | undefined;

function render(): void {
  const isPlaying = player.picture !== undefined;
  const picture = player.picture ?? board?.picture;
  wasPlaying ||= isPlaying;
  grid.classList.toggle("stale", !board);
  grid.classList.toggle("finished", isFinished && !isPlaying);
  grid.classList.toggle("marking", mode === "marks");
  entryMode.checked = mode === "entry";
  marksMode.checked = mode === "marks";
  element("finish").hidden = !isFinished || isPlaying;
  element("start").hidden = !board?.canStart;
  showCaption(caption, picture?.caption ?? "Put the cursor in a grid to see it here.");
  caption.hidden = setting.isOpen;
  element("rule-menu").hidden = !setting.isOpen;
  element("rule-menu").classList.toggle("tall", setting.isTall);
  element("options").hidden = isPlaying;
  element("player").hidden = !isPlaying;
  element("pause").textContent = player.paused ? "Play" : "Pause";
  element("progress").textContent = `${player.index} / ${player.pictures.length - 1}`;
  if (!board || !picture) return element("chain").replaceChildren();
  element("marks-key").textContent = marksModeKey(board.symbols);
  element("title").textContent = board.title;
  const ruleAtCursor = board.ruleAtCursor === null ? undefined : board.rules[board.ruleAtCursor];
  const ruled = setting.pointed.length > 0 ? setting.pointed : ruleAtCursor?.cells;
  const chosen = setting.picker.head ?? selected;
  // Whoever copies a puzzle in would see a part of its solution.
  const isSetting = mode !== "entry" && hasProspectsToShow(picture.cells);
  showProspects(
    element("prospects"),
    mode === "entry" || setting.isOpen ? [] : picture.cells,
    chosen,
  );
  draw(element("sheet"), picture, {
    symbols: board.symbols,
    // With no cell at the cursor, keys go to the first.
    selected: isPlaying ? null : (chosen ?? (document.hasFocus() ? 0 : null)),
    showsCandidates: candidates.checked || isSetting || (isPlaying && isExplaining),
    picked: setting.picker.cells,
    ruled: isPlaying ? [] : (ruled ?? []),
  });
  drawChain(element("chain"), grid, picture.links);
}

function showBoard(next: Board | null, bookmark: Bookmark | null): void {
  const name = next && bookmark ? `${bookmark.uri} ${next.title}` : gridName;
  const before = name === gridName ? board : null;
  // A hint changes the caption and not the version. So does a late verdict, which marks no cells.
  const isNewHint =
    next?.picture.caption !== before?.picture.caption &&
    next?.picture.cells.some((cell) => cell.mark);
  const isSame = next?.version === before?.version && !isNewHint;
  const isAttempt = next?.picture.cells.some((cell) => cell.entered) ?? false;
  const wasOpen = before !== null && (isFinished || !before.isSolved);
  isFinished = next !== null && next.isSolved && (isAttempt || wasOpen);
  if (name !== gridName) mode = "board";
  if (bookmark) host.setState(bookmark);
  const isSameGrid = name === gridName;
  [board, gridName] = [next, name];
  setting.follow(next, selected, isSameGrid);
  if (!next || !isSame) player.stop();
}

function showNotice(text: string): void {
  element("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (element("notice").textContent = ""), NOTICE_TIME);
}

function run(kind: "start" | "mark" | "hint" | "explain" | "play"): void {
  player.stop();
  setting.close();
  send({ kind });
}

function toggleMode(other: Mode): void {
  mode = mode === other ? "board" : other;
  render();
}

function pressInCell(name: string, keyMode: Mode): void {
  setting.dropPicked();
  send({ kind: "key", name, mode: keyMode });
}

function pressOnBoard(event: KeyboardEvent, { symbols }: Board): boolean {
  const { key } = event;
  const mark = shiftedDigit(event, symbols);
  if (mark) {
    pressInCell(mark, "marks");
  } else if (key === "Insert") {
    toggleMode("entry");
  } else if (key.toUpperCase() === marksModeKey(symbols)) {
    toggleMode("marks");
  } else if (key === "Escape" && mode !== "board") {
    toggleMode(mode);
  } else if (key.length !== 1 && !NAMED_KEYS.test(key)) {
    return false;
  } else if (key !== " " || !wasPlaying) {
    wasPlaying = false;
    pressInCell(key, mode);
  }
  return true;
}

function pressOnPlayer(key: string): boolean {
  if (key === " ") player.toggle();
  else if (key === "ArrowLeft") player.step(-1);
  else if (key === "ArrowRight") player.step(1);
  else if (key === "Escape") player.stop();
  else return false;
  return true;
}

function pressShortcut({ key, shiftKey }: KeyboardEvent): boolean {
  if (key.toLowerCase() === "z") send({ kind: shiftKey ? "redo" : "undo" });
  else if (key === "y") send({ kind: "redo" });
  else if (key === "s") send({ kind: "save" });
  else return false;
  return true;
}

/** Says whether the key meant something here. */
function press(event: KeyboardEvent): boolean {
  if (event.altKey) return false;
  if (board && !player.picture && setting.pressKey(event)) return true;
  // A field that is being typed in has its own undo.
  if (event.target === element("answer")) return false;
  if (event.ctrlKey || event.metaKey) return pressShortcut(event);
  // In the caption, the other keys scroll.
  const isForBoard =
    event.target === grid || (event.target === caption && PLAYER_KEYS.test(event.key));
  if (!isForBoard || !board) return false;
  if (event.key === "?") run("hint");
  else return player.picture ? pressOnPlayer(event.key) : pressOnBoard(event, board);
  return true;
}

document.addEventListener("keydown", (event) => {
  if (!press(event)) return;
  event.preventDefault();
  event.stopPropagation();
});

grid.addEventListener("pointerdown", (event) => {
  const cell = (event.target as HTMLElement).closest<HTMLElement>("[data-index]");
  if (!cell || !board || player.picture) return;
  const index = Number(cell.dataset.index);
  if (!setting.pressPointer(event, index)) {
    [selected, wasPlaying] = [index, false];
    send({ kind: "select", cell: selected });
    setting.follow(board, selected, true);
  }
  render();
});

const buttons = {
  start: () => run("start"),
  mark: () => run("mark"),
  "set-rules": () => setting.toggleMenu(),
  hint: () => run("hint"),
  explain: () => run("explain"),
  play: () => run("play"),
  previous: () => player.step(-1),
  pause: () => player.toggle(),
  next: () => player.step(1),
  stop: () => player.stop(),
};
for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);

entryMode.addEventListener("change", () => toggleMode("entry"));
marksMode.addEventListener("change", () => toggleMode("marks"));
candidates.addEventListener("change", () => {
  send({ kind: "setting", name: "pencilMarks", value: candidates.checked });
});
delay.addEventListener("change", () => {
  send({ kind: "setting", name: "delay", value: delay.valueAsNumber });
});

document.addEventListener("click", ({ detail }) => {
  const isCopying = document.activeElement === caption && !getSelection()?.isCollapsed;
  if (detail > 0 && !isCopying && !setting.contains(document.activeElement)) focusGrid();
});
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) focusGrid();
  render();
});

// A chain's arrows are drawn to measure.
new ResizeObserver(render).observe(grid);

window.addEventListener("message", ({ data: message }: MessageEvent<ToPage>) => {
  switch (message.kind) {
    case "board":
      selected = message.selected;
      showBoard(message.board, message.bookmark);
      break;
    case "select":
      selected = message.cell;
      break;
    case "located":
      setting.located(message.cell);
      break;
    case "offers":
      setting.showOffers(message.turn, message.offers);
      break;
    case "ruleAdded":
      showNotice("");
      setting.close();
      break;
    case "notice":
      showNotice(message.text);
      break;
    case "play":
      setting.close();
      isExplaining = message.isExplanation;
      // An explanation is to be read, at the reader's own pace.
      player.start(message.pictures, isExplaining);
      focusGrid();
      break;
    case "settings":
      delay.valueAsNumber = player.delay = message.delay;
      delay.title = `${message.delay} ms`;
      candidates.checked = message.pencilMarks;
  }
  render();
});

send({ kind: "ready" });
