import AxeBuilder from "@axe-core/playwright";
import { expect, native, test } from "./playground.js";

const MANIFEST = `format = 1
world = "spy"

[settings]
item-kinds = 1 # mine
house = '''
attic study
hall  vault
attic: white cutters
study: key bomb # guarded
vault: black
hall: exit
'''
`;

test("a human plays a spy by keys, buttons and clicks, and the link replays it in an embed", async ({
  page,
  playground,
}) => {
  await playground.open("spy-vs-spy", 0);
  await playground.write("scenario.toml", MANIFEST);
  await expect(playground.sentence).toContainText("has no mind");
  const step = async (act) => {
    const tick = await playground.tick();
    await act();
    await playground.shows(tick + 1);
  };
  const hand = page.getByRole("group", { name: "Your spy" });
  await step(() => playground.button("Play as White").click());
  await expect(hand.getByRole("button")).toHaveText([/Take cutters/, /Set bomb/, /Set bucket/]);
  await step(() => page.keyboard.press("1"));
  await step(() => page.keyboard.press("ArrowRight"));
  await expect(hand.getByRole("button")).toHaveText([/Disarm/, /Take key and die/]);
  await step(() => page.keyboard.press("r"));
  await step(() => playground.button("Take key").click());
  await step(() => page.keyboard.press("a"));
  const link = await playground.share();

  await page.goto("about:blank");
  await page.goto(`${link}&view=stage`);
  await expect(hand).toContainText("You are in the attic. Run to the exit");
  // The hall's door, in the stage's own 420 by 437 units.
  const { width, height } = await playground.canvas.boundingBox();
  const scale = Math.min(width / 420, height / 437);
  const position = { x: width / 2 + (106 - 210) * scale, y: height / 2 + (278 - 218) * scale };
  await step(() => playground.canvas.click({ position }));
  await step(() => page.keyboard.press("PageDown"));
  await expect(hand).toContainText("You beat Black!");
  await playground.button("New match").click();
  await playground.shows(1);
  await expect(hand).toContainText("Your first move starts the clock");
  await page.keyboard.press("s");
  await playground.button("Pause").click();
  await expect(hand).toContainText("You are in the hall");
  await playground.button("Hand back").click();
  await expect(hand).toBeHidden();
  expect(native(link).events.map(({ text }) => text)).toContain("White disarms the bomb in the study.");
});

test("a house is edited by mouse and keyboard, says why it cannot be won, and is shared", async ({
  page,
  playground,
}) => {
  await playground.open("spy-vs-spy", 5);
  const before = await playground.digest();
  await playground.button("Edit house").click();
  const [verdict, house] = [
    page.getByRole("list", { name: "Verdict" }),
    page.getByRole("grid", { name: "House" }),
  ];
  await expect(verdict).toContainText("Black can escape");

  // The corner outside the house touches no room.
  await page.getByRole("radio", { name: "exit" }).check();
  await house.getByRole("button").first().click();
  await page.keyboard.press("Enter");
  await expect(verdict).toContainText(/Neither spy can escape: the exit, in the \w+, is cut off/);
  await expect(house.getByRole("button", { name: "exit (see the verdict)" })).toBeFocused();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await page.keyboard.press("Delete");
  await expect(page.getByText("Move the exit out of the")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(verdict).toContainText("Black can escape");
  await playground.button("Redo").click();
  await playground.button("Done").click();
  await playground.shows(0);
  await expect(playground.problems).toContainText("is cut off");
  await playground.seek(5);
  const link = await playground.share();
  expect(native(link).digest).toBe(await playground.digest());
  expect(await playground.digest()).not.toBe(before);

  await playground.button("Edit house").click();
  await playground.button("15 rooms").click();
  await expect(verdict).toContainText("Black can escape");
  await page.keyboard.press("Escape");
  await playground.shows(0);
  await playground.seek(5);
  expect(await playground.digest()).toBe(before);
});
