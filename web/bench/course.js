// Times a lesson of ten figures, and the marking of a class. docs/performance.md gives the method.
import { chromium } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { preview } from "vite";
import { launchOptions } from "../tests/chromium.js";

const [STUDENTS, VISITS, WATCHED_MS] = [200, 5, 5000];
const EXERCISES = "../examples/exercises";
const COMMAND = process.env.PLANARIUM_COMMAND ?? "../dist/bin/planarium";
// prettier-ignore
const FIGURES = [
  "dog-fetch-a", "robot", "spy-vs-spy", "city", "blocks", "guard-interrupt", "treasure", "cover-game", "couriers", "quest",
];

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
const site = server.resolvedUrls.local[0];
const browser = await chromium.launch(launchOptions);
const system = await browser.newBrowserCDPSession();

/** In milliseconds, over all the browser's processes. */
async function cpu() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const lessonOf = (examples) =>
  examples
    .map(
      (id) =>
        `## ${id}\n\n${"Some words about it. ".repeat(20)}\n\n\`\`\`figure\nexample=${id}\nIt plays.\n\`\`\``,
    )
    .join("\n\n");

/** Runs in the page: when its words are painted, and when a figure has first moved. */
function listen() {
  if (window !== top) return;
  window.readable = new Promise((resolve) => {
    const words = location.hash ? "#lesson p" : "article p, pre";
    const look = () =>
      document.querySelector(words)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
  window.moving = new Promise((resolve) =>
    addEventListener("planarium", ({ detail }) => detail.event === "state" && resolve(performance.now())),
  );
}

/** In a new profile, so with nothing cached. */
async function visit(address, lesson) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(listen);
  if (lesson) await page.route("**/lesson.md", (route) => route.fulfill({ body: lesson }));
  await page.waitForTimeout(1000);
  const start = await cpu();
  await page.goto(site + address, { waitUntil: "commit" });
  const row = { "words, ms": await page.evaluate("readable"), "CPU until then, ms": (await cpu()) - start };
  if (address.startsWith("manual")) {
    row["first figure, ms"] = await page.evaluate("moving");
    row["CPU until that, ms"] = (await cpu()) - start;
    await page.waitForTimeout(2000);
    const settled = await cpu();
    await page.waitForTimeout(WATCHED_MS);
    row["CPU a second after, ms"] = (((await cpu()) - settled) * 1000) / WATCHED_MS;
    row["figures started"] = page.frames().length - 1;
  }
  await page.close();
  return row;
}

async function reading() {
  const own = "manual/lessons/your-own.html#url=lesson.md";
  const cases = [
    ["A plain text file", "licenses.md"],
    ["The first lesson", "manual/lessons/rules.html"],
    ["Ten figures", own, lessonOf(FIGURES)],
    ["Only the one in sight", own, lessonOf(FIGURES.slice(0, 1))],
  ];
  const visits = cases.map(() => []);
  for (let round = 0; round < VISITS; round++)
    for (const [at, [, ...what]] of cases.entries()) visits[at].push(await visit(...what));
  const median = (rows, key) => Math.round(rows.map((row) => row[key]).sort((a, b) => a - b)[VISITS >> 1]);
  const medians = (rows) => Object.fromEntries(Object.keys(rows[0]).map((key) => [key, median(rows, key)]));
  console.table(Object.fromEntries(cases.map(([name], at) => [name, medians(visits[at])])));
}

/** Texts by their paths. Half hand in the solution and a quarter the tempting answer. The rest are untouched or torn. */
function classOf(id, isIdle = false) {
  const text = (name) => readFileSync(join(EXERCISES, id, name), "utf8");
  const [right, wrong] = [(name) => text(`secret-${name}`), (name) => text(`wrong/${name}`)];
  const kinds = [right, wrong, right, text, right, wrong, right, (name) => right(name).slice(0, 200)];
  const names = readdirSync(join(EXERCISES, id, "wrong"));
  const work = (student, name) => (isIdle ? "" : kinds[student % kinds.length](name) + "\n".repeat(student));
  return Array.from({ length: STUDENTS }, (_, student) =>
    names.map((name) => [`student-${student}/${name}`, work(student, name)]),
  ).flat();
}

const seconds = (milliseconds) => Number((milliseconds / 1000).toFixed(2));

function markByCommand(id, files) {
  const folder = mkdtempSync(join(tmpdir(), "planarium-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const script = 'TIMEFORMAT="%R %U %S"; time "$0" grade "$1" "$2"/* --json';
  const done = spawnSync("bash", ["-c", script, COMMAND, id, folder], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  rmSync(folder, { recursive: true });
  const { submissions } = JSON.parse(done.stdout);
  assert.equal(submissions.length, STUDENTS);
  const [wall, user, kernel] = done.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const points = submissions.reduce((sum, each) => sum + each.points, 0);
  return { points, "command, s": seconds(1000 * wall), "its CPU, s": seconds(1000 * (user + kernel)) };
}

async function markInPage(id, files, points) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(`${site}#exercise=${id}`);
  for (const name of ["Add, rename or remove files", "Open a lecturer's copy", "Mark a class"])
    await page.getByRole("button", { name, exact: true }).click();
  const buffer = Buffer.from(zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)]))));
  const [dialog, start, spent] = [page.getByRole("dialog"), performance.now(), await cpu()];
  await dialog
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
  await dialog.locator("[role=status]", { hasText: /^Marked/ }).waitFor({ timeout: 600_000 });
  const row = {
    "page, s": seconds(performance.now() - start),
    "the page's CPU, s": seconds((await cpu()) - spent),
  };
  const earned = await dialog.locator("tbody tr > :nth-child(2)").allTextContents();
  assert.equal(
    earned.reduce((sum, text) => sum + parseInt(text), 0),
    points,
  );
  await page.close();
  return row;
}

async function marking() {
  const ids = readdirSync(EXERCISES);
  const rows = {};
  for (const [name, id, isIdle] of [["Empty submissions", ids[0], true], ...ids.map((id) => [id, id])]) {
    const files = classOf(id, isIdle);
    const marked = markByCommand(id, files);
    rows[name] = { ...marked, ...(await markInPage(id, files, marked.points)) };
  }
  console.table(rows);
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["reading", "marking"];
for (const part of parts) await { reading, marking }[part]();
await browser.close();
await server.close();
