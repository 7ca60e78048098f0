// Times `solve` in wasm beside the native command. The arguments are domains and problems, in pairs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { loadPlanner } from "../../dist/npm/index.js";

const ROUNDS = 21;

const here = import.meta.dirname;
const planner = await loadPlanner();

function solve(domain, problem, optimal) {
  const planning = planner.start(domain, problem, { optimal });
  planning.step(Infinity);
  return planning.finish();
}

function time(work) {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return Number((performance.now() - start).toFixed(2));
  });
  return { first: times[0], median: times.toSorted((a, b) => a - b)[ROUNDS >> 1] };
}

const [paths, rows] = [process.argv.slice(2), {}];
for (let at = 0; at + 1 < paths.length; at += 2) {
  const files = paths.slice(at, at + 2);
  const [domain, problem] = files.map((file) => readFileSync(file, "utf8"));
  for (const flags of [[], ["--optimal"]]) {
    const inWasm = () => solve(domain, problem, flags.length > 0);
    const native = () =>
      execFileSync(`${here}/../../dist/bin/planarium`, ["solve", "--json", ...files, ...flags], {
        stdio: "pipe",
      });
    const { first, median } = time(inWasm);
    assert.deepEqual(inWasm().plan, JSON.parse(native()).plan);
    rows[[basename(files[1]), ...flags].join(" ")] = {
      "wasm, first ms": first,
      "wasm, median ms": median,
      "native process, median ms": time(native).median,
    };
  }
}
console.table(rows);
