import { expect, native, source, test } from "./playground.js";

// Each is within the limit for one condition. Sixty students who weigh them all take minutes over a tick.
const slow = (_, number) =>
  `(:goal slow${number} :priority 9 :when (not (forall (?a ?b ?g ?h - place) (= ?a ?a))) :perform (get-fed))`;
const endless = `${Array.from({ length: 300 }, slow).join(" ")} (:goal eat`;

for (const [example, name, old, wrong, hint] of [
  ["dog-fetch-a", "agent.xml", "ACTION_DOG_IDLE", "ACTION_DOG_IDEL", "ACTION_DOG_IDLE"],
  ["spy-vs-spy", "pddl-domain.pddl", ":effect (escaped)", ":effect (escapd)", "escaped"],
  ["city", "student.hddl", "(walk ?p)", "(wlak ?p)", "walk"],
  ["city", "scenario.toml", "students = 60", "students = 0", "from 1 to 10000"],
]) {
  test(`a broken ${name} gets an error at its line, and the last good run stays`, async ({
    page,
    playground,
  }) => {
    await playground.open(example, 20);
    const line = source(example, name).split(old)[0].split("\n").length;
    await playground.edit(example, name, old, wrong);
    await expect(playground.problems).toContainText(`${name}:${line}:`);
    await expect(playground.problems).toContainText(hint);
    await expect(playground.stage).toContainText("Out of date");
    await expect(playground.lit).toHaveCount(0);

    await playground.problems.getByRole("button").first().click();
    await expect(page.locator(".cm-line", { has: page.locator(".cm-lintRange-error") })).toContainText(wrong);
    await playground.seek(30);
    expect(await playground.digest()).toBe(native(example, "--ticks", "30").digest);

    await playground.editor(name).press("ControlOrMeta+z");
    await expect(playground.problems).toBeEmpty();
    await expect(playground.stage).not.toContainText("Out of date");
  });
}

test("a hopeless search leaves the page working, and can be cancelled", async ({ page, playground }) => {
  // The rival overtakes a search at tick 4, and the next at tick 8.
  await playground.open("spy-vs-spy", 6);
  await playground.edit("spy-vs-spy", "pddl-goals.pddl", "(escaped)", "(and (at cellar) (at garage))");
  await expect(playground.sentence).toContainText("White is searching for a plan for get-away");
  await playground.button("Step forward").click();
  await playground.shows(7);
  await playground.button("Cancel search").click();
  await expect(page.getByRole("list", { name: "Goals" })).toContainText("the search was cancelled");
});

test("a long replay shows its progress, and stops where it is cancelled", async ({ page, playground }) => {
  await page.goto("#example=city&tick=1000000");
  await expect(playground.stage).toContainText("Replaying to tick 1,000,000");
  await playground.button("Cancel").click();
  await expect(playground.sentence).toContainText("means to");
  expect(await playground.tick()).toBeLessThan(1_000_000);
});

test("work that never comes back is stopped by force, and the run goes on", async ({ playground }) => {
  await playground.open("city", 20);
  await playground.edit("city", "goals.hddl", "(:goal eat", endless);
  await playground.button("Cancel").click();
  await expect(playground.stage).toContainText("Cancelled. Out of date");
  await playground.seek(30);
  expect(await playground.digest()).toBe(native("city", "--ticks", "30").digest);
  await expect(playground.editor("goals.hddl")).toContainText("?g ?h");
});

test("mending the text, or leaving, does not wait for work that never comes back", async ({
  page,
  playground,
}) => {
  await playground.open("city", 20);
  await playground.edit("city", "goals.hddl", "(:goal eat", endless);
  await expect(playground.button("Cancel")).toBeVisible();
  await playground.edit("city", "goals.hddl", ":goal sleep", ":goal doze");
  await playground.tab("Plan").click();
  await expect(page.getByRole("list", { name: "Goals" })).toContainText("doze");
  await expect(playground.stage.getByRole("status")).toBeEmpty();

  await playground.edit("city", "goals.hddl", "(:goal eat", endless);
  await expect(playground.button("Cancel")).toBeVisible();
  await page.getByRole("combobox", { name: "Example" }).selectOption("dog-fetch-a");
  await expect(playground.sentence).toContainText("rule-");
});

test("a damaged link says so", async ({ page }) => {
  await page.goto("#example=city&v=1&data=eNo1TUsO");
  await expect(page.getByRole("alert")).toContainText("This link was cut short");
  await page.getByRole("link", { name: "See the examples" }).click();
  await expect(page.getByRole("heading", { name: "Spy vs. Spy" })).toBeVisible();
});

test("markup in a source stays text", async ({ page, playground }) => {
  const title = "<img src=x onerror=alert(1)>";
  await playground.open("dog-fetch-a", 1);
  await playground.edit("dog-fetch-a", "scenario.toml", "Dog fetch: rules", title);
  await playground.edit("dog-fetch-a", "agent.xml", 'id="rule-get"', 'id="&lt;img src=x&gt;"');
  await expect(playground.sentence).toContainText("<img src=x> runs");
  await playground.button("Share").click();
  await playground.tab("Embed").click();
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(/title="&#60;img/);
  await page.goto("./");
  await expect(page.getByRole("link", { name: title })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});
