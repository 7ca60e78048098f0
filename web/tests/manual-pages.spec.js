// The manual's samples that need a server or a browser.
import { spawn } from "node:child_process";
import process from "node:process";
import { createInterface } from "node:readline";
import { expect, html, test } from "./hosts.js";
import { rehearse } from "./manual/commands.js";
import { Desk } from "./manual/desk.js";
import { sample } from "./manual/pages.js";
import { Playground } from "./playground.js";

test("the manual's snippet embeds a scenario, and its script steers one", async ({ page, site, course }) => {
  const snippet = sample("embedding.md", "<planarium-scenario");
  await page.goto(
    course.put("week-1.html", html(snippet.replaceAll("https://example.org/planarium/", site.address))),
  );
  const embed = new Playground(page.frameLocator("iframe"));
  await expect(embed.canvas).toBeVisible();

  const script = sample("embedding.md", "frame.contentWindow");
  const frame = `<iframe id="frame" src="${site.address}#example=dog-fetch-a&view=stage&tick=0"></iframe>`;
  const logged = page.waitForEvent("console", (message) => message.text() === "120");
  await page.goto(
    course.put("week-2.html", html(`${frame}<script>frame.onload = () => {${script}}</script>`)),
  );
  await logged;
  await embed.shows(120);
});

test("the README's first command serves the playground at the address that it prints", async ({ page }) => {
  const [run, others] = sample("../README.md", "make run").split("\n");
  rehearse(others, new Desk(test.info().outputPath()));
  // The site is built already, and other tests are reading it.
  const env = { ...process.env, MAKEFLAGS: "", PORT: "0", NO_COLOR: "1", FORCE_COLOR: undefined };
  const server = spawn(run.replace("make", "make --old-file=site"), {
    shell: true,
    cwd: "..",
    env,
    detached: true,
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (!address) continue;
      await page.goto(address);
      break;
    }
    await expect(page.getByRole("link", { name: "Lessons" }).first()).toBeVisible();
  } finally {
    process.kill(-server.pid);
  }
});
