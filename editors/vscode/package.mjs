// Packs the extension with a server inside: `npm run package -- [OPTIONS OF vsce package]`.
// SUDOKU_LS names the server to pack. Without it, one is built with the profile `dist`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

function buildServer() {
  const messages = execFileSync(
    "cargo",
    ["build", "--profile=dist", "--locked", "--message-format=json-render-diagnostics"],
    { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] },
  );
  const lines = messages.trim().split("\n");
  return lines.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

const server = process.env.SUDOKU_LS || buildServer();
const packed = path.join("server", server.endsWith(".exe") ? "sudoku-ls.exe" : "sudoku-ls");
fs.rmSync("server", { recursive: true, force: true });
fs.cpSync(server, packed, { dereference: true });
for (const license of fs.readdirSync("../..").filter((name) => name.startsWith("LICENSE"))) {
  fs.cpSync(path.join("../..", license), path.join("server", license));
}

const vsce = ["node_modules/@vscode/vsce/vsce", "package", "--no-dependencies", "--skip-license"];
const options = ["--allow-missing-repository", "--out", "sudoku-ls.vsix", ...process.argv.slice(2)];
execFileSync(process.execPath, [...vsce, ...options], { stdio: "inherit" });
