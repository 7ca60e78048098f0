// The main flows. Each digest is held to the native command's, as Chromium's are.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { element, html } from "../../tests/hosts.js";
import { ALL_EXAMPLES, native } from "../../tests/playground.js";
import { flow, Tab, until } from "./firefox.js";

const digestOf = (example, tick, ...more) => native(example, "--ticks", String(tick), ...more).digest;

flow("the gallery leads to an example, which plays, steps and thinks", async (tab) => {
  await tab.go("./");
  await (await tab.page.waitForSelector('a[href="#example=dog-fetch-a"]')).click();
  await until("play", async () => (await tab.read(".stage", "data-tick")) > 5);
  await tab.click("Pause", "Back to the start");
  await tab.shows(0);
  await tab.open("blocks", 0);
  await tab.click("Step forward");
  await tab.shows(1);
  await tab.click("Step into", "Step forward");
  await tab.says("Node", "#sentence");
  await tab.page.waitForSelector('[aria-label="Search graph"]');
});

flow("every example is painted, and has the command's digest", async (tab) => {
  for (const example of ALL_EXAMPLES) {
    const ticks = Math.min(1500, native(example).ticks);
    await tab.open(example, ticks, "&view=stage");
    await tab.isPainted();
    assert.equal(await tab.digest(), digestOf(example, ticks), example);
  }
});

flow("an error is shown, and an edit survives a reload and plays the same from its link", async (tab) => {
  await tab.open("spy-vs-spy", 20);
  await tab.click("scenario.toml");
  await (await tab.page.waitForSelector('.cm-content[aria-label="scenario.toml"]')).click();
  await tab.withControl("Home");
  await tab.page.keyboard.type("# Mine\n=\n");
  await tab.says("scenario.toml:2:", '[aria-label="Problems"]');
  for (let count = 0; count < 2; count++) await tab.page.keyboard.press("Backspace");
  await tab.click("HTN");
  await until("another run", async () => (await tab.digest()) !== digestOf("spy-vs-spy", 20));
  await tab.page.reload();
  await tab.click("scenario.toml");
  await tab.says("# Mine", ".cm-content");
  await until("the run", tab.digest);
  await tab.click("Share");
  const link = await tab.sharedLink();
  const { digest, ticks } = native(link);
  await tab.go(link);
  await tab.shows(ticks);
  assert.equal(await tab.digest(), digest);
});

flow("each export is a file of its kind, and the HTML file plays from the disk", async (tab) => {
  await tab.open("dog-fetch-a", 10);
  await tab.click("Share", "Export", "Last tick");
  await tab.withControl("a");
  await tab.page.keyboard.type("20");
  await tab.page.keyboard.press("Tab");
  for (const [button, mark] of Object.entries({
    PNG: "PNG",
    SVG: "<svg",
    GIF: "GIF89a",
    "Frames for Beamer": "PK",
  }))
    assert.ok((await tab.download(button)).bytes.subarray(0, 99).includes(mark), button);
  assert.match((await tab.download("Video")).bytes.toString("latin1", 0, 99), /ftyp|webm/);
  await tab.go(pathToFileURL((await tab.download("HTML file")).path));
  await tab.shows(10);
  await tab.isPainted();
  assert.equal(await tab.digest(), digestOf("dog-fetch-a", 10));
});

flow("an exercise is checked and handed in", async (tab) => {
  await tab.go("#exercise=mend-the-robot");
  await tab.click("Check");
  await tab.says("0 of 4 points");
  await tab.click("See it happen", "Back to your run", "Hand in");
  assert.match(await tab.sharedLink(), /#.*data=/);
});

flow("minds are compared, and a tournament is played", async (tab) => {
  await tab.open("dog-fetch-a", 9);
  await tab.click("HTN");
  await until(
    "the HTN's digest",
    async () => (await tab.digest()) === digestOf("dog-fetch-a", 9, "--mind", "HTN"),
  );
  await tab.click("Compare");
  await until("the columns", async () => (await tab.read(".compare", "data-tick")) === "9");
  await tab.go("#tournament=spy-paper");
  await tab.click("Run 810 games");
  await tab.page.waitForSelector(".finding");
  await tab.click("Cancel");
  await tab.says("Stopped:");
});

flow("a course page's embed plays, and so does a lesson's figure", async (tab) => {
  const { site, page } = tab;
  const embed = async () => new Tab(await until("a frame", () => page.mainFrame().childFrames()[0]), site);
  await tab.go(site.put("course.html", html(element("planarium.js", "./#example=blocks&tick=9&view=stage"))));
  await (await embed()).shows(9);
  assert.equal(await (await embed()).digest(), digestOf("blocks", 9));
  await tab.go("manual/lessons/rules.html");
  await (await page.waitForSelector("planarium-scenario")).scrollIntoView();
  await until("the figure", (await embed()).digest);
});

flow("after one visit the site works offline", async (tab) => {
  await tab.open("dog-fetch-a", 5);
  await tab.click("Help");
  await tab.says("it works without a network");
  tab.site.stop();
  await tab.open("city", 30);
  assert.equal(await tab.digest(), digestOf("city", 30));
});

flow("the policy refuses an inline script", async (tab, faults) => {
  await tab.open("blocks", 0);
  await tab.page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  assert.match(await until("a refusal", () => faults.pop()), /script-src/);
  assert.equal(await tab.page.evaluate("window.ran"), undefined);
});
