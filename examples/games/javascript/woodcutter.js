// A woodcutter plans a little in each frame, and plans again when a child moves the axe. A reactive dog keeps up.
// Install the package `planarium`, and run `node woodcutter.js`.

import console from "node:console";
import { readFileSync } from "node:fs";
import { loadPlanner } from "planarium";
import { Agent, Behaviour, Decision, load, Status, World } from "planarium/sfhrp";

const DOMAIN = readFileSync(`${import.meta.dirname}/../woodcutter.pddl`, "utf8");
// Tiny, so that the thinking shows. 100,000 units take a millisecond or two.
const UNITS_A_FRAME = 1000;
const TILES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

// The game knows nothing of planning. The axe and the tree are null once taken, or felled.
const game = { at: 4, dog: 0, hut: 0, axe: 2, tree: 8, isWarm: false };

function act(action, tile) {
  if (action === "walk" && Math.abs(tile - game.at) === 1) game.at = tile;
  else if (action === "take" && game.axe === game.at) game.axe = null;
  else if (action === "chop" && game.tree === game.at && game.axe === null) game.tree = null;
  else if (action === "burn" && game.hut === game.at && game.tree === null) game.isWarm = true;
  else return false;
  return true;
}

function picture() {
  const signs = { at: "@", dog: "d", axe: "p", tree: "T", hut: "^" };
  return TILES.map((tile) => signs[Object.keys(signs).find((it) => game[it] === tile)] ?? ".").join("");
}

// The game as the planner needs it.
const problem = () => `(define (problem now) (:domain woodcutter)
  (:objects ${TILES.map((tile) => `t${tile}`).join(" ")})
  (:init (at t${game.at}) (hut t${game.hut})
    ${game.axe === null ? "(has-axe)" : `(axe t${game.axe})`}
    ${game.tree === null ? "(has-logs)" : `(tree t${game.tree})`}
    ${TILES.slice(1)
      .map((to) => `(next t${to - 1} t${to}) (next t${to} t${to - 1})`)
      .join(" ")})
  (:goal (warm)))`;

const planner = await loadPlanner();
let [planning, plan] = [null, []];

// One frame's worth. Says what it did.
function updateWoodcutter() {
  const step = plan.shift();
  if (step) {
    const words = step.slice(1, -1).split(" ");
    if (act(words[0], Number(words.at(-1).slice(1)))) return step;
    plan = [];
    return `${step} fails`;
  }
  planning ??= planner.start(DOMAIN, problem());
  if (planning.step(UNITS_A_FRAME)) [plan, planning] = [planning.finish().plan ?? [], null];
  return "thinks";
}

await load();
const words = new World();
const [isFar, follow] = [words.addCondition("FAR"), words.addAction("FOLLOW")];
words.addAction("SIT");
const rules = `<agent><sfhrplan><cond/><hrplan entry="heel"><plan id="heel">
  <rule><prio>1</prio><cond><elem><type>FAR</type></elem></cond><exec type="action">FOLLOW</exec></rule>
  <rule><prio>0</prio><cond/><exec type="action">SIT</exec></rule>
</plan></hrplan></sfhrplan></agent>`;
const dog = new Agent(new Behaviour(rules, words), 1, 0);

// Each of its actions takes one frame, so the last is always done.
function updateDog(frame) {
  dog.setCondition(isFar, Math.abs(game.at - game.dog) > 1);
  const isFollowing = dog.decide(frame, Status.Done) === Decision.Perform && dog.subject === follow;
  if (isFollowing) game.dog += Math.sign(game.at - game.dog);
}

for (let frame = 0; !game.isWarm && frame < 200; frame++) {
  if (game.at === 3 && game.axe === 2) game.axe = 6;
  const deed = updateWoodcutter();
  updateDog(frame);
  console.log(`${picture()}  ${deed}`);
}
