import { gzipSync } from "node:zlib";
import { ALL_EXAMPLES, expect, native, test } from "./playground.js";

const MOST_COMPRESSED_BYTES = 600_000;

const isModule = (body) => body.subarray(1, 5).toString() === "7zXZ";

/** Opens a stage alone in a new document, and gives all that it downloads. */
async function downloads(playground, example, tick, more = "") {
  const [{ page }, bodies] = [playground, []];
  const keep = (response) => response.url().startsWith("http") && bodies.push(response.body());
  await page.goto("about:blank");
  page.on("response", keep);
  await playground.open(example, tick, `&view=stage${more}`);
  // The painter is the last to come, after the font.
  const alpha = (canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3];
  await expect.poll(() => playground.canvas.evaluate(alpha), { intervals: [20] }).toBe(255);
  page.off("response", keep);
  return Promise.all(bodies);
}

for (const example of ALL_EXAMPLES) {
  test(`${example} plays on a stage alone as it does natively, in under 600 kB`, async ({ playground }) => {
    const ticks = Math.min(1500, native(example).ticks);
    const loaded = await downloads(playground, example, ticks);
    expect(await playground.digest()).toBe(native(example, "--ticks", String(ticks)).digest);
    expect(loaded.filter(isModule)).toHaveLength(1);
    const bytes = loaded.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`The stage of ${example} is ${bytes} bytes with gzip.`);
    expect(bytes).toBeLessThan(MOST_COMPRESSED_BYTES);
  });
}

test("a stage that was given the wrong kit fetches the whole module, and plays", async ({ playground }) => {
  const loaded = await downloads(playground, "blocks", 30, "&kit=sfhrp");
  expect(loaded.filter(isModule)).toHaveLength(2);
  expect(await playground.digest()).toBe(native("blocks", "--ticks", "30").digest);
  await expect(playground.page.getByRole("status")).toBeEmpty();
});
