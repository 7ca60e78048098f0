// Every view, before axe with all its rules, in both themes.

import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { findings, WCAG } from "../tests/axe.js";
import { test as base, expect, source } from "../tests/playground.js";

/** A theme changes only colours. */
const RULES = { dark: ["color-contrast", "link-in-text-block"], light: [...WCAG, "best-practice"] };

const test = base.extend({
  look: ({ page }, use) =>
    use(async (name) => {
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      // A page with frames may never count as idle.
      await page.waitForLoadState("networkidle", { timeout: 2000 }).catch(() => null);
      for (const [colorScheme, rules] of Object.entries(RULES)) {
        await page.emulateMedia({ colorScheme });
        await page.waitForTimeout(150);
        expect.soft(await findings(page, rules), `${name}, ${colorScheme}`).toEqual([]);
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `${name} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize().width);
    }),
  /** On a phone the panes are tabs. */
  pane: ({ page, isMobile }, use) =>
    use(
      async (name) =>
        isMobile && page.getByRole("tablist", { name: "Panes" }).getByRole("tab", { name }).click(),
    ),
  /** Opens each tab under `parent`, but the one that is open. */
  lookThrough: ({ look }, use) =>
    use(async (name, parent, selector = "[role=tab]") => {
      for (const label of await parent
        .locator(`${selector}[aria-selected=false]:visible`)
        .allTextContents()) {
        await parent.getByRole("tab", { name: label, exact: true }).click();
        await look(`${name}, ${label}`);
      }
    }),
});

/** Between them they have every world, engine and inspector. */
const MOMENTS = {
  "dog-switching": 205,
  blank: 20,
  "spy-vs-spy": 5,
  "cover-game": 14,
  city: 30,
  "guard-backtracking": 1,
  blocks: 9,
  dragon: 20,
  couriers: 9,
  taxi: 9,
  treasure: 37,
  quest: 12,
};

for (const [example, tick] of Object.entries(MOMENTS)) {
  test(example, async ({ page, playground, look, pane, lookThrough, isMobile }) => {
    await playground.open(example, tick);
    if (isMobile) await look("stage");
    await pane("Sources");
    await page.locator(".cm-editor").waitFor();
    if (isMobile) await look("sources");
    await lookThrough("sources", page.locator(".editors"), ".plain");
    await pane("Inspector");
    await look("inspector");
    await lookThrough("inspector", page.locator(".inspector"));
    await page.reload();
    await playground.shows(tick);
    await playground.button("Step into").click();
    await page.waitForTimeout(1000);
    for (let step = 0; step < 3; step++) await playground.button("Step forward").click();
    await look("thinking");
  });
}

test("the gallery, and what cannot be opened", async ({ page, playground, look, pane }) => {
  await playground.open("robot", 0);
  await pane("Sources");
  await playground.edit("robot", "robot.pddl", "(robot-in ?from)", "(robot-on ?from)");
  await expect(playground.problems).toContainText("robot-on");
  await look("an error");
  await page.goto("#");
  await page.locator(".card").first().waitFor();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "a.png", mimeType: "", buffer: Buffer.from([0, 0]) });
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new Error("A mishap") })));
  await look("gallery");
  await page.goto("#example=none");
  await page.getByRole("heading", { name: "This cannot be opened" }).waitFor();
  await look("failure");
});

test("dialogs", async ({ page, playground, look, pane, lookThrough }) => {
  const dialog = page.getByRole("dialog");
  const visit = async (button, more = () => null) => {
    await playground.button(button).click();
    await dialog.waitFor();
    await look(button);
    await more();
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  };
  await playground.open("spy-vs-spy", 5);
  for (const button of ["Edit house", "Help", "Open"]) await visit(button);
  await playground.open("blocks", 1);
  await visit("Share", () => lookThrough("Share", dialog));
  await pane("Sources");
  await visit("Add, rename or remove files");
  await playground.button("Editing commands").click();
  await look("commands");
  await page.keyboard.press("Escape");
  await pane("Inspector");
  await visit("Experiments", async () => {
    await page.getByRole("button", { name: /^Start \d+ runs/ }).click();
    await page.getByText("Pick one").waitFor();
    await look("an experiment's table");
    await playground.button("Chart").click();
    await look("an experiment's chart");
  });
  await playground.button("See the search").click();
  await visit("Searches…");
  await playground.button("Breakpoints").click();
  await page.getByRole("combobox", { name: "Stop on" }).waitFor();
  await look("breakpoints");
});

test("other searches", async ({ page, playground, look }) => {
  await playground.open("blocks", 1, "&step=1");
  for (const [legend, search] of [
    ["The agent plans with", "graphplan"],
    ["Side by side with", "bfs"],
  ]) {
    await playground.button("Searches…").click();
    await page
      .getByRole("group", { name: legend })
      .getByRole("combobox", { name: "Search" })
      .selectOption(search);
    await playground.button("Show").click();
    await playground.button("Last step").click();
    await look(search);
  }
});

test("stops, Present, compared minds and embeds", async ({ page, playground, look, isMobile }) => {
  if (!isMobile) {
    await playground.open("dog-sticky", 30);
    await playground.button("Stops").click();
    await playground.button("Add stop here").click();
    await playground.editor("Caption").waitFor();
    await look("stops");
    await playground.button("Close the stops").click();
    await playground.button("Present").click();
    await look("presenting");
  }
  await page.goto("#example=spy-vs-spy&tick=20&compare=PDDL,HTN");
  await expect(page.locator(".compare")).toHaveAttribute("data-tick", "20");
  await look("compared minds");
  for (const view of ["stage", "sources,stage,inspector&editable=1"]) {
    await page.goto("about:blank");
    await playground.open("dog-sticky", 30, `&view=${view}`);
    await look(`an embed of ${view}`);
  }
});

test("an exercise, for a student and for a lecturer", async ({ page, playground, look, pane }) => {
  await page.goto("#exercise=mend-the-robot");
  await playground.button("Check").click();
  await page.getByText("0 of 4 points").waitFor();
  await look("checked");
  await playground.button("Hand in").click();
  await playground.editor("Link").waitFor();
  await look("hand in");
  await playground.button("Close").click();
  await playground.button("See it happen").first().click();
  await look("a failure");

  await playground.open("robot", 0);
  await playground.button("Share").click();
  await playground.button("Make an exercise").click();
  await playground.button("Make the exercise").waitFor();
  await look("making");
  await playground.button("Make the exercise").click();
  await playground.button("Mark a class").waitFor({ state: "attached" });
  await pane("Exercise");
  await look("the lecturer's copy");
  await playground.button("Add a check from this run").click();
  await look("adding a check");
  await playground.button("Close").click();
  await playground.button("Mark a class").click();
  const file = { name: "robot.pddl", mimeType: "", buffer: Buffer.from(source("robot", "robot.pddl")) };
  await page.locator("dialog input[type=file]").first().setInputFiles(file);
  await page.getByText("Marked 1 of 1").waitFor();
  await look("marks");
});

test("a tournament", async ({ page, playground, look, lookThrough }) => {
  await page.goto("#tournament=spy-paper");
  await playground.button("Run 810 games").waitFor();
  await look("set-up");
  await playground.button("Run 810 games").click();
  await page.locator(".finding").first().waitFor();
  await playground.button("Cancel").click();
  await look("findings");
  await lookThrough("tournament", page);
  await playground.button("Download").click();
  await look("downloads");
});

test("the manual and the lessons", async ({ page, look }) => {
  const pages = readdirSync("../dist/site/manual", { recursive: true }).filter((it) => it.endsWith(".html"));
  for (const path of pages) {
    await page.goto(`manual/${path}`);
    await look(path);
  }
});

test("the deck", async ({ page, look }) => {
  await page.goto("deck/");
  await page.locator(".reveal.ready").waitFor();
  for (let slide = 0; slide < (await page.evaluate("Reveal.getTotalSlides()")); slide++) {
    await page.evaluate(`Reveal.slide(${slide})`);
    await look(`slide ${slide + 1}`);
  }
});
