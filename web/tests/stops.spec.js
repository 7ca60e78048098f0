import { expect, native, Playground, source, test } from "./playground.js";

const caption = (page) => page.getByRole("region", { name: "Stop", exact: true }).locator("[aria-live]");
const drafts = (page) => page.evaluate(() => Object.keys(localStorage).map((key) => localStorage[key]));

/** The fragment of an example with more at the end of its manifest, and perhaps more files. */
async function fragmentOf(playground, example, manifest, files = {}) {
  await playground.open(example, 0);
  for (const [name, text] of Object.entries(files)) {
    const dataTransfer = await playground.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await playground.page.dispatchEvent("main", "drop", { dataTransfer });
    await playground.tab(name).waitFor();
  }
  await playground.write("scenario.toml", manifest);
  await expect(playground.page.locator(".stop-marks")).toBeAttached();
  const link = await playground.share();
  await playground.page.evaluate(() => localStorage.clear());
  await playground.page.goto("about:blank");
  const isKept = (field) => !/^(tick|file)=/.test(field);
  return `#${link.split("#")[1].split("&").filter(isKept).join("&")}`;
}

test("stops are made, changed and reordered without disturbing the run, and presented", async ({
  page,
  playground,
}) => {
  const strip = page.getByRole("region", { name: "Stops" });
  const list = strip.getByRole("listitem");
  const add = async (words) => {
    await playground.button("Add stop here").click();
    await expect(playground.editor("Caption")).toBeFocused();
    await page.keyboard.insertText(words);
    await page.keyboard.press("Enter");
    await expect(strip.locator("[aria-current=true]")).toContainText(words);
  };
  await playground.open("dog-releaser-safe", 30);
  await playground.button("Stops").click();
  await page.locator(".cm-line", { hasText: "<relsafe/>" }).click({ clickCount: 3 });
  await add("<b>The flag</b>");
  await playground.seek(60);
  await playground.button("Step into").click();
  await page.getByRole("slider", { name: "Step" }).fill("2");
  await expect(page.locator(".position")).toContainText("Step 3");
  await add("Thinking");
  // Opening the scenario again would have left the tick.
  await expect(page.locator(".position")).toContainText("Step 3");
  await playground.switch("Releaser-safe").click();
  await playground.seek(80);
  await playground.rule("rule-sniff").click();
  await add("Without");
  await playground.seek(90);
  await playground.button("Update").click();
  await expect(strip.getByRole("status")).toHaveText("Stop 3 now shows this.");
  const without = await playground.digest();

  await playground.button("Move earlier").click();
  await expect(list).toHaveText(["1 <b>The flag</b>", "2 Without", "3 Thinking"]);
  await playground.button("Remove this stop").click();
  await expect(list).toHaveCount(2);
  await playground.button("Undo").click();
  await playground.button("Move later").click();
  await expect(list).toHaveText(["1 <b>The flag</b>", "2 Thinking", "3 Without"]);
  await playground.tab("scenario.toml").click();
  await expect(playground.editor("scenario.toml")).toContainText('caption = "<b>The flag</b>"');

  await page.reload();
  await playground.button("Present").click();
  await expect(caption(page)).toHaveText("3 stops");
  const saved = async () => (await drafts(page)).map((draft) => JSON.parse(draft).scenario);
  const before = await saved();
  await page.keyboard.press("PageDown");
  await expect(caption(page)).toHaveText("Stop 1 of 3. <b>The flag</b>");
  await expect(playground.lit).toHaveText(["     <flags><relsafe/></flags>"]);
  await playground.shows(30);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".position")).toContainText("Step 3");
  await expect(playground.editor("agent.xml")).toBeHidden();
  expect(await playground.digest()).toBe(native("dog-releaser-safe", "--ticks", "60").digest);
  expect(await saved()).toEqual(before);
  await page.keyboard.press("PageDown");
  await expect(playground.rule("rule-sniff")).toHaveAttribute("aria-expanded", "true");
  await expect(playground.stage).toHaveAttribute("data-digest", without);
  await playground.button("Sources").click();
  await expect(playground.editor("agent.xml")).toContainText("not releaser-safe");
});

test("an embed plays on to each stop, with its problem and search, and opens the playground there", async ({
  page,
  playground,
}) => {
  const easy = source("blocks", "sussman.pddl").replace(/\(:goal[^]*/, "(:goal (on b c)))");
  const stops = `
[[stops]]
caption = "Start"
[[stops]]
caption = "Later"
tick = 20
panes = ["inspector"]
[[stops]]
caption = "Another"
tick = 3
problem = "easy.pddl"
search = "bfs"
[[stops]]
caption = "Its search"
step = 5
node = 0
large = true
search = "dfs"
`;
  const manifest = source("blocks", "scenario.toml").replace("ticks", 'spare-sources = ["easy.pddl"]\nticks');
  const fragment = await fragmentOf(playground, "blocks", manifest + stops, { "easy.pddl": easy });

  const modules = [];
  page.on("request", (request) => /\.xz$/.test(request.url()) && modules.push(request.url()));
  await page.goto(`${fragment}&view=stage&theme=dark`);
  await expect(caption(page)).toHaveText("Stop 1 of 4. Start");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await playground.stage.evaluate((stage) => {
    const seen = (globalThis.seen = new Set());
    new MutationObserver(() => seen.add(stage.dataset.tick)).observe(stage, { attributes: true });
  });
  const seen = () => page.evaluate(() => [[...globalThis.seen], globalThis.seen.clear()][0]);
  await page.keyboard.press("PageDown");
  await playground.shows(20);
  await expect(playground.button("Play")).toBeVisible();
  expect((await seen()).length).toBeGreaterThan(5);
  await page.keyboard.press("ArrowLeft");
  await playground.shows(0);
  expect(await seen()).toEqual(["0"]);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(playground.sentence).toContainText("(stack B C)");
  await playground.shows(3);
  expect(modules).toHaveLength(1);

  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in the playground" }).click();
  const whole = new Playground(await opening);
  await whole.shows(3);
  expect(await whole.digest()).toBe(await playground.digest());
  await expect(caption(whole.page)).toHaveText("Stop 3 of 4. Another");
  await expect(whole.page.getByRole("combobox", { name: "Problem" })).toHaveValue("easy.pddl");
  await whole.page.close();
  await page.keyboard.press("PageUp");
  await playground.shows(20);
  expect(await playground.digest()).toBe(native("blocks", "--ticks", "20").digest);

  await page.goto(`${fragment}&view=stage,inspector&stop=2`);
  await expect(page.getByRole("region", { name: "Inspector" })).toBeVisible();
  await expect(playground.canvas).toBeHidden();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".thinking.large .position")).toContainText("Step 5");
  await expect(page.locator(".searching")).toContainText("Depth-first");
  await expect(playground.button("Next stop")).toHaveAttribute("aria-disabled", "true");
  expect(await drafts(page)).toEqual([]);
});

test("a stop keeps the tab Plan, which an embed then offers, and which a phone opens at", async ({
  page,
  playground,
}) => {
  const links = page.getByRole("list", { name: "Steps and their causal links" });
  await playground.open("blocks", 8, "&tab=must-never");
  await expect(playground.tab("Must never")).toHaveAttribute("aria-selected", "true");
  await playground.tab("Plan").click();
  await playground.button("Stops").click();
  await playground.button("Add stop here").click();
  await expect(playground.editor("Caption")).toBeFocused();
  await playground.tab("Watch").click();
  await playground.button("1 Tick 8").click();
  await expect(links).toBeVisible();

  await playground.button("Share").click();
  const link = await playground.editor("Link").inputValue();
  await playground.tab("Export").click();
  await expect(page.getByRole("combobox", { name: "Picture" })).toContainText("Causal links");
  await expect(playground.button("Set the public address")).toHaveCount(0);
  await playground.tab("Embed").click();
  await expect(playground.editor("Snippet")).toHaveValue(/view=stage,inspector&/);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(link);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(links).toBeVisible();
});

test("a caption is saved while it is typed, and Present shows it in place of its editor", async ({
  page,
  playground,
}) => {
  await playground.open("blocks", 8);
  await playground.button("Stops").click();
  await playground.button("Add stop here").click();
  await expect(playground.editor("Caption")).toBeFocused();
  await page.keyboard.insertText("Look ");
  await expect.poll(async () => (await drafts(page)).join()).toContain("Look");
  await page.keyboard.insertText("here");
  await playground.button("Present").click();
  await expect(caption(page)).toHaveText("Stop 1 of 1. Look here");
});

test("an embed is read-only unless it says otherwise, and a reset drops the reader's edits", async ({
  page,
  playground,
}) => {
  await playground.open(
    "dog-releaser-safe",
    90,
    "&view=sources,stage,inspector&file=scenario.toml&tab=profile",
  );
  const digest = await playground.digest();
  await expect(playground.editor("scenario.toml")).toHaveAttribute("aria-readonly", "true");
  await expect(playground.tab("Profile")).toHaveAttribute("aria-selected", "true");
  await expect(playground.tab("Edit")).toHaveCount(0);

  await page.setViewportSize({ width: 400, height: 300 });
  await playground.open("dog-releaser-safe", 90, "&view=sources,stage&edit=1");
  await playground.tab("Sources").click();
  await playground.edit("dog-releaser-safe", "agent.xml", "<prio>0<", "<prio>7<");
  await expect(playground.stage).not.toHaveAttribute("data-digest", digest);
  await playground.button("Reset").click();
  await expect(playground.stage).toHaveAttribute("data-digest", digest);
  await expect(playground.editor("agent.xml")).not.toContainText("<prio>7<");
  expect(await drafts(page)).toEqual([]);
  const size = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
  expect(await page.locator(".embed").evaluate(size)).toEqual([400, 300]);

  await page.goto("#example=blocks&tick=58&view=stage&timeline=0&play=1&loop=1");
  await expect(playground.stage).toHaveAttribute("data-tick", /^[1-4]?\d$/);
  await expect(playground.slider).toHaveCount(0);
  await playground.button("Pause").click();
});
