import { unzipSync } from "fflate";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Playground, test } from "./playground.js";

async function openExports(playground) {
  await playground.button("Share").click();
  await playground.tab("Export").click();
}

async function exported({ page, button }, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(format).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

/** The share of pixels in which two images clearly differ. Of an animation it takes the last frame. */
function difference(page, ...images) {
  const files = images.map(([bytes, type]) => [Buffer.from(bytes).toString("base64"), type]);
  return page.evaluate(async (files) => {
    const pixels = async ([data, type]) => {
      const address = `data:${type};base64,${data}`;
      let image = Object.assign(new Image(), { src: address });
      await image.decode();
      if (type === "image/gif") {
        const decoder = new ImageDecoder({ type, data: await (await fetch(address)).arrayBuffer() });
        await decoder.tracks.ready;
        ({ image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 }));
      }
      // Halving twice evens out the two ways of smoothing an edge.
      const context = new OffscreenCanvas(1280, 720).getContext("2d");
      context.drawImage(image, 0, 0, 1280, 720);
      for (const by of [2, 4])
        context.drawImage(context.canvas, 0, 0, 2560 / by, 1440 / by, 0, 0, 1280 / by, 720 / by);
      return context.getImageData(0, 0, 320, 180).data;
    };
    const [one, other] = await Promise.all(files.map(pixels));
    return one.filter((channel, index) => Math.abs(channel - other[index]) > 48).length / one.length;
  }, files);
}

async function expectLikeness(playground, what) {
  const [png, svg] = [await exported(playground, "PNG"), await exported(playground, "SVG")];
  const drawing = String(svg.bytes).split("</style>")[1];
  expect(drawing.match(/<image|<foreignObject|NaN|undefined/g), what).toBeNull();
  const share = await difference(playground.page, [png.bytes, "image/png"], [svg.bytes, "image/svg+xml"]);
  expect(share, what).toBeLessThan(0.001);
  return String(svg.bytes);
}

test("every world's SVG is made of shapes, and looks like its PNG", async ({ playground }) => {
  const moments = {
    "dog-day": 200,
    "spy-vs-spy": 9,
    "cover-game": 14,
    city: 280,
    "guard-interrupt": 60,
    blank: 3,
    dragon: 40,
    treasure: 37,
  };
  for (const [example, tick] of Object.entries(moments)) {
    await playground.open(example, tick);
    await openExports(playground);
    await expectLikeness(playground, example);
  }
});

test("a film ends on its last tick as a GIF, a video and frames, and can be cancelled", async ({
  playground,
}) => {
  const { page } = playground;
  await playground.open("dog-fetch-a", 60);
  await openExports(playground);
  await page.getByLabel("Size").selectOption("800 × 450");
  const last = [(await exported(playground, "PNG")).bytes, "image/png"];

  await page.getByLabel("Last tick").fill("100000");
  await playground.button("GIF").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("the most is 3,000");
  await page.getByLabel("Last tick").fill("2000");
  await playground.button("GIF").click();
  await playground.button("Cancel").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Cancelled.");

  // One second, at 30 ticks a second.
  await page.getByLabel("First tick").fill("30");
  await page.getByLabel("Last tick").fill("60");
  const gif = await exported(playground, "GIF");
  expect(await difference(page, last, [gif.bytes, "image/gif"])).toBeLessThan(0.001);

  const frames = unzipSync((await exported(playground, "Frames for Beamer")).bytes);
  expect(Object.keys(frames)).toHaveLength(12);
  expect(Buffer.from(frames["slide.tex"]).toString()).toContain("{10}{frame-}{0}{10}");
  expect(await difference(page, last, [frames["frame-10.png"], "image/png"])).toBe(0);
  expect(await difference(page, last, [frames["frame-0.png"], "image/png"])).toBeGreaterThan(0.005);

  // The playground's policy lets it play no video.
  const video = await (
    await page.context().newPage()
  ).evaluate(
    async (data) => {
      const element = Object.assign(document.createElement("video"), {
        src: `data:video/mp4;base64,${data}`,
      });
      await new Promise((resolve) => (element.onloadeddata = resolve));
      return [element.videoWidth, element.videoHeight, Math.round(element.duration * 30)];
    },
    (await exported(playground, "Video")).bytes.toString("base64"),
  );
  expect(video).toEqual([800, 450, 31]);
  await playground.shows(60);
});

test("a search exports step by step, and a page from a disk keeps markup as text", async ({
  playground,
  browser,
}) => {
  const { page } = playground;
  const title = `</title></script><img src=x onerror=alert(1)> & $&`;
  await playground.open("blocks", 0);
  await playground.edit("blocks", "scenario.toml", "The Sussman anomaly", () => title);
  await playground.button("Step into").click();
  await expect(page.getByRole("group", { name: "Search graph" })).toBeVisible();
  for (let step = 0; step < 3; step++) await playground.button("Step forward").click();
  await expect(page.getByRole("group", { name: "Search graph" })).toContainText("(unstack C A)");
  const sentence = await playground.sentence.textContent();
  await openExports(playground);
  const svg = await expectLikeness(playground, "the graph");
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("title, text")].map(
        (it) => it.textContent,
      ),
    svg,
  );
  expect(texts).toEqual(expect.arrayContaining([title, "(unstack C A)"]));
  await page.getByRole("spinbutton", { name: "Last step" }).fill("6");
  const frames = unzipSync((await exported(playground, "Frames for Beamer")).bytes);
  expect(new Set(Object.values(frames).map(String)).size).toBe(7);
  await expect(playground.sentence).toHaveText(sentence);

  // The second round exports from the exported page.
  const digest = await playground.digest();
  let from = playground;
  for (let round = 0; round < 2; round++) {
    const { path } = await exported(from, "HTML file");
    await from.page.close();
    from = new Playground(await browser.newPage({ offline: true }));
    await from.page.goto(pathToFileURL(path).href);
    await expect(from.page).toHaveTitle(`${title} · Planarium`);
    await expect(from.sentence).toHaveText(sentence);
    expect(await from.digest()).toBe(digest);
    await expect(from.page.locator("img[onerror]")).toHaveCount(0);
    await openExports(from);
  }
  await from.page.close();
});
