// Times the built site in Chromium, by the page's own clock. docs/performance.md gives the method.
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../tests/chromium.js";
import { EXAMPLES } from "../tests/playground.js";

const FAR_TICK = 10_000;

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
const browser = await chromium.launch(launchOptions);

/** Runs in the page: when something first holds, as checked at each change of the document. */
function installWhen() {
  window.when = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
      ),
    );
  window.shownTick = () => Number(document.querySelector(".stage")?.dataset.tick ?? -1);
  window.firstMove = window.when(() => window.shownTick() > 0).then(window.painted);
}

/** In a new profile, so with nothing cached, once the browser has finished setting it up. */
async function visit(address, measure) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(installWhen);
  await page.waitForTimeout(1000);
  await page.goto(server.resolvedUrls.local[0] + address);
  const result = await measure(page);
  await page.close();
  return result;
}

/** Until the editors have come, and the timeline is drawn. */
async function settle(page) {
  await page.locator(".cm-content").waitFor();
  await page.locator(".marks").waitFor();
  await page.waitForTimeout(1000);
}

async function repeat(count, measure) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

const opening = (example) =>
  repeat(5, () => visit(`#example=${example}`, (page) => page.evaluate(() => window.firstMove)));

/** From the key to the error's entry in the list. Each error is then taken back, which opens the run again. */
async function erring(page, key) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  return repeat(20, async () => {
    await page.evaluate(() => {
      addEventListener("keydown", ({ timeStamp }) => (window.pressed = timeStamp), {
        once: true,
        capture: true,
      });
      window.reported = window.when(() => document.querySelector(".problems .error"));
    });
    await page.keyboard.press(key);
    const time = await page.evaluate(async () => (await window.reported) - window.pressed);
    await page.keyboard.press("Backspace");
    await page.locator(".problems .error").waitFor({ state: "detached" });
    return time;
  });
}

/** While the example plays. */
const diagnosing = (example) =>
  visit(`#example=${example}`, async (page) => {
    await settle(page);
    return erring(page, example.startsWith("dog") ? "<" : ")");
  });

/** For the dragon's domain: a square map, with a line for each place and each road. */
function longProblem(side) {
  const cells = Array.from({ length: side * side }, (_, at) => at);
  const roads = cells.flatMap((at) => [
    ...((at + 1) % side > 0 ? [`(road p${at} p${at + 1})`] : []),
    ...(at + side < cells.length ? [`(road p${at} p${at + side})`] : []),
  ]);
  const places = cells.map((at) => `p${at} - place`);
  return [
    "(define (problem long) (:domain quest) (:objects john - knight",
    ...places,
    ") (:init (at john p0)",
    ...roads,
    `) (:goal (at john p${side + 1})))`,
  ].join("\n");
}

/** A side of 42 gives 5,211 lines. */
const diagnosingLong = () =>
  visit("#example=dragon", async (page) => {
    await settle(page);
    await page.getByRole("tab", { name: "dragon.pddl" }).click();
    await page.locator(".cm-content").click();
    await page.keyboard.press("ControlOrMeta+a");
    // The browser would take minutes to type it.
    await page.locator(".cm-content").evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, longProblem(42));
    await page.waitForTimeout(3000);
    return erring(page, ")");
  });

/** A hundred steps, so that they cross several checkpoints. Each ends once the page has drawn its tick. */
const steppingBack = (example) =>
  visit(`#example=${example}&tick=${FAR_TICK}`, async (page) => {
    await page.evaluate(() => window.firstMove);
    await settle(page);
    return repeat(100, (index) =>
      page.evaluate(
        async (tick) => {
          await window.painted();
          const [start, shown] = [performance.now(), window.when(() => window.shownTick() === tick)];
          document.querySelector("[aria-label='Step back']").click();
          return (await shown) - start;
        },
        FAR_TICK - index - 1,
      ),
    );
  });

/** The peer: how long this browser, on this machine, takes to paint a text file from the same server. */
const floor = () => repeat(5, () => visit("licenses.md", (page) => page.evaluate(() => window.painted())));

const rows = {};
function record(name, times, target) {
  times.sort((one, other) => one - other);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  rows[name] = {
    "median ms": median,
    "worst ms": worst,
    ...(target && { target, "median / target": median / target }),
  };
}

record("A plain text file", await floor());
for (const [name, target, measure] of [
  ["A moving agent", 1000, opening],
  ["Diagnostics", 100, diagnosing],
  [`A step back at tick ${FAR_TICK}`, 50, steppingBack],
]) {
  for (const example of EXAMPLES) record(`${name}: ${example}`, await measure(example), target);
}
record("Diagnostics: a problem of 5,000 lines", await diagnosingLong(), 100);
console.table(rows);
await browser.close();
await server.close();
