#!/usr/bin/env node
// The server that SUDOKU_LS names, with all that it says 300 ms late.

import { spawn } from "node:child_process";

const DELAY = 300;

const stdio = ["inherit", "pipe", "inherit"];
const server = spawn(process.env.SUDOKU_LS, process.argv.slice(2), { stdio });
server.stdout.on("data", (chunk) => setTimeout(() => process.stdout.write(chunk), DELAY));
