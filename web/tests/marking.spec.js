import AxeBuilder from "@axe-core/playwright";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Desk } from "./manual/desk.js";
import { expect, Playground, source, test } from "./playground.js";

const SOLUTION = source("robot", "robot.pddl");
const STARTER = SOLUTION.slice(0, SOLUTION.indexOf("  (:action release")) + ")\n";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .include("dialog")
    .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a lecturer makes an exercise, shares it without its secrets, and marks a class", async ({
  page,
  playground,
}) => {
  const [panel, dialog] = [page.getByRole("region", { name: "Exercise" }), page.getByRole("dialog")];
  const downloaded = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), playground.button(button).click()]);
    return readFileSync(await download.path());
  };
  await playground.open("robot", 0);
  await playground.button("Share").click();
  await playground.button("Make an exercise").click();
  await playground.button("Make the exercise").click();
  await expect(panel).toContainText("The problem can be solved");

  await playground.button("Add a check from this run").click();
  await playground.editor("Title").fill("The hats arrive");
  await playground.editor("Formula").fill("(box-in hats");
  await dialog.getByRole("checkbox").check();
  await playground.button("Add the check").click();
  await expect(dialog.getByRole("alert")).toContainText("This formula cannot be read");
  await playground.editor("Formula").fill("(box-in hats study)");
  await playground.button("Add the check").click();
  await expect(panel).toContainText("The hats arrive Hidden");

  await playground.button("Share").click();
  await expect(dialog).toContainText("Students would get the solution");
  await playground.button("Close").click();
  await playground.write("robot.pddl", STARTER);
  await playground.button("Check the solution").click();
  await expect(panel.getByRole("status")).toContainText("Every check passes");
  await playground.button("Check").click();
  await expect(panel.getByRole("status")).toHaveText("0 of 2 points");

  await playground.button("Share").click();
  await expect(dialog).toContainText("This is the students' copy");
  const link = await playground.editor("Link").inputValue();
  expect(String(await downloaded("Download the file"))).not.toMatch(/secret-|hats arrive|:action release/);
  await playground.button("Share your own copy").click();
  await expect(dialog).toContainText("Keep it from students");
  expect(String(await downloaded("Download the file"))).toMatch(/hats arrive/);
  await playground.button("Close").click();

  const folder = (name) => `${name}_assignsubmission_file`;
  const moodle = zipSync({
    [folder("Good_1")]: {
      "work.zip": zipSync({ "robot.pddl": strToU8(SOLUTION) }),
      "report.pdf": new Uint8Array(9),
    },
    [folder("<i>Wrong_2")]: { "onlinetext.html": strToU8(`<p><a href="${link}">Mine</a></p>`) },
    [folder("Empty_3")]: {},
    [folder("Huge_4")]: { "robot.pddl": new Uint8Array(3 << 20) },
    [folder("Torn_5")]: { "work.zip": strToU8("no zip") },
  });
  await playground.button("Mark a class").click();
  const zip = { name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(moodle) };
  await dialog.locator("input[type=file]").first().setInputFiles(zip);
  await expect(dialog.getByRole("status")).toHaveText("Marked 2 of 5. 3 could not be marked.");
  await expect(dialog.locator("tbody tr")).toHaveText([
    /^<i>Wrong 20 Failed/,
    /^Empty 30 It is empty/,
    /^Good 12 Passed Passed/,
    /^Huge 40 The file robot.pddl is too large/,
    /^Torn 50 The file work.zip is damaged/,
  ]);
  await expectAccessible(page);
  await playground.button("Set the public address").click();
  await playground.editor("Public address").fill("https://example.org/course/");
  await playground.button("Save").click();
  const rows = String(await downloaded("Marks as CSV"))
    .replaceAll('"', "")
    .trim()
    .split("\n")
    .slice(1);
  expect(rows.map((row) => row.split(",").slice(0, 5).join())).toEqual([
    "<i>Wrong 2,0,2,0,0",
    "Empty 3,0,2,0,0",
    "Good 1,2,2,1,1",
    "Huge 4,0,2,0,0",
    "Torn 5,0,2,0,0",
  ]);
  const pages = unzipSync(await downloaded("Feedback pages"));
  expect(Object.keys(pages)).toHaveLength(5);
  expect(strFromU8(pages["i-wrong-2.html"])).toContain('href="https://example.org/course/#');

  const failure = await dialog.getByRole("link", { name: "Failed: see it" }).first().getAttribute("href");
  await page.goto(failure);
  await expect(page.getByRole("region", { name: "The failure on show" })).toContainText(
    "The problem can be solved",
  );

  // All that the link holds comes out of it again as a zip.
  await page.goto(link);
  await expect(playground.button("Hand in")).toBeVisible();
  await playground.button("Add, rename or remove files").click();
  const given = Object.entries(unzipSync(await downloaded("Download all")));
  expect(given.map(([name]) => name.split("/")[1]).sort()).toEqual([
    "exercise.toml",
    "removal.pddl",
    "robot.pddl",
    "scenario.toml",
  ]);
  expect(given.map(([, bytes]) => strFromU8(bytes)).join()).not.toMatch(
    /secret-|hats arrive|:action release/,
  );
  await playground.button("Open a lecturer's copy").click();
  await expect(playground.button("Mark a class")).toBeVisible();
});

async function openLecturersCopy({ page, button }) {
  await page.goto("#exercise=mend-the-robot");
  await button("Add, rename or remove files").click();
  await button("Open a lecturer's copy").click();
  await expect(button("Mark a class")).toBeVisible();
}

/** No submission is known to hang a worker. Here the one worker never hears of Bo's, and so never answers. */
function loseOneCall() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.method === "markSubmission" && message.parameters[1].name === "bo") window.stuck = this;
    else postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    window.isEnded ||= this === window.stuck;
    terminate.call(this);
  };
}

test("a picked folder is marked, and a worker that hangs costs one submission", async ({
  page,
  playground,
}) => {
  const work = source("exercises/mend-the-robot", "secret-robot.pddl");
  const { folder } = new Desk(test.info().outputPath("class")).write({
    "ada/robot.pddl": work,
    "bo/robot.pddl": work,
    "cy/week 1/mine.pddl": work,
  });
  await page.addInitScript(loseOneCall);
  await page.clock.install();
  await openLecturersCopy(playground);
  await playground.button("Mark a class").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    playground.button("Choose a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await expect.poll(() => page.evaluate("!!window.stuck"), { intervals: [20] }).toBe(true);
  // The watchdog counts seconds one by one, so that a computer that has slept does not blame the worker.
  for (let second = 0; second < 600 && !(await page.evaluate("window.isEnded")); second++)
    await page.clock.fastForward(1000);
  await expect(page.getByRole("dialog").locator("tbody tr")).toHaveText([
    /^ada5 Passed/,
    /^bo0 Marking it failed. The engines took too long/,
    /^cy5 Passed/,
  ]);
  expect(await page.evaluate("window.isEnded")).toBe(true);
});

test("a handout exported as a page checks work from a disk, and has no secret file", async ({
  page,
  playground,
  browser,
}) => {
  await openLecturersCopy(playground);
  await playground.button("Share").click();
  await playground.tab("Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    playground.button("HTML file").click(),
  ]);
  const path = test.info().outputPath("handout.html");
  await download.saveAs(path);
  await page.close();

  const student = new Playground(await browser.newPage({ offline: true }));
  await student.page.goto(pathToFileURL(path).href);
  await student.write("robot.pddl", source("exercises/mend-the-robot", "secret-robot.pddl"));
  await student.button("Check").click();
  const panel = student.page.getByRole("region", { name: "Exercise" });
  await expect(panel.getByRole("status")).toContainText("Every check passes");
  await expect(panel).not.toContainText("Hidden");
  await student.button("Add, rename or remove files").click();
  await expect(student.page.getByRole("dialog")).toContainText("removal.pddl");
  await expect(student.page.getByRole("dialog")).not.toContainText("secret-");
  await student.page.close();
});
