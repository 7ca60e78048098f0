import { expect, native, test } from "./playground.js";

/** Keeps each text that the stage paints, and where on the page it last did. */
async function readCanvas(page) {
  await page.addInitScript(() => {
    const { prototype } = globalThis.CanvasRenderingContext2D;
    const { fillText } = prototype;
    globalThis.painted = {};
    prototype.fillText = function (text, x, y, ...rest) {
      const [at, { left, top, width }] = [
        this.getTransform().transformPoint({ x, y }),
        this.canvas.getBoundingClientRect(),
      ];
      const scale = width / this.canvas.width;
      globalThis.painted[text] = [left + at.x * scale, top + at.y * scale];
      fillText.call(this, text, x, y, ...rest);
    };
  });
  const where = (text) => page.evaluate((it) => globalThis.painted[it], text);
  return {
    where,
    shows: (text) => expect.poll(() => where(text), { message: text }).toBeDefined(),
    forget: () => page.evaluate(() => (globalThis.painted = {})),
  };
}

test("the five problems reach their goals, as they do natively", async ({ page, playground }) => {
  const canvas = await readCanvas(page);
  for (const example of ["robot", "simple-game", "air-cargo", "blocks", "dragon"]) {
    const { ticks, digest } = native(example);
    await playground.open(example, ticks, "&view=stage");
    await expect(playground.stage, example).toHaveAttribute("data-digest", digest);
    await canvas.forget();
    // Pointing at the stage paints it again.
    await playground.canvas.hover({ position: { x: 5, y: 5 + (ticks % 50) } });
    await canvas.shows("Goal reached");
  }
});

test("a dragged block breaks the plan, and the inspector says how", async ({ page, playground }) => {
  const canvas = await readCanvas(page);
  await playground.open("blocks", 0);
  await canvas.shows("C");
  await page.mouse.move(...(await canvas.where("B")));
  const onto = await canvas.where("C");
  await page.mouse.down();
  await page.mouse.move(...onto, { steps: 4 });
  await page.mouse.up();
  await playground.shows(1);
  await expect(page.getByText(/the plan broke: .*needs \(clear C\)/)).toBeVisible();
  await expect(playground.sentence).toContainText("executes (unstack B C)");
  expect(await playground.digest()).not.toBe(native("blocks", "--ticks", "1").digest);
});

test("a move without its delete leaves the robot in two rooms, with a warning", async ({
  page,
  playground,
}) => {
  const [canvas, warning] = [await readCanvas(page), "robot is in more than one place"];
  await playground.open("robot", 30);
  await canvas.shows("study");
  expect(await canvas.where(warning)).toBeUndefined();
  await playground.edit("robot", "robot.pddl", "(not (robot-in ?from))", "");
  await canvas.shows(warning);
});

test("a binding is lit as it works, and a wrong one fails on the stage", async ({ page, playground }) => {
  const [canvas, binding] = [await readCanvas(page), page.getByRole("region", { name: "Binding" })];
  const status = binding.locator('[aria-current="step"]');
  await playground.open("simple-game", 0);
  await playground.tab("scenario.toml").click();
  await expect(status).toHaveText("ready");
  await playground.seek(2);
  await expect(status).toHaveText("executing");
  await expect(binding.getByRole("button", { name: "mia is at store" })).toContainText("false");
  await expect(playground.lit).toHaveText('do = "?c walks to ?to"');
  await canvas.shows("mia walks to store");
  await playground.seek(5);
  await expect(status).toHaveText("completed");
  await expect(binding.getByRole("button", { name: "mia is at store" })).toContainText("true");

  await playground.seek(12);
  await playground.edit("simple-game", "scenario.toml", "walks to ?to", "walks to house");
  await expect(status).toHaveText("failed");
  await expect(playground.sentence).toContainText("never holds, as mia is at house");
  await expect(playground.lit).toHaveText('until = "?c is at ?to"');
  const painted = () => page.evaluate(() => Object.keys(globalThis.painted).join(" "));
  await expect.poll(painted).toContain("(walk mia street store) failed");
});
