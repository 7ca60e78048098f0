import { expectAccessible } from "./axe.js";
import { expect, native, source, test } from "./playground.js";

const digestOf = (example, tick, ...minds) =>
  native(example, "--ticks", String(tick), ...minds.flatMap((mind) => ["--mind", mind])).digest;

const column = (page, mind) => page.getByRole("region", { name: mind, exact: true });

test("the Mind switch keeps each mind's edits, and a broken mind on the bench stops nothing", async ({
  page,
  playground,
}) => {
  const plays = (mind) =>
    expect(playground.stage).toHaveAttribute("data-digest", digestOf("dog-fetch-a", 90, mind));
  await playground.open("dog-fetch-a", 90);
  await expect(playground.tab("agent.xml")).toBeVisible();
  await expect(playground.tab("dog.hddl")).toHaveCount(0);

  await playground.button("HTN").click();
  await plays("HTN");
  await expect(playground.tab("dog.hddl")).toHaveAttribute("aria-selected", "true");
  await expect(playground.tab("agent.xml")).toHaveCount(0);

  await playground.write("dog.hddl", `${source("dog-fetch-a", "dog.hddl")}\n(oops`);
  await expect(page.getByText("Out of date")).toBeVisible();
  await playground.button("PDDL").click();
  await plays("PDDL");
  await expect(page.getByText("Out of date")).toHaveCount(0);
  await expect(playground.problems).toContainText("dog.hddl");
  await playground.tab("Other minds").click();
  await playground.button("dog.hddl").click();
  await expect(page.getByText("This file drives nobody now.")).toBeVisible();
  await playground.editor("dog.hddl").press("ControlOrMeta+z");
  await expect(playground.problems).not.toContainText("dog.hddl");

  // The switch is an edit of the manifest.
  await playground.tab("scenario.toml").click();
  await playground.editor("scenario.toml").press("ControlOrMeta+z");
  await expect(playground.button("HTN")).toHaveAttribute("aria-pressed", "true");
  await plays("HTN");
  await page.reload();
  await expect(playground.button("HTN")).toHaveAttribute("aria-pressed", "true");
});

test("compared minds share a timeline, a seed and an opponent, in the page and in a frame", async ({
  page,
  playground,
}) => {
  const shows = async (tick, minds, ...more) => {
    await expect(page.locator(".compare")).toHaveAttribute("data-tick", String(tick));
    for (const mind of minds) {
      const { digest } = native("spy-vs-spy", "--ticks", String(tick), "--mind", `black=${mind}`, ...more);
      await expect(column(page, mind)).toHaveAttribute("data-digest", digest);
    }
  };
  await playground.open("spy-vs-spy", 6, "&agent=1&mind=white=HTN");
  await page.getByRole("group", { name: "Black's mind" }).getByRole("button", { name: "Compare" }).click();
  await shows(6, ["SF-HRP", "PDDL", "HTN"], "--mind", "white=HTN");
  await playground.button("Leave out PDDL").click();
  await expect(page.locator(".lane-names > span")).toHaveText(["SF-HRP", "HTN"]);

  await page.getByRole("spinbutton", { name: "Seed" }).fill("7");
  await page.keyboard.press("Enter");
  const terms = ["--mind", "white=HTN", "--seed", "7"];
  await playground.slider.fill("20");
  await shows(20, ["SF-HRP", "HTN"], ...terms);
  await playground.button("Step back").click();
  await shows(19, ["SF-HRP", "HTN"], ...terms);
  await expect(page.getByRole("list", { name: "Where they part" })).toContainText("They part at tick");
  await expectAccessible(page);

  const [link, digest] = [await playground.share(), await column(page, "SF-HRP").getAttribute("data-digest")];
  await playground.button("Inspect SF-HRP").click();
  await expect(playground.stage).toHaveCount(1);
  await expect(playground.stage).toHaveAttribute("data-digest", digest);
  await expect(playground.button("SF-HRP")).toHaveAttribute("aria-pressed", "true");

  await page.goto(`${link}&view=stage`);
  await shows(19, ["SF-HRP", "HTN"], ...terms);
  await playground.button("Play").click();
  await expect(column(page, "SF-HRP")).not.toHaveAttribute("data-digest", digest);
});
