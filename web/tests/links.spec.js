import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, native, Playground, source, test } from "./playground.js";

const FIXTURE = readFileSync("../core/scenario/tests/fixtures/format-1/sfhrp.planarium.json", "utf8");

const stepOf = (page) => page.getByText(/^Step [\d,]+ of/);
const stored = (page) => page.evaluate(() => Object.entries(localStorage).sort());

test("a link and its file open the same tick, step and digest, in a fresh profile and natively", async ({
  browser,
  page,
  playground,
}, testInfo) => {
  await playground.open("dog-fetch-a", 50);
  await playground.edit("dog-fetch-a", "agent.xml", "<prio>3</prio>", "<prio>9</prio><!-- für Émile -->");
  await playground.seek(51);
  await playground.button("Step into").click();
  await expect(stepOf(page)).toContainText("Step 1 of");
  await playground.button("Step forward").click();
  await playground.button("Step forward").click();
  await expect(stepOf(page)).toContainText("Step 3 of");
  const [tick, step, digest] = [
    await playground.tick(),
    await stepOf(page).textContent(),
    await playground.digest(),
  ];
  const expectMoment = async (other) => {
    await other.shows(tick);
    await expect(stepOf(other.page)).toHaveText(step);
    await expect(other.sentence).toHaveText(await playground.sentence.textContent());
    await expect(other.stage).not.toContainText("plays differently");
    expect(await other.digest()).toBe(digest);
  };

  await playground.button("Share").click();
  const link = await playground.editor("Link").inputValue();
  expect(link).toContain(`check=${digest.slice(0, 6)}`);
  const download = page.waitForEvent("download");
  await playground.button("Download the file").click();
  const file = testInfo.outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  expect([link, file].map((shared) => native(shared).digest)).toEqual([digest, digest]);

  const other = new Playground(await browser.newPage());
  await other.page.goto(`${link.replaceAll("&", "&amp;")}).`);
  await expectMoment(other);
  await expect(other.editor("agent.xml")).toContainText("für Émile");
  expect(await stored(other.page)).toEqual([]);

  // Neither the link nor the file touches work that is saved.
  await other.edit("dog-fetch-a", "agent.xml", "<prio>3</prio>", "<prio>4</prio>");
  await expect(other.page).toHaveURL(/draft=/);
  const [saved] = await stored(other.page);
  await other.page.goto(link);
  await expectMoment(other);
  await other.seek(20);
  await other.button("Open").click();
  await other.page.locator("input[type=file]").first().setInputFiles(file);
  await expectMoment(other);
  expect(await stored(other.page)).toEqual([saved, expect.anything()]);
  await other.page.close();
});

test("the dialog says who can open a link, and where it is too long", async ({ page, playground }) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))),
  );
  await playground.open("blank", 3);
  const dialog = page.getByRole("dialog", { name: "Share this moment" });
  await playground.button("Share").click();
  await expect(dialog).toContainText("nobody else can open it");
  await playground.button("Set the public address").click();
  await playground.editor("Public address").fill("my site");
  await playground.button("Save").click();
  await expect(dialog).toContainText("not a web address");
  await playground.editor("Public address").fill("example.org/ai/");
  await page.keyboard.press("Enter");
  await expect(dialog).not.toContainText("nobody else");
  await playground.button("Copy").click();
  await expect(page.getByRole("button", { name: /^Press/ })).toBeVisible();
  await expect(playground.editor("Link")).toBeFocused();

  await playground.button("Fill the screen").click();
  const code = page.getByRole("dialog", { name: "QR code" }).getByRole("img", { name: "QR code" });
  expect((await code.boundingBox()).height).toBeGreaterThan(500);
  await playground.button("Close the QR code").click();
  await expect(playground.button("Fill the screen")).toBeFocused();

  await page.reload();
  const noise = `<!-- ${randomBytes(700).toString("hex")} -->`;
  await playground.write("agent.xml", source("blank", "agent.xml") + noise);
  await playground.button("Share").click();
  await expect(playground.editor("Link")).toHaveValue(
    /^https:\/\/example\.org\/ai\/#v=1&example=blank&data=/,
  );
  await expect(dialog).toContainText("Word and older Outlook would cut it");
  await expect(dialog).toContainText("too dense");
});

test("a hosted file opens by its address, says if it plays differently, or says why not", async ({
  page,
}) => {
  const older = FIXTURE.replace(/"begins":"\w+"/, '"begins":"0badd1"');
  const files = { "/older.json": older, "/closed.json": FIXTURE, "/preview.json": "<!doctype html>" };
  const server = createServer(({ url }, response) => {
    const headers = url === "/closed.json" ? {} : { "Access-Control-Allow-Origin": "*" };
    response.writeHead(url in files ? 200 : 404, headers).end(files[url]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const [host, playground] = [`http://127.0.0.1:${server.address().port}`, new Playground(page)];
  try {
    await page.route("**/week-3.json", (route) => route.fulfill({ body: FIXTURE }));
    await page.goto("#url=week-3.json");
    await playground.shows(90);
    expect(FIXTURE).toContain(`"${(await playground.digest()).slice(0, 6)}"`);
    await playground.seek(40);
    const link = await playground.share();
    expect(link).toContain("#v=1&url=week-3.json&tick=40&");
    await playground.seek(50);
    await page.goto(link);
    await playground.shows(40);

    for (const view of ["", "&view=stage"]) {
      await page.goto(`#url=${host}/older.json${view}`);
      await expect(playground.stage).toContainText("Tick 90 plays differently");
      await expect(playground.button("Share")).toHaveCount(view ? 0 : 1);
      await playground.button("Dismiss").click();
    }
    for (const [name, message] of [
      ["gone", "There is no file at"],
      ["closed", "CORS"],
      ["preview", "It is a web page"],
    ]) {
      await page.goto(`#url=${host}/${name}.json`);
      await expect(page.getByRole("alert")).toContainText(message);
    }
  } finally {
    server.close();
  }
});

test("a link to a far moment stops after a while, and goes on when it is told to", async ({
  page,
  playground,
}) => {
  await page.goto("#example=city&tick=1000000");
  await expect(playground.stage).toContainText("Replaying");
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10_000;
  });
  await expect(playground.stage).toContainText("takes long to reach");
  expect(await playground.tick()).toBeLessThan(1_000_000);
  await playground.button("Go on").click();
  await expect(playground.stage).toContainText("Replaying to tick 1,000,000");
});
