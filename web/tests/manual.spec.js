// The samples and links of the README, the manual and the lessons. No browser is needed.
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { render } from "../src/reader/markdown.ts";
import { isCommand, runInline } from "./manual/commands.js";
import { Desk } from "./manual/desk.js";
import { blocksOf, isExcerpt, PAGES, read, spansOf } from "./manual/pages.js";
import { covers, ruleFor, RULES } from "./manual/samples.js";
import { ALL_EXAMPLES, expect, test } from "./playground.js";

test.describe.configure({ mode: "default" });

for (const page of PAGES.filter((it) => read(it).includes("```")))
  test(`the samples of ${page} run`, async () => {
    for (const [at, block] of blocksOf(page).entries())
      await test.step(block.text.split("\n")[0], () => {
        const rule = ruleFor(block);
        const advice = "Quote an example word for word, or add a rule to manual/samples.js";
        expect.soft(rule, `${advice}:\n${block.text}`).toBeDefined();
        rule?.run?.(block.text, new Desk(test.info().outputPath(String(at))));
      });
  });

test("the commands within sentences and tables run", async () => {
  const commands = new Set(PAGES.flatMap(spansOf).filter(isCommand));
  expect(commands.size).toBeGreaterThan(40);
  for (const [at, command] of [...commands].entries())
    await test.step(command, () => runInline(command, new Desk(test.info().outputPath(String(at)))));
});

test("every rule for a sample has exactly one", () => {
  const count = (rule) => blocksOf(rule.page).filter((block) => covers(rule, block)).length;
  expect(RULES.filter((rule) => count(rule) !== 1)).toEqual([]);
});

test("an excerpt has its source's words, in their order", () => {
  const quotes = (...lines) => isExcerpt({ language: "lisp", text: lines.join("\n") });
  expect(quotes("(define (quests beacon)", "; ...", "(:player wren)")).toBe(true);
  expect(quotes("(:player wren)", "; ...", "(define (quests beacon)")).toBe(false);
  expect(quotes("(define (quests beacon)", "(:player wren)")).toBe(false);
});

/** A page as the site renders it: its anchors, and where its links and pictures lead. */
function rendered(page) {
  const addresses = [];
  const { html } = render(read(page), { resolve: (address) => (addresses.push(address), address) });
  const links = addresses
    .filter((address) => !/^\w+:/.test(address))
    .map((address) => {
      const [path, anchor] = address.split("#");
      return { address, anchor, path: path ? posix.join(posix.dirname(page), path) : page };
    });
  return { links, anchors: [...html.matchAll(/<h\d id="([^"]*)"/g)].map((it) => it[1]) };
}

/** What the playground opens by these fields of its address. */
const OPENS = {
  example: (id) => ALL_EXAMPLES.includes(id),
  exercise: (id) => existsSync(`../examples/exercises/${id}`),
  tournament: (id) => existsSync(`../examples/tournaments/${id}.toml`),
};

test("every link and anchor leads somewhere", () => {
  const pages = new Map(PAGES.map((page) => [page, rendered(page)]));
  const leads = (page, { path, anchor }) => {
    if (pages.has(path)) return !anchor || pages.get(path).anchors.includes(anchor);
    if (page === "README.md") return existsSync(`../${path}`);
    // The site has docs/ at manual/, with the playground above it. It has no other file of the repository.
    if (path === "./") return [...new URLSearchParams(anchor)].every(([key, id]) => OPENS[key]?.(id) ?? true);
    return path === "deck/" || (/^docs\/.*\.(png|svg)$/.test(path) && existsSync(`../${path}`));
  };
  const broken = [...pages].flatMap(([page, { links }]) =>
    links.filter((link) => !leads(page, link)).map((link) => `${page}: ${link.address}`),
  );
  expect(broken).toEqual([]);
});

test("the manual's index and the lessons' name every page", () => {
  const unnamed = (index, pages) => {
    const named = rendered(index).links.map((link) => link.path);
    return pages.filter((page) => page !== index && !named.includes(page));
  };
  const lessons = PAGES.filter((page) => page.startsWith("docs/lessons/"));
  const others = PAGES.filter((page) => page.startsWith("docs/") && !lessons.includes(page));
  expect(unnamed("docs/README.md", [...others, "docs/lessons/README.md"])).toEqual([]);
  expect(unnamed("docs/lessons/README.md", lessons)).toEqual([]);
});

test("the files and folders that contributors are sent to exist", () => {
  const text = read("docs/architecture.md") + read("docs/adding-a-world.md");
  const paths = [...text.matchAll(/`((?:core|docs|examples|tools|wasm|web)\/[\w./-]+)`/g)].map((it) => it[1]);
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.filter((path) => !existsSync(`../${path}`))).toEqual([]);
});
