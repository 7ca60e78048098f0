import { strToU8, unzipSync, zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expectAccessible } from "./axe.js";
import { command, expect, native, test } from "./playground.js";

/** A name that would be markup in a page, and a formula in a spreadsheet. */
const ADA = "=<b>Ada";

async function choose(playground, button, name, bytes) {
  const chooser = playground.page.waitForEvent("filechooser");
  await playground.button(button).click();
  await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
}

async function downloaded(playground, button) {
  const download = playground.page.waitForEvent("download");
  await playground.button(button).click();
  return readFileSync(await (await download).path());
}

async function results(playground, button) {
  await playground.button("Download").click();
  const text = String(await downloaded(playground, button));
  await playground.button("Close").click();
  return text;
}

test("a class's tournament is checked, played, read and watched, and equals the command's", async ({
  page,
  playground,
}, info) => {
  const { design } = JSON.parse(command("tournament", "spy-paper", "--json", "--shard", "1/405"));
  const box = (name) => page.getByRole("checkbox", { name, exact: true });
  const state = page.getByRole("status");
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await page.emulateMedia({ reducedMotion: "reduce" });

  await test.step("a scenario leads to the paper's tournament, and offers the mind that was edited", async () => {
    const [{ name, text }] = design.entries[0].files;
    await playground.open("spy-vs-spy", 0);
    await playground.write(name, `${text}; Mine.`);
    await expect(page.getByText("Saved in this browser")).toBeVisible();
    await page.getByRole("link", { name: "Tournament" }).click();
    await expect(playground.button("Run 810 games")).toBeVisible();
    await playground.button("Enter “My PDDL”").click();
    await expect(playground.button("Run 1,620 games")).toBeVisible();
    await playground.button("Remove My PDDL").click();
  });

  await test.step("an entry that does not check is shown before any game, and left out", async () => {
    for (const { name } of design.maps.slice(1)) await box(name).uncheck();
    for (const speed of design.speeds.slice(1)) await box(speed.toLocaleString("en-GB")).uncheck();
    await page.getByLabel("Seeds").fill("2");
    await page.getByRole("radio", { name: "Leaderboard" }).check();
    const folder = (student, spoil) =>
      design.entries[0].files.map(({ name, text }) => [`lab/${student}/${name}`, strToU8(spoil(text))]);
    const handedIn = [
      ...folder(ADA, (text) => text),
      ...folder("bo", (text) => text.replace(":effect", ":efect")),
    ];
    await choose(playground, "Enter files or a zip", "class.zip", zipSync(Object.fromEntries(handedIn)));
    await expect(page.getByRole("list", { name: "Problems of bo" })).toContainText(/bo\/.*:\d+:\d+.*efect/);
    await expect(playground.button("Run 24 games")).toBeDisabled();
    await expectAccessible(page);
    await playground.button("Leave it out").click();
    await expect(playground.button("Run 12 games")).toBeEnabled();
  });

  for (const [name, bytes] of Object.entries(unzipSync(await downloaded(playground, "Download its files")))) {
    const path = info.outputPath(name.replace(/^[^/]+/, "files"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const printed = (...more) => command("tournament", info.outputPath("files"), ...more);
  const { games, report } = JSON.parse(printed("--json"));

  await test.step("three workers give the command's games and report", async () => {
    await playground.button("Run 12 games").click();
    await expect(state).toHaveText("Finished");
    expect(JSON.parse(await results(playground, "Everything as JSON"))).toMatchObject({ games, report });
    expect(await results(playground, "Pairs as CSV")).toBe(printed("--csv", "pairs"));
    await expect(page.locator(".finding")).toHaveText(report.overall.pairs.map(({ finding }) => finding));
    await expect(page.getByRole("rowheader").first()).toHaveText(ADA);
    await expectAccessible(page);
    await playground.button("Dark theme").click();
    await playground.tab("Charts").click();
    const chart = String(await downloaded(playground, "Save as SVG: Share of the points"));
    expect(chart).toContain(">=&lt;b&gt;Ada</text>");
    expect(chart).not.toContain("var(");
    await expectAccessible(page);
  });

  await test.step("a game that is watched ends as the report says, and the way back loses nothing", async () => {
    const { index, ticks, digest, sides } = games[3];
    await playground.tab("Games").click();
    await page.getByLabel("Entry").selectOption(design.entries[1].name);
    await expect(page.getByRole("heading", { name: "4 games" })).toBeVisible();
    await expectAccessible(page);
    await playground.button(`Watch game ${index}`).click();
    await playground.shows(0);
    const link = page.url();
    await playground.seek(ticks);
    expect(await playground.digest()).toBe(digest);
    expect(native(link).scores).toEqual(
      Object.fromEntries(sides.map(({ agent, reward }) => [agent, reward])),
    );
    await page.getByRole("link", { name: "Back to the report" }).click();
    await expect(playground.button(`Watch game ${index}`)).toBeFocused();
    await expect(page.getByRole("heading", { name: "4 games" })).toBeVisible();
  });

  await test.step("a shard opens, outlasts a reload, and one worker carries it on to the same JSON", async () => {
    await playground.tab("Set-up").click();
    await choose(playground, "Open a tournament or results", "1.json", printed("--json", "--shard", "1/2"));
    await expect(page.getByText("6 of 12 games")).toBeVisible();
    await expect(page.locator(".finding")).toHaveCount(3);
    await page.reload();
    await expect(page.getByText("6 of 12 games")).toBeVisible();
    await playground.tab("Set-up").click();
    await expect(page.locator(".shelved")).toContainText("12 of 12 games");
    await page.getByLabel("Workers").selectOption("1");
    await playground.button("Carry on").click();
    await expect(state).toHaveText("Finished");
    expect(await results(playground, "Everything as JSON")).toBe(printed("--json"));
  });

  await test.step("a cancel ends the workers at once, and keeps what was played", async () => {
    await playground.tab("Set-up").click();
    await page.getByLabel("Seeds").fill("5000");
    await expect(playground.button("Run 30,000 games")).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(2);
    await playground.button("Run 30,000 games").click();
    await expect(page.locator(".finding").first()).toBeVisible();
    await playground.button("Cancel").click();
    await expect(playground.button("Carry on")).toBeFocused();
    await expect.poll(() => page.workers().length).toBe(2);
    await expect(page.getByText(/Stopped: [1-9][\d,]* of 30,000 games/)).toBeVisible();
  });
});
