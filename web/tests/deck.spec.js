import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./hosts.js";

const STOPS = "../examples/deck/stops";

/** Each stop's `# shows:`, which is what its caption takes for granted. */
const claimsOf = (name) =>
  [...readFileSync(`${STOPS}/${name}.toml`, "utf8").matchAll(/^\[\[stops\]\](?: # shows: (.+))?/gm)].map(
    ([, claim]) => claim,
  );

// Stops are then jumped to.
test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });

test("the gallery leads to the deck, where every embed opens and every stop shows what it says", async ({
  page,
  site,
  deck,
}) => {
  await page.goto(site.address);
  await page.getByRole("link", { name: "See it in a lecture" }).click();
  await page.locator(".reveal.ready").waitFor();
  const sourceOf = (slide) => slide.querySelector("planarium-scenario")?.getAttribute("src");
  const visited = [];
  for (const [index, slide] of (await page.locator(".slides > section").all()).entries()) {
    await deck.isAt(index);
    const source = await slide.evaluate(sourceOf);
    const name = /deck\/(.+)\.planarium\.json/.exec(source)?.[1];
    if (source) await deck.hasStarted(index);
    if (name) visited.push(`${name}.toml`);
    for (const [stop, claim] of (name ? claimsOf(name) : []).entries()) {
      if (stop > 0) await page.keyboard.press("PageDown");
      const told = deck.embed.page.locator("#sentence, .cm-lit, .notice");
      await expect(deck.embed.page.getByRole("region", { name: "Stop" })).toContainText(
        `Stop ${stop + 1} of`,
      );
      await expect
        .poll(async () => (await told.allTextContents()).join(" "), { intervals: [30] })
        .toContain(claim);
    }
    await page.keyboard.press("PageDown");
  }
  expect(visited.sort()).toEqual(readdirSync(STOPS).sort());
});
