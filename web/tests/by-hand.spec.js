import { command, expect, test } from "./playground.js";

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new globalThis.DataTransfer();
    clipboardData.setData("text/plain", text);
    globalThis.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData }));
  }, text);

test("a student plans by hand, undoes, asks why not, and follows hints to the goal", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 9);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await playground.tab("By hand").click();
  const panel = page.getByRole("group", { name: "By hand" });
  await playground.button("Plan from the start").click();
  await playground.button("(pick-up B)").press("Enter");
  await expect(panel).toContainText("+ (hand B)");
  await expect(playground.button("(put-down B)")).toBeFocused();

  await playground.editor("An action to ask about").fill("unstack C A");
  await playground.button("Ask").click();
  await expect(panel).toContainText("(unstack C A) is not applicable");
  await expect(playground.lit).toHaveText(["(hand-empty))"]);
  await playground.button("Undo").click();
  await expect(panel).toContainText("(unstack C A) is applicable");

  for (let left = 6; left > 0; left--) {
    await playground.button("Hint").click();
    const hint = page.getByRole("note", { name: "Hint" });
    await expect(hint).toContainText(`has ${left} step`);
    await hint.getByRole("button").click();
    await expect(hint).toBeHidden();
  }
  await expect(panel).toContainText("The planner, with astar, takes 6 steps. Yours is as good.");
  await expect(playground.sentence).toHaveText("You have reached the goal, in 6 steps.");
  const link = await playground.share();
  const replayed = JSON.parse(command("run", "--json", "--ticks", String(await playground.tick()), link));
  expect(replayed.digest).toBe(await playground.digest());
});

test("a pasted plan plays up to its fault, and an absurd plan is found and blamed", async ({
  page,
  playground,
}) => {
  await playground.open("robot", 0);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await paste(page, "(grab left books hall)\n(roll hall study)\n(grab right toys hall)\n");
  await expect(playground.sentence).toContainText("fails here: step 3");
  await expect(playground.lit).toHaveText(["(grab right toys hall)"]);
  await playground.tab("Plan").click();
  await expect(page.getByRole("note", { name: "Verdict" })).toContainText(
    "step 2, (roll hall study), made false",
  );
  await playground.write(
    "pasted.plan",
    "(grab left books hall)\n(roll hall study)\n(release left books study)\n",
  );
  const steps = page.getByRole("list", { name: "Steps and their causal links" });
  await steps.getByRole("button", { name: "(release left books study)" }).click();
  await expect(steps).toContainText("From step 1(holds left books)");
  await expect(page.locator(".arcs .incoming")).toHaveCount(2);
  await expect(page.locator(".controls")).not.toContainText("plans again");
  await paste(page, "(roll hall study)\n");
  await expect(playground.sentence).toContainText("saved plan is over");
  await page.getByRole("combobox", { name: "Plan to play" }).selectOption("pasted.plan");
  await expect(steps).toContainText("(release left books study)");
  await playground.button("Back to the planner").click();
  await expect(playground.sentence).toHaveText("The plan is completed, in 11 steps.");

  await playground.tab("Must never").click();
  const panel = page.getByRole("group", { name: "Must never" });
  await playground.editor("What must never happen").fill("(box-inn ?x hall)");
  await playground.button("Check").click();
  await expect(panel.locator("mark")).toHaveText("box-inn");
  await panel.getByRole("button", { name: "(box-in ?x ?a)" }).click();
  await expect(panel).toContainText("It cannot happen");
  await playground.edit("robot", "robot.pddl", "(not (box-in ?b ?r))", "");
  await expect(panel).toContainText("The shortest way takes 3 steps.");
  await playground.button("Play it").click();
  await expect(playground.lit).toHaveText(["(and (box-in ?b ?r) (empty ?a)"]);
});
