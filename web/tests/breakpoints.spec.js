import AxeBuilder from "@axe-core/playwright";
import { expect, native, source, test } from "./playground.js";

const lineOf = (text, words) => text.split("\n").findIndex((line) => line.includes(words)) + 1;

test("breakpoints follow edits, stop Play, and are found both ways at both depths", async ({
  page,
  playground,
}) => {
  const [news, flags] = [page.locator("#breakpoint-news"), page.locator(".cm-breakpoint")];
  const clickLine = (line) =>
    page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).last().click();
  const { events } = native("dog-fetch-a", "--ticks", "200");
  const catches = events
    .filter(({ id, text }) => id === "rule-catch" && text === "active")
    .map(({ tick }) => tick);
  const rule = lineOf(source("dog-fetch-a", "agent.xml"), '"rule-catch"');

  await playground.open("dog-fetch-a", 0);
  await clickLine(1);
  await expect(news).toContainText("Nothing can stop on line 1.");
  await clickLine(rule + 2);
  await expect(flags).toHaveText([String(rule)]);
  await playground.editor("agent.xml").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await expect(flags).toHaveText([String(rule + 1)]);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("32");
  await playground.button("Play").click();
  await expect(news).toHaveText("Breakpoint: rule-catch starts");
  await playground.shows(catches[0]);
  await page.keyboard.press("F8");
  await playground.shows(catches[1]);
  expect(await playground.digest()).toBe(native("dog-fetch-a", "--ticks", String(catches[1])).digest);

  await playground.button("Breakpoints").click();
  await page.getByRole("combobox", { name: "Stop on" }).selectOption("Event");
  await page.getByRole("combobox", { name: "Event" }).selectOption("BALL_THROWN");
  await playground.button("Add").click();
  await page.getByRole("checkbox", { name: "rule-catch" }).uncheck();
  await expect(page.getByRole("checkbox", { name: "BALL_THROWN" })).toBeChecked();
  const axe = new AxeBuilder({ page }).include(".transport").withTags(["wcag2a", "wcag2aa", "wcag22aa"]);
  expect((await axe.analyze()).violations).toEqual([]);
  await playground.button("Back to the last breakpoint").click();
  await playground.shows(
    events.findLast(({ kind, tick }) => kind === "BALL_THROWN" && tick < catches[1]).tick,
  );
  await expect(news).toContainText("BALL_THROWN");

  // This method is tried, but is not in the first plan.
  await playground.open("guard-backtracking", 0);
  await playground.editor("guard.hddl").getByText("use-key").click();
  await page.keyboard.press("F9");
  await expect(flags).toHaveCount(1);
  await playground.button("Back to the last breakpoint").click();
  await expect(news).toContainText("No breakpoint is hit from here back to the start");
  await playground.button("Look inside the thinking").click();
  await expect(news).toHaveText("Breakpoint: method use-key is tried");
  await expect(playground.sentence).toContainText("use-key turns (get-in)");

  await page.setViewportSize({ width: 1280, height: 720 });
  await playground.button("Enlarge").click();
  expect(await page.locator(".diagram").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.keyboard.press("End");
  await expect(news).toBeEmpty();
  await page.keyboard.press("Shift+F8");
  await expect(playground.sentence).toContainText("use-key turns (get-in)");
});

test("warnings can be hidden, and do not keep F8 from a breakpoint", async ({ page, playground }) => {
  await playground.open("robot", 0);
  await playground.write("robot.pddl", source("robot", "robot.pddl").replaceAll(" - arm", " -arm"));
  await page.getByRole("button", { name: /^\d warnings/ }).click();
  await expect(playground.problems).toBeHidden();
  await playground.editor("robot.pddl").getByText("release", { exact: true }).click();
  // Both keys come before the worker has placed the breakpoint.
  await playground.editor("robot.pddl").evaluate((editor) => {
    for (const key of ["F9", "F8"])
      editor.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  });
  await expect(page.locator(".cm-breakpoint")).toHaveCount(1);
  await expect(page.locator("#breakpoint-news")).toContainText("action release starts");
});

test("breakpoints outlive a reload, but not a change of scenario", async ({ page, playground }) => {
  const flags = page.locator(".cm-breakpoint");
  await playground.open("robot", 0);
  await playground.editor("robot.pddl").getByText("release", { exact: true }).click();
  await page.keyboard.press("F9");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(flags).toHaveText([String(lineOf(source("robot", "robot.pddl"), ":action release") + 1)]);
  await playground.button("Run to the next breakpoint").click();
  await expect(page.locator("#breakpoint-news")).toContainText("action release starts");

  await page.goto("about:blank");
  await playground.open("robot", 0);
  await expect(playground.editor("robot.pddl")).toBeVisible();
  await expect(flags).toHaveCount(0);
});
