import { expectAccessible } from "./axe.js";
import { ALL_EXAMPLES, expect, test } from "./playground.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no WCAG 2.2 AA violation in the ${colorScheme} theme`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("./");
    await expect(page.locator(".card")).toHaveCount(ALL_EXAMPLES.length);
    await expectAccessible(page);
    await playground.open("dog-switching", 205);
    await page.getByRole("list", { name: "Rules" }).getByRole("button").first().click();
    await expectAccessible(page);
    await playground.tab("Vocabulary").click();
    await playground.tab("Profile").click();
    await expect(playground.button("Export CSV")).toBeVisible();
    await expectAccessible(page);
    for (const [example, tick] of [
      ["blank", 20],
      ["spy-vs-spy", 5],
      ["city", 30],
    ]) {
      await playground.open(example, tick);
      await expectAccessible(page);
    }
    await playground.edit("city", "student.hddl", "(walk ?p)", "(wlak ?p)");
    await playground.button("Step into").click();
    await expect(page.getByRole("list", { name: "Thoughts" })).toBeVisible();
    await expectAccessible(page);
    await playground.button("Share").click();
    await expect(playground.editor("Link")).toBeVisible();
    await expectAccessible(page);
  });
}

test("with reduced motion, nothing plays until it is asked to", async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#example=dog-fetch-a");
  await playground.shows(0);
  await expect(playground.button("Play")).toBeVisible();
});

test("on a phone the panes are tabs, and nothing scrolls sideways", async ({ page, playground }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.open("spy-vs-spy", 5);
  const panes = {
    Stage: playground.canvas,
    Sources: playground.editor("pddl-domain.pddl"),
    Inspector: page.locator(".goals"),
  };
  for (const [name, content] of Object.entries(panes)) {
    await playground.tab(name).click();
    for (const each of Object.values(panes)) await expect(each).toBeVisible({ visible: each === content });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test("panes resize by keys, and Present hides the sources until Escape", async ({ page, playground }) => {
  await playground.open("dog-fetch-a", 5);
  const width = async () => (await playground.canvas.boundingBox()).width;
  const before = await width();
  await page.getByRole("separator", { name: "Width of the sources" }).press("ArrowLeft");
  await expect.poll(width).toBeGreaterThan(before);
  await playground.shows(5);

  await playground.button("Present").click();
  await expect(playground.editor("agent.xml")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(playground.editor("agent.xml")).toBeVisible();
});
