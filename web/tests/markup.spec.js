import { unzipSync } from "fflate";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, source, test } from "./playground.js";

/** It would end an attribute, a title, a script or a comment, and then be an element. */
const marked = (place) => `"'></title></script>--><x-bad>${place}&amp;`;
const quoted = (place) => JSON.stringify(marked(place));

test.use({ reducedMotion: "reduce" });

async function open(page, files) {
  const scenario = JSON.stringify({
    planarium: 1,
    files: Object.entries(files).map(([name, text]) => [name, [text]]),
  });
  await page.route("**/marked.json", (route) => route.fulfill({ body: scenario }));
  await page.goto("#url=marked.json&tick=5");
}

async function expectText(page, ...places) {
  for (const place of places) await expect(page.locator("body")).toContainText(marked(place));
  await expect(page.locator("x-bad")).toHaveCount(0);
}

async function downloaded({ page, button }, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  expect(download.suggestedFilename()).toMatch(/^[\w.-]+$/);
  return readFileSync(await download.path());
}

/** Reads a file as a browser would, away from the playground's policy, and gives its text and its titles. */
async function wordsOf(reader, file, type = "text/html") {
  const { elements, words } = await reader.evaluate(
    ([file, type]) => {
      const parsed = new DOMParser().parseFromString(file, type);
      const titles = [...parsed.querySelectorAll("[title]")].map((it) => it.getAttribute("title"));
      for (const script of parsed.querySelectorAll("script, style")) script.remove();
      return {
        elements: parsed.querySelectorAll("x-bad, parsererror").length,
        words: [parsed.documentElement.textContent, ...titles].join(),
      };
    },
    [String(file), type],
  );
  expect(elements).toBe(0);
  return words;
}

test("markup in a scenario's names and captions stays text, in the page and in what leaves it", async ({
  page,
  context,
  playground,
}) => {
  const [file, rule] = ["<x-bad>.xml", marked("rule").replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`)];
  const rules = source("dog-fetch-a", "agent.xml").replace(
    /id="rule-\w+"/g,
    (id) => `id="${rule}${id.slice(4)}`,
  );
  await open(page, {
    "scenario.toml": `format = 1\nworld = "dog"\ntitle = ${quoted("title")}\nsummary = ${quoted("summary")}
      [[minds]]\nname = "<x-bad>"\nsources = ["${file}"]
      [[minds]]\nname = "Other"\nagents = []\nsources = ["${file}"]
      [[switches]]\nlabel = ${quoted("switch")}\nfile = "${file}"\non = "Of the rules"\noff = "Of those"
      [[stops]]\ncaption = ${quoted("caption")}\ntick = 5`,
    [file]: rules,
  });
  await expect(playground.tab(file)).toBeVisible();
  await expect(playground.button("<x-bad>")).toBeVisible();
  await page.keyboard.press("PageDown");
  await playground.button("Stops").click();
  await expectText(page, "title", "summary", "switch", "caption", "rule");
  await expect(page).toHaveTitle(`${marked("title")} · Planarium`);
  for (const tab of ["Edit", "Profile"]) {
    await playground.tab(tab).click();
    await expect(page.locator(".inspector .scrolls").last()).toContainText(marked("rule"));
    await expectText(page);
  }

  const reader = await context.newPage();
  await playground.button("Share").click();
  await playground.tab("Embed").click();
  const snippet = await playground.editor("Snippet").inputValue();
  expect(await wordsOf(reader, snippet)).toContain(marked("title"));
  await expectText(page.frameLocator("dialog iframe"), "title", "switch", "rule");
  await playground.tab("Export").click();
  const drawing = await wordsOf(reader, await downloaded(playground, "SVG"), "image/svg+xml");
  for (const place of ["title", "rule"]) expect(drawing).toContain(marked(place));
  expect(await wordsOf(reader, await downloaded(playground, "HTML file"))).toContain(marked("title"));
});

test("markup in an exercise stays text, in its panel, the marks and the feedback", async ({
  page,
  context,
  playground,
}) => {
  const robot = (name) => source("exercises/mend-the-robot", name);
  await open(page, {
    "scenario.toml": `format = 1\nworld = "problem"\ntitle = ${quoted("title")}\nspare-sources = ["exercise.toml", "secret-robot.pddl"]
      [[minds]]\nsources = ["robot.pddl", "removal.pddl"]`,
    "exercise.toml": `format = 1\nedit = ["robot.pddl"]\nhints = ["<x-bad>hint"]
      brief = "<x-bad>brief [link](javascript:alert(1))\\n\\n| a |\\n| --: |\\n| <x-bad>cell |"
      [[checks]]\ntitle = ${quoted("check")}\ncost = 7`,
    ...Object.fromEntries(
      ["robot.pddl", "removal.pddl", "secret-robot.pddl"].map((name) => [name, robot(name)]),
    ),
  });
  await playground.button("Show hint 1 of 1").click();
  for (const words of ["<x-bad>brief [link](javascript", "<x-bad>cell", "<x-bad>hint"])
    await expect(page.getByRole("region", { name: "Exercise" })).toContainText(words);
  await playground.button("Mark a class").click();
  const work = { name: "<x-bad>student.pddl", mimeType: "", buffer: Buffer.from(robot("robot.pddl")) };
  await page.locator("dialog input[type=file]").first().setInputFiles(work);
  await expect(page.locator("tbody th").last()).toContainText("<x-bad>student");
  await expectText(page, "title", "check");
  const [feedback] = Object.values(unzipSync(await downloaded(playground, "Feedback pages")));
  const words = await wordsOf(await context.newPage(), Buffer.from(feedback));
  for (const text of [marked("title"), marked("check"), "<x-bad>student"]) expect(words).toContain(text);
});
