// The main tasks, with nothing but a keyboard and with nothing but a finger.

import { expect, native, test } from "../tests/playground.js";

const MOST_TABS = 150;

/** Reaches a control with Tab, and the arrows among tabs, and sees that the focus shows. */
function keyboard(page) {
  const wayTo = (target) => {
    const { activeElement: at } = document;
    if (at === target) return null;
    if (at.role === "tab" && at.parentElement === target.parentElement) return "ArrowRight";
    const isBehind =
      at !== document.body && at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? "Shift+Tab" : "Tab";
  };
  const reach = async (control) => {
    await expect(control).toBeVisible();
    const target = await control.elementHandle();
    for (let count = 0, key; (key = await target.evaluate(wayTo)); count++) {
      if (count === MOST_TABS) throw new Error(`Tab does not reach ${control}`);
      await page.keyboard.press(key);
    }
  };
  const isMarked = (it) => it.isContentEditable || getComputedStyle(it).outlineStyle !== "none";
  return {
    reach,
    async press(control) {
      await reach(control);
      expect(await control.evaluate(isMarked), `the focus shows on ${control}`).toBe(true);
      await page.keyboard.press("Enter");
    },
    pane: () => null,
  };
}

/** A tap fails on a control that is hidden or covered. */
function finger(page) {
  const press = async (control) => {
    await control.tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  };
  const pane = (name) => press(page.getByRole("tablist", { name: "Panes" }).getByRole("tab", { name }));
  return { press, reach: press, pane };
}

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

for (const [way, hand, device] of [
  ["by keyboard", keyboard, {}],
  ["by touch on a phone", finger, PHONE],
]) {
  test.describe(way, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("an example is opened, played, stepped, edited, planned by hand and shared", async ({
      page,
      playground,
    }) => {
      const [{ press, reach, pane }, { button, tab }] = [hand(page), playground];
      await page.goto("./");
      await press(page.getByRole("link", { name: /^The Sussman anomaly/ }));
      await playground.shows(0);
      await press(button("Play"));
      await expect.poll(playground.tick).toBeGreaterThan(0);
      await press(button("Pause"));
      await press(button("Back to the start"));
      await playground.shows(0);
      await press(button("Step forward"));
      await playground.shows(1);
      await press(button("Step into"));
      await expect(page.getByRole("group", { name: "Search graph" })).toBeVisible();
      await press(button("Step out"));

      await pane("Sources");
      await press(tab("sussman.pddl"));
      await reach(playground.editor("sussman.pddl"));
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.insertText(")");
      await press(playground.problems.getByRole("button").first());
      await expect(playground.editor("sussman.pddl")).toBeFocused();
      await page.keyboard.press("Delete");
      await expect(playground.problems).toBeEmpty();

      await pane("Inspector");
      await press(tab("By hand"));
      await press(button("Plan from the start"));
      await press(button("(pick-up B)"));
      await expect(page.getByRole("group", { name: "By hand" })).toContainText("+ (hand B)");

      await press(button("Share"));
      const link = await playground.editor("Link").inputValue();
      await expect(playground.stage).toHaveAttribute("data-digest", native(link).digest);
      await press(tab("Export"));
      await Promise.all([page.waitForEvent("download"), press(button("SVG"))]);
      await press(button("Close"));
      await expect(page.getByRole("dialog")).toHaveCount(0);
    });

    test("an exercise is checked and handed in, minds are compared, and a tournament is run", async ({
      page,
      playground,
    }) => {
      const [{ press, pane }, { button }] = [hand(page), playground];
      await page.goto("#exercise=mend-the-robot");
      await press(button("Check"));
      await expect(page.getByText("0 of 4 points")).toBeVisible();
      await press(button("See it happen").first());
      await press(button("Back to your run"));
      await pane("Exercise");
      await press(button("Hand in"));
      await expect(playground.editor("Link")).toHaveValue(/#.*data=/);
      await press(button("Close"));

      await playground.open("dog-fetch-a", 9);
      await press(button("HTN"));
      await expect(playground.stage).toHaveAttribute(
        "data-digest",
        native("dog-fetch-a", "--ticks", "9", "--mind", "HTN").digest,
      );
      await press(button("Compare"));
      await expect(page.locator(".compare")).toHaveAttribute("data-tick", "9");

      await page.goto("#tournament=spy-paper");
      await press(button("Run 810 games"));
      await expect(page.locator(".finding").first()).toBeVisible();
      await press(button("Cancel"));
      await expect(page.getByText(/Stopped: \d+ of 810 games/)).toBeVisible();
    });
  });
}
