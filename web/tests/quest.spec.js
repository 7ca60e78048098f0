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
  await choose(playground, "Go to the cave", "Give the troll the apple", "Go to the forge");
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
  const withApple = await playground.tick();
  await choose(
    playground,
    "Go to the forest",
    "Go to the cave",
    "Give the troll the apple",
    "Ask the troll to sing",
  );
  await expect(playground.sentence).toContainText("The end. The troll sings");

  await playground.seek(withApple);
  await choose(playground, "Eat the apple");
  await expect(playground.sentence).toContainText("The end. The boats ride out the night");
});

test("a click on the map is a choice", async ({ playground }) => {
  await playground.open("quest", 0);
  // The forest is in the bottom left corner.
  await expect(playground.button("Go to the forest")).toBeVisible();
  const { width, height } = await playground.canvas.boundingBox();
  await playground.canvas.click({ position: { x: 0.2 * width, y: 0.72 * height } });
  await expect(playground.sentence).toHaveText("Wren leaves the plan, to go to the forest.");
});
