import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.js";
import { command, expect, source, test } from "./playground.js";

/** The statistics of the native command. */
function solved(example, domain, problem, ...options) {
  const files = [domain, problem].map((name) => `../examples/${example}/${name}`);
  return JSON.parse(command("solve", "--json", ...files, ...options)).statistics;
}

const group = (page, name) => page.getByRole("group", { name, exact: true });

test("a search's graph, lists and pseudocode follow the keys, and a picked node explains its h", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 1);
  await playground.button("See the search").click();
  const nodes = group(page, "Search graph").getByRole("button");
  const open = page.getByRole("list", { name: "Open list" }).getByRole("button");
  const lit = group(page, "Pseudocode").locator("[aria-current]");
  await expect(nodes).toHaveCount(1);
  for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowRight");
  await expect(open).toHaveCount(2);
  await expect(open.first()).toHaveAccessibleName(/^Node 2, open, \(unstack C A\), g=1/);
  await expect(lit).toContainText("add a node to open");
  await page.keyboard.press("ArrowRight");
  await expect(playground.sentence).toContainText("Node 2 is expanded");
  await expectAccessible(page, ".inspector");

  await nodes.last().focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(group(page, "Details")).toContainText("+ (hand B)");
  await expect(group(page, "Details")).toContainText("the cost of the costliest goal");
  await page.keyboard.press("e");
  await page.keyboard.press("End");
  await expect(page.getByRole("list", { name: "Plan", exact: true }).getByRole("listitem")).toHaveCount(6);
  await expect(lit).toContainText("return its path");
  await expectAccessible(page, ".inspector");
});

test("Graphplan is chosen in the debugger, shows whole levels and a mutex's reason, and gets a rival", async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await playground.open("blocks", 1);
  await playground.button("See the search").click();
  const field = (legend, name) => group(page, legend).getByRole("combobox", { name });
  await playground.button("Searches…").click();
  await field("The agent plans with", "Search").selectOption("backward");
  await expect(field("The agent plans with", "Heuristic")).toHaveValue("hmax");
  await expect(field("The agent plans with", "Heuristic")).not.toContainText("lmcut");
  await expectAccessible(page, "dialog");
  await field("The agent plans with", "Search").selectOption("graphplan");
  await playground.button("Show").click();
  const graph = group(page, "Planning graph");
  await expect(graph).toBeVisible();
  await expect(playground.button("Searches…")).toBeFocused();
  await playground.button("Last step").click();
  await playground.button("(pick-up B), before level 1").click();
  await expect(group(page, "Details")).toContainText("(unstack C A) interference");
  expect(await graph.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  await expectAccessible(page, ".inspector");

  await playground.button("Searches…").click();
  await field("Side by side with", "Search").selectOption("bfs");
  await playground.button("Show").click();
  const counters = page.getByRole("region", { name: "Second search" }).getByRole("definition");
  await expect(counters).toHaveText(["0", "1", "1", "–"]);
  await expect(playground.button("Enlarge")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("End");
  const { expanded, generated } = solved("blocks", "blocks.pddl", "sussman.pddl", "--search", "bfs");
  await expect(counters).toHaveText([`${expanded}`, `${generated}`, /\d/, "6"]);
  await expectAccessible(page, ".inspector");
  await page.keyboard.press("ArrowLeft");
  await expect(counters.last()).toHaveText("–");
  await playground.tab("scenario.toml").click();
  await expect(playground.editor("scenario.toml")).toContainText(/search = "graphplan"\s*versus = "bfs"/);
});

test("an experiment has the command's figures, in a table, a chart and CSV, and a run opens in the debugger", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 1);
  await playground.button("Experiments").click();
  const tick = (name) => page.getByRole("checkbox", { name, exact: true });
  const add = (name, text) =>
    page
      .locator("dialog input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await tick("gbfs").uncheck();
  await tick("hmax").uncheck();
  await tick("backward").check();
  await add("=1+1.pddl", source("blocks", "sussman.pddl").replace("(on A B)", "(on A B) (on C A)"));
  await playground.button("Start 6 runs").click();
  await expect(page.getByText("6 runs. Pick one")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);

  await playground.button("Expanded").click();
  await expectAccessible(page, "dialog");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    playground.button("Export CSV").click(),
  ]);
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  const start = (search, heuristic = "") => {
    const options = ["--search", search, ...(heuristic ? ["--heuristic", heuristic] : [])];
    const { length, cost, expanded, generated, bytes } = solved(
      "blocks",
      "blocks.pddl",
      "sussman.pddl",
      ...options,
    );
    return new RegExp(
      `^sussman.pddl,${search},${heuristic},solved,${length},${cost},${expanded},${generated},\\d+,${bytes},`,
    );
  };
  expect(lines).toEqual(
    [
      /^problem,search,heuristic,status,length,cost,expanded,generated,work_units,bytes,seconds,note$/,
      start("astar", "ff"),
      start("bfs"),
      /^'=1\+1.pddl,bfs,,proved unsolvable,,,22,/,
      /^'=1\+1.pddl,astar,ff,proved unsolvable,,,22,/,
      /^sussman.pddl,backward,ff,not applicable,{8}`backward` cannot use/,
      /^'=1\+1.pddl,backward,ff,not applicable,/,
      /^$/,
    ].map((line) => expect.stringMatching(line)),
  );
  await playground.button("Chart").click();
  await expect(page.getByRole("img", { name: /^Nodes expanded/ })).toContainText("=1+1.pddlbfs22");

  await playground.button("Table").click();
  await page.getByRole("row", { name: "=1+1.pddl bfs" }).click();
  await expect(playground.sentence).toHaveText("No node is open, so no plan exists.");
  await expect(page.getByText("Closed 22")).toBeVisible();

  // Breadth-first search is long busy with this.
  const blocks = [..."abcdefghijklmn"];
  const facts = blocks.map((block) => `(table ${block}) (clear ${block})`).join(" ");
  await playground.button("Experiments").click();
  await add(
    "many.pddl",
    `(define (problem many) (:domain blocks) (:objects ${blocks.join(" ")} - block)
       (:init (hand-empty) ${facts}) (:goal (and (on a b) (on b a))))`,
  );
  await page.getByLabel("Time limit").selectOption("600");
  await page.getByLabel("Memory limit").selectOption("1024");
  await playground.button("Start 9 runs").click();
  await expect(page.getByText("7 of 9: bfs on many.pddl")).toBeVisible();
  await playground.button("Cancel").click();
  await expect(page.getByText("Cancelled after 6 of 9 runs.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});
