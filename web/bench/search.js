// Times the page during a long search, and the debugger at a million nodes, in Chromium and by the page's own clock.
// NODES sets another size. ADDRESS names a server that is running already, in place of the built site.
import { chromium } from "@playwright/test";
import { Buffer } from "node:buffer";
import process from "node:process";
import { preview } from "vite";
import { launchOptions } from "../tests/chromium.js";
import { source } from "../tests/playground.js";

const NODES = Number(process.env.NODES ?? 1_000_000);
const PRESSES = 30;

/** A tower of twelve blocks is to be turned over. Breadth-first search meets its memory limit long before the goal. */
function files() {
  const blocks = Array.from({ length: 12 }, (_, index) => `b${index}`);
  const tower = (order) => order.slice(1).map((below, index) => `(on ${order[index]} ${below})`);
  const problem = `(define (problem towers) (:domain blocks) (:objects ${blocks.join(" ")} - block)
    (:init (hand-empty) (clear b0) ${tower(blocks).join(" ")} (table ${blocks.at(-1)}))
    (:goal (and ${tower([...blocks.slice(1), "b0"]).join(" ")})))`;
  const manifest = `format = 1\nworld = "problem"\n[[minds]]\nsources = ["blocks.pddl", "towers.pddl"]\nsearch = "bfs"\n`;
  const texts = {
    "scenario.toml": manifest,
    "blocks.pddl": source("blocks", "blocks.pddl"),
    "towers.pddl": problem,
  };
  return Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
}

/** Runs in the page. */
function installClocks() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
      ),
    );
  /** From the next click, as the system stamped it, until a frame is painted in which `read` gives something new. */
  window.timeClick = (read) => {
    const before = read();
    window.timed = new Promise((resolve) => {
      const listener = async ({ timeStamp }) => {
        let now;
        do now = await painted();
        while (read() === before);
        resolve(now - timeStamp);
      };
      addEventListener("click", listener, { once: true, capture: true });
    });
  };
}

/** Runs in the worker. A module's memory only grows, and its bindings look at it again whenever it has. */
function watchMemory() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  globalThis.memories = new Set();
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      globalThis.memories.add(this);
      return get.call(this);
    },
  });
}

const server = process.env.ADDRESS
  ? null
  : await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(300_000);
await page.addInitScript(installClocks);
const button = (name) => page.getByRole("button", { name, exact: true });

async function timeClick(target, read) {
  await page.evaluate(`window.timeClick(${read})`);
  await target.click();
  return page.evaluate(() => window.timed);
}

/** A tab of the sources is switched, for as long as something goes on. The worker has no part in the answer. */
async function latencies(goesOn) {
  const times = [];
  while (await goesOn(times.length)) {
    const tab = page.getByRole("tablist", { name: "Files" }).getByRole("tab", { selected: false }).first();
    times.push(await timeClick(tab, () => document.querySelector(".cm-content")?.ariaLabel));
  }
  return times;
}

const rows = {};
function record(name, times, target) {
  if (times.length === 0) throw new Error(`Nothing was measured: ${name}`);
  times.sort((one, other) => one - other);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  rows[name] = { samples: times.length, "median ms": median, "worst ms": worst, ...(target && { target }) };
}

await page.goto(`${process.env.ADDRESS ?? server.resolvedUrls.local[0]}#example=blocks&tick=0`);
await page.locator(".cm-content").waitFor();
await page.locator(".marks").waitFor();
const [worker] = page.workers();
await worker.evaluate(watchMemory);
record("Input, with the page idle", await latencies((count) => count < PRESSES));

await button("Open").click();
await page.locator("dialog input[type=file]").first().setInputFiles(files());
await page.getByRole("tab", { name: "towers.pddl" }).waitFor();

/** The last step of the paused tick's recording, with the latencies until it was whole. */
async function enter(way) {
  await page.evaluate(() => document.querySelector(".thinking")?.setAttribute("data-old", ""));
  await button(way).click();
  const times = await latencies(async () => !(await page.locator(".thinking:not([data-old])").isVisible()));
  await button("Last step").click();
  await page.waitForFunction(() => {
    const slider = document.querySelector(".thinking input");
    return slider.value === slider.max;
  });
  const counts = await page.locator(".queue > span > b").allTextContents();
  return { times, nodes: counts.reduce((sum, text) => sum + Number(text.replace(/\D/g, "")), 0) };
}

// As a user would: pause, step in, and ask for more until there is enough.
await button("Pause").click();
await page.getByRole("slider", { name: "Timeline" }).fill("1");
await page.locator(".stage[data-tick='1']").waitFor();
let { times, nodes } = await enter("See the search");
while (nodes < NODES) {
  const further = await enter("Search further");
  [times, nodes] = [[...times, ...further.times], further.nodes];
}
record("Input, during its recording", times, 50);

const [back, picking] = [[], []];
for (let count = 0; count < PRESSES; count++)
  back.push(
    await timeClick(button("Step back"), () => document.querySelector(".thinking .position").textContent),
  );
for (let count = 0; count < PRESSES; count++) {
  const node = page.getByRole("list", { name: count % 2 ? "Closed list" : "Open list" }).getByRole("button");
  const read = () => document.querySelector(".particulars h2").textContent;
  picking.push(await timeClick(node.nth(1 + (count % 3)), read));
}
record(`A step back at ${nodes.toLocaleString("en")} nodes`, back, 50);
record("Picking a node there", picking, 50);
const bytes = await worker.evaluate(() =>
  Math.max(...[...globalThis.memories].map(({ buffer }) => buffer.byteLength)),
);

// At the highest speed the worker never rests.
await page.getByRole("combobox", { name: "Speed" }).selectOption("32");
await button("Play").click();
const searching = page.getByText("is searching for a plan");
await searching.waitFor();
record(
  "Input, during the search",
  await latencies(async (count) => count < PRESSES && searching.isVisible()),
  50,
);

console.table(rows);
console.log(
  `The worker's wasm memory at that size: ${Math.round(bytes / 1e6)} MB, against a target of 500 MB.`,
);
await browser.close();
await server?.close();
