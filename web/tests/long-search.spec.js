import AxeBuilder from "@axe-core/playwright";
import { Buffer } from "node:buffer";
import { expect, test } from "./playground.js";

const names = (letter, count) => Array.from({ length: count }, (_, at) => `${letter}${at}`);

const manifest = (mind) =>
  `format = 1\nworld = "problem"\n[[minds]]\nsources = ["domain.pddl", "problem.pddl"]\n${mind}\n`;

/** Opens a task of one's own, which starts to play. */
async function openTask(playground, mind, domain, problem) {
  const texts = { "scenario.toml": manifest(mind), "domain.pddl": domain, "problem.pddl": problem };
  await playground.open("blocks", 0);
  await playground.button("Open").click();
  await playground.page
    .locator("dialog input[type=file]")
    .first()
    .setInputFiles(
      Object.entries(texts).map(([name, text]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      })),
    );
  await expect(playground.tab("problem.pddl")).toBeVisible();
}

test("a search that fills its memory gives up with a message, and the page lives on", async ({
  page,
  playground,
}) => {
  // With 4,096 facts that can change, a state takes 512 bytes.
  const domain = `(define (domain lamps) (:predicates (lit ?row ?column))
    (:action light :parameters (?row ?column) :effect (lit ?row ?column)))`;
  const problem = (goal) =>
    `(define (problem wall) (:domain lamps) (:objects ${names("n", 64).join(" ")}) (:init) (:goal ${goal}))`;
  const all = problem("(forall (?row ?column) (lit ?row ?column))");
  await openTask(playground, 'search = "bfs"\nwork-per-tick = 10000000', domain, all);
  await expect(playground.sentence).toHaveText(
    "The agent is idle: the search ran out of memory and gave up.",
    {
      timeout: 30_000,
    },
  );

  const workers = page.workers();
  await playground.write("problem.pddl", problem("(lit n1 n2)"));
  await expect(playground.sentence).toContainText("The plan is completed, in 1 step.");
  expect(page.workers()).toContain(workers[0]);
});

const TOUR = `(define (domain tour) (:requirements :action-costs :negative-preconditions)
  (:predicates (at ?town) (seen ?town)) (:functions (total-cost) (miles ?from ?to))
  (:action go :parameters (?from ?to) :precondition (and (at ?from) (not (seen ?to)))
    :effect (and (not (at ?from)) (at ?to) (seen ?to) (increase (total-cost) (miles ?from ?to)))))`;

const miles = (from, to) => 1 + ((from * from * 31 + to * 17 + from * to * 7) % 53);

function tour(count) {
  const towns = names("t", count);
  const roads = towns.flatMap((a, from) => towns.map((b, to) => `(= (miles ${a} ${b}) ${miles(from, to)})`));
  return `(define (problem towns) (:domain tour) (:objects ${towns.join(" ")})
    (:init (at t0) (seen t0) (= (total-cost) 0) ${roads.join("\n")})
    (:goal (and ${towns.map((town) => `(seen ${town})`).join(" ")})) (:metric minimize (total-cost)))`;
}

const chart = (page) => page.getByRole("img", { name: /^Costs in turn/ });
const costs = async (page) => (await chart(page).getAttribute("aria-label")).match(/\d+/g).map(Number);

test("an anytime search shows its cost falling, and the user takes the plan of the tick on show", async ({
  page,
  playground,
}) => {
  await openTask(playground, 'search = "anytime"\nwork-per-tick = 200000', TOUR, tour(20));
  await expect(chart(page)).toBeVisible();
  await expect.poll(playground.tick).toBeGreaterThanOrEqual(2);
  await playground.button("Pause").click();
  await playground.seek(2);
  await expect(playground.sentence).toContainText("for a cheaper plan, and has thought for 3 ticks");
  const early = await costs(page);
  await playground.button("Play").click();
  await expect.poll(async () => (await costs(page)).length).toBeGreaterThan(early.length);
  await playground.button("Pause").click();
  const later = await costs(page);
  expect(later).toEqual([...new Set(later)].sort((a, b) => b - a));
  const axe = new AxeBuilder({ page }).include(".inspector").withTags(["wcag2a", "wcag2aa"]);
  expect((await axe.analyze()).violations).toEqual([]);

  // The cheaper plans are known by now, but lie in the future.
  await playground.seek(2);
  await expect.poll(() => costs(page)).toEqual(early);
  await expect(playground.stage).toContainText(`has a plan that costs ${early.at(-1)}`);
  await playground.button("Take this plan").click();
  await expect(playground.sentence).toContainText("The agent executes (go t0");
  await expect(page.getByRole("region", { name: "Best plan" })).toContainText("The search was stopped");
  const steps = (await page.getByRole("list", { name: "Plan", exact: true }).innerText()).matchAll(
    /go t(\d+) t(\d+)/g,
  );
  expect([...steps].reduce((sum, [, from, to]) => sum + miles(+from, +to), 0)).toBe(early.at(-1));
});

test("an anytime search that is left alone ends with a cheapest plan", async ({ page, playground }) => {
  const least = (from, left) =>
    left.length &&
    Math.min(
      ...left.map(
        (to) =>
          miles(from, to) +
          least(
            to,
            left.filter((it) => it !== to),
          ),
      ),
    );
  await openTask(playground, 'search = "anytime"', TOUR, tour(7));
  await expect(page.getByRole("region", { name: "Best plan" })).toContainText("no plan is cheaper");
  expect((await costs(page)).at(-1)).toBe(least(0, [1, 2, 3, 4, 5, 6]));
  await expect(playground.button("Take this plan")).toBeHidden();

  // The portfolio improves its plan too, but must claim no proof.
  await playground.write("scenario.toml", manifest('search = "portfolio"'));
  await expect(chart(page)).toBeHidden();
  await expect(playground.sentence).toContainText(/executes|completed/);
  await expect(chart(page)).toBeHidden();
});
