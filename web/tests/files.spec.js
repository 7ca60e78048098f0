import { unzipSync, zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, native, test } from "./playground.js";

const DOMAIN = `(define (domain hall) (:predicates (at ?x))
  (:action go :parameters (?x ?y) :precondition (at ?x) :effect (and (at ?y) (not (at ?x)))))`;
const goingTo = (room) =>
  `(define (problem p) (:domain hall) (:objects porch attic cellar) (:init (at porch)) (:goal (at ${room})))`;
const HALL = { "hall.pddl": DOMAIN, "attic.pddl": goingTo("attic"), "cellar.pddl": goingTo("cellar") };

async function drop(page, files) {
  await page.getByRole("button", { name: /^Open( files)?$/ }).waitFor();
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const target = document.querySelector(".cm-content") ?? document.body;
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));
}

async function choose(playground, files) {
  await playground.button("Open").click();
  const chooser = playground.page.waitForEvent("filechooser");
  await playground.button("Open files").click();
  const given = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  }));
  await (await chooser).setFiles(given);
}

async function downloaded(playground, button) {
  const download = playground.page.waitForEvent("download");
  await playground.button(button).click();
  return readFileSync(await (await download).path());
}

async function openHall(playground) {
  await playground.page.emulateMedia({ reducedMotion: "reduce" });
  await playground.page.goto("#example=blocks&tick=0");
  await drop(playground.page, HALL);
  await expect(playground.sentence).toContainText("attic");
}

test("each template animates at once, with nothing wrong", async ({ page, playground }) => {
  await page.goto("./");
  for (const [template, file] of [
    ["PDDL", "domain.pddl"],
    ["Textbook", "lorry.txt"],
    ["HDDL", "domain.hddl"],
    ["JSHOP2", "domain.jshop"],
    ["SF-HRP", "my-dog.xml"],
  ]) {
    await playground.button(template).click();
    await expect(playground.editor(file)).toBeVisible();
    await expect.poll(playground.tick).toBeGreaterThan(0);
    await expect(playground.problems.getByRole("listitem")).toHaveCount(0);
    await expect(playground.tab("Vocabulary")).toHaveCount(template === "SF-HRP" ? 1 : 0);
    await playground.button("Open").click();
  }
});

test("a dropped domain has its problems to pick from, in its draft and its link", async ({
  page,
  playground,
}) => {
  await openHall(playground);
  await expect(playground.slider).toHaveAttribute("max", "12");
  const picker = page.getByRole("combobox", { name: "Problem" });
  await picker.selectOption("cellar.pddl");
  await expect(playground.sentence).toContainText("cellar");

  await playground.button("Add, rename or remove files").click();
  await playground.button("Rename attic.pddl").click();
  await playground.editor("Name").fill("top & bottom.pddl");
  await page.keyboard.press("Enter");
  await playground.button("Remove cellar.pddl").click();
  await expect(playground.sentence).toContainText("attic");
  await playground.button("Undo").click();
  await expect(playground.sentence).toContainText("cellar");
  await page.reload();
  await expect(picker).toHaveValue("cellar.pddl");
  const link = await playground.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(picker.getByRole("option")).toHaveText(["top & bottom.pddl", "cellar.pddl"]);

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, goingTo("porch"));
  await expect(picker).toHaveValue("problem.pddl");
});

test("a downloaded zip opens again, and runs the same natively", async ({ page, playground }, testInfo) => {
  await openHall(playground);
  await playground.button("Open").click();
  const zip = await downloaded(playground, "Download hall");
  await playground.button("Close").click();
  const first = page.url();
  await choose(playground, { "hall.zip": zip });
  await expect(page).not.toHaveURL(first);
  await expect(playground.tab("cellar.pddl")).toBeVisible();
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(testInfo.outputPath(name)), { recursive: true });
    writeFileSync(testInfo.outputPath(name), bytes);
  }
  const { ticks, digest } = native(testInfo.outputPath("hall"));
  await playground.seek(ticks);
  expect([ticks, digest]).toEqual([12, await playground.digest()]);
});

test("files of the wrong kind or size are refused by name, and the work stays", async ({
  page,
  playground,
}) => {
  await openHall(playground);
  const address = page.url();
  await choose(playground, {
    "<img src=x>.png": [137, 80, 78, 71, 0, 0],
    "huge.pddl": new Uint8Array(5 << 20),
    "packed.zip": zipSync({ "a.pddl": new Uint8Array(9 << 20) }),
    "cut.zip": zipSync({ "a.pddl": Buffer.from(DOMAIN) }).slice(0, 60),
    "steps.txt": "(fly porch attic)",
  });
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    /^<img src=x>.png is not a text file/,
    /^cut.zip is empty, damaged or no zip/,
    /^huge.pddl is too large/,
    /^packed.zip holds too much/,
    /^steps.txt looks like a plan, but not for a domain that is open/,
  ]);
  await expect(page).toHaveURL(address);
  await expect(playground.editor("hall.pddl")).toContainText("(domain hall)");
});

test("the library renames, duplicates, and undoes a deletion", async ({ page, playground }) => {
  await openHall(playground);
  await playground.button("Open").click();
  await playground.button("Duplicate hall").click();
  await playground.button("Rename hall (copy)").click();
  await playground.editor("Title").fill('<i>"Mine"</i>');
  await page.keyboard.press("Enter");
  await playground.button('Delete <i>"Mine"</i>').click();
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
  await playground.button("Undo").click();
  await page.getByRole("link", { name: "Mine" }).click();
  await expect(playground.sentence).toContainText("attic");
  await expect(page).toHaveTitle('<i>"Mine"</i> · Planarium');
});

test("with a full store, files still open, survive a reload and can be downloaded", async ({
  page,
  playground,
}) => {
  await page.goto("#example=blocks&tick=0");
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size > 0;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await openHall(playground);
  await playground.write("attic.pddl", "(half a thought");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.locator(".save-state")).toContainText("its store is full");
  const files = unzipSync(await downloaded(playground, "Download"));
  expect(Buffer.from(files["hall/attic.pddl"]).toString()).toBe("(half a thought");
});
