// Real VS Code with the packed extension, served by code-server to Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const TIMEOUT = Number(process.env.SUDOKU_TEST_TIMEOUT ?? 90_000);
const QUIET = JSON.parse(fs.readFileSync(new URL("../try-settings.json", import.meta.url)));

/** Runs `check` until it no longer throws. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export class Editor {
  home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-ls-")));

  /** Opens a copy of `file`. */
  async start(file, settings = {}, viewport = { width: 1280, height: 900 }) {
    const inHome = (...names) => path.join(this.home, ...names);
    this.file = inHome("puzzles", path.basename(file));
    fs.cpSync(file, this.file);
    this.configure({ ...QUIET, ...settings }, "User");
    this.configure({});

    const profile = ["--user-data-dir", inHome("data"), "--extensions-dir", inHome("extensions")];
    const homes = { XDG_CONFIG_HOME: this.home, XDG_DATA_HOME: this.home };
    const env = { ...process.env, ...homes, EXTENSIONS_GALLERY: "{}" };
    execFileSync("code-server", [...profile, "--install-extension", process.env.VSIX], { env });
    const disabled = "proxy workspace-trust getting-started-override telemetry update-check";
    const options = disabled.split(" ").map((feature) => `--disable-${feature}`);
    options.push("--bind-addr", "127.0.0.1:0", "--auth", "none");
    const stdio = ["ignore", "pipe", "ignore"];
    this.server = spawn("code-server", [...profile, ...options], { env, stdio, detached: true });
    const address = await this.#address();

    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    this.page = await this.browser.newPage({ viewport });
    this.page.setDefaultTimeout(TIMEOUT);
    const uri = `vscode-remote://${new URL(address).host}${this.file}`;
    const payload = JSON.stringify([["openFile", uri]]);
    const query = new URLSearchParams({ folder: path.dirname(this.file), payload });
    await this.page.goto(`${address}?${query}`);
    await this.page.locator(".view-line").first().waitFor();
    this.board = this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  /** Loads the page again, without asking for a file as the first address did. */
  async reload() {
    const address = new URL(this.page.url());
    address.searchParams.delete("payload");
    await this.page.goto(address.href);
  }

  async #address() {
    for await (const line of readline.createInterface(this.server.stdout)) {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) {
        setImmediate(() => this.server.stdout.resume());
        return address;
      }
    }
    throw new Error("code-server didn't start");
  }

  async stop() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Replaces the machine's settings, the only ones that code-server watches on the disk. */
  configure(settings, scope = "Machine") {
    const folder = path.join(this.home, "data", scope);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, "settings.json"), JSON.stringify(settings));
  }

  /** The text on the screen, without inlay hints. */
  lines() {
    return this.page.locator(".editor-instance .view-line").evaluateAll((lines) =>
      lines
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => [...line.querySelectorAll("span > span:not([class*=dyn-rule])")])
        .map((spans) => spans.map((span) => span.textContent).join(""))
        .map((text) => text.replaceAll("\u00a0", " ")),
    );
  }

  /** Writes a file beside the first, and opens it in the first group. */
  async open(name, text) {
    this.file = path.join(this.home, "puzzles", name);
    fs.writeFileSync(this.file, text);
    await this.page.locator(".editor-group-container .tab.active").first().click();
    await this.page.locator(".command-center-center").click();
    name = path.basename(name);
    await this.answer(this.file, name);
    // The tab is there before the text is, and VS Code drops keys in between.
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`).waitFor();
    await this.cursorAt(1, 1);
  }

  type(text) {
    return this.page.keyboard.type(text, { delay: 20 });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types into the open prompt, and accepts the item that starts with `item`. */
  async answer(text, item = text) {
    await this.page.locator(".quick-input-box input").fill(text);
    const focused = this.page.locator(".quick-input-list .monaco-list-row.focused");
    await focused.filter({ hasText: item }).waitFor();
    await this.press("Enter");
  }

  async command(title) {
    await this.page.locator(".command-center-center").click();
    await this.answer(`>${title}`, title);
  }

  async goTo(line, column) {
    await this.page.locator(".tab", { hasText: path.basename(this.file) }).click();
    await this.page.locator(".command-center-center").click();
    await this.answer(`:${line}:${column}`, `line ${line}`);
    await this.cursorAt(line, column);
  }

  async cursorAt(line, column) {
    await this.page.getByText(`Ln ${line}, Col ${column}`, { exact: true }).waitFor();
  }

  /** Opens the light bulb and moves to the action that starts with `title`. */
  async findAction(title) {
    const rows = this.page.locator(".action-widget .monaco-list-row");
    // The menu closes whenever diagnostics arrive.
    await eventually(async () => {
      if ((await rows.count()) === 0) await this.press("ControlOrMeta+.");
      const focused = await rows.and(this.page.locator(".focused")).innerText({ timeout: 5000 });
      if (focused.trim().startsWith(title)) return;
      await this.press("ArrowDown");
      throw new Error(`No action "${title}" among ${await rows.allInnerTexts()}`);
    });
  }

  async act(title) {
    await this.findAction(title);
    await this.press("Enter");
  }
}
