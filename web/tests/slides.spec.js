import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deckOf, element, expect, REVEAL, stopsAt, test, withStops } from "./hosts.js";
import { native, Playground } from "./playground.js";

const TOUR = withStops("blocks", stopsAt(0, 2, 4));
const tourAt = (site) => `${site.address}#url=${site.put("tour.json", TOUR)}&view=stage`;

/** For where nothing can be fetched. */
async function tourInLink(page, site) {
  const playground = new Playground(page);
  await page.goto(`${tourAt(site)}&tick=0`);
  await playground.shows(0);
  const link = page.getByRole("link", { name: "Open in" });
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await link.click();
  await expect(link).toHaveAttribute("href", /data=/);
  return new URL(await link.getAttribute("href")).hash.replace(/&tick=0/, "");
}

test("a clicker goes through a deck's slides and stops, whichever has the focus", async ({
  page,
  site,
  course,
  deck,
}) => {
  const script = `${site.address}planarium.js`;
  const slides = [
    "First",
    element(script, tourAt(site)),
    element(script, `${site.address}#example=dog-fetch-a`),
    "Last",
  ];
  const talk = course.put("talk.html", deckOf(slides));
  await deck.open(talk);
  await expect(page.locator("iframe")).toHaveCount(0);
  for (const tick of [0, 2, 4]) await deck.press("PageDown", 1, tick);
  await deck.press("PageDown", 2);

  // This one has no stops, and plays. It stays in view as its slide fades, and must rest all the same.
  const dog = new Playground(page.locator("iframe").nth(1).contentFrame());
  await expect.poll(dog.tick).toBeGreaterThan(3);
  await deck.press("PageUp", 1, 4);
  await deck.press("ArrowLeft", 1, 2);
  const rested = await dog.tick();
  await deck.press("ArrowRight", 1, 4);
  expect(await dog.tick()).toBe(rested);

  // The frame now swallows the keys. Once it has handed on, the deck has them again.
  await deck.embed.sentence.click();
  await deck.press("PageUp", 1, 2);
  await deck.press("PageDown", 1, 4);
  await deck.press("PageDown", 2);
  await expect.poll(dog.tick).toBeGreaterThan(rested);
  await deck.press("PageDown", 3);

  // Backwards to a frame that has not been seen before, and forwards to one left at its end.
  await deck.open(`${talk}?afresh#/3`);
  await deck.isAt(3);
  await deck.press("PageUp", 2);
  await deck.press("PageUp", 1, 4);
  await page.evaluate("Reveal.slide(0)");
  await deck.press("PageDown", 1, 0);
  await deck.press("PageUp", 0);
});

test("a sandboxed frame without our script takes the clicker, and is back at its step after an unload", async ({
  page,
  site,
  course,
  deck,
}) => {
  site.headers["Access-Control-Allow-Origin"] = "*";
  const frame = `<iframe data-src="${tourAt(site)}" sandbox="allow-scripts" width="800" height="500"></iframe>`;
  await deck.open(course.put("talk.html", deckOf(["First", frame, "Last"])));
  await deck.press("PageDown", 1, 0);
  // For a second, reveal.js takes the focus back from a new frame.
  await page.waitForTimeout(1200);
  await deck.embed.page.getByRole("link", { name: "Open in" }).click();
  await expect(deck.embed.editor("Address")).toHaveValue(new RegExp(`^${site.address}#`));
  await deck.embed.button("Close").click();

  for (const tick of [2, 4]) await deck.press("PageDown", 1, tick);
  await deck.press("Shift+ArrowRight", 1, 14);
  await deck.press("PageDown", 2);
  await expect(page.locator("iframe")).not.toHaveAttribute("src");
  await deck.press("PageUp", 1, 14);
  await expect(deck.embed.page.getByRole("region", { name: "Stop" })).toContainText("3 of 3");
});

test("a sandboxed frame turns to the single file if its host will not give it modules", async ({
  site,
  course,
  deck,
}) => {
  const address = `${site.address}#example=blocks&tick=7`;
  const slide = element(`${site.address}planarium.js`, address, 'sandbox="allow-scripts"');
  await deck.open(course.put("talk.html", deckOf(["First", slide])));
  await deck.press("PageDown", 1, 7);
  expect(site.requests).toContain("/planarium.html");
});

test("a deck on a disk shows stops from the single file beside it", async ({ page, site, deck }, {
  outputDir,
}) => {
  const fragment = await tourInLink(page, site);
  site.stop();

  mkdirSync(outputDir, { recursive: true });
  for (const name of ["planarium.html", "planarium.js"])
    copyFileSync(`../dist/${name}`, `${outputDir}/${name}`);
  for (const name of ["reveal.js", "reveal.css"]) copyFileSync(`${REVEAL}/${name}`, `${outputDir}/${name}`);
  writeFileSync(
    `${outputDir}/talk.html`,
    deckOf(["First", element("planarium.js", `planarium.html${fragment}`), "Last"]),
  );
  await deck.open(pathToFileURL(`${outputDir}/talk.html`).href);
  for (const tick of [0, 2, 4]) await deck.press("PageDown", 1, tick);
  expect(await deck.embed.digest()).toBe(native("blocks", "--ticks", "4").digest);
  await deck.press("PageDown", 2);
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("a deck that has been gone through once works without the site", async ({
    page,
    site,
    course,
    deck,
  }) => {
    site.headers["Cache-Control"] = "no-store";
    const script = course.put("planarium.js", readFileSync("../dist/planarium.js"));
    const slide = element(script, site.address + (await tourInLink(page, site)));
    const talk = course.put("talk.html", deckOf(["First", slide, "Last"]));
    await deck.open(talk);
    for (const tick of [0, 2, 4]) await deck.press("PageDown", 1, tick);
    const isKept = async () => {
      const loaded = performance.getEntriesByType("resource").map(({ name }) => caches.match(name));
      return (await Promise.all(loaded)).every(Boolean);
    };
    await expect.poll(() => page.frames()[1].evaluate(isKept)).toBe(true);
    site.stop();

    await deck.open(`${talk}?again`);
    for (const tick of [0, 2, 4]) await deck.press("PageDown", 1, tick);
    await deck.press("PageDown", 2);
  });
});
