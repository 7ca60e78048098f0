import { expect, source, test } from "./playground.js";

test("a slow spy's lane shows its searches, and each opens as a problem with a way back", async ({
  playground,
  page,
}) => {
  await playground.open("spy-vs-spy", 0);
  const manifest = source("spy-vs-spy", "scenario.toml").replace(/work-per-tick = \d+.*\n/g, "");
  await playground.write(
    "scenario.toml",
    manifest.replaceAll("[[minds]]", "[[minds]]\nwork-per-tick = 10000"),
  );
  const spending = page.locator(".spending");
  await expect(spending).toContainText("10K a tick");
  await expect(spending).toContainText("Idle100%");
  await expect(page.locator(".track .thinking").first()).toBeVisible();

  await playground.button("Key to the timeline").click();
  await expect(page.getByRole("list", { name: "Key to the timeline" })).toContainText("Dropped a search");
  await page.keyboard.press("Escape");

  const found = page.locator(".track .goal-lane").first().locator("[data-kind$=planned]").first();
  await expect(page.locator(".search-mark[data-kind=dropped]").first()).toBeVisible();
  const tick = Number(await found.getAttribute("data-tick"));
  await found.click();
  await playground.shows(tick);
  await expect(found).toContainText(/began to search for .*, because/);
  const steps = page.getByRole("list", { name: "Plan", exact: true }).locator(".name");
  await expect(steps.first()).toBeVisible();
  const plan = await steps.allTextContents();

  await found.getByText("Open this problem").click();
  const back = page.getByRole("link", { name: "Back to Spy vs. Spy" });
  await expect(back).toBeVisible();
  await expect(playground.tab("problem.pddl")).toBeVisible();
  await expect(steps).toHaveText(plan);

  await back.click();
  await playground.shows(tick);
  await expect(spending).toContainText("10K a tick");
  await playground.button("black").click();
  await expect(page.locator(".inspector .badge")).toHaveText("HTN");
  await playground.button("Open the problem").press("Enter");
  await expect(playground.tab("problem.hddl")).toBeVisible();
});
