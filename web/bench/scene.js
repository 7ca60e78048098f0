// Times the treasure scene's replanning and its plots, in the page's module beside the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { examples, initSync, Playback, PlotExplorer, setSeed } from "../src/generated/wasm/engines.js";

const SEEDS = Number(process.argv[2] ?? 1000);
const REPLANNED_SEEDS = Math.min(40, SEEDS);

const here = import.meta.dirname;
const program = process.env.PLANARIUM_COMMAND ?? `${here}/../../dist/bin/planarium`;
const native = (...words) => JSON.parse(execFileSync(program, [...words, "--json"], { maxBuffer: 1 << 28 }));
initSync({ module: readFileSync(`${here}/../src/generated/wasm/engines_bg.wasm`) });
const { scenario } = examples().find(({ id }) => id === "treasure");

function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** The whole of each tick after the first in which a team finds a plan. A fresh run recalls no other's searches. */
function replans(seed) {
  const { events, digest } = native("run", "treasure", "--seed", String(seed));
  const found = events.filter(({ kind, tick }) => kind === "PLAN_FOUND" && tick > 0);
  const playback = new Playback(setSeed(scenario, seed));
  const times = [...new Set(found.map(({ tick }) => tick))].map((tick) => {
    playback.seek(tick - 1, Infinity);
    return timed(() => playback.seek(tick, Infinity))[1];
  });
  while (!playback.lookAhead(Infinity));
  playback.seek(playback.moment(0).length, Infinity);
  assert.equal(playback.moment(0).digest, digest);
  playback.free();
  return times;
}

const times = Array.from({ length: REPLANNED_SEEDS }, (_, at) => replans(at + 1))
  .flat()
  .toSorted((one, other) => one - other);
const quantile = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(2));
console.table({
  "A replan in wasm (target: a median under 10 ms)": {
    replans: times.length,
    "median ms": quantile(0.5),
    "95% ms": quantile(0.95),
    "worst ms": quantile(1),
  },
});

const [{ plots, endings }, nativeMs] = timed(() => native("plots", "treasure", "--seeds", String(SEEDS)));
const explorer = new PlotExplorer(scenario);
const [, wasmMs] = timed(() => explorer.play(SEEDS, Infinity));
assert.equal(explorer.tree().plots, plots.length);
const row = (ms) => ({ seeds: SEEDS, seconds: Number((ms / 1000).toFixed(2)), plots: plots.length });
console.table({ "Natively (target: 1,000 in under 20 s)": row(nativeMs), "In wasm": row(wasmMs) });

/** Whether anyone is attacked while holding it. */
function isFoughtFor(thing, deeds) {
  let holder = null;
  return deeds.some((deed) => {
    const [who, verb, whom] = deed.split(/[ ,.]/);
    if (deed.includes(`the ${thing}`)) holder = verb === "takes" ? who : null;
    return verb === "attacks" && whom === holder;
  });
}

const basic = {};
for (const { deeds, runs } of plots.filter(({ ending }) => ending.startsWith("team"))) {
  const name = `won, with a fight for ${["key", "chest"].filter((it) => isFoughtFor(it, deeds)).join(" and ") || "neither"}`;
  basic[name] = (basic[name] ?? 0) + runs;
}
console.table({ ...endings, ...basic });
