import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./playground.js";

const read = (path) => readFileSync(`../dist/${path}`, "utf8");

test("every page has a policy, before anything that it must hold for", () => {
  const pages = readdirSync("../dist/site", { recursive: true }).filter((path) => path.endsWith(".html"));
  expect(pages.length).toBeGreaterThan(40);
  for (const path of pages) {
    const [, before, policy] = /^(.*?)<meta http-equiv="Content-Security-Policy" content="(.*?)">/s.exec(
      read(`site/${path}`),
    );
    expect(before, path).not.toMatch(/<(script|link|style|body)/);
    expect(policy, path).toMatch(
      /^default-src 'none'; base-uri 'none'; form-action 'none'; script-src( '(self|wasm-unsafe-eval|sha256-[^']+)')+;/,
    );
  }
});

test("markup that got into a page would run no script, and would fail its test", async ({
  page,
  violations,
}) => {
  const single = pathToFileURL(resolve("../dist/planarium.html")).href;
  for (const address of ["#example=none", "manual/", "deck/", `${single}#example=none`]) {
    await page.goto(address);
    await page.evaluate(() => {
      document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="window.ran = true">`);
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    });
    await expect.poll(() => violations.length, address).toBe(2);
    expect(await page.evaluate(() => window.ran), address).toBeUndefined();
    violations.length = 0;
  }
});

test("each build lists the licences of what it holds, with their texts", () => {
  const [crates, page] = [
    ["serde", "wasm-bindgen"],
    ["preact", "xz-decompress", "@fontsource-variable/figtree"],
  ];
  for (const [path, names] of [
    ["site/licenses.md", [...crates, ...page, "reveal.js"]],
    ["planarium.html", [...crates, ...page]],
    ["npm/licenses.md", [...crates, "sirv"]],
  ]) {
    const text = read(path);
    const withText = [...text.matchAll(/^## (.*)\n\n~~~~text\n\S/gm)].flatMap(([, users]) =>
      users.split(", "),
    );
    expect(withText, path).toEqual(expect.arrayContaining(names));
  }
});
