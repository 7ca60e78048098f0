import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { test as base } from "./guarded.js";

export { expect };
export const EXAMPLES = ["dog-fetch-a", "dog-fetch-b", "spy-vs-spy", "city"];
export const ALL_EXAMPLES = readdirSync("../examples").filter((it) =>
  existsSync(`../examples/${it}/scenario.toml`),
);

export const source = (example, name) => readFileSync(`../examples/${example}/${name}`, "utf8");

export const PROGRAM = process.env.PLANARIUM_COMMAND ?? "../target/debug/planarium";

/** What the native command prints. */
export function command(...parameters) {
  return execFileSync(PROGRAM, parameters, { maxBuffer: 1 << 28, encoding: "utf8" });
}

export const native = (...parameters) => JSON.parse(command("run", "--json", ...parameters));

export const firstEvent = (example, isIt) => native(example).events.find(isIt);

/** The page, driven as a user would. */
export class Playground {
  constructor(page) {
    this.page = page;
    this.stage = page.locator(".stage");
    this.canvas = page.getByRole("img", { name: "Stage" });
    this.slider = page.getByRole("slider", { name: "Timeline" });
    this.sentence = page.locator("#sentence");
    this.lit = page.locator(".cm-lit");
    this.problems = page.getByRole("list", { name: "Problems" });
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  switch = (name) => this.page.getByRole("switch", { name, exact: true });
  rule = (name) => this.page.getByRole("list", { name: "Rules" }).getByRole("button", { name: `: ${name} ` });
  tab = (name) => this.page.getByRole("tab", { name, exact: true });
  editor = (name) => this.page.getByRole("textbox", { name, exact: true });
  digest = () => this.stage.getAttribute("data-digest");
  tick = async () => Number(await this.stage.getAttribute("data-tick"));
  // Replaying a week of the city takes a busy machine most of a minute.
  shows = (tick) => expect(this.stage).toHaveAttribute("data-tick", String(tick), { timeout: 90_000 });

  /** Paused at a tick. */
  async open(example, tick, more = "") {
    await this.page.goto(`#example=${example}&tick=${tick}${more}`);
    await this.shows(tick);
  }

  async seek(tick) {
    await this.slider.fill(String(tick));
    await this.shows(tick);
  }

  async write(name, text) {
    await this.tab(name).click();
    await this.editor(name).click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Replaces the first `old` in an example's file. */
  async edit(example, name, old, replacement) {
    expect(source(example, name)).toContain(old);
    await this.write(name, source(example, name).replace(old, replacement));
  }

  async share() {
    await this.button("Share").click();
    const link = await this.editor("Link").inputValue();
    await this.button("Close").click();
    return link;
  }
}

/** Any test fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  playground: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});
