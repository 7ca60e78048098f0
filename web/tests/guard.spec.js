import { expect, native, test } from "./playground.js";

test("a click, a key and a button disturb the guard, and the command plays the same night", async ({
  playground,
}) => {
  await playground.open("guard-round", 10);
  const disturb = async (act) => {
    const tick = await playground.tick();
    await act();
    await playground.shows(tick + 1);
  };
  // The torch by the well, in the stage's own 1000 by 940 units.
  const { width, height } = await playground.canvas.boundingBox();
  const scale = Math.min(width / 1000, height / 940);
  const position = { x: width / 2 + (740 - 500) * scale, y: height / 2 + (534 - 470) * scale };
  await disturb(() => playground.canvas.click({ position }));
  await disturb(() => playground.canvas.press("3"));
  await disturb(() => playground.switch("Armoury locked").click());
  await playground.seek(300);

  const { digest, events } = native(await playground.share());
  expect(await playground.digest()).toBe(digest);
  expect(digest).not.toBe(native("guard-round", "--ticks", "300").digest);
  const told = events.map(({ text }) => text);
  expect(told).toContain("The torch at the well blows out.");
  expect(told).toContain("There is a noise at the tower.");
  expect(told).toContain("The armoury is locked.");
});
