import { expect, firstEvent, test } from "./playground.js";

test("the Cover Game's stage explains a shot by keyboard and by pointer, and selects a team", async ({
  playground,
}) => {
  const { page, canvas } = playground;
  const hit = firstEvent("cover-game", ({ kind }) => kind === "HIT");
  const [, shooter, target, damage] = /(\w+ \d) hits (\w+ \d) for (\d+)/i.exec(hit.text.toLowerCase());
  const bodies = ["red 1", "red 2", "blue 1", "blue 2"];
  const [note, picture] = [page.locator(".stage .note"), () => canvas.evaluate((it) => it.toDataURL())];
  await playground.open("cover-game", hit.tick);

  const notes = {};
  for (const body of bodies) {
    await canvas.press("e");
    await expect(note).toContainText(`${body}: `);
    notes[body] = await note.textContent();
  }
  // Both ends of a line of fire tell the same chance, for the same reasons.
  const [, chance, why] = new RegExp(`(\\d+%) to hit ${target}: (\\d+% at [\\d.]+ tile[^.]*)`).exec(
    notes[shooter],
  );
  expect(notes[target]).toContain(`${chance} from ${shooter}: ${why}`);
  expect(Number(/health (\d+)/.exec(notes[target])[1])).toBeLessThanOrEqual(100 - damage);

  // Blue 2 has the lower row of the card on the right. Pointing at it draws what the key did.
  const byKey = await picture();
  await canvas.press("e");
  await expect(note).toBeEmpty();
  expect(await picture()).not.toBe(byKey);
  const { width, height } = await canvas.boundingBox();
  const position = { x: 0.7 * width, y: height - 16 };
  await canvas.hover({ position });
  await expect.poll(async () => (await picture()) === byKey).toBe(true);

  await canvas.click({ position });
  await expect(page.getByRole("group", { name: "Agent" }).getByRole("button", { pressed: true })).toHaveText(
    /blue/i,
  );
});
