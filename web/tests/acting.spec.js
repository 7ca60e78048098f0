import { expect, firstEvent, test } from "./playground.js";

test("a thief interrupts the patrol, the inspector says why, and the switch stops it", async ({
  page,
  playground,
}) => {
  const { tick } = firstEvent("guard-interrupt", ({ kind }) => kind === "PLAN_INTERRUPTED");
  const reasons = page.getByRole("group", { name: "Reasons" });
  await playground.open("guard-interrupt", tick - 1);
  await expect(playground.sentence).toContainText("is done by patrol");
  await expect(reasons).toContainText("Method traversal record 3");

  await playground.seek(tick);
  await expect(playground.sentence).toContainText("chase the thief");
  await expect(reasons).toContainText("Method traversal record 1");
  await expect(reasons).toContainText(
    "patrol is interrupted: give-chase ranks higher, since (sees-thief) became true",
  );

  await playground.switch("Replan on change").click();
  await expect(reasons).not.toContainText("Method traversal record");
  await playground.seek(tick);
  await expect(playground.sentence).toContainText("is done by patrol");
});
