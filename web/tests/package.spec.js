// The npm package, installed from its tarball outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import sirv from "sirv";
import { command, expect, source, test } from "./playground.js";

const { version } = JSON.parse(readFileSync("../package.json", "utf8"));
const TASKS = [
  ["robot", "robot.pddl", "removal.pddl"],
  ["couriers", "courier.hddl", "parcels.hddl"],
  ["taxi", "travel.shop", "evening.shop"],
];
const texts = ([example, ...files]) => files.map((file) => source(example, file));

let folder;
const run = (program, ...parameters) =>
  execFileSync(program, parameters, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
const write = (name, text) => writeFileSync(join(folder, name), text);
const tool = (name) => resolve("node_modules/.bin", name);

/** The first JavaScript sample on a page of the manual. */
const sample = (page) => /```js\n(.*?)```/s.exec(readFileSync(`../docs/${page}`, "utf8"))[1];

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "planarium-"));
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", resolve(`../dist/planarium-${version}.tgz`));
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("in Node it gives what the command prints, and the samples run", () => {
  expect(command("--version")).toContain(version);
  write(
    "solve.js",
    `import { solve, validate } from "planarium";
    const tasks = ${JSON.stringify(TASKS.map(texts))};
    const [domain, problem] = tasks[0];
    const solved = await Promise.all(tasks.map((task) => solve(...task)));
    const boxes = Array.from({ length: 40 }, (_, at) => "b" + at);
    const hard = problem.replace("hats - box", boxes.join(" ") + " hats - box")
      .replace("(:init", "(:init" + boxes.map((it) => "(box-in " + it + " hall)").join(""))
      .replace("(:goal (and", "(:goal (and (box-in hats hall)");
    const others = await Promise.all([
      validate(domain, problem, solved[0].text),
      solve(domain.replace("(robot-in ?from)", "(robot-on ?from)"), problem),
      solve(domain, problem.replace("(empty left) (empty right)", "")),
      solve(domain, hard, { search: "bfs", timeLimit: 0.05 }),
      solve(domain, hard, { search: "bfs", signal: AbortSignal.timeout(50) }),
      solve(Buffer.from(domain), problem).catch((error) => ({ status: error.name })),
    ]);
    console.log(JSON.stringify({ solved, others }));`,
  );
  const { solved, others } = JSON.parse(run("node", "solve.js"));
  const timeless = ({ statistics, ...rest }) => ({
    ...rest,
    statistics: { ...statistics, seconds: 0, bytes: 0 },
  });
  for (const [at, [example, ...files]] of TASKS.entries()) {
    const native = JSON.parse(
      command("solve", "--json", ...files.map((it) => `../examples/${example}/${it}`)),
    );
    expect(timeless(solved[at])).toEqual(timeless(native));
  }
  expect(others.map((it) => it.status).join(" ")).toBe("valid error unsolvable gave-up gave-up TypeError");
  expect(others[1].diagnostics[0].location).toMatchObject({ file: "domain", line: 16 });

  cpSync("../examples/games", join(folder, "games"), { recursive: true });
  expect(run("node", "games/javascript/woodcutter.js")).toMatch(
    /thinks\n.*thinks.*fails.*@d\.+ +\(burn t0\)\n$/s,
  );
  write("sample.js", sample("your-game.md"));
  expect(run("node", "sample.js")).toBe("solved [ '(light)' ]\n");
});

test("its types hold in a strict project", () => {
  write(
    "typed.ts",
    `import { solve, type Solution } from "planarium";
    import { Agent, Decision, Status } from "planarium/sfhrp";
    import "planarium/element";
    const solution: Solution = await solve("", "", { optimal: true });
    export const cost: number | null = solution.cost;
    export const decide = (agent: Agent): Decision => agent.decide(0, Status.Done);
    // @ts-expect-error
    await solve("", "", { optimal: "yes" });
    // @ts-expect-error
    new Agent();`,
  );
  expect(
    run(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "esnext", "typed.ts"),
  ).toBe("");
});

test("in a browser it solves with a bundler and without, and npx serves the playground", async ({ page }) => {
  const server = spawn(join(folder, "node_modules/.bin/planarium"), ["--port", "0"]);
  const host = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  try {
    const site = /http\S+/.exec(String(await once(server.stdout, "data")))[0];
    const html = (from, element) => `<!doctype html><output></output>
      <planarium-scenario src="${site}#example=robot&view=stage"></planarium-scenario>
      <script type="module">
        import { solve } from "${from}";
        import "${element}";
        solve(...${JSON.stringify(texts(TASKS[0]))}, { optimal: true })
          .then(({ cost }) => (document.querySelector("output").value = cost));
      </script>`;
    write("index.html", html("planarium", "planarium/element"));
    run(tool("vite"), "build", "--base", "./", "--logLevel", "error");
    write(
      "plain.html",
      html(...["index", "element"].map((it) => `./node_modules/planarium/dist/npm/${it}.js`)),
    );
    for (const path of ["dist/index.html", "plain.html"]) {
      await page.goto(`http://127.0.0.1:${host.address().port}/${path}`);
      await expect(page.locator("output")).toHaveText("11");
      await expect(page.frameLocator("iframe").getByRole("img", { name: "Stage" })).toBeVisible();
    }
  } finally {
    server.kill();
    host.close().closeAllConnections();
  }
});
