import { expectAccessible } from "./axe.js";
import { expect, test } from "./playground.js";

const tree = (page) => page.getByRole("list", { name: "Decomposition" });
const row = (page, name) => tree(page).getByRole("button", { name });
const current = (page) => tree(page).locator("[aria-current=step]");
const state = (page) => page.getByRole("group", { name: "State" });
const plan = (page) => page.getByRole("list", { name: "Plan so far" }).getByRole("listitem");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the tree grows and shrinks by keys, with its failures, its plan and its state", async ({
  page,
  playground,
}) => {
  await playground.open("spy-vs-spy", 0);
  await playground.button("black").click();
  await playground.button("See the search").click();
  await expect(tree(page).getByRole("listitem")).toHaveText(["pending task: (get-away)"]);

  await press(page, "n");
  await expect(playground.sentence).toContainText("leave does not apply: it needs (forall");
  await expect(playground.lit.first()).toContainText("(forall (?t - thing)");
  await press(page, "ArrowRight", "ArrowRight");
  await expect(current(page)).toHaveText("working task: (collect)");
  await expect(row(page, "failed method: leave it needs (forall")).toBeVisible();
  await press(page, "o");
  await expect(current(page)).toContainText("(get-away) again");
  await expect(current(page)).toBeInViewport();
  await expect(plan(page)).toHaveText(["(move office gallery)", "(pick-up money gallery)"]);

  await row(page, "done task: (collect)").click();
  await expect(page.getByRole("heading", { name: "State after (collect)" })).toBeVisible();
  await expect(state(page)).toContainText("− (at office)");
  await expect(state(page)).toContainText("+ (has money)");
  await press(page, "ArrowDown");
  await expect(row(page, /^10 scored options/)).toBeFocused();
  await expectAccessible(page, ".inspector");

  await press(page, "ArrowLeft");
  await expect(playground.sentence).toHaveText("(pick-up money gallery) joins the plan.");
  await press(page, "ArrowLeft");
  await expect(row(page, "pending action: (pick-up money gallery)")).toBeVisible();
  await expect(plan(page)).toHaveCount(1);

  await press(page, "e");
  await expect(playground.canvas).toBeHidden();
  await expect(page.locator(".diagram [aria-current=step]")).toBeInViewport();
  await expectAccessible(page, ".inspector");
  await press(page, "End");
  await expect(playground.sentence).toContainText("The plan for get-away has");
  await press(page, "Home");
  await expect(playground.sentence).toContainText("The goal strike is passed over");
  await playground.button("Step out").click();
  await expect(playground.canvas).toBeVisible();
});

test("without a plan, one click goes to the deepest failure, and backtracking undoes it", async ({
  page,
  playground,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.open("spy-vs-spy", 0);
  await playground.button("black").click();
  await playground.edit(
    "spy-vs-spy",
    "htn-tuned.hddl",
    ":precondition (and (at ?r) (lies ?t ?r)",
    ":precondition (and (escaped) (lies ?t ?r)",
  );
  await expect(page.getByRole("group", { name: "The deepest failure" })).toContainText(
    "cannot be taken: it needs (escaped).",
  );
  await expectAccessible(page, ".inspector");
  await playground.button("Go to that step").click();
  await expect(current(page)).toHaveText(/^failed action: \(pick-up .* it needs \(escaped\)$/);
  await expect(playground.lit.first()).toContainText("(escaped)");

  const length = await plan(page).count();
  await expect(async () => {
    await press(page, "ArrowRight");
    await expect(state(page)).toContainText("Undone", { timeout: 200 });
  }).toPass({ intervals: [0] });
  expect(await plan(page).count()).toBeLessThan(length);

  // The next goal has failed too.
  await press(page, "End");
  const abandoned = tree(page).getByRole("button", { name: "Under find-a-mallet" }).first();
  await expect(abandoned).toHaveAttribute("aria-expanded", "false");
  await abandoned.click();
  await expect(row(page, "abandoned task: (go-to").first()).toBeVisible();
  await expectAccessible(page, ".inspector");
});
