// For tests of embeds: the built site and a lecturer's pages, on two origins of their own.

import { expect } from "@playwright/test";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base } from "./guarded.js";
import { Playground } from "./playground.js";

export { withStops } from "../plugins/deck.js";
export { expect };

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};
export const REVEAL = "node_modules/reveal.js/dist";

/** A static host on loopback. It serves what was `put`, and otherwise its folder. */
export class StaticHost {
  /** Sent with every response. */
  headers = {};
  /** The paths that were asked for. */
  requests = [];
  #files = new Map();
  #server;

  static async start(hostname, folder) {
    const host = new StaticHost();
    host.#server = createServer((request, response) => host.#answer(folder, request, response));
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.address = `http://${hostname}:${host.#server.address().port}/`;
    return host;
  }

  /** Gives its address. */
  put(name, content) {
    this.#files.set(`/${name}`, content);
    return this.address + name;
  }

  /** From then on it is as if there were no network. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(folder, request, response) {
    const path = new URL(request.url, this.address).pathname.replace(/\/$/, "/index.html");
    this.requests.push(path);
    const body = this.#files.get(path) ?? (await readFile(join(folder, path)).catch(() => null));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body === null ? 404 : 200, { "Content-Type": type, ...this.headers }).end(body);
  }
}

export const html = (body) => `<!doctype html><meta charset="utf-8"><title>Lecture</title><body>${body}`;

/** A reveal.js deck, for a folder that has reveal.js. Slides that fade stay in view, which is the hard case. */
export const deckOf = (slides) =>
  html(`<link rel="stylesheet" href="reveal.css">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="reveal.js"></script>
    <script>Reveal.initialize({ transition: "fade", hash: true })</script>`);

export const element = (script, address, more = "") =>
  `<planarium-scenario src="${address}" title="Scenario" ${more}></planarium-scenario><script src="${script}"></script>`;

/** As TOML, each at its tick. */
export const stopsAt = (...ticks) =>
  ticks.map((tick) => `[[stops]]\ncaption = "At ${tick}"\ntick = ${tick}\n`).join("");

/** A reveal.js deck, driven as a lecturer would. */
class Deck {
  constructor(page) {
    this.page = page;
    /** The one on the present slide. */
    this.embed = new Playground(page.frameLocator("section.present iframe"));
  }

  async open(address) {
    await this.page.goto(address);
    await this.page.locator(".reveal.ready").waitFor();
  }

  isAt = (slide) =>
    expect.poll(() => this.page.evaluate("Reveal.getIndices().h"), { intervals: [20] }).toBe(slide);

  /** Presses a key, and expects the slide that it leads to, and the tick that shows there. */
  async press(key, slide, tick) {
    await this.page.keyboard.press(key);
    if (tick !== undefined) await this.hasStarted(slide).then(() => this.embed.shows(tick));
    await this.isAt(slide);
  }

  /** Until then, the element leaves the clicker to the deck. */
  async hasStarted(slide) {
    await this.isAt(slide);
    await this.page.waitForFunction(() => {
      const frame = document.querySelector("section.present :is(planarium-scenario, iframe)");
      return frame.localName === "iframe" || frame.reports?.some(({ event }) => event === "state");
    });
  }
}

/** Keeps what each element has said in its `reports`, and what any frame has in the window's. */
function keepReports() {
  window.reports = [];
  addEventListener("planarium", ({ target, detail }) => (target.reports ??= []).push(detail));
  addEventListener("message", ({ data }) => data?.planarium && window.reports.push(data));
}

/** `site` is the playground, and `course` is another site that embeds it. An uncaught error fails the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  site: async ({}, use) => {
    const site = await StaticHost.start("127.0.0.1", "../dist/site");
    await use(site);
    site.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  course: async ({}, use) => {
    const course = await StaticHost.start("localhost", REVEAL);
    await use(course);
    course.stop();
  },
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.addInitScript(keepReports);
    await use(page);
    expect(faults).toEqual([]);
  },
  deck: ({ page }, use) => use(new Deck(page)),
});
