import { readFileSync } from "node:fs";
import { command, expect, firstEvent, native, test } from "./playground.js";

test("the inspector shows the stack of suspended plans, and says why a rule waits", async ({
  page,
  playground,
}) => {
  const { tick, id } = firstEvent(
    "dog-switching",
    ({ kind, text }) => kind === "PHASE" && text === "switched",
  );
  await playground.open("dog-switching", tick);
  const stack = page.getByRole("list", { name: "Stack" }).getByRole("listitem");
  await expect(stack).toHaveCount(2);
  await expect(stack.first()).toContainText(`${id}left in`);

  await page
    .getByRole("list", { name: "Plans" })
    .getByRole("button", { name: `suspended: ${id}` })
    .click();
  await expect(page.getByRole("img", { name: `Phase: switched, since tick ${tick}` })).toBeVisible();
  await expect(page.locator(".phases .taken")).toHaveCount(1);
  const rule = page.getByRole("list", { name: "Rules" }).getByRole("button").last();
  await rule.click();
  await expect(rule).toContainText(`does not run: it is part of ${id}, and `);
});

test("a sticky rule counts down, and the switch takes its flag away and back", async ({
  page,
  playground,
}) => {
  const { tick } = firstEvent("dog-sticky", ({ kind }) => kind === "VISITOR_LEFT");
  await playground.open("dog-sticky", tick + 5);
  const left = async () => parseInt(await page.locator(".timer").textContent());
  const before = await left();
  await playground.seek(tick + 8);
  expect(await left()).toBe(before - 3);

  await playground.seek(600);
  await playground.switch("Sticky").click();
  const off = native("dog-sticky", "--ticks", "600", "--flip", "sticky").digest;
  await expect(playground.stage).toHaveAttribute("data-digest", off);
  await playground.editor("agent.xml").press("ControlOrMeta+z");
  await expect(playground.switch("Sticky")).toBeChecked();
  await expect(playground.stage).not.toHaveAttribute("data-digest", off);
});

test("stepping into a decision marks the rules one by one", async ({ page, playground }) => {
  await playground.open("dog-fetch-a", 0);
  await playground.button("Step into").click();
  await expect(playground.rule("rule-catch")).toContainText("untested");
  await page.getByRole("list", { name: "Thoughts" }).getByText("rule-catch is not a candidate").click();
  await expect(playground.rule("rule-catch")).toContainText("no candidate");
  await expect(playground.rule("rule-get")).toContainText("untested");
  await playground.button("Step forward").click();
  await playground.button("Step forward").click();
  await expect(playground.rule("rule-get")).toContainText("chosen");
});

test("the profiler finds dithering, and exports what the command does", async ({ page, playground }) => {
  await playground.open("dog-releaser-safe", 0);
  await playground.tab("Profile").click();
  const profile = page.getByRole("group", { name: "Profile" });
  await expect(profile).toContainText("No dithering");
  await playground.switch("Releaser-safe").click();
  await expect(profile).toContainText("Dithering. rule-eat");
  for (const [name, format] of [
    ["Export CSV", "csv"],
    ["Export trace", "trace"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), playground.button(name).click()]);
    const expected = command("profile", "dog-releaser-safe", "--flip", "releaser-safe", "--format", format);
    expect(readFileSync(await download.path(), "utf8")).toBe(expected);
  }
});

test("in the blank world, a name of one's own is a switch, and actions end by hand", async ({
  page,
  playground,
}) => {
  await playground.open("blank", 0);
  await playground.edit("blank", "agent.xml", "SEES_INTRUDER", "&lt;b>Hungry");
  await playground.switch("<b>Hungry").click();
  await expect(playground.sentence).toContainText("challenge runs: <b>Hungry is true");
  await playground.button("Done").click();
  await expect(playground.rule("challenge").locator("[aria-current=true]")).toHaveText("GIVE_CHASE");

  await playground.tab("Vocabulary").click();
  const vocabulary = page.getByRole("group", { name: "Vocabulary" });
  await expect(vocabulary).toContainText("<b>Hungrytrue");
  await expect(vocabulary).toContainText("GIVE_CHASErunning");
  await playground.button("Fail").click();
  await expect(vocabulary).toContainText("SOUND_ALARMrunning");
});
