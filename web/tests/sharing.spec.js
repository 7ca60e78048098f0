import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, native, Playground, test } from "./playground.js";

test("a link opens the same edits at the same moment, in another browser and natively", async ({
  browser,
  playground,
}) => {
  await playground.open("spy-vs-spy", 12, "&agent=1");
  const before = await playground.digest();
  await playground.edit("spy-vs-spy", "htn-goals.hddl", ":priority 1", ":priority 9 ; für Émile");
  await expect(playground.stage).not.toHaveAttribute("data-digest", before);
  const link = await playground.share();

  const other = new Playground(await browser.newPage());
  await other.page.goto(link);
  await other.shows(12);
  await expect(other.sentence).toHaveText(await playground.sentence.textContent());
  await other.tab("htn-goals.hddl").click();
  await expect(other.editor("htn-goals.hddl")).toContainText("für Émile");
  expect([await other.digest(), native(link).digest]).toEqual(Array(2).fill(await playground.digest()));
});

test("the snippet shows the stage alone, and it fits its frame", async ({ page, playground }) => {
  await playground.open("city", 30);
  await playground.button("Share").click();
  await playground.tab("Embed").click();
  const preview = new Playground(page.frameLocator("dialog iframe"));
  await preview.shows(30);
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.getByRole("spinbutton", { name: "Width" }).fill("900");
  await page.getByLabel("With a poster").check();
  await expect(playground.editor("Snippet")).toHaveValue(/theme=dark[^]*<img alt=".+" src="data:image/);
  const snippet = await playground.editor("Snippet").inputValue();
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await page.goto("course.html");
  const frame = new Playground(page.frameLocator("iframe"));
  await frame.shows(30);
  await frame.button("Step forward").click();
  await frame.shows(31);
  await expect(frame.page.locator(".cm-editor")).toHaveCount(0);
  const overflow = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
  expect(await frame.page.locator("html").evaluate(overflow)).toEqual([900, 600]);

  // On paper, the poster takes the frame's place.
  const poster = page.locator("planarium-scenario img");
  await expect(poster).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("iframe")).toBeHidden();
  expect(await poster.boundingBox()).toMatchObject({ width: 900, height: 600 });
});

test("the single file runs from the disk, with nothing beside it", async ({ page, playground }) => {
  const address = pathToFileURL(resolve("../dist/planarium.html")).href;
  const others = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || others.push(request.url()));
  await page.goto(`${address}#example=city&tick=50`);
  await playground.shows(50);
  expect(await playground.digest()).toBe(native("city", "--ticks", "50").digest);
  await expect(playground.editor("student.hddl")).toBeVisible();
  expect(others).toEqual([address]);
});
