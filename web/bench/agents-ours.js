// Planarium's agents, through the module that a game would load.
import { readFileSync } from "node:fs";
import { Agent, Behaviour, Decision, initSync, Status, World } from "../src/generated/agents/agents.js";

export const { memory } = initSync({
  module: readFileSync(`${import.meta.dirname}/../src/generated/agents/agents_bg.wasm`),
});

function xmlOf({ root, rules }) {
  const fact = (number) => `<elem><type>F${number}</type></elem>`;
  const rule = ({ id, priority, when, calls }) => `
    <rule id="r${id}"><prio>${priority}</prio>
      <cond>${when ? `${fact(when.needs)}${fact(when.lacks)}<not/><and/>` : ""}</cond>
      ${calls ? `<exec type="plan">p${id}</exec>` : `<exec type="action">A${id}</exec>`}
    </rule>`;
  const plan = (name, own) => `<plan id="${name}">${own.map(rule).join("")}</plan>`;
  const called = rules.filter(({ calls }) => calls).map(({ id, calls }) => plan(`p${id}`, calls));
  return `<agent><sfhrplan><cond/><hrplan entry="root">${plan("root", root)}${called.join("")}</hrplan></sfhrplan></agent>`;
}

/** Reads a tree once. The result makes agents, and crowds of them that play a history. */
export function ours(tree) {
  const world = new World();
  // Added first, so that an action's id is its rule's.
  for (const { id } of tree.rules) world.addAction(`A${id}`);
  const conditions = Uint32Array.from({ length: tree.facts }, (_, fact) => world.addCondition(`F${fact}`));
  const behaviour = new Behaviour(xmlOf(tree), world);
  const spawn = (number) => new Agent(behaviour, 1, number);

  /** `polls` sets every condition at every decision, as a game must if it does not know what has changed. */
  function crowd(history, polls = false) {
    const { ticks, flips, ends } = history;
    const [count, facts, actions] = [tree.facts, history.start.slice(), new Int32Array(history.agents)];
    const agents = Array.from(actions, (_, number) => spawn(number));
    const tellAll = (agent, own) => {
      for (let first = 0; first < count; first += 32) {
        let [bits, at] = [0, 0];
        for (; at < 32 && first + at < count; at++) bits |= facts[own + first + at] << at;
        agent.setConditions(conditions[first], at, bits);
      }
    };
    agents.forEach((agent, number) => tellAll(agent, number * count));
    let now = 0;
    function tick() {
      const row = (now++ % ticks) * agents.length;
      for (let number = 0; number < agents.length; number++) {
        const agent = agents[number];
        const flip = flips[row + number];
        if (flip >= 0) {
          const holds = (facts[number * count + flip] ^= 1) === 1;
          if (!polls) agent.setCondition(conditions[flip], holds);
        }
        if (polls) tellAll(agent, number * count);
        const status = ends[row + number] ? Status.Done : Status.Running;
        if (agent.decide(now, status) === Decision.Perform) actions[number] = agent.subject;
      }
    }
    return { actions, tick, free: () => agents.forEach((agent) => agent.free()) };
  }
  return { spawn, crowd };
}
