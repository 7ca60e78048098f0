import { readFileSync } from "node:fs";
import { expect, Playground, test } from "./playground.js";

const note = (playground, text) => playground.edit("dog-fetch-a", "agent.xml", "Of the rules", text);

test("text survives a reload, broken or not, and the example stays as it was", async ({
  page,
  playground,
}) => {
  await playground.open("dog-fetch-a", 1);
  await playground.write("agent.xml", "<agent>half a thought");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(playground.editor("agent.xml")).toHaveText("<agent>half a thought");
  await expect(playground.stage).toContainText("There is nothing to run");

  await page.getByRole("link", { name: "Open the original" }).click();
  await expect(playground.editor("agent.xml")).toContainText("rule-catch");
  await note(playground, "A second try");
  await page.getByRole("link", { name: "all examples" }).click();
  await expect(page.locator(".drafts li")).toHaveCount(2);
  await page.locator(".drafts a").last().click();
  await expect(playground.editor("agent.xml")).toHaveText("<agent>half a thought");
});

test("what is done on the stage is saved with a draft", async ({ page, playground }) => {
  await playground.open("dog-fetch-a", 1);
  await note(playground, "Mine");
  await expect(page).toHaveURL(/draft=/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await playground.seek(10);
  await page.getByRole("switch", { name: "Game on" }).click();
  await playground.shows(11);
  await page.reload();
  await playground.seek(20);
  await expect(page.getByRole("switch", { name: "Game on" })).not.toBeChecked();
});

test("two tabs on one draft do not overwrite each other", async ({ page, context, playground }) => {
  await playground.open("dog-fetch-a", 1);
  await note(playground, "First");
  await expect(page).toHaveURL(/draft=/);
  const other = new Playground(await context.newPage());
  await other.page.goto(page.url());
  await note(other, "From the second tab");
  await note(playground, "From the first tab");
  await expect(page).not.toHaveURL(other.page.url());
  await expect(page.getByRole("alert")).toContainText("Another tab has changed this scenario");
  for (const [each, text] of [
    [playground, "From the first tab"],
    [other, "From the second tab"],
  ]) {
    await each.page.reload();
    await expect(each.editor("agent.xml")).toContainText(text);
  }
});

test("a draft of format 1 opens whole, and its deletion can be undone", async ({ page, playground }) => {
  const draft = readFileSync("tests/fixtures/draft-1.json", "utf8");
  await page.goto("./");
  await page.evaluate((text) => localStorage.setItem("planarium:draft:old", text), draft);
  await page.reload();
  await playground.button("Delete A shaky dog").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await playground.button("Undo").click();
  await page.getByRole("link", { name: "A shaky dog" }).click();
  await expect(playground.editor("agent.xml")).toContainText("ACTION_DOG_SHAKE");
  await playground.seek(3);
  await expect(playground.sentence).toContainText("only-rule runs");
  await playground.seek(10);
  await expect(page.getByRole("switch", { name: "Game on" })).not.toBeChecked();
});

test("a browser that will not store says so, and the page works on", async ({ page, playground }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playground.open("dog-fetch-a", 1);
  await playground.edit("dog-fetch-a", "agent.xml", 'id="rule-get"', 'id="go"');
  await expect(page.getByRole("alert")).toContainText("will not save your edits");
  await expect(playground.sentence).toContainText("go runs");
});
