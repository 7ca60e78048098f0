import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds, with these rules, or those that have these tags. Loading it is slow, so each document does that once. */
export async function findings(page, rules, part) {
  for (const frame of page.frames())
    if (frame.url() !== "" && !(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE);
  return page.evaluate(
    async ([runOnly, part]) => {
      const { violations } = await window.axe.run(part ?? document, { runOnly, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`),
      );
    },
    [rules, part],
  );
}

export async function expectAccessible(page, part) {
  expect(await findings(page, WCAG, part)).toEqual([]);
}
