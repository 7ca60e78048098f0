import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./hosts.js";
import { native, Playground, source } from "./playground.js";

/** Puts up a later build, whose scripts have other hashes in their names. */
function update(site) {
  const renamed = (text) => text.replace(/-[\w-]{8}\.js\b/g, (hash) => `-new${hash.slice(4)}`);
  for (const path of readdirSync("../dist/site", { recursive: true }).filter((it) =>
    /\.(js|html)$/.test(it),
  )) {
    const text = readFileSync(`../dist/site/${path}`, "utf8");
    site.put(renamed(path), renamed(text).replace('{"id":"', '{"id":"new'));
  }
}

async function tab(context, address, tick) {
  const playground = new Playground(await context.newPage());
  await playground.page.goto(`${address}&tick=${tick}`);
  await playground.shows(tick);
  return playground;
}

async function expectKept({ page, button }) {
  await button("Help").click();
  await expect(page.getByText("it works without a network")).toBeVisible();
  await button("Close").click();
}

test.use({ serviceWorkers: "allow" });

test("after one visit the site works offline, and an update spares an open tab", async ({
  context,
  site,
}) => {
  // So that only the service worker can answer once the site is gone.
  site.headers["Cache-Control"] = "no-store";
  const old = await tab(context, `${site.address}#example=dog-fetch-a`, 5);
  await expectKept(old);
  const edited = `${source("dog-fetch-a", "agent.xml")}<!-- mine -->`;
  await old.write("agent.xml", edited);

  update(site);
  const fresh = await tab(context, `${site.address}#example=blocks`, 5);
  expect(await fresh.page.locator("script[src]").getAttribute("src")).toMatch(/-new[\w-]{5}\.js$/);
  const isUpdated = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return (await caches.keys()).length === 2 && !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => fresh.page.evaluate(isUpdated)).toBe(true);
  site.stop();

  // The old tab goes on with its own release, parts that it has not yet loaded included.
  await old.button("Share").click();
  await old.tab("Export").click();
  await Promise.all([old.page.waitForEvent("download"), old.button("HTML file").click()]);
  await old.page.reload();
  expect(await old.page.locator("script[src]").getAttribute("src")).toMatch(/-new[\w-]{5}\.js$/);
  await old.editor("agent.xml").press("ControlOrMeta+End");
  await expect(old.editor("agent.xml")).toContainText("<!-- mine -->");

  const stage = await tab(context, `${site.address}#example=spy-vs-spy&view=stage`, 20);
  expect(await stage.digest()).toBe(native("spy-vs-spy", "--ticks", "20").digest);
});
