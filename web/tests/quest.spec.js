import { expect, native, test } from "./playground.js";

/** Takes over at the first tick, and presses each button as it comes. */
async function play({ page, button, stage }, labels) {
  for (const label of labels) {
    await button(label).click();
    // The button goes once the choice has started, since it is then for the state after it.
    await expect(button(label)).toBeHidden();
    await stage.locator("canvas").focus();
    await page.keyboard.press("End");
  }
}
