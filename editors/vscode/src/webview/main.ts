// The board's page: draws what the extension sends, and reports clicks and keys.

import type { FromPage, ToPage } from "../messages";
import type { Board } from "../protocol";
import { draw } from "./draw";
import { Player } from "./player";

/** Two keys within this many milliseconds can spell one symbol, such as 12. */
const SPELLING_TIME = 1000;
const CLEARING_KEYS = ["Backspace", "Delete", " ", ".", "_", "0"];
const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const host = acquireVsCodeApi();
const send = (message: FromPage) => host.postMessage(message);
const element = (id: string) => document.getElementById(id) as HTMLElement;
const grid = element("grid");
const pencilMarks = element("pencil-marks") as HTMLInputElement;
const delay = element("delay") as HTMLInputElement;

const player = new Player(render);
let board: Board | null = null;
let selected: number | null = null;
let lastKey: KeyboardEvent | undefined;

function render(): void {
  const picture = player.picture ?? board?.picture;
  grid.classList.toggle("stale", !board);
  element("caption").textContent = picture?.caption ?? "Put the cursor in a grid to see it here.";
  element("player").hidden = !player.picture;
  element("pause").textContent = player.paused ? "Play" : "Pause";
  element("progress").textContent = `${player.index} / ${player.pictures.length - 1}`;
  if (!board || !picture) return;
  element("title").textContent = board.title;
  draw(grid, picture, {
    symbols: board.symbols,
    selected: player.picture ? null : selected,
    pencilMarks: pencilMarks.checked,
  });
}

function showBoard(next: Board | null): void {
  const sameGrid = next?.title === board?.title;
  if (!sameGrid || next?.version !== board?.version) player.stop();
  // With the focus here, the text's cursor lags behind the arrow keys.
  if (!sameGrid || !document.hasFocus()) selected = next?.cursor ?? null;
  board = next;
}

function select(cell: number): void {
  selected = cell;
  lastKey = undefined;
  send({ kind: "select", cell });
  render();
}

function pressOnBoard(event: KeyboardEvent, { symbols }: Board): boolean {
  const arrow = ARROWS[event.key];
  if (arrow) {
    const size = symbols.length;
    const wrap = (line: number) => (line + size) % size;
    const moved = (cell: number) =>
      wrap(Math.floor(cell / size) + arrow[0]) * size + wrap((cell % size) + arrow[1]);
    select(selected === null ? 0 : moved(selected));
    return true;
  }
  const before = lastKey && event.timeStamp - lastKey.timeStamp < SPELLING_TIME ? lastKey.key : "";
  const find = (text: string) => symbols.find((s) => s.toUpperCase() === text.toUpperCase());
  const clearing = CLEARING_KEYS.includes(event.key) ? "" : undefined;
  const symbol = find(before + event.key) ?? find(event.key) ?? clearing;
  lastKey = event;
  if (selected === null || symbol === undefined) return false;
  send({ kind: "write", cell: selected, symbol });
  return true;
}

function pressOnPlayer({ key }: KeyboardEvent): boolean {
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
  else return false;
  return true;
}

/** Says whether the key meant something here. */
function press(event: KeyboardEvent): boolean {
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return pressShortcut(event);
  if (event.target !== grid) return false;
  if (player.picture) return pressOnPlayer(event);
  return board !== null && pressOnBoard(event, board);
}

document.addEventListener("keydown", (event) => {
  if (!press(event)) return;
  event.preventDefault();
  event.stopPropagation();
});

grid.addEventListener("pointerdown", ({ target }) => {
  const cell = (target as HTMLElement).closest<HTMLElement>("[data-index]");
  if (cell && board && !player.picture) select(Number(cell.dataset.index));
});

const buttons = {
  hint: () => send({ kind: "hint" }),
  explain: () => send({ kind: "explain" }),
  play: () => send({ kind: "play" }),
  previous: () => player.step(-1),
  pause: () => player.toggle(),
  next: () => player.step(1),
  stop: () => player.stop(),
};
for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);

pencilMarks.addEventListener("change", () => {
  send({ kind: "setting", name: "pencilMarks", value: pencilMarks.checked });
});
delay.addEventListener("change", () => {
  send({ kind: "setting", name: "delay", value: delay.valueAsNumber });
});

// The keys belong to the grid, unless the user has tabbed to a control.
document.addEventListener("click", ({ detail }) => detail > 0 && grid.focus());
window.addEventListener("focus", () => document.activeElement === document.body && grid.focus());

window.addEventListener("message", ({ data: message }: MessageEvent<ToPage>) => {
  if (message.kind === "board") {
    showBoard(message.board);
  } else if (message.kind === "play") {
    player.start(message.pictures);
    grid.focus();
  } else {
    delay.valueAsNumber = player.delay = message.delay;
    delay.title = `${message.delay} ms`;
    pencilMarks.checked = message.pencilMarks;
  }
  render();
});

send({ kind: "ready" });
