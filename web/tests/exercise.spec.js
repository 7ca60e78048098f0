import AxeBuilder from "@axe-core/playwright";
import { readdirSync } from "node:fs";
import { expect, command, source, test } from "./playground.js";

const ROBOT = "exercises/mend-the-robot";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** The command exits with 1 for a submission that fails. */
function marked(link, ...more) {
  try {
    return JSON.parse(command("grade", "mend-the-robot", link, "--json", ...more));
  } catch (error) {
    return JSON.parse(error.stdout);
  }
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a student fails, sees it happen, mends it there, passes and hands in", async ({ page, playground }) => {
  const panel = page.getByRole("region", { name: "Exercise" });
  const [verdict, bar] = [
    panel.getByRole("status"),
    page.getByRole("region", { name: "The failure on show" }),
  ];
  const handIn = async () => {
    await playground.button("Hand in").click();
    const link = await playground.editor("Link").inputValue();
    await playground.button("Close").click();
    return link;
  };
  await page.goto("#exercise=mend-the-robot");
  await expect(panel).toContainText("A robot with one arm");
  await expect(playground.tab("robot.pddl")).toHaveAttribute("aria-selected", "true");
  await expect(playground.tab("exercise.toml")).toHaveCount(0);
  await playground.write("removal.pddl", "cheat");
  await expect(page.getByText("Locked: this file is part of the question")).toBeVisible();
  await expect(playground.editor("removal.pddl")).not.toContainText("cheat");

  await playground.button("Check").click();
  await expect(verdict).toHaveText("0 of 4 points");
  const failing = await handIn();
  await playground.button("See it happen").nth(1).click();
  await expect(bar).toContainText("Step 2, (lift claw toys hall), is allowed");
  await expect(playground.tab("check.plan")).toBeVisible();
  await expect(playground.stage).not.toHaveAttribute("data-tick", "0");
  await expectAccessible(page);

  // The edit is the student's, and the check's plan is not.
  await playground.edit(
    ROBOT,
    "robot.pddl",
    ":effect (robot-in ?to)",
    ":effect (and (robot-in ?to) (not (robot-in ?from)))",
  );
  await expect(bar).toContainText("before your edit");
  const saved = await page.evaluate(() => localStorage.getItem("planarium:draft:exercise-mend-the-robot"));
  expect(saved).toContain("(not (robot-in ?from))");
  expect(saved).not.toContain("check.plan");
  await playground.button("Back to your run").click();
  await expect(playground.tab("check.plan")).toHaveCount(0);
  await expect(panel).toContainText("Out of date");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(verdict).toHaveText("1 of 4 points");
  await playground.button("Show hint 1 of 3").click();
  await expect(page.getByRole("list", { name: "Hints" })).toHaveText(
    "A fact stays true until an effect deletes it.",
  );

  await playground.button("Start again").click();
  await expect(playground.editor("robot.pddl")).not.toContainText("(not (robot-in ?from))");
  const copies = async () =>
    (await page.evaluate(() => Object.values(localStorage))).filter((draft) =>
      draft.includes("(earlier try)"),
    );
  expect(await copies()).toEqual([expect.stringContaining("(not (robot-in ?from))")]);
  await playground.button("Undo: bring my work back").click();
  expect(await copies()).toEqual([]);
  await expect(playground.editor("robot.pddl")).toContainText("(not (robot-in ?from))");

  await playground.write("robot.pddl", "(define (domain porter)");
  await playground.button("Hand in").click();
  await expect(page.getByRole("dialog")).toContainText("Your files have errors");
  await playground.button("Close").click();

  await playground.write("robot.pddl", source(ROBOT, "secret-robot.pddl").replaceAll("roll", "drive"));
  await playground.button("Check").click();
  await expect(panel.getByRole("alert")).toContainText("The checks use (roll ?from ?to)");
  await playground.write("robot.pddl", source(ROBOT, "secret-robot.pddl"));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(verdict).toContainText("Every check passes");
  await expectAccessible(page);
  expect(marked(await handIn()).status).toBe("passed");

  // The lecturer's link to a failure of the first try, and from there a second visit.
  await page.goto(`#${marked(failing).submissions[0].checks.at(-1).link}`);
  await expect(bar).toContainText("This is the run that was marked");
  await expect(panel).toHaveCount(0);
  await page.getByRole("link", { name: "Open your work" }).click();
  await expect(page).toHaveURL(/#exercise=mend-the-robot$/);
  await expect(playground.editor("robot.pddl")).toContainText("(not (robot-in ?from))");
  await page.goto(failing);
  await expect(page.getByRole("link", { name: "Open your saved work" })).toBeVisible();
  await page.goto("#");
  await expect(page.getByRole("link", { name: "Mend the robot Passed" })).toBeVisible();
});

test("an exercise that starts empty has its brief, and says why it cannot be marked", async ({
  page,
  playground,
}) => {
  await page.goto("#exercise=model-the-dragon");
  await expect(playground.editor("domain.pddl")).toBeVisible();
  await playground.button("Check").click();
  await expect(page.getByRole("region", { name: "Exercise" }).getByRole("alert")).toContainText(
    "It is empty",
  );
});

test("the lecturer's copy has no locks, and errors in its sheet show in the editor", async ({
  page,
  playground,
}) => {
  await page.goto("./");
  const files = readdirSync(`../examples/${ROBOT}`).filter((name) => name.includes("."));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(files.map((name) => `../examples/${ROBOT}/${name}`));
  await expect(page.getByRole("list", { name: "Checks" })).toContainText("Hidden");
  await playground.edit(ROBOT, "exercise.toml", "cost = 7", "cost = [7]");
  await expect(playground.problems).toContainText("this is no cost");
  await expect(playground.stage).not.toContainText("errors");
  await playground.edit(ROBOT, "exercise.toml", "one arm", "a single arm");
  await expect(page.getByRole("region", { name: "Exercise" })).toContainText("a single arm");
  await expect(playground.problems).not.toContainText("this is no cost");
});
