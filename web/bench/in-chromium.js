// Solves tasks with the npm package in Chromium, for tools/bench. Each line of input asks, and a line of output answers.
// A cold solve is the first in a new page. A warm one follows a solve of the same task there.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { launchOptions } from "../tests/chromium.js";

const PACKAGE = process.env.PLANARIUM_PACKAGE ?? join(import.meta.dirname, "../../dist/npm");
// An isolated page gets the finer clock.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const browser = await chromium.launch(launchOptions);

async function newPage() {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname.endsWith(".js")
      ? route.fulfill({ path: join(PACKAGE, pathname) })
      : route.fulfill({ contentType: "text/html", body: "", headers });
  });
  await page.goto("http://localhost/");
  await page.evaluate(async () => {
    window.planarium = await import("/index.js");
    await window.planarium.loadPlanner();
  });
  return page;
}

function solve(page, { domain, problem, seconds }) {
  return page.evaluate(
    async ([domain, problem, timeLimit]) => {
      const start = performance.now();
      const { status, text } = await window.planarium.solve(domain, problem, { timeLimit });
      return { status, text, seconds: (performance.now() - start) / 1000 };
    },
    [readFileSync(domain, "utf8"), readFileSync(problem, "utf8"), seconds],
  );
}

let [page, solved] = [null, null];
for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  if (!question.warm || solved !== question.problem) {
    await page?.close();
    page = await newPage();
    if (question.warm) await solve(page, question);
  }
  console.log(JSON.stringify(await solve(page, question)));
  solved = question.problem;
}
await browser.close();
