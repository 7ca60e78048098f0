// A stock Firefox, driven through WebDriver BiDi, on the site as it was last built.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { StaticHost } from "../../tests/hosts.js";

const PATIENCE_MS = 90_000;

const onPath = ["firefox-esr", "firefox"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

const downloads = mkdtempSync(join(tmpdir(), "planarium-firefox-"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.PLANARIUM_FIREFOX ?? onPath,
  timeout: PATIENCE_MS,
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: {
    // The tests need only loopback, and Firefox is to call nobody else.
    "network.dns.disabled": true,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    "browser.download.viewableInternally.enabledTypes": "",
  },
});
console.log(await browser.version());

after(async () => {
  await browser.close();
  rmSync(downloads, { recursive: true });
});

/** Gives the first truthy answer. */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The playground in a page or a frame, driven as a user would. */
export class Tab {
  constructor(page, site) {
    [this.page, this.site] = [page, site];
  }

  /** Of the first visible element that the selector finds. */
  read = (selector, attribute) =>
    this.page.evaluate(
      (selector, attribute) => {
        const found = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
        return attribute ? found?.getAttribute(attribute) : (found?.value ?? found?.textContent);
      },
      selector,
      attribute,
    );

  digest = () => this.read(".stage", "data-digest");
  shows = (tick) => until(`tick ${tick}`, async () => (await this.read(".stage", "data-tick")) === `${tick}`);
  says = (words, selector = "body") => until(words, async () => (await this.read(selector))?.includes(words));

  isPainted = () =>
    until("a picture", () =>
      this.page.$eval(".stage canvas", (it) => it.getContext("2d").getImageData(9, 9, 1, 1).data[3] === 255),
    );

  async go(address) {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(address, this.site.address).href);
  }

  async open(example, tick, more = "") {
    await this.go(`#example=${example}&tick=${tick}${more}`);
    await this.shows(tick);
  }

  /** By its label or its text. A dialog's come first. */
  async control(name) {
    const find = (name) =>
      [
        ...(document.querySelector("dialog:modal") ?? document).querySelectorAll(
          "button, a, input, textarea, [role]",
        ),
      ].find(
        (it) =>
          it.checkVisibility() &&
          !it.disabled &&
          (it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent).trim() === name &&
          !it.querySelector("button"),
      );
    return until(name, async () => (await this.page.evaluateHandle(find, name)).asElement());
  }

  async click(...names) {
    for (const name of names) await (await this.control(name)).click();
  }

  sharedLink = () => until("a link", () => this.read("dialog :is(input, textarea)[readonly]"));

  async withControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Gives the file's path and its bytes. */
  async download(button) {
    const before = readdirSync(downloads);
    await this.click(button);
    return until(button, () => {
      const fresh = readdirSync(downloads).filter((name) => !before.includes(name));
      if (fresh.length !== 1 || fresh[0].endsWith(".part")) return null;
      const path = join(downloads, fresh[0]);
      const bytes = readFileSync(path);
      return bytes.length > 0 && { path, bytes };
    });
  }
}

/** Each has an origin of its own, and fails on an uncaught error or a refusal by the policy. */
export function flow(name, steps) {
  test(name, async () => {
    const [site, page, faults] = [
      await StaticHost.start("127.0.0.1", "../dist/site"),
      await browser.newPage(),
      [],
    ];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await steps(new Tab(page, site), faults);
      assert.deepEqual(faults, []);
    } finally {
      await page
        .screenshot({ path: `test-results/firefox-${name.replace(/\W+/g, "-")}.png` })
        .catch(() => null);
      await page.close();
      site.stop();
    }
  });
}
