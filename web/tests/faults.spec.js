// What goes wrong around the page. Each time no text is lost, and the page says what happened.

import { unzipSync } from "fflate";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { launchOptions } from "./chromium.js";
import { expect, native, Playground, source, test } from "./playground.js";

const MINE = `; Mine\n${source("blocks", "blocks.pddl")}`;
const MODULE = "**/*.xz";

test.use({ reducedMotion: "reduce" });

async function startDraft(playground) {
  await playground.open("blocks", 3);
  await playground.write("blocks.pddl", MINE);
  await expect(playground.page).toHaveURL(/draft=/);
  await expect(playground.stage.getByRole("status")).toBeEmpty();
}

async function expectWorking(playground) {
  await expect(playground.stage.getByRole("status")).toBeEmpty();
  await playground.seek(12);
  expect(await playground.digest()).toBe(native("blocks", "--ticks", "12").digest);
  await expect(playground.editor("blocks.pddl")).toContainText("; Mine");
}

/** Says whether the browser asked first. It then stays. */
async function triesToLeave(page) {
  let wasAsked = false;
  const stay = (dialog) => ((wasAsked = true), dialog.dismiss());
  page.once("dialog", stay);
  const left = page.waitForEvent("load").catch(() => null);
  await Promise.all([
    Promise.race([left, page.waitForEvent("dialog").catch(() => null)]),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  page.off("dialog", stay);
  return wasAsked;
}

test("a worker that dies, with a word or without, is replaced", async ({ page, playground }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parameters) {
      window.worker = this;
      if (window.fate) window.fate(this);
      else postMessage.apply(this, parameters);
    };
  });
  await startDraft(playground);
  await page.evaluate(() => {
    window.fate = (worker) => {
      window.fate = null;
      setTimeout(() => worker.dispatchEvent(new ErrorEvent("error")));
    };
  });
  await playground.slider.fill("5");
  await expect(playground.stage).toContainText("The browser has stopped the engines.");
  await playground.button("Try again").click();
  await expectWorking(playground);

  await page.evaluate(() => window.worker.terminate());
  await playground.slider.fill("5");
  await expect(playground.button("Cancel")).toBeVisible();
  await page.clock.runFor(16_000);
  await expect(playground.stage).toContainText("The engines took too long.");
  await playground.button("Try again").click();
  await expectWorking(playground);
});

test("engines that cannot be downloaded leave the text open, and are asked for again", async ({
  page,
  playground,
}) => {
  await startDraft(playground);
  // First no network, and then a network's sign-in page.
  await page.route(MODULE, (route) => route.abort());
  await page.reload();
  await expect(playground.stage).toContainText("The engines could not be downloaded.");
  await expect(playground.editor("blocks.pddl")).toContainText("; Mine");
  await page.route(MODULE, (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" }));
  await Promise.all([page.waitForResponse(MODULE), playground.button("Try again").click()]);
  await expect(playground.stage).toContainText("The engines could not be downloaded.");

  await page.goto("#");
  await expect(page.getByRole("alert")).toContainText("The engines could not be downloaded.");
  await page.goto("#example=robot");
  await expect(page.getByRole("heading", { name: "This cannot be opened" })).toBeVisible();
  await page.unrouteAll();
  await page.goto("#");
  await page.locator(".drafts a").click();
  await expectWorking(playground);
});

test("a damaged module, and a browser without WebAssembly, are named", async ({ page, playground }) => {
  await page.route(MODULE, async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.fill(7, 1000, 2000) });
  });
  await page.goto("#example=blocks");
  await expect(page.getByRole("alert")).toContainText("The engines failed: they would not start");
  await page.unrouteAll();
  // Without workers the engines run in the page, where this reaches them.
  await page.addInitScript(() => delete window.WebAssembly && delete window.Worker);
  await playground.button("Reload").click();
  await expect(page.getByRole("alert")).toContainText("this browser has WebAssembly turned off");
});

test("engines that run out of memory say so, and work again for a smaller problem", async ({
  playwright,
  baseURL,
}) => {
  const args = [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=400"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const playground = new Playground(await browser.newPage({ baseURL }));
  try {
    await startDraft(playground);
    const blocks = Array.from({ length: 400 }, (_, at) => `b${at}`);
    await playground.write(
      "sussman.pddl",
      `(define (problem many) (:domain blocks) (:goal (and (on b0 b1) (on b1 b0))) (:objects ${blocks.join(" ")} - block)
         (:init (hand-empty) ${blocks.map((it) => `(table ${it}) (clear ${it})`).join(" ")}))`,
    );
    await expect(playground.stage).toContainText("The engines failed: they ran out of memory.");
    await expect(playground.editor("sussman.pddl")).toContainText("(clear b399)");
    await playground.editor("sussman.pddl").press("ControlOrMeta+z");
    await playground.tab("blocks.pddl").click();
    await expectWorking(playground);
  } finally {
    await browser.close();
  }
});

test("where storage is forbidden, work goes on, can be downloaded offline, and is not left unasked", async ({
  page,
  playground,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
  await page.goto("#tournament=spy-paper");
  await page.getByLabel("Seeds").fill("2");
  await page.getByLabel("Seeds").blur();
  await expect(page.getByText("This browser will not save")).toBeVisible();

  const zipper = page.waitForResponse("**/zip-*.js");
  await startDraft(playground);
  await expect(page.getByRole("alert")).toContainText("its store is full or turned off");
  await expectWorking(playground);
  expect(await triesToLeave(page)).toBe(true);
  await zipper;
  await page.route("**/zip-*.js", (route) => route.abort());
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    playground.button("Download").click(),
  ]);
  const files = Object.values(unzipSync(readFileSync(await download.path())));
  expect(files.map((bytes) => String(Buffer.from(bytes)))).toContain(MINE);
});

test("a reload asks first while a field holds text that has not been entered", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 3);
  await playground.button("Stops").click();
  await playground.button("Add stop here").click();
  await playground.editor("Caption").pressSequentially("Look");
  expect(await triesToLeave(page)).toBe(true);
  await playground.editor("Caption").press("Enter");
  await expect(page.getByRole("button", { name: "1 Look" })).toBeVisible();
  expect(await triesToLeave(page)).toBe(false);
  await playground.button("Stops").click();
  await expect(page.getByRole("button", { name: "1 Look" })).toBeVisible();
});

test("after an hour asleep, the call in hand is still waited for, and a wiped stage is painted again", async ({
  page,
  playground,
}) => {
  await page.clock.install();
  await startDraft(playground);
  await page.evaluate(() => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (message) {
      held.push([this, message]);
    };
    window.thaw = () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, message] of held) worker.postMessage(message);
    };
  });
  await playground.slider.fill("9");
  await expect(playground.button("Cancel")).toBeVisible();
  // As when a laptop's lid is opened, each timer that is due fires once.
  await page.clock.fastForward("01:00:00");
  await page.evaluate("thaw()");
  await playground.shows(9);
  await expectWorking(playground);

  // The dog's yard is painted once, into a canvas of its own.
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...parameters) {
      window.canvases.add(this);
      return getContext.apply(this, parameters);
    };
  });
  await playground.open("dog-fetch-a", 5);
  const corner = () =>
    playground.canvas.evaluate((it) => it.getContext("2d").getImageData(9, 9, 1, 1).data[3]);
  await expect.poll(corner).toBe(255);
  // At one go, since the stage may still be settling.
  const isAsBefore = await playground.canvas.evaluate((stage) => {
    const before = stage.toDataURL();
    for (const canvas of window.canvases) canvas.getContext("2d").reset();
    const wiped = stage.toDataURL();
    for (const canvas of window.canvases) canvas.dispatchEvent(new Event("contextrestored"));
    return { wiped: wiped === before, restored: stage.toDataURL() === before };
  });
  expect(isAsBefore).toEqual({ wiped: false, restored: true });
});

test("a site that is updated under a tab with no saved copy says so, and a reload keeps the text", async ({
  page,
}) => {
  // Not the fixture, for which an uncaught error is a failure.
  const playground = new Playground(page);
  await page.goto("#exercise=mend-the-robot");
  await expect(playground.button("Check")).toBeEnabled();
  await playground.write("robot.pddl", `; Mine\n${source("exercises/mend-the-robot", "robot.pddl")}`);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.route("**/assets/**", (route) => route.fulfill({ status: 404, body: "Not found" }));

  // Its checks start another worker.
  await playground.button("Check").click();
  await expect(page.getByRole("region", { name: "Exercise" }).getByRole("status")).toHaveText(
    "0 of 4 points",
  );
  await playground.button("Open").click();
  await playground.button("HDDL").click();
  await expect(page.getByRole("alert").last()).toContainText("the site has been updated");
  await page.keyboard.press("Escape");
  await playground.button("Stops").click();
  await expect(page.locator(".undownloaded")).toContainText("the site has been updated");

  await page.unrouteAll();
  await page.locator(".undownloaded").getByRole("button", { name: "Reload" }).click();
  await expect(playground.editor("robot.pddl")).toContainText("; Mine");

  await page.evaluate(() => void setTimeout(() => Promise.reject(new Error("Nobody expects this"))));
  await expect(page.getByRole("alert")).toContainText("That did not work. Nobody expects this.");
});
