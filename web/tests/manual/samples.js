// How each fenced block of the manual is run. Most need no rule of their own: see `ruleFor`.
import { expect, source } from "../playground.js";
import { BOAT, evening, HARBOUR, LAMPS, TEA, teatime } from "./hosts.js";
import { linkOf } from "./link.js";
import { isExcerpt, read, sample, squeezed, WRAPPERS } from "./pages.js";

const mind = (...sources) => `[[minds]]\nsources = ${JSON.stringify(sources)}\n`;
const manifest = (world, ...parts) => ({
  "scenario.toml": `format = 1\nworld = "${world}"\n${parts.join("")}`,
});
const shows = (printed, text) => expect(squeezed(printed)).toContain(squeezed(text));

/** A fragment of a manifest, among an example's sources. `more` are files that it names and the example lacks. */
const among =
  (example, world, before = "", more = {}) =>
  (text, desk) =>
    desk
      .copy(example)
      .write({ ...more, ...manifest(world, before, text) })
      .plays();

const whole = (example, more) => (text, desk) =>
  desk
    .copy(example)
    .write({ ...more, "scenario.toml": text })
    .plays();

const scoring = (text, desk) => desk.write({ "evening.hddl": evening(text) }).checks("evening.hddl");

/** Pages whose commands name files, and what a reader would have under those names. */
const FILES = {
  "README.md": (desk) =>
    desk.copy("robot/robot.pddl", "domain.pddl").copy("robot/removal.pddl", "problem.pddl"),
  "docs/textbook-notation.md": (desk) =>
    desk.write({
      "ferry.txt": sample("textbook-notation.md", "Init("),
      "plan.txt": "Cross(Ann, West, East)",
    }),
};

/** Or else they are a lecturer's, who has an exercise or a tournament for the class. */
const aClass = (desk, text) =>
  text.includes("planarium grade")
    ? desk
        .copy("exercises/mend-the-robot", "my-exercise")
        .copy("exercises/mend-the-robot/secret-robot.pddl", "handed-in/ada.pddl")
    : desk.copy("spy-vs-spy/sf-hrp.xml", "handed-in/ada.xml");

// prettier-ignore
const HOSTED = [
  // `eval` would hide a failure.
  ["commands.md", "eval", (text, desk) => desk.shell(`${text}complete -p planarium`)],
  ["debugger.md", "search =", among("dragon", "problem", mind("quest.pddl", "dragon.pddl"))],
  ["exercises.md", "format = 1", (text, desk) => {
    const spare = 'spare-sources = ["exercise.toml"]\n';
    desk.copy("robot").write({ "exercise.toml": text, ...manifest("problem", spare, mind("robot.pddl", "removal.pddl")) });
    desk.shell("planarium grade . robot.pddl");
  }],
  ["hierarchical-plans.md", "==>", (text, desk) =>
    desk.write({ d: TEA, p: teatime("(serve mug)"), plan: text }).shell("planarium validate d p plan")],
  ["htn.md", "(:task stay-occupied", scoring],
  ["jshop2.md", "(defdomain", (text, desk) => desk.write({ text }).checks("text")],
  ["operator-files.md", "/* ferry.ops", (text, desk) => desk.write({ text }).checks("text")],
  ["operator-files.md", "/* ferry.facts", (text, desk) =>
    desk.write({ ops: sample("operator-files.md", "/* ferry.ops"), text }).shell("planarium solve ops text")],
  ["planning-by-hand.md", "(and (box-in", (text, desk) =>
    among("robot", "problem", mind("robot.pddl", "removal.pddl"))(`never = "${text.trim()}"`, desk)],
  ["planning-by-hand.md", "[[minds]]", (text, desk) => {
    desk.copy("robot").shell("planarium solve robot.pddl removal.pddl > my.plan");
    desk.write(manifest("problem", text)).plays();
  }],
  ["reading-pddl.md", "(:task evening", scoring],
  ["reading-pddl.md", "(define (goals", (text, desk) => desk.write({ d: HARBOUR, text }).checks("d text")],
  ["reading-pddl.md", "(sail ada", (text, desk) => {
    const p = "(define (problem p) (:domain harbour) (:init (moored ada north)) (:goal (moored ada dock)))";
    for (const plan of text.trim().split("\n"))
      desk.write({ d: HARBOUR, p, plan }).shell("planarium validate d p plan");
  }],
  ["scenarios.md", "format = 1", whole("spy-vs-spy")],
  ["scenarios.md", "[[minds]]", (text, desk) => {
    const [domain, goals] = source("dog-fetch-a", "dog.pddl").split(/(?=\(define \(goals)/);
    among("dog-fetch-a", "dog", "", { "dog.pddl": domain, "goals.pddl": goals })(text, desk);
  }],
  ["sfhrp.md", "<agent>", (text, desk) =>
    desk.write({ "agent.xml": text, ...manifest("dog", mind("agent.xml")) }).plays()],
  ["start.md", "<rule", (text, desk) => {
    const [before, after] = [text, text.replace("3", "-1")].map(squeezed);
    const run = (agent) => desk.write({ agent }).shell("planarium run dog-fetch-a --source agent=agent");
    const agent = squeezed(source("dog-fetch-a", "agent.xml"));
    const leaps = /ACTION_SEL.*CATCH_BALL/;
    expect(run(agent)).toMatch(leaps);
    const changed = run(agent.replace(before, after));
    expect(changed).toContain("`rule-catch` can never run");
    expect(changed).not.toMatch(leaps);
  }],
  ["stops.md", "[[stops]]", among("blocks", "problem", mind("blocks.pddl", "sussman.pddl"))],
  ["textbook-notation.md", "Init(", (text, desk) => desk.write({ text }).checks("text")],
  ["tournaments.md", "format = 1", (text, desk) => {
    desk.copy("spy-vs-spy/pddl-domain.pddl", "spy.pddl").copy("spy-vs-spy/pddl-goals.pddl", "goals.pddl");
    desk.write({ "ours.toml": text }).shell("planarium tournament ours.toml");
  }],
  ["worlds/cover.md", "[settings]", among("cover-game", "cover")],
  ["worlds/dog.md", "[settings]", among("dog-fetch-a", "dog")],
  ["worlds/guard.md", "[settings]", among("guard-while", "guard")],
  ["worlds/problem.md", "format = 1", whole("blocks")],
  ["worlds/problem.md", "[settings.bindings", among("dragon", "problem", mind("quest.pddl", "dragon.pddl"))],
  ["worlds/quest.md", "format = 1",
    whole("quest", { "domain.pddl": source("quest", "rules.pddl"), "problem.pddl": source("quest", "harbour.pddl") })],
  ["worlds/scene.md", "2\n", (text, desk) => {
    for (const team of ["blue", "red"])
      desk.copy("treasure/deeds.ops", `${team}.ops`).copy("treasure/island.facts", `${team}.facts`);
    desk.write({ "my.scene": text }).shell("planarium run my.scene --ticks 3");
  }],
  ["worlds/scene.md", "0: Ben", (text, desk) =>
    among("treasure", "scene", mind("treasure.scene", "my.script"), { "my.script": text })("", desk)],
  ["worlds/spy.md", "[settings]", among("spy-vs-spy", "spy")],
  ["link-format.md", "#v=1", (text, desk) =>
    expect(desk.shell(`planarium run '${text.trim()}'`)).not.toContain("warning")],
  ["link-format.md", '{\n  "files"', (text, desk) => {
    const printed = desk.shell(`planarium run '${linkOf("dog-fetch-a", text)}' --ticks 90`);
    expect(printed).toMatch(/40 .*EDIT /);
    expect(printed).not.toMatch(/warning|error/);
  }],
  ["link-format.md", "REWRITE_FIXTURES", (text) => expect(read("tools/test-packages")).toContain(text)],
  ["link-format.md", '{\n  "planarium"', (text, desk) =>
    expect(desk.write({ "my.planarium.json": text }).shell("planarium run my.planarium.json")).not.toContain("warning")],
];

/** What the command is said to print. */
// prettier-ignore
const OUTPUT = [
  ["commands.md", "planarium solve DOMAIN", (text, desk) => {
    const commands = text.split(/^planarium /m).slice(1);
    const listed = [...desk.shell("planarium --help").matchAll(/^ {2}(\w+) {2}/gm)].map((it) => it[1]);
    const names = commands.map((it) => it.split(" ")[0]);
    expect(names.toSorted()).toEqual(listed.filter((it) => it !== "help").sort());
    for (const [at, name] of names.entries()) {
      const options = desk.shell(`planarium ${name} --help`).match(/--[\w-]+/g);
      expect(options).toEqual(expect.arrayContaining(commands[at].match(/--[\w-]+/g) ?? []));
    }
  }],
  ["commands.md", '{\n  "severity"', (text, desk) => {
    const printed = desk.write({ "lamps.pddl": LAMPS }).shell("planarium check lamps.pddl --json 2>/dev/null", 2);
    expect(JSON.parse(printed).diagnostics).toContainEqual(JSON.parse(text));
  }],
  ["commands.md", "error: step 2", (text, desk) => {
    const p = "(define (problem p) (:domain boat) (:objects west east isle) (:init (at west)) (:goal (at east)))";
    desk.write({ d: BOAT, p, plan: "(go west isle)\n(go west east)" });
    says(desk.shell("planarium validate d p plan", 1), text);
  }],
  ["hierarchical-plans.md", "error: the method", (text, desk) => {
    const plan = sample("hierarchical-plans.md", "==>").replace("root 3", "root 3 4\n4 show mug -> shining");
    desk.write({ d: TEA, p: teatime("(serve mug) (show mug)"), plan });
    says(desk.shell("planarium validate d p plan", 1), text);
  }],
  ["jshop2.md", "$ planarium", (text, desk) => {
    const [call, ...printed] = text.slice(2).split("\n");
    shows(desk.write({ "tea.jshop": sample("jshop2.md", "(defdomain") }).shell(call), printed.join("\n"));
  }],
  ["planner.md", "warning: (at town)", (text, desk) => {
    const p = "(define (problem p) (:domain boat) (:init (at home) (shut town) (key home)) (:goal (at town)))";
    says(desk.write({ d: BOAT, p }).shell("planarium solve d p", 1), text);
  }],
];

/** The manual leaves out the lines of source between a message and its hint. */
function says(printed, text) {
  for (const part of text.split("= hint:")) shows(printed, part);
}

/** Each is run by the file that it names, which reads it from the page. */
const ELSEWHERE = [
  ["your-game.md", "import { solve }", "package.spec.js"],
  ["embedding.md", "<planarium-scenario", "manual-pages.spec.js"],
  ["embedding.md", "frame.contentWindow", "manual-pages.spec.js"],
  ["../README.md", "make run", "manual-pages.spec.js"],
].map(([page, start, spec]) => [
  page,
  start,
  () => expect(read(`web/tests/${spec}`)).toContain(`sample("${page}"`),
]);

export const RULES = Object.entries({
  hosted: HOSTED,
  output: OUTPUT,
  elsewhere: ELSEWHERE,
}).flatMap(([kind, rules]) =>
  rules.map(([page, start, run]) => ({ kind, page: `docs/${page}`.replace("docs/../", ""), start, run })),
);

export const covers = (rule, block) => rule.page === block.page && block.text.startsWith(rule.start);

/** The command has the example or the exercise that the first line names. */
function opens(text, desk) {
  const fields = new URLSearchParams(text.split("\n")[0]);
  if (fields.has("exercise")) desk.shell(`planarium grade ${fields.get("exercise")} --handout`);
  else desk.shell(`planarium run ${fields.get("example")} --ticks 0`);
}

/** `lessons.spec.js` goes through their figures and exercises in a browser. */
const isLesson = (page) => /^docs\/lessons\/(?!README|your-own)/.test(page);

/** A block's kind, and how to run it. Nothing, if no rule covers it. */
export function ruleFor(block) {
  const { language, page, text } = block;
  const own = RULES.find((rule) => covers(rule, block));
  if (own) return own;
  if (WRAPPERS.includes(language)) return { kind: "prose" };
  if (["figure", "exercise"].includes(language))
    return isLesson(page) ? { kind: "elsewhere" } : { kind: "hosted", run: opens };
  if (language === "sh" && /\bplanarium \w/.test(text))
    return { kind: "shell", run: (_, desk) => (FILES[page] ?? aClass)(desk, text).shell(text) };
  if (isExcerpt(block)) return { kind: "excerpt" };
}
