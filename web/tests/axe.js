import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds against WCAG 2.2 AA, or with `isPicky` against its best practices too. */
export async function findings(page, { part, isPicky = false } = {}) {
  // Its other mode opens a page for each look.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(isPicky ? [...WCAG, "best-practice"] : WCAG);
  const { violations } = await (part ? axe.include(part) : axe).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export async function expectAccessible(page, part) {
  expect(await findings(page, { part })).toEqual([]);
}
