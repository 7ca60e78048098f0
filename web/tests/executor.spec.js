import { expect, test } from "./playground.js";

test("a fact and a number can be changed, and a thing moved, without a drag", async ({
  page,
  playground,
}) => {
  await playground.open("couriers", 9);
  const pick = (name, label) => page.getByRole("combobox", { name }).selectOption({ label });
  const state = page.getByRole("group", { name: "Reasons" });
  await page.getByText("Disturb the world").click();
  await pick("What to change", "road");
  await pick("Argument 1", "school");
  await pick("Argument 2", "farm");
  await playground.button("Make false").click();
  await expect(state).toContainText("needs (road school farm)");
  await expect(playground.sentence).toContainText("The plan broke");

  await pick("What to change", "total-cost");
  await page.getByRole("spinbutton", { name: "Value" }).fill("12.5");
  await playground.button("Set").click();
  await expect(state).toContainText("12.5");

  await pick("What to change", "Move a thing");
  await pick("Thing", "van");
  await pick("Where to", "mill");
  await playground.button("Move").click();
  await expect(state).toContainText("+ van mill");
});

test("branch and bound shows its bound, and JSHOP2 steps too", async ({ page, playground }) => {
  const inspector = page.getByRole("region", { name: "Inspector" });
  await playground.open("couriers", 0);
  await playground.button("Step into").click();
  const steps = page.getByRole("slider", { name: "Step", exact: true });
  await steps.press("End");
  await expect(inspector).toContainText(/cost 4 · bound 4/);

  await playground.open("taxi", 0);
  await playground.button("Step into").click();
  await steps.press("End");
  await expect(inspector).toContainText("(!drive cab2 station cafe)");
});
