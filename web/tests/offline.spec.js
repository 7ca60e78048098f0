import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { native, Playground, source } from "./playground.js";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", wasm: "application/wasm" };

/** The built site, by path. A release other than the first has other hashes in its scripts' names. */
function release(number) {
  const paths = readdirSync("../dist/site", { recursive: true }).filter((path) => /\.\w+$/.test(path));
  const renamed = (text) =>
    number === 1 ? text : text.replace(/-[\w-]{8}\.js\b/g, (hash) => `-${number}${hash.slice(2)}`);
  const content = (path) => {
    const bytes = readFileSync(`../dist/site/${path}`);
    return /\.(js|html)$/.test(path) ? renamed(String(bytes)).replace('{"id":"', `{"id":"${number}`) : bytes;
  };
  return new Map(paths.map((path) => [`/course/${renamed(path)}`, content(path)]));
}

/** A host that lets nothing be cached, so that only the service worker can answer once it is gone. */
async function host() {
  const site = { files: release(1), sent: [] };
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\/$/, "/index.html");
    site.sent.push(path);
    response.writeHead(site.files.has(path) ? 200 : 404, {
      "Content-Type": TYPES[path.split(".").pop()] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(site.files.get(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/course/`, close });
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

test("after one visit the site works offline, and an update spares an open tab", async ({ context }) => {
  const site = await host();
  const old = await tab(context, `${site.address}#example=dog-fetch-a`, 5);
  await expectKept(old);
  const edited = `${source("dog-fetch-a", "agent.xml")}<!-- mine -->`;
  await old.write("agent.xml", edited);

  site.files = release(2);
  const fresh = await tab(context, `${site.address}#example=blocks`, 5);
  expect(await fresh.page.locator("script[src]").getAttribute("src")).toMatch(/-2[\w-]{7}\.js$/);
  const isUpdated = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return (await caches.keys()).length === 2 && !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => fresh.page.evaluate(isUpdated)).toBe(true);
  site.close();

  // The old tab goes on with its own release, parts that it has not yet loaded included.
  await old.button("Share").click();
  await old.tab("Export").click();
  await Promise.all([old.page.waitForEvent("download"), old.button("HTML file").click()]);
  await old.page.reload();
  expect(await old.page.locator("script[src]").getAttribute("src")).toMatch(/-2[\w-]{7}\.js$/);
  await old.editor("agent.xml").press("ControlOrMeta+End");
  await expect(old.editor("agent.xml")).toContainText("<!-- mine -->");

  const stage = await tab(context, `${site.address}#example=spy-vs-spy&view=stage`, 20);
  expect(await stage.digest()).toBe(native("spy-vs-spy", "--ticks", "20").digest);
});
