import { zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { command, expect, native, source, test } from "./playground.js";

test.use({ reducedMotion: "reduce" });

test("a scene tells its story, and its cutscene breaks where the planners recover", async ({
  page,
  playground,
}) => {
  const { events } = native("treasure");
  const broken = events.find(({ kind }) => kind === "PLAN_BROKEN");
  const deed = events.find(({ kind, tick }) => kind === "DEED" && tick === broken.tick);
  await playground.open("treasure", broken.tick + 1);
  const team = page.getByRole("region", { name: /team$/ }).filter({ hasText: deed.text });
  await team.getByRole("button", { name: "Show the plan that broke" }).click();
  await expect(team.getByRole("button", { name: /^broken: / })).toHaveCount(1);
  await team.getByRole("button", { name: "See the search" }).click();
  await expect(page.locator("[data-figure]").first()).not.toHaveAttribute("data-figure", "Lanes");
  await playground.shows(broken.tick);

  await playground.seek(broken.tick + 1);
  await playground.tab("Story").click();
  const [story, first] = [
    page.getByRole("list", { name: "Story" }),
    events.find(({ kind }) => kind === "DEED"),
  ];
  await story.getByRole("button", { name: first.text }).click();
  await playground.shows(first.tick);
  await story.getByRole("button", { name: deed.text }).click();
  await playground.shows(deed.tick);

  await playground.button("Save as cutscene").click();
  await expect(playground.editor("cutscene.script")).toContainText("UNLOCK");
  await playground.shows(0);
  await page.getByRole("combobox", { name: "Thing" }).selectOption("key");
  await page.getByRole("combobox", { name: "Place" }).selectOption("south-shore");
  await playground.button("Move there").click();
  await playground.shows(1);
  const toEnd = (text) =>
    expect(async () => {
      await playground.slider.press("End");
      await expect(story).toContainText(text, { timeout: 500 });
    }).toPass();
  await toEnd("the script is broken");
  await expect(playground.lit).toContainText("key palm");
  await playground.button("Let planners take over").click();
  await toEnd("is reached");
  await expect(story).toContainText("The script breaks");
  // The larger type pushes the newest line out of sight, and the list follows it.
  await playground.button("Present").click();
  await expect(story.getByRole("button").last()).toBeInViewport();
  await playground.button("Stop presenting").click();
  await playground.button("Back to planning").click();
  await expect(playground.button("Save as cutscene")).toBeVisible();
});

test("a zipped scene opens, and its plots are the command's", async ({ page, playground }) => {
  await page.goto("./");
  const names = ["treasure.scene", "deeds.ops", "island.facts"];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, Buffer.from(source("treasure", name))])));
  const chooser = page.waitForEvent("filechooser");
  await playground.button("Open files").click();
  await (await chooser).setFiles({ name: "mine.zip", mimeType: "", buffer: Buffer.from(zip) });

  await playground.tab("Plots").click();
  await page.getByRole("combobox", { name: "How many seeds" }).selectOption("10000");
  await playground.button("Explore").click();
  await playground.button("Stop").click();
  await page.getByRole("combobox", { name: "How many seeds" }).selectOption("20");
  await playground.button("Explore").click();
  const scene = "../examples/treasure/treasure.scene";
  const { plots } = JSON.parse(command("plots", scene, "--seeds", "20", "--json"));
  await expect(page.getByRole("heading", { name: `${plots.length} plots in 20 runs` })).toBeVisible();

  const branch = page.getByRole("list", { name: "Plots" }).locator(".branch").last();
  const seed = /seed (\d+)/.exec(await branch.getAttribute("title"))[1];
  await branch.click();
  await expect(branch).toHaveAttribute("aria-current", "true");
  await playground.seek(8);
  await expect(playground.stage).toHaveAttribute(
    "data-digest",
    native(scene, "--seed", seed, "--ticks", "8").digest,
  );
  await expect(page.getByText("The scene has changed")).toBeHidden();
});
