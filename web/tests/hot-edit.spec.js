import { expect, native, Playground, test } from "./playground.js";

test("a rule built in the tree takes over in the running world, and the dog obeys it", async ({
  browser,
  page,
  playground,
}) => {
  await playground.open("dog-fetch-a", 10);
  await playground.tab("Edit").click();
  await page.getByRole("region", { name: "Inspector" }).getByRole("switch", { name: "Hot edit" }).click();
  await playground.button("Add rule").first().click();
  await page.getByLabel("Id", { exact: true }).fill("rule-dance");
  await page.getByLabel("If", { exact: true }).fill("COND_PLAYER_HAS_BALL and not COND_BALL_IN_AIR");
  await page.getByLabel("Do", { exact: true }).fill("ACTION_DOG_REJOICE");
  await playground.button("Add").click();
  await expect(playground.sentence).toContainText("rule-dance runs");
  await expect(playground.lit.first()).toContainText('<rule id="rule-dance">');

  await playground.seek(12);
  const [link, digest] = [await playground.share(), await playground.digest()];
  const replayed = native(link);
  const started = replayed.events
    .filter(({ kind }) => kind === "ACTION_SEL")
    .map(({ tick, action }) => `${tick} ${action}`);
  expect(started).toEqual(["0 ACTION_DOG_GET_BALL", "10 ACTION_DOG_REJOICE"]);
  expect(replayed.digest).toBe(digest);
  expect(digest).not.toBe(native("dog-fetch-a", "--ticks", "12").digest);

  const other = new Playground(await browser.newPage());
  await other.page.goto(link);
  await expect(other.stage).toHaveAttribute("data-digest", digest);
  await expect(other.editor("agent.xml")).toContainText("rule-dance");
});

test("a hot edit that does not check leaves the old behaviour running, and survives a reload", async ({
  page,
  playground,
}) => {
  await playground.open("dog-fetch-a", 10);
  await playground.switch("Hot edit").click();
  await playground.edit("dog-fetch-a", "agent.xml", "ACTION_DOG_GET_BALL", "ACTION_DOG_GET_BAL");
  await expect(playground.problems).toContainText("did you mean ACTION_DOG_GET_BALL?");
  await expect(playground.stage).toContainText("the old behaviour keeps running");
  await playground.seek(300);
  expect(await playground.digest()).toBe(native("dog-fetch-a", "--ticks", "300").digest);

  await page.reload();
  await expect(playground.problems).toContainText("ACTION_DOG_GET_BAL");
  await expect.poll(playground.tick).toBeGreaterThan(0);
});

test("before a hot edit the editor shows the text that ran, and a cold edit replaces the hot ones", async ({
  playground,
}) => {
  await playground.open("dog-fetch-a", 10);
  await playground.switch("Hot edit").click();
  await playground.edit("dog-fetch-a", "agent.xml", '"rule-get"', '"rule-new"');
  await expect(playground.sentence).toContainText("rule-new runs");
  await playground.seek(5);
  await expect(playground.editor("agent.xml, as it was")).toBeVisible();
  await expect(playground.lit.first()).toContainText('"rule-get"');
  await playground.button("Take over here").click();
  await expect(playground.sentence).toContainText("rule-new runs");

  await playground.switch("Hot edit").click();
  await playground.edit("dog-fetch-a", "agent.xml", '"rule-get"', '"rule-cold"');
  await expect(playground.sentence).toContainText("rule-cold runs");
  expect(
    native(await playground.share(), "--ticks", "30").events.filter(({ kind }) => kind === "EDIT"),
  ).toEqual([]);
});

test("a broken manifest does not turn a hot edit into one from the start", async ({ playground }) => {
  await playground.open("dog-fetch-a", 10);
  await playground.switch("Hot edit").click();
  await playground.edit("dog-fetch-a", "scenario.toml", "seed = 1", "seed = ");
  await expect(playground.problems).toContainText("scenario.toml");
  await playground.edit("dog-fetch-a", "agent.xml", '"rule-get"', '"rule-new"');
  await playground.edit("dog-fetch-a", "scenario.toml", "seed = 1", "seed = 1 ");
  await expect(playground.problems).toBeEmpty();
  await expect(playground.sentence).toContainText("rule-new runs");
  await playground.seek(5);
  await expect(playground.sentence).toContainText("rule-get runs");
});

test("typing while it plays ends with the last text running", async ({ page, playground }) => {
  await playground.open("blank", 0);
  await playground.switch("Hot edit").click();
  await playground.button("Play").click();
  await page.getByText('"patrol"').dblclick();
  await page.keyboard.type("wander", { delay: 120 });
  await expect(playground.sentence).toContainText("wander runs");
  await expect(playground.button("Pause")).toBeVisible();
});
