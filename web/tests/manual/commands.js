// How the commands within the manual's sentences and tables are run.
import { expect } from "../playground.js";
import { read, sample } from "./pages.js";

export const isCommand = (span) =>
  /^(planarium [a-z-]|(make|cargo|npm|npx|node) )|\(planarium [a-z]/.test(span);

/** What a reader would put for each capitalised word. */
const BLANKS = {
  DOMAIN: "robot/robot.pddl",
  PROBLEM: "robot/removal.pddl",
  PLAN: "my.plan",
  FOLDER: "robot",
  FILE: "my.planarium.json",
  ID: "dog-lazy",
  SWITCH: "Lazy",
  LABEL: "Lazy dog-lazy",
  LINK: sample("link-format.md", "#v=1").trim(),
  N: "2",
};

/** The files that a command may name, and how a reader came by each. */
const FILES = {
  robot: (desk) => desk.copy("robot", "robot"),
  "my.plan": (desk) =>
    desk.copy("robot", "robot").shell(`planarium solve ${BLANKS.DOMAIN} ${BLANKS.PROBLEM} > my.plan`),
  "my.planarium.json": (desk) =>
    desk.write({ "my.planarium.json": sample("link-format.md", '{\n  "planarium"') }),
  "my.scene": (desk) => desk.copy("treasure").copy("treasure/treasure.scene", "my.scene"),
  "ferry.ops": (desk) => desk.write({ "ferry.ops": sample("operator-files.md", "/* ferry.ops") }),
  "ferry.facts": (desk) => desk.write({ "ferry.facts": sample("operator-files.md", "/* ferry.facts") }),
};

/** These install or build, so another test runs them. Each has that test's file, and the words by which it does. */
// prettier-ignore
const ELSEWHERE = [
  [/^npm install planarium-[\d.]+\.tgz$/, "web/tests/package.spec.js", '"npm", "install"'],
  [/^npx planarium( \[--port N\])?$/, "tools/test-packages", '"npx", ["planarium", "--port"'],
  [/^cargo install --git ADDRESS planarium-cli$/, "tools/test-packages", '--git "$address" planarium-cli'],
  [/^cargo run -p planarium-bench -- generate /, "tools/test-packages", "planarium-bench -- generate"],
  [/^cargo test /, "Makefile", "cargo test --locked"],
  [/^(cargo|npm) audit$/, "tools/audit", '"audit", "--json"'],
  [/^(cargo|npm|npx|node) /, "tools/test-packages"],
];

const ROOT = import.meta.dirname.replace(/web.tests.manual$/, "");

/**
 * Make's targets take minutes, and some would start these tests again, so it only works out what each would do.
 * Even then it runs every line that has `$(MAKE)`.
 */
export const rehearse = (command, desk) =>
  desk.shell(`cd "${ROOT}"\nunset MAKEFLAGS\n${command.replaceAll("make ", "make --dry-run MAKE=true ")}`);

export function runInline(command, desk) {
  if (command.startsWith("make ")) return rehearse(command, desk);
  const [, file, words = command] = ELSEWHERE.find(([pattern]) => pattern.test(command)) ?? [];
  if (file)
    return expect(read(file), "Have tools/test-packages run it, or add to ELSEWHERE").toContain(words);

  // Of a line for another shell, only our part is run. A command that is merely named must exist.
  const own = /planarium [^|)]*/.exec(command)[0].trim();
  const line = own.replace(/\b[A-Z]+\b/g, (blank) => BLANKS[blank] ?? blank);
  for (const [name, make] of Object.entries(FILES)) if (line.includes(name)) make(desk);
  expect(desk.shell(own.split(" ").length === 2 ? `${line} --help` : line)).not.toBe("");
}
