import { existsSync, readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, Playground, test } from "./playground.js";

const FOLDER = "../docs/lessons";
const LESSONS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".md") && !["README.md", "your-own.md"].includes(name))
  .map((name) => name.slice(0, -3));

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

/** Keeps what each figure last said of itself, and every error. */
function listen() {
  window.errors = [];
  addEventListener("planarium", ({ target, detail }) => {
    if (detail.event === "error") window.errors.push(detail.message);
    if (detail.event === "state") target.reported = detail;
  });
}

const SOON = { intervals: [50] };

/** Waits until a figure shows the moment that these fields name. */
async function expectAt(figure, fields) {
  const [wanted, frame] = [new URLSearchParams(fields), figure.locator("iframe").contentFrame()];
  const state = {};
  for (const key of ["tick", "stop"]) if (wanted.has(key)) state[key] = Number(wanted.get(key));
  if (fields === "play") state.playing = true;
  await expect
    .poll(() => figure.evaluate((it) => it.reported), { ...SOON, message: fields })
    .toEqual(expect.objectContaining({ event: "state", ...state }));
  if (wanted.has("step"))
    await expect(frame.getByRole("slider", { name: "Step", exact: true })).toHaveAttribute(
      "aria-valuetext",
      new RegExp(`^${wanted.get("step")} of `),
    );
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ iframes: false })
    .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

async function predict(page) {
  const questions = await page.locator(".predict").all();
  expect(questions.length).toBeGreaterThan(0);
  for (const [index, question] of questions.entries()) {
    const answer = page.locator(".answer").nth(index);
    await expect(question.locator("[data-right]")).toHaveCount(1);
    await expect(answer).toBeHidden();
    // Not a click, which would scroll past figures and start them.
    await question.locator("button:not([data-right])").first().dispatchEvent("click");
    await expect(question.getByRole("status")).toContainText("Not quite");
    await expect(answer).toBeVisible();
  }
}

/** Each figure's links, by their places among all of them. One above every figure steers the first. */
function cuesByFigure() {
  const groups = [[]];
  let [figures, cues] = [0, 0];
  for (const each of document.querySelectorAll("planarium-scenario, [data-cue]"))
    if (each.dataset.cue !== undefined) groups.at(-1).push([cues++, each.dataset.cue]);
    else if (figures++ > 0) groups.push([]);
  return groups;
}

for (const lesson of LESSONS)
  test(`the lesson ${lesson} asks before it tells, and its figures go where its words say`, async ({
    playground: { page },
  }) => {
    await page.addInitScript(listen);
    await page.goto(`manual/lessons/${lesson}.html`);
    await predict(page);
    for (const [index, cues] of (await page.evaluate(cuesByFigure)).entries()) {
      const figure = page.locator("planarium-scenario").nth(index);
      await figure.evaluate((it) => it.scrollIntoView({ block: "center" }));
      await expectAt(figure, await figure.getAttribute("data-fields"));
      for (const [place, cue] of cues) {
        await page.locator("[data-cue]").nth(place).dispatchEvent("click");
        await expectAt(figure, cue);
      }
      await figure.evaluate((it) => it.send({ command: "pause" }));
      const embed = new Playground(figure.locator("iframe").contentFrame());
      await expect(embed.page.getByRole("alert").filter({ hasText: /\S/ })).toHaveCount(0);
    }
    expect(await page.evaluate(() => window.errors)).toEqual([]);
  });

test("without scripts each lesson has its words, its exercise and its credit, and the index names it", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  expect(LESSONS.length).toBeGreaterThan(0);
  for (const lesson of LESSONS) {
    expect(readFileSync(`${FOLDER}/README.md`, "utf8")).toContain(`(${lesson}.md)`);
    await page.goto(`manual/lessons/${lesson}.html`);
    expect((await page.locator("article").innerText()).split(/\s+/).length, lesson).toBeGreaterThan(300);
    const exercises = await page.locator(".exercise a.action").all();
    expect(exercises.length, lesson).toBeGreaterThan(0);
    for (const link of exercises) {
      const id = new URLSearchParams(await link.getAttribute("data-fields")).get("exercise");
      expect(existsSync(`../examples/exercises/${id}/exercise.toml`), id).toBe(true);
    }
    await expect(page.locator("article > :last-child")).toContainText(
      /Farka|Lima|Schnieders|Černý|Warnick|\b(19|20)\d\d\b/,
    );
  }
  await page.close();
});

test("a lesson is accessible in both themes, and fits a phone", async ({ playground: { page } }) => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.goto("manual/lessons/rules.html");
    await predict(page);
    await expectAccessible(page);
  }
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a lesson from outside keeps its markup as text, and starts only the figures in sight", async ({
  playground: { page },
  baseURL,
}) => {
  const markup = '<script>window.ran = true</script><img src="x" onerror="window.ran = true">';
  const figure = `\`\`\`figure\nexample=robot&tick=4&view=stage\n${markup}\n\`\`\``;
  const body = ["# Week 3", markup, "[Go](javascript:window.ran=true)", ...Array(10).fill(figure)].join(
    "\n\n",
  );
  await page.route(`${baseURL}week-3.md`, (route) => route.fulfill({ body }));
  await page.addInitScript(listen);
  await page.goto("manual/lessons/your-own.html#url=week-3.md");

  const [lesson, figures] = [page.locator("#lesson"), page.locator("planarium-scenario")];
  await expect(lesson.getByText(markup, { exact: true }).and(page.locator("p, figcaption"))).toHaveCount(11);
  await expect(lesson.locator("script, img, a[href^='javascript']")).toHaveCount(0);
  const started = () =>
    figures.evaluateAll((all) => all.map((it) => !!it.shadowRoot.querySelector("iframe")));
  await expectAt(figures.first(), "tick=4");
  expect((await started()).slice(2)).toEqual(Array(8).fill(false));
  await figures.last().scrollIntoViewIfNeeded();
  await expectAt(figures.last(), "tick=4");
  expect((await started()).slice(2, 8)).toEqual(Array(6).fill(false));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
