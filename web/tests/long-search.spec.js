import { Buffer } from "node:buffer";
import { expect, test } from "./playground.js";

const names = (letter, count) => Array.from({ length: count }, (_, at) => `${letter}${at}`);

/** Opens a task of one's own, paused at its start. */
async function openTask(playground, mind, domain, problem) {
  const manifest = `format = 1\nworld = "problem"\n[[minds]]\nsources = ["domain.pddl", "problem.pddl"]\n${mind}\n`;
  const texts = { "scenario.toml": manifest, "domain.pddl": domain, "problem.pddl": problem };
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
