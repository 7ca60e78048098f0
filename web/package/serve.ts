#!/usr/bin/env node
// `npx planarium`: serves the playground on loopback.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = `Usage: npx planarium [--port N]

Serves the playground on this computer, at port 5173 or else a free one.
To solve, run or mark from a terminal, see "Commands" in its manual.`;

function refuse(message: string): never {
  console.error(`error: ${message}\n\n${USAGE}`);
  process.exit(2);
}

function readOptions(): { port?: string; help?: boolean } {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}

function serve(port: string | undefined): void {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
    refuse("a port is from 0 to 65535");
  const server = createServer(sirv(join(import.meta.dirname, "../site"), { etag: true, maxAge: 0 }));
  server.once("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" || port !== undefined) refuse(error.message);
    // Work is saved for each port, so the usual one is only given up if it must be.
    server.listen(0, "127.0.0.1");
  });
  server.on("listening", () =>
    console.log(`Planarium is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
  );
  server.listen(Number(port ?? 5173), "127.0.0.1");
}

const { port, help } = readOptions();
if (help) console.log(USAGE);
else serve(port);
