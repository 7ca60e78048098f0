import { expect, native, test } from "./playground.js";

test("the keys step, play and go back to the start", async ({ page, playground }) => {
  await playground.open("dog-fetch-a", 100);
  for (const [key, tick] of [
    ["ArrowRight", 101],
    ["Shift+ArrowLeft", 91],
    ["ArrowLeft", 90],
    ["Home", 0],
    ["ArrowLeft", 0],
  ]) {
    await page.keyboard.press(key);
    await playground.shows(tick);
    await expect(playground.slider).toHaveValue(String(tick));
  }
  await page.keyboard.press("Space");
  await expect(playground.button("Pause")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("Space plays after a click on a button, and presses one that was reached with Tab", async ({
  page,
  playground,
}) => {
  await playground.open("spy-vs-spy", 5);
  await playground.button("Back to the start").click();
  await page.keyboard.press("Space");
  await expect(playground.button("Pause")).toBeVisible();
  await playground.seek(5);
  await playground.button("Back to the start").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await playground.shows(4);
  await expect(playground.button("Play")).toBeVisible();
});

test("keys typed in the editor stay there", async ({ page, playground }) => {
  await playground.open("dog-fetch-a", 100);
  await playground.editor("agent.xml").click();
  for (const key of ["ControlOrMeta+End", "Space", "ArrowLeft", "Escape", "ArrowRight"])
    await page.keyboard.press(key);
  await playground.shows(101);
  await expect(playground.button("Play")).toBeVisible();
});

test("stepping into a tick goes through its thinking, both ways, and lights each source", async ({
  page,
  playground,
}) => {
  await playground.open("spy-vs-spy", 1);
  await playground.button("See the search").click();
  await playground.shows(0);
  await expect(playground.sentence).toContainText("The search starts at node 0");
  await playground.button("First step").click();
  await expect(playground.sentence).toHaveText("The goal strike is passed over: it needs (has mallet).");
  await expect(playground.lit.first()).toContainText("(:goal strike");

  for (let count = 0; count < 5; count++) await playground.button("Step forward").click();
  await expect(playground.sentence).toHaveText(/\(move .* leads to node 1: g=1, h=\d+\.$/);
  await expect(playground.lit.first()).toContainText("(:action move");
  await playground.button("Step back").click();
  await expect(playground.sentence).toContainText("Node 0 is expanded");
  await expect(playground.slider).toHaveValue("0");

  await playground.button("Step out").click();
  await expect(playground.sentence).toContainText("White means to");
  await playground.tab("Problem").click();
  await expect(page.getByRole("textbox", { name: "Problem" })).toContainText("(define (problem get-away)");
});

test("picking an agent or a row of the inspector brings up its source", async ({ page, playground }) => {
  await playground.open("spy-vs-spy", 1);
  await playground.button("black").click();
  await expect(playground.tab("htn-tuned.hddl")).toHaveAttribute("aria-selected", "true");
  await expect(playground.lit.first()).toBeInViewport();
  await page.getByRole("list", { name: "Goals" }).getByRole("button", { name: /hunt/ }).click();
  await expect(playground.lit.first()).toContainText("(:goal hunt");
});

test("a click on a building in the town picks a student inside", async ({ page, playground }) => {
  await playground.open("city", 120);
  const picker = page.getByRole("combobox", { name: "Agent" });
  const { width, height } = await playground.canvas.boundingBox();
  // The town is 1000 by 870, centred, and the stadium stands in its top right corner.
  await playground.canvas.click({ position: { x: 0.865 * width, y: height / 2 - 0.24 * width } });
  await expect(picker).not.toHaveValue("0");
  await expect(playground.sentence).toContainText("enjoy the stadium");
});

test("a click picks a spy, also after zooming and dragging", async ({ page, playground }) => {
  await playground.open("spy-vs-spy", 0);
  const box = await playground.canvas.boundingBox();
  // Black starts in the office: second column, second floor from the top.
  const black = { x: box.x + 0.37 * box.width, y: box.y + 0.385 * box.height };
  await page.mouse.move(black.x, black.y);
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
  await expect(playground.button("Zoom out")).toBeEnabled();
  await page.mouse.down();
  await page.mouse.move(black.x + 150, black.y + 120, { steps: 4 });
  await page.mouse.up();
  await expect(playground.button("white")).toHaveAttribute("aria-pressed", "true");
  await page.mouse.click(black.x + 150, black.y + 120);
  await expect(playground.button("black")).toHaveAttribute("aria-pressed", "true");
});

test("the user throws the ball, and acting in the past starts another future", async ({
  page,
  playground,
}) => {
  await playground.open("dog-fetch-a", 1);
  await page.getByRole("switch", { name: "Automatic player" }).click();
  await playground.shows(2);
  await playground.seek(200);
  await expect(playground.sentence).toContainText("rule-get runs");

  await playground.canvas.click({ position: { x: 480, y: 520 } });
  await playground.shows(201);
  await playground.seek(225);
  await expect(playground.sentence).toContainText("rule-catch runs");

  await playground.seek(150);
  await page.getByRole("switch", { name: "Game on" }).click();
  await playground.shows(151);
  await playground.seek(225);
  await expect(playground.sentence).toContainText("idles");
  expect(native(await playground.share()).events.filter(({ kind }) => kind === "BALL_THROWN")).toEqual([]);
});

test("the user catches the dog's throw, by keys", async ({ page, playground }) => {
  const byDog = ({ kind, agent }) => kind === "BALL_THROWN" && agent === "dog";
  const { tick } = native("dog-fetch-a").events.find(byDog);
  await playground.open("dog-fetch-a", tick);
  // A click on the sky is no input.
  await playground.canvas.click({ position: { x: 300, y: 20 } });
  await page.keyboard.press("Enter");
  await playground.shows(tick + 1);
  await expect(page.getByRole("switch", { name: "Automatic player" })).not.toBeChecked();
  await playground.seek(tick + 60);
  const after = native(await playground.share()).events.filter((event) => event.tick > tick);
  expect(after.map(({ text }) => text)).toContain("The player catches the ball.");
});
