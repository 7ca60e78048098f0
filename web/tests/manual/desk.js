// A reader's folder, with the command on the path.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { expect, PROGRAM } from "../playground.js";

/** A tournament takes minutes, so only a game or so of each shard is played. */
const PLANARIUM = `
planarium() {
  if [ "$1" = tournament ]; then
    case "$*" in
      *--merge*) set -- "$@" --seeds 1 ;;
      *--shard*) set -- $(echo "$*" | sed -E 's|(--shard [0-9]+/[0-9]+)|\\1000|') --seeds 1 ;;
      *) set -- "$@" --seeds 1 --shard 1/1000 ;;
    esac
  fi
  "$PROGRAM" "$@"
}`;

export class Desk {
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /** Files by their names. */
  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
    return this;
  }

  /** A folder or a file of `examples`. */
  copy(example, name = ".") {
    cpSync(`../examples/${example}`, join(this.folder, name), { recursive: true });
    return this;
  }

  read = (name) => readFileSync(join(this.folder, name), "utf8");

  /** Runs a script, which must end with this status, and gives all that it printed. */
  shell(script, status = 0) {
    const lines = `set -eo pipefail\n${PLANARIUM}\n${script.replaceAll("dist/bin/planarium", "planarium")}`;
    const env = { ...process.env, PROGRAM: resolve(PROGRAM), NO_COLOR: "1" };
    const done = spawnSync("bash", ["-c", lines], { cwd: this.folder, env, encoding: "utf8" });
    expect(done.status, `${script}\n${done.stderr}`).toBe(status);
    return done.stdout + done.stderr;
  }

  /** The files have no error and no warning. */
  checks(files) {
    expect(this.shell(`planarium check ${files}`)).toBe("");
  }

  /** The folder is a scenario that checks and plays. */
  plays() {
    this.checks(".");
    this.shell("planarium run . --ticks 3");
  }
}
