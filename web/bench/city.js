// Counts the frames that the built site draws while the city plays. docs/performance.md gives the method.
import { chromium } from "@playwright/test";
import process from "node:process";
import { preview } from "vite";
import { launchOptions } from "../tests/chromium.js";
import { Playground } from "../tests/playground.js";

const SECONDS = 10;

/** An address, such as that of `make dev`, takes the place of the built site. */
const [, , address] = process.argv;
const server = address
  ? null
  : await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
const browser = await chromium.launch(launchOptions);

/** Runs in the page: the time of each frame, and the ticks played meanwhile. */
async function watch(seconds) {
  const tick = () => Number(document.querySelector(".stage")?.dataset.tick ?? 0);
  const frame = () => new Promise(requestAnimationFrame);
  const [times, first] = [[await frame()], tick()];
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await frame());
  return { times, ticks: tick() - first };
}

async function measure(prepare) {
  const page = await browser.newPage({
    baseURL: address ?? server.resolvedUrls.local[0],
    viewport: { width: 1440, height: 900 },
  });
  page.setDefaultTimeout(120_000);
  await prepare(page);
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  const { times, ticks } = await page.evaluate(watch, SECONDS);
  const work = (await busy()) - before;
  await page.close();
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const seconds = (times.at(-1) - times[0]) / 1000;
  const rounded = (value) => Number(value.toFixed(1));
  return {
    "frames a second": rounded(gaps.length / seconds),
    "frames over 25 ms": gaps.filter((gap) => gap > 25).length,
    "worst ms": rounded(Math.max(...gaps)),
    "page CPU ms a frame": rounded((1000 * work) / gaps.length),
    "ticks a second": rounded(ticks / seconds),
  };
}

/** The peer: a canvas of the stage's size, which is only filled with a colour at each frame. */
const emptyCanvas = (page) =>
  page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 590, height: 690 });
    const context = document.body.appendChild(canvas).getContext("2d");
    const fill = (time) => {
      context.fillStyle = `hsl(${time / 10} 50% 50%)`;
      context.fillRect(0, 0, canvas.width, canvas.height);
      requestAnimationFrame(fill);
    };
    fill(0);
  });

/** From 17:00, when the streets are at their fullest and dusk falls. */
const city = (students) => async (page) => {
  const playground = new Playground(page);
  await page.goto("#example=city&tick=0");
  await playground.stage.and(page.locator("[data-tick]")).waitFor();
  await playground.edit("city", "scenario.toml", "students = 60", `students = ${students}`);
  await page
    .getByRole("combobox", { name: "Agent" })
    .locator("option")
    .nth(students - 1)
    .waitFor({ state: "attached" });
  await playground.tab("student.hddl").click();
  await playground.button("Play").click();
};

console.table({
  "An empty canvas": await measure(emptyCanvas),
  "60 students": await measure(city(60)),
  "1,000 students (target: 60)": await measure(city(1000)),
});
await browser.close();
await server?.close();
