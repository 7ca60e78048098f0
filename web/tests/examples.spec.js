import { EXAMPLES, expect, firstEvent, native, test } from "./playground.js";

test("the gallery leads to each example, which plays by itself", async ({ page, playground }) => {
  for (const example of EXAMPLES) {
    await page.goto("./");
    await page.locator(`a[href="#example=${example}"]`).click();
    await expect(playground.button("Pause")).toBeVisible();
    await expect.poll(playground.tick).toBeGreaterThan(0);
    const picture = () => playground.canvas.evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await expect.poll(async () => (await picture()) !== before).toBe(true);
  }
});

for (const example of EXAMPLES) {
  test(`${example} has the same digest in wasm as natively, however a tick is reached`, async ({
    playground,
  }) => {
    const { ticks, digest } = native(example);
    await playground.open(example, ticks);
    expect(await playground.digest()).toBe(digest);

    await playground.seek(40);
    await playground.button("Step back").click();
    await playground.shows(39);
    expect(await playground.digest()).toBe(native(example, "--ticks", "39").digest);

    await playground.button("Play").click();
    await expect.poll(playground.tick).toBeGreaterThan(41);
    await playground.button("Pause").click();
    const tick = await playground.slider.inputValue();
    await playground.shows(tick);
    expect(await playground.digest()).toBe(native(example, "--ticks", tick).digest);
  });
}

test("dog-fetch-a: with rule-get on top, the dog no longer leaps for the ball", async ({ playground }) => {
  await playground.open(
    "dog-fetch-a",
    firstEvent("dog-fetch-a", ({ kind }) => kind === "BALL_THROWN").tick + 2,
  );
  await expect(playground.sentence).toContainText("rule-catch runs");
  const before = await playground.digest();

  await playground.edit("dog-fetch-a", "agent.xml", "<prio>2</prio>", "<prio>4</prio>");
  await expect(playground.sentence).toContainText("rule-get runs");
  await expect(playground.lit.first()).toContainText('<rule id="rule-get">');
  expect(await playground.digest()).not.toBe(before);
});

test("dog-fetch-b: with another ending, the dog shakes when the player catches", async ({
  page,
  playground,
}) => {
  await playground.open(
    "dog-fetch-b",
    firstEvent("dog-fetch-b", ({ kind }) => kind === "RULESUCC_SEL").tick + 2,
  );
  await expect(playground.sentence).toContainText("ACTION_DOG_REJOICE runs");
  await expect(page.getByRole("img", { name: "Phase: termination" })).toBeVisible();
  const before = await playground.digest();

  await playground.edit("dog-fetch-b", "agent.xml", "ACTION_DOG_REJOICE", "ACTION_DOG_SHAKE");
  await expect(playground.sentence).toContainText("ACTION_DOG_SHAKE runs");
  expect(await playground.digest()).not.toBe(before);
});

test("spy-vs-spy: white follows new goals, and black a new method", async ({ page, playground }) => {
  await playground.open("spy-vs-spy", 1);
  const plan = page.getByRole("list", { name: "Plan" });
  await expect(plan).toContainText("(escape");
  await playground.edit("spy-vs-spy", "pddl-goals.pddl", ":priority 0", ":priority 9");
  await expect(plan).toContainText("(pick-up mallet");
  await expect(plan).not.toContainText("(escape");

  await playground.button("black").click();
  const tree = page.getByRole("list", { name: "Decomposition" });
  await expect(tree).toContainText("(collect)");
  await playground.edit("spy-vs-spy", "htn-tuned.hddl", "(forall (?t - thing) (not (needs ?t)))", "");
  await expect(tree).not.toContainText("(collect)");
  await expect(playground.sentence).toContainText("(get-away) is done by leave");
});

test("city: when going out scores nothing, a student who went out stays home", async ({
  page,
  playground,
}) => {
  const { tick, agent } = native("city", "--ticks", "60").events.find(
    ({ action, tick }) => action === "enjoy" && tick > 0,
  );
  await playground.open("city", tick);
  await page.getByRole("combobox", { name: "Agent" }).selectOption(agent);
  await expect(playground.sentence).toContainText(
    new RegExp(`^${agent} means to enjoy .* go-out .* scores 0\\.`),
  );
  await page.locator("details.chosen summary").click();
  await expect(page.locator("details.chosen")).toContainText("(traffic");

  await playground.edit("city", "student.hddl", ":score (and", ":score (and 0");
  await expect(playground.sentence).toContainText("stay-home");
  await expect(page.locator("details.chosen summary")).toContainText("stay-home");
});

test("dog-fetch-a: a click on the ball takes it from the dog", async ({ playground }) => {
  await playground.open("dog-fetch-a", 105);
  await expect(playground.sentence).toContainText("rule-throw runs");
  const { width, height } = await playground.canvas.boundingBox();
  await playground.canvas.click({ position: { x: 0.58 * width, y: 0.57 * height } });
  await playground.seek(107);
  await expect(playground.sentence).not.toContainText("rule-throw runs");
});
