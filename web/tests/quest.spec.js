import { expect, test } from "./playground.js";

/** Time for an event, and for another character's answer. */
const TICKS = 10;

async function choose(playground, ...labels) {
  for (const label of labels) {
    const tick = await playground.tick();
    await playground.button(label).click();
    await playground.shows(tick + 1);
    await playground.page.keyboard.press("Shift+ArrowRight");
    await playground.shows(tick + 1 + TICKS);
  }
}

test("each ending is reached by playing, and a spoiled quest changes the one above", async ({
  page,
  playground,
}) => {
  const [tree, log] = ["Quest tree", "Quest log"].map((name) => page.getByRole("list", { name }));
  const row = (name) => tree.getByRole("button", { name });
  await playground.open("quest", 0);
  await expect(row("ahead: A new lens")).toBeVisible();
  await choose(playground, "Go to the mill", "Buy the miller's oil", "Go to the tower", "Go to the forge");
  await expect(playground.switch("Automatic player")).not.toBeChecked();
  await choose(playground, "Go to the cave", "Give the troll the pie", "Go to the forge");
  await choose(playground, "Hand the smith the crystal", "Take the lens", "Go to the tower");
  await choose(playground, "Light the lamp in the tower");
  await expect(playground.sentence).toContainText("The end. The beacon blazes");

  // A choice made earlier takes the place of all those after it.
  await playground.seek(0);
  await choose(playground, "Throw the coin in the sea");
  await expect(row("failed: Light the beacon")).toBeVisible();
  await expect(row("dropped: A new lens")).toBeVisible();
  await expect(log).toContainText("With no way to get lamp oil");
  await choose(playground, "Go to the forest", "Take the logs", "Go to the harbour");
  const withLogs = await playground.tick();
  await choose(playground, "Set fire to the logs");
  await expect(playground.sentence).toContainText("The end. The boats creep in");

  await playground.seek(withLogs);
  await choose(playground, "Throw the logs in the sea");
  const withPie = await playground.tick();
  await choose(
    playground,
    "Go to the forest",
    "Go to the cave",
    "Give the troll the pie",
    "Ask the troll to sing",
  );
  await expect(playground.sentence).toContainText("The end. The troll sings");

  await playground.seek(withPie);
  await choose(playground, "Eat the pie");
  await expect(playground.sentence).toContainText("The end. The boats ride out the night");
});
