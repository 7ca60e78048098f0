import AxeBuilder from "@axe-core/playwright";
import { expect, source, test } from "./playground.js";

const MOD = "ControlOrMeta";

test("from an empty template to an animated dragon plan, with a typo and its fix", async ({
  page,
  playground,
}) => {
  const { keyboard } = page;
  const options = page.getByRole("listbox").getByRole("option");
  /** Types the start of a word, and takes the first suggestion. */
  async function complete(start, word) {
    await keyboard.type(start);
    await expect(options.first().locator(".cm-completionLabel")).toHaveText(word);
    // A list ignores keys for its first moments.
    await expect(async () => {
      await options.first().click();
      await expect(options).toHaveCount(0, { timeout: 500 });
    }).toPass();
  }
  async function empty(name) {
    await playground.tab(name).click();
    await playground.editor(name).click();
    await keyboard.press(`${MOD}+a`);
    await keyboard.press("Delete");
  }
  await page.goto("./");
  await playground.button("PDDL").click();
  await empty("problem.pddl");
  await empty("domain.pddl");

  await keyboard.insertText(`(define (domain quest) (:requirements :typing) (:types place)
  (:predicates (at ?p - place) (road ?a ?b - place) (sword-at ?p - place) (dragon-at ?p - place) (armed) (slain))
  (:action take :parameters (?p - place) :precondition (and (at ?p) (sword-at ?p)) :effect (and (armed) (not (sword-at ?p))))
  (:action slay :parameters (?p - place) :precondition (and (at ?p) (dragon-at ?p) (armed))
    :effect (and (slain) (not (dragon-at ?p))))
  )`);
  await keyboard.press("ArrowLeft");
  await complete("(:act", ":action");
  for (const blank of ["walk", "?a ?b - place ", "(at ?a) (raod ?a ?b)"]) {
    await keyboard.type(blank);
    await keyboard.press("Tab");
  }
  await keyboard.type("(at ?b) (not (at ?a))");

  await playground.tab("problem.pddl").click();
  await playground.editor("problem.pddl").click();
  await keyboard.type("(define (problem dragon) (:domain quest) (:objects village forge cave - place) ");
  await keyboard.type(
    "(:init (at village) (road village forge) (road forge cave) (sword-at forge) (dragon-at ",
  );
  await complete("c", "cave");
  await keyboard.type(")) (:goal (slain)))");

  await expect(playground.problems.getByRole("listitem")).toHaveText([/unknown predicate raod/]);
  await playground.button("Change to road").click();
  await expect(playground.editor("domain.pddl")).toContainText("(and (at ?a) (road ?a ?b))");
  await expect(playground.problems).toBeEmpty();
  await playground.seek(1);
  await expect(playground.sentence).toContainText("walk village forge");
  await playground.button("Play").click();
  await expect(playground.sentence).toContainText("slay cave");
});

test("a name is explained, found, renamed in every file and taken back, by keyboard", async ({
  page,
  playground,
}) => {
  const { keyboard } = page;
  const [domain, problem] = ["quest.pddl", "dragon.pddl"].map(playground.editor);
  await playground.open("dragon", 0);
  await playground.tab("dragon.pddl").click();
  const line = problem.locator(".cm-line", { hasText: "(fears troll" });
  // The word follows the line's first parenthesis.
  const { x, y } = await line.locator("span").first().boundingBox();
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.mouse.move(x + 20, y + 8);
    await expect(page.locator(".cm-about")).toContainText("Tested by scare", { timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await keyboard.down(MOD);
  await page.mouse.click(x + 20, y + 8);
  await keyboard.up(MOD);
  await expect(domain).toBeFocused();
  await keyboard.press(`${MOD}+i`);
  await expect(page.locator(".cm-note")).toContainText("(fears ?m - monster ?i - item)");

  await keyboard.press("F2");
  await keyboard.type("has\n");
  await expect(page.locator(".cm-rename")).toContainText("The predicate has has that name");
  const { violations } = await new AxeBuilder({ page }).include(".editors").analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await playground.editor("Rename the predicate to").fill("dreads");
  await keyboard.press("Enter");
  await expect(page.locator(".cm-note")).toHaveText("fears is now dreads in 3 places, in 2 files.");
  await playground.tab("dragon.pddl").click();
  await expect(problem).toContainText("(dreads troll torch)");
  await problem.press(`${MOD}+z`);
  await playground.tab("quest.pddl").click();
  await expect(domain).toContainText("(fears ?m - monster");

  await playground.write(
    "dragon.pddl",
    source("dragon", "dragon.pddl").replace("(:init", "     (:init ; First\n("),
  );
  await keyboard.press(`${MOD}+Shift+F`);
  await expect(page.locator(".cm-note")).toContainText("do not balance");
  await keyboard.press(`${MOD}+.`);
  await expect(playground.problems).toBeEmpty();
  await playground.button("Editing commands").click();
  await page.getByRole("button", { name: "Format the file" }).click();
  await expect(problem.locator(".cm-line", { hasText: "; First" })).toHaveText(/^ {2}\(:init ; First$/);
});

test("text survives a crashed worker, and the next edit starts another", async ({ page, playground }) => {
  await page.goto("./");
  await playground.button("PDDL").click();
  await expect.poll(playground.tick).toBeGreaterThan(0);
  await playground.button("Pause").click();
  await playground.editor("domain.pddl").click();
  await page.keyboard.press(`${MOD}+Home`);
  await page.keyboard.insertText("; Precious");
  // A kit that crashes is replaced without a word, so it may take a second crash to be told of one.
  await expect(async () => {
    const [worker] = page.workers();
    await worker.evaluate(() => void (self.onmessage = () => self.postMessage({ crash: "unreachable" })));
    await page.keyboard.insertText("!");
    await expect(playground.stage).toContainText("The engines failed", { timeout: 2000 });
  }).toPass();
  await page.keyboard.insertText("\noops");
  await expect(playground.problems).toContainText("domain.pddl:2:1");
  await page.reload();
  await expect(playground.editor("domain.pddl")).toContainText(/; Precious!+oops/);
});

test("a long problem is checked as it is typed, and played once the typing pauses", async ({
  playground,
}) => {
  const long = `${source("dragon", "dragon.pddl")};${" padding".repeat(4000)}\n`;
  await playground.open("dragon", 1);
  await playground.write("dragon.pddl", long.replace("(slain dragon)", "(at john towr)"));
  await playground.button("Change to tower").click();
  await expect(playground.problems).toBeEmpty();
  await expect(playground.sentence).toContainText("tower");
});
