import { expect, html, test } from "./hosts.js";
import { native, Playground } from "./playground.js";

const frame = (address, more = "") => `<iframe src="${address}" width="640" height="400" ${more}></iframe>`;

/** Counts what a page sets going. */
function countWork() {
  window.work = { frames: 0, timers: 0, calls: 0, downloads: 0 };
  const count = (owner, name, kind) => {
    const real = owner[name];
    owner[name] = function (...parameters) {
      window.work[kind]++;
      return real.apply(this, parameters);
    };
  };
  count(window, "requestAnimationFrame", "frames");
  count(window, "setTimeout", "timers");
  count(window, "setInterval", "timers");
  count(Worker.prototype, "postMessage", "calls");
  count(window, "fetch", "downloads");
}

test("of 20 frames only the one in sight works, and the others have not even started", async ({
  page,
  site,
}) => {
  // On the site's own origin, where the browser throttles nothing for us.
  const one = frame(`./#example=dog-fetch-a&view=stage`, 'style="display:block;margin-bottom:100vh"');
  await page.addInitScript(countWork);
  await page.goto(site.put("many.html", html(one.repeat(20))));
  const frames = page.locator("iframe");
  const work = () => frames.evaluateAll((all) => all.map((each) => each.contentWindow.work));
  const [first, second] = [0, 1].map((index) => new Playground(frames.nth(index).contentFrame()));
  const playsOn = async (embed) => {
    const from = await embed.tick();
    await expect.poll(embed.tick, { intervals: [50] }).toBeGreaterThan(from + 8);
  };

  await playsOn(first);
  const [seen, ...unseen] = await work();
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  expect(unseen).toEqual(Array(19).fill({ frames: 0, timers: 0, calls: 0, downloads: 0 }));
  const modulesOf = ({ contentWindow }) =>
    contentWindow.performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".xz")).length;
  expect([page.workers().length, await frames.nth(1).evaluate(modulesOf)]).toEqual([1, 0]);

  await frames.nth(1).scrollIntoViewIfNeeded();
  await playsOn(second);
  const [[left], tick] = [await work(), await first.tick()];
  await playsOn(second);
  expect([(await work())[0], await first.tick()]).toEqual([left, tick]);

  // As Slidev hides a slide.
  await frames.nth(1).evaluate((each) => (each.style.display = "none"));
  await frames.nth(0).scrollIntoViewIfNeeded();
  await playsOn(first);
  const [, hidden] = await work();
  await playsOn(first);
  expect((await work())[1]).toEqual(hidden);
});

test("the embedding window commands a frame and hears from it, and no other window does", async ({
  page,
  site,
  course,
}) => {
  const neighbour = `<iframe srcdoc="<p>Another frame" title="Neighbour"></iframe>`;
  await page.goto(
    course.put("api.html", html(frame(`${site.address}#example=blocks&view=stage&tick=3`) + neighbour)),
  );
  const embed = new Playground(page.locator("iframe").first().contentFrame());
  const send = (message) =>
    page.evaluate((it) => window[0].postMessage({ planarium: 1, ...it }, "*"), message);
  const hears = (report) =>
    expect.poll(() => page.evaluate("reports.at(-1) ?? {}"), { intervals: [20] }).toMatchObject(report);
  const refuses = async (message, why) => {
    await send(message);
    await hears({ event: "error", message: expect.stringContaining(why) });
  };

  // It has not opened yet, so this waits its turn.
  await send({ command: "step", ticks: 2 });
  await hears({ planarium: 1, event: "state", tick: 5, playing: false, stop: null });
  await send({ command: "play" });
  await hears({ playing: true });
  await send({ command: "pause" });
  await send({ command: "seek", tick: 20 });
  await hears({ tick: 20, playing: false });

  const other = page.frames().find((each) => each.url() === "about:srcdoc");
  await other.evaluate(() => parent[0].postMessage({ planarium: 1, command: "seek", tick: 40 }, "*"));
  await send({ command: "step", ticks: -1 });
  await hears({ tick: 19 });

  await refuses({ planarium: 2, command: "play" }, "version 1");
  await refuses({ command: "close" }, "The commands are");
  await refuses({ command: "seek", tick: "7" }, "seek takes tick");
  await refuses({ command: "seek", stop: 99 }, "no stop 99");
  await refuses({ command: "step", ticks: NaN }, "step takes ticks");
  await refuses({ command: "load", link: {} }, "load takes link");
  await refuses({ command: "load", link: "#draft=abc" }, "draft cannot be loaded");
  await embed.shows(19);

  await refuses({ command: "load", link: "#example=<b>bold</b>x" }, "example");
  await expect(embed.page.getByRole("alert")).toContainText("bold");
  await expect(embed.page.locator("b")).toHaveCount(0);
  await refuses({ command: "play" }, "No embed is open");

  await send({ command: "load", link: "https://example.org/#example=robot&tick=4" });
  await send({ command: "step", ticks: 1 });
  await hears({ event: "state", tick: 5 });
  expect(await embed.digest()).toBe(native("robot", "--ticks", "5").digest);
  expect(await page.evaluate("history.length")).toBe(2);
});

test("where workers are refused the engines run in the page, and start afresh for another module", async ({
  page,
  site,
  course,
  violations,
}) => {
  site.headers["Content-Security-Policy"] = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'";
  await page.goto(
    course.put("strict.html", html(frame(`${site.address}#example=dog-fetch-a&view=stage&tick=20`))),
  );
  const embed = new Playground(page.frameLocator("iframe"));
  await embed.shows(20);
  // The dog's kit has no planner.
  await page.evaluate(() =>
    window[0].postMessage({ planarium: 1, command: "load", link: "example=blocks&tick=30" }, "*"),
  );
  await embed.shows(30);
  expect(await embed.digest()).toBe(native("blocks", "--ticks", "30").digest);
  expect(page.workers()).toEqual([]);
  // Only the host's policy may have refused anything.
  for (const refusal of violations.splice(0))
    expect(refusal).toMatch(/worker-src 'none'|'script-src 'self' 'wasm-unsafe-eval''/);
});

test("a frame that was given the wrong kit plays all the same", async ({ page, site }) => {
  await page.goto(site.put("one.html", html(frame("./#example=dog-fetch-a&view=stage&kit=hddl"))));
  await expect.poll(new Playground(page.frameLocator("iframe")).tick).toBeGreaterThan(3);
});
