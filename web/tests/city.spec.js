import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { expect, source, test } from "./playground.js";

const chosen = (page) => page.locator("details.chosen summary");
const slider = (page, name) => page.getByRole("slider", { name });

test("dragging a preference flips the choice while paused, as one input that a link replays", async ({
  page,
  playground,
}) => {
  await playground.open("city", 60);
  await expect(chosen(page)).toContainText("stay-home");
  await expect(page.getByRole("group", { name: "Scores" })).toContainText(/Limit: \(.* sports-bar\) is /);
  await expect(page.getByRole("list", { name: "Due today" })).toContainText("Class, ");

  const { x, y, width, height } = await slider(page, "Preference for sports bar").boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 12 });
  await expect(chosen(page)).toContainText("go-out sports-bar");
  await expect(chosen(page)).toContainText("Nothing limits it");
  await page.mouse.up();
  await playground.shows(61);
  const [digest, link] = [await playground.digest(), await playground.share()];

  // The same value, set in one move, makes the same link.
  await page.goto("about:blank");
  await playground.open("city", 60);
  await slider(page, "Preference for sports bar").fill("100");
  await expect(chosen(page)).toContainText("Nothing limits it");
  expect(await playground.share()).toBe(link);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(playground.stage).toHaveAttribute("data-digest", digest);
});

test("traffic is set by keyboard, and handed back", async ({ page, playground }) => {
  await playground.open("city", 60);
  const traffic = slider(page, "Traffic of sports bar");
  await traffic.press("Home");
  await traffic.press("ArrowRight");
  await expect(chosen(page)).toContainText("(traffic sports-bar) is 0.01, which leaves 0.99");
  await playground.shows(61);
  await playground.button("Hand back the traffic of sports bar").press("Enter");
  await expect(chosen(page)).toContainText("stay-home");
  await expect(traffic).toHaveValue("94");
  await expect(traffic).toBeFocused();
});

test("the chart sets plain beside possibilistic, and a late goer leads to their moment", async ({
  page,
  playground,
}) => {
  await playground.open("city", 0);
  await playground.write("scenario.toml", source("city", "scenario.toml").replace("10080", "400"));
  await expect(playground.slider).toHaveAttribute("max", "400");
  await playground.tab("Attendance").click();
  await expect(page.getByRole("figure")).toContainText(
    /Plain.*out, 0 later.*Possibilistic.*out, [1-9] later/,
  );
  await expect(page.getByRole("img", { name: "Stadium, Plain: nobody" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Stadium, Possibilistic: at most" })).toBeVisible();

  await page.getByText("The day as a table").click();
  const row = page.getByRole("table", { name: "Possibilistic" }).getByRole("row", { name: "19:00" });
  const cells = await row.getByRole("cell").allTextContents();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    playground.button("Export CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    `"Possibilistic",1,friday,19,${cells.join()}\n`,
  );
  expect((await new AxeBuilder({ page }).include(".inspector").analyze()).violations).toEqual([]);

  const goer = page.getByRole("list", { name: "Late goers, Possibilistic" }).getByRole("button").first();
  const [, name, venue, time] = /(\w+) left for the (.*) at (\d\d:\d\d)/.exec(await goer.textContent());
  await goer.click();
  await expect(playground.sentence).toContainText(`${name} means to walk to the ${venue}`);
  await expect(page.getByRole("heading", { name: "Last choice" })).toContainText(time);
  await expect(page.getByRole("list", { name: "Done today" })).toContainText("Home, ");

  await playground.switch("Possibilistic domain").click();
  await playground.tab("Attendance").click();
  await expect(page.getByRole("figure")).toContainText("Plain on stage");
  await expect(page.getByText("Flip the switch “Possibilistic domain” to watch them.")).toBeVisible();
});

test("with SF-HRP the city's tabs stand beside the rules' own, and a slider still moves a student", async ({
  page,
  playground,
}) => {
  await playground.open("city", 3);
  await playground.edit(
    "city",
    "scenario.toml",
    '["student.hddl", "goals.hddl"]\nthink-every = 15',
    '["student.xml"]',
  );
  await expect(playground.sentence).toContainText("rule-head-home");
  await expect(page.getByRole("heading", { name: "Last choice" })).toHaveCount(0);
  await slider(page, "Preference for sports bar").fill("100");
  await expect(playground.sentence).toContainText("rule-go-out");
  await playground.tab("Watch").click();
  await expect(playground.rule("rule-go-out")).toBeVisible();
  await playground.tab("Attendance").click();
  await expect(playground.tab("Attendance")).toHaveAttribute("aria-selected", "true");
});
