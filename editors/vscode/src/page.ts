import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

/** The board's HTML. Nothing from a sudoku file goes in here: the script sets all of that as text. */
export function page(webview: vscode.Webview, root: vscode.Uri): string {
  const address = (file: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
  <link rel="stylesheet" href="${address("media/board.css")}">
  <link rel="stylesheet" href="${address("media/rules.css")}">
</head>
<body>
  <header>
    <h1 id="title"></h1>
    <button id="start" title="Add a copy to work in, which keeps these clues" hidden>Start solving</button>
    <button id="mark" title="Write each empty cell's candidates as pencil marks">Mark all</button>
    <button id="hint" title="?">Hint</button>
    <button id="explain">Explain</button>
    <button id="play">Play…</button>
  </header>
  <div id="scroller">
    <div id="sheet">
      <div id="columns" aria-hidden="true"></div>
      <div id="rows" aria-hidden="true"></div>
      <svg id="under" aria-hidden="true"></svg>
      <div id="grid" role="grid" tabindex="0" aria-labelledby="title"></div>
      <svg id="over" aria-hidden="true"></svg>
      <svg id="chain" aria-hidden="true"></svg>
    </div>
  </div>
  <p id="notes"></p>
  <p id="prospects" hidden></p>
  <div id="options">
    <label title="Show the digits that fit each empty cell, without writing them">
      <input id="candidates" type="checkbox">Candidates
    </label>
    <label title="A digit sets or clears a pencil mark, as it always does with Shift">
      <input id="marks-mode" type="checkbox">Marks mode <kbd id="marks-key">M</kbd>
    </label>
    <label title="Move on after each digit or dot, to copy a puzzle (Insert)">
      <input id="entry-mode" type="checkbox">Entry mode
    </label>
    <button id="set-rules" title="Add or remove a rule (+). Drag over cells to pick them">Rules…</button>
    <span id="notice" role="alert"></span>
  </div>
  <div id="player" hidden>
    <button id="previous" title="Left arrow">Back</button>
    <button id="pause" title="Space"></button>
    <button id="next" title="Right arrow">Next</button>
    <button id="stop" title="Escape">Stop</button>
    <span id="progress"></span>
    <label>Delay<input id="delay" type="range" min="50" max="3000" step="50"></label>
  </div>
  <p id="finish" role="status" hidden>★ Solved ★</p>
  <div id="caption" aria-live="polite" tabindex="0"></div>
  <div id="rule-menu" hidden>
    <div id="offers" role="group" aria-label="Rules to add"></div>
    <div id="question" hidden>
      <label><span id="asked"></span><input id="answer" autocomplete="off"></label>
      <button id="accept" title="Enter">Add</button>
    </div>
    <ul id="rules" aria-label="The grid's rules"></ul>
  </div>
  <script nonce="${nonce}" src="${address("dist/board.js")}"></script>
</body>
</html>`;
}
