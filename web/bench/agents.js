// Times SF-HRP agents in wasm beside mistreevous, in one process. docs/performance.md gives the method.
import assert from "node:assert/strict";
import process from "node:process";
import { memory, ours } from "./agents-ours.js";
import { STYLES, theirs } from "./agents-theirs.js";
import { flatTree, randomHistory, randomTree } from "./agents-trees.js";

const ROUNDS = 7;
const ROUND_MS = 15;

const BUSY = { changes: 0.8, ends: 0.05 };
const QUIET = { changes: 0.02, ends: 0.05 };
const STILL = { changes: 0, ends: 0 };
const REPEATING = { changes: 0, ends: 1 };

const TREES = [
  { agents: 100, ...randomTree({ width: 3, depth: 2, facts: 8 }) },
  { agents: 20, ...randomTree({ width: 10, depth: 2, facts: 32 }) },
  { agents: 4, ...randomTree({ width: 10, depth: 3, facts: 256 }) },
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toPrecision(3));

/** The lesser of two clocks: other programs swell the wall's, and the collector's threads swell the processor's. */
function milliseconds(crowd, ticks) {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  for (let tick = 0; tick < ticks; tick++) crowd.tick();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

/** The median nanoseconds a decision of each crowd, over rounds in which they take turns. */
function race(crowds) {
  const lengths = crowds.map((crowd) => {
    let ticks = 1;
    for (let warm = 0; warm < 3; warm++)
      while (milliseconds(crowd, ticks) < ROUND_MS) ticks = Math.ceil(ticks * 1.5);
    return ticks;
  });
  const rounds = Array.from({ length: ROUNDS }, () =>
    crowds.map((crowd, at) => (milliseconds(crowd, lengths[at]) * 1e6) / lengths[at] / crowd.actions.length),
  );
  crowds.forEach((crowd) => crowd.free?.());
  return crowds.map((_, at) => rounded(median(rounds.map((round) => round[at]))));
}

/** Plays the whole history in step, and returns the share of decisions at which the action changes. */
function checkAgreement(crowds, { ticks, agents }) {
  let switches = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const before = crowds[0].actions.slice();
    crowds.forEach((crowd) => crowd.tick());
    for (const crowd of crowds)
      assert.deepEqual(crowd.actions, crowds[0].actions, `they differ at tick ${tick}`);
    if (tick > 0) switches += before.filter((action, at) => action !== crowds[0].actions[at]).length;
  }
  return switches / (ticks - 1) / agents;
}

/** The growth of both heaps. The first batch fills the gaps that reading has left in the module's memory. */
function bytesAnAgent({ spawn }, count) {
  const used = () => (globalThis.gc(), process.memoryUsage().heapUsed + memory.buffer.byteLength);
  const batch = () => Array.from({ length: count }, (_, number) => spawn(number));
  const [first, before, second, after] = [batch(), used(), batch(), used()];
  return { bytes: rounded((after - before) / count), agents: [...first, ...second] };
}

function weigh() {
  const weighed = TREES.map((tree) => {
    const { length } = tree.rules;
    const own = bytesAnAgent(ours(tree), Math.ceil(200_000 / length));
    return { length, own, other: bytesAnAgent(theirs(tree, "resets"), Math.ceil(2000 / length)).bytes };
  });
  // Only now, so that no batch is put in the room of another.
  weighed.forEach(({ own }) => own.agents.forEach((agent) => agent.free()));
  return weighed.map(({ length, own, other }) => [
    `${length} rules`,
    { ours: own.bytes, mistreevous: other },
  ]);
}

function compare(tree) {
  const [own, others] = [ours(tree), STYLES.map((style) => theirs(tree, style))];
  return Object.entries({ busy: BUSY, quiet: QUIET }).map(([name, pace]) => {
    const history = randomHistory(tree, tree.agents, pace);
    const crowds = [
      own.crowd(history),
      own.crowd(history, true),
      ...others.map(({ crowd }) => crowd(history)),
    ];
    const switches = checkAgreement(crowds, history);
    const [time, polling, ...times] = race(crowds);
    const row = { "switches %": rounded(switches * 100), ours: time };
    STYLES.forEach((style, at) => (row[style] = times[at]));
    const ratio = (own) => rounded(Math.min(...times) / own);
    return [
      `${tree.rules.length} rules, ${name}`,
      { ...row, ratio: ratio(time), "ratio if polled": ratio(polling) },
    ];
  });
}

/** All in one race, so that the rows can be compared. */
function scale(rows) {
  const paces = Object.entries({ busy: BUSY, quiet: QUIET, still: STILL, repeating: REPEATING });
  const crowds = rows.flatMap(([agents, tree]) => {
    const { crowd } = ours(tree);
    return paces.map(([, pace]) => crowd(randomHistory(tree, agents, pace)));
  });
  const times = race(crowds);
  return rows.map(([agents, tree, note = ""]) => [
    `${agents} agents, ${tree.rules.length} rules${note}`,
    Object.fromEntries(paces.map(([name]) => [name, times.shift()])),
  ]);
}

function show(title, rows) {
  console.log(title);
  console.table(Object.fromEntries(rows));
}

show("Bytes an agent", weigh());
show(
  "Nanoseconds a decision. A ratio sets mistreevous's fastest style against ours.",
  TREES.flatMap(compare),
);
show(
  "Nanoseconds a decision, ours",
  scale([
    ...[100, 1000, 10_000].map((agents) => [agents, TREES[0]]),
    [100, TREES[2]],
    [100, randomTree({ width: 10, depth: 4, facts: 2048 })],
    ...[10, 10_000].map((size) => [100, flatTree(size), " in one plan"]),
  ]),
);
