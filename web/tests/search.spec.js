import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const group = (page, name) => page.getByRole("group", { name, exact: true });

async function expectAccessible(page) {
  const axe = new AxeBuilder({ page }).include(".inspector");
  const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test("a search's graph, lists and pseudocode follow the keys, and a picked node explains its h", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 1);
  await playground.button("See the search").click();
  const nodes = group(page, "Search graph").getByRole("button");
  const open = page.getByRole("list", { name: "Open list" }).getByRole("button");
  const lit = group(page, "Pseudocode").locator("[aria-current]");
  await expect(nodes).toHaveCount(1);
  for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowRight");
  await expect(open).toHaveCount(2);
  await expect(open.first()).toHaveAccessibleName(/^Node 2, open, \(unstack C A\), g=1/);
  await expect(lit).toContainText("add a node to open");
  await page.keyboard.press("ArrowRight");
  await expect(playground.sentence).toContainText("Node 2 is expanded");
  await expectAccessible(page);

  await nodes.last().focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(group(page, "Details")).toContainText("+ (hand B)");
  await expect(group(page, "Details")).toContainText("the cost of the costliest goal");
  await page.keyboard.press("e");
  await page.keyboard.press("End");
  await expect(page.getByRole("list", { name: "Plan", exact: true }).getByRole("listitem")).toHaveCount(6);
  await expect(lit).toContainText("return its path");
  await expectAccessible(page);
});

test("Graphplan shows its levels, and the reason for a mutex", async ({ page, playground }) => {
  await playground.open("blocks", 1);
  await playground.edit(
    "blocks",
    "scenario.toml",
    'search = "astar"\nheuristic = "hmax"',
    'search = "graphplan"',
  );
  await expect(async () => {
    await page
      .getByRole("button", { name: /^(See the search|Step out)$/ })
      .first()
      .click();
    await expect(group(page, "Planning graph")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await playground.button("Last step").click();
  await playground.button("(pick-up B), before level 1").click();
  await expect(group(page, "Details")).toContainText("(unstack C A) interference");
  await expectAccessible(page);
});
