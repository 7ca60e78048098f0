import { expect, test } from "./playground.js";

test.use({ hasTouch: true });

/** The pointer acts on what is painted, which glides after the run, and has caught up when no frame is due. */
function noteDueFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = globalThis;
  const due = (globalThis.dueFrames = new Set());
  globalThis.requestAnimationFrame = (paint) => {
    const id = request((time) => due.delete(id) && paint(time));
    due.add(id);
    return id;
  };
  globalThis.cancelAnimationFrame = (id) => due.delete(id) && cancel(id);
}

test("the player takes the key, puts it back and moves it, by keyboard, touch and mouse", async ({
  playground,
}) => {
  const { page, button, canvas } = playground;
  const hint = page.locator(".controls p");
  const press = async (name, tick) => {
    await button(name).press("Enter");
    await playground.shows(tick);
    await expect.poll(() => page.evaluate(() => globalThis.dueFrames.size)).toBe(0);
  };
  await page.addInitScript(noteDueFrames);
  await playground.open("treasure", 1);
  await press("Take away", 2);
  await expect(hint).toContainText("in your bag");

  // The bag lies in the top left corner, with the key beside it.
  const inBag = { x: 68, y: 26 };
  await canvas.tap({ position: inBag });
  await playground.shows(3);
  await expect(button("Take away")).toBeEnabled();

  // The cave is the southernmost place, a little right of the middle.
  await press("Take away", 4);
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + inBag.x, y + inBag.y);
  await page.mouse.down();
  await page.mouse.move(x + 0.57 * width, y + 0.77 * height, { steps: 3 });
  await page.mouse.up();
  await playground.shows(5);
  await page.getByRole("combobox", { name: "Place" }).selectOption("cave");
  await expect(button("Move there")).toBeDisabled();

  await page.getByRole("combobox", { name: "Thing" }).selectOption("Ada");
  await expect(button("Take away")).toBeDisabled();
  await press("Move there", 6);
  await expect(button("Move there")).toBeDisabled();

  // A link keeps what the player did.
  const [digest, link] = [await playground.digest(), await playground.share()];
  await page.goto("about:blank");
  await page.goto(link);
  await playground.shows(6);
  expect(await playground.digest()).toBe(digest);
  await expect(async () => {
    await playground.slider.press("End");
    await expect(hint).toContainText("The scene is over", { timeout: 500 });
  }).toPass();
});
