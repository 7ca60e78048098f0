import AxeBuilder from "@axe-core/playwright";
import { pathToFileURL } from "node:url";
import { expect, source, test } from "./playground.js";

const [EXAMPLE, FILE] = ["dog-fetch-b", "agent.xml"];

/** The Edit tab, paused a little way into a run. */
async function openTree(playground) {
  const { page } = playground;
  await playground.open(EXAMPLE, 5);
  await playground.tab("Edit").click();
  const root = page.getByRole("group", { name: "Tree editor" });
  return {
    root,
    row: (name) => root.getByRole("button", { name: new RegExp(`^${name} `) }),
    field: (name) => root.getByLabel(name, { exact: true }),
    names: root.locator(".rule .name"),
    flashed: page.locator(".cm-flashed"),
  };
}

test("a new rule is one edit of the text, and one step of its history", async ({ page, playground }) => {
  const { root, row, field, names, flashed } = await openTree(playground);
  await playground.button("Add rule").click();
  await field("Id").fill("cheer");
  await field("If").fill("!COND_DOG_HAS_BAL");
  await field("Do").pressSequentially("rejo");
  await page.keyboard.press("Enter");
  await expect(field("Do")).toHaveValue("ACTION_DOG_REJOICE");
  await playground.button("Add").click();
  await expect(field("If")).toHaveAccessibleDescription(/Did you mean COND_DOG_HAS_BALL\?/);
  await field("If").fill("!COND_DOG_HAS_BALL || COND_DOG_HAS_BALL");
  await playground.button("Add").click();

  await expect(row("cheer")).toBeFocused();
  await expect(row("cheer")).toContainText("if not COND_DOG_HAS_BALL or COND_DOG_HAS_BALL");
  await expect(flashed.first()).toHaveText('<rule id="cheer">');
  await expect(row("cheer")).toHaveAccessibleName(/\(preactive\)/);
  await playground.button("Play").click();
  await expect(row("cheer")).toHaveAccessibleName(/\(active\)/);

  await playground.editor(FILE).press("ControlOrMeta+z");
  await expect(names.first()).toHaveText("rule-throw");
  await root.getByRole("button", { name: "Redo" }).click();
  await expect(names.first()).toHaveText("cheer");
});

test("rules move by keys and by dragging, and the timeline stays put", async ({ page, playground }) => {
  const { row, names } = await openTree(playground);
  const order = (...expected) => expect(names).toHaveText(expected.map((name) => `rule-${name}`));
  await row("rule-throw").press("ArrowDown");
  await expect(row("rule-caught")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Alt+ArrowUp");
  await order("caught", "throw", "dropped", "watch");
  await page.keyboard.press("Alt+ArrowRight");
  await order("caught-group", "caught", "throw", "dropped", "watch");
  await row("rule-watch").dragTo(row("rule-caught"), { targetPosition: { x: 80, y: 5 } });
  await order("caught-group", "watch", "caught", "throw", "dropped");
  await page.keyboard.press("Delete");
  await order("caught-group", "caught", "throw", "dropped");
  for (let undone = 0; undone < 4; undone++) await page.keyboard.press("ControlOrMeta+z");
  await order("throw", "caught", "dropped", "watch");
  await expect(playground.button("Undo")).toBeDisabled();
  await playground.shows(5);
});

test("a field keeps its focus through a renaming, and a mistake until it is mended", async ({
  page,
  playground,
}) => {
  const { root, row, field } = await openTree(playground);
  await row("rule-watch").click();
  await field("Id").fill("wait");
  await page.keyboard.press("Tab");
  await expect(row("wait")).toBeVisible();
  await expect(field("If")).toBeFocused();
  await field("If").fill("(COND_TRUE");
  await row("rule-throw").click();
  await expect(row("wait")).toContainText("change not applied");
  await row("wait").click();
  await expect(field("If")).toHaveValue("(COND_TRUE");
  await expect(field("If")).toHaveAccessibleDescription(/never closed/);
  await field("Sticky").check();
  await expect(field("Timeout")).toHaveValue("20");

  await playground.edit(EXAMPLE, FILE, "ACTION_DOG_IDLE", "ACTION_DOG_IDEL");
  await expect(root.getByRole("listitem").filter({ hasText: "rule-watch" })).toContainText("has no action");
  await playground.edit(EXAMPLE, FILE, "</prio>", "");
  await expect(root.getByRole("alert")).toContainText("<prio> is never closed");
  await expect(root.getByText("rule-watch").first()).toBeVisible();
});

test("the text editor completes the world's names and explains them", async ({ page, playground }) => {
  await openTree(playground);
  await playground.write(FILE, "<agent><sfhrplan><cond><elem><type>");
  await page.keyboard.type("inair");
  await page.getByRole("option", { name: /COND_BALL_IN_AIR/ }).click();
  await expect(playground.editor(FILE)).toHaveText(/<type>COND_BALL_IN_AIR$/);
  await playground.editor(FILE).getByText("cond", { exact: true }).hover();
  await expect(page.locator(".cm-about")).toContainText("postfix");
});

test("a long file is shown a page at a time", async ({ playground }) => {
  const { root, row, names } = await openTree(playground);
  const rule = (_, at) => `<rule id="r${at}"><prio>${-1 - at}</prio><cond/><exec type="fail"/></rule>\n`;
  await playground.edit(EXAMPLE, FILE, "</plan>", `${Array.from({ length: 400 }, rule).join("")}</plan>`);
  await expect(names).toHaveCount(148);
  await row("rule-throw").press("End");
  await expect(row("r399")).toBeFocused();
  await root.getByRole("button", { name: "Earlier rows" }).click();
  await expect(names.first()).toHaveText("r144");
});

test("without its module, the text is still edited and checked", async ({ page, playground }) => {
  await page.route(/editing.*\.wasm$/, (route) => route.abort());
  await openTree(playground);
  await expect(page.getByText("The tree editor could not be downloaded")).toBeVisible();
  await playground.write(FILE, source(EXAMPLE, FILE).replace("ACTION_DOG_IDLE", "ACTION_DOG_IDEL"));
  await expect(playground.problems).toContainText("ACTION_DOG_IDEL");
});

test("the single file has the tree too", async ({ page, playground }) => {
  await page.goto(`${pathToFileURL("../dist/planarium.html")}#example=${EXAMPLE}&tick=5`);
  await playground.tab("Edit").click();
  await page.getByRole("button", { name: /^rule-throw / }).press("Delete");
  await expect(page.getByRole("status").filter({ hasText: "Removed rule-throw" })).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} Edit tab`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { row, field } = await openTree(playground);
    const expectAccessible = async () => {
      const axe = new AxeBuilder({ page }).include(".inspector");
      const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await row("rule-throw").click();
    await field("Priority").fill("high");
    await field("Priority").press("Enter");
    await expectAccessible();
    await playground.button("Add rule").click();
    await field("If").fill("ball");
    await expect(page.getByRole("listbox", { name: "Suggestions" })).toBeVisible();
    await expectAccessible();
  });
}
