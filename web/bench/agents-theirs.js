// The same trees in mistreevous. Its selectors stay with a running child, so something must make them react.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** A copy of the library for each tree and style, so that the compiler tunes it to that one alone. */
function freshLibrary() {
  delete require.cache[require.resolve("mistreevous")];
  return require("mistreevous");
}

/**
 * - `re-evaluation`: every action succeeds at once, so each step starts from the root.
 * - `guards`: an action runs while a guard says that it is still the best.
 * - `checks`: the action makes the guard's test itself, which saves an exception.
 * - `resets`: an action just runs, and the game resets the tree when a fact changes.
 */
export const STYLES = ["re-evaluation", "guards", "checks", "resets"];

/** Every function takes no arguments and is on the prototype, which spares mistreevous work at each call. */
export function theirs(tree, style) {
  const { BehaviourTree, State } = freshLibrary();
  const { SUCCEEDED, RUNNING } = State;
  class Mind {
    constructor(facts) {
      this.facts = facts;
      this.action = -1;
      this.hasEnded = false;
    }
  }
  const holds = (facts, when) => facts[when.needs] === 1 && facts[when.lacks] === 0;

  /** `held` are the conditions on the way down to these rules, and `beaten` those of the rules above that way. */
  function selector(rules, held, beaten) {
    const children = rules.map(({ id, when, calls }, place) => {
      const way = [
        when ? [...held, when] : held,
        [...beaten, ...rules.slice(0, place).map((rule) => rule.when)],
      ];
      const body = calls ? selector(calls, ...way) : action(id, ...way);
      if (!when) return body;
      Mind.prototype[`C${id}`] = function () {
        return holds(this.facts, when);
      };
      return { type: "sequence", children: [{ type: "condition", call: `C${id}` }, body] };
    });
    return { type: "selector", children };
  }

  function action(id, held, beaten) {
    function isBest() {
      for (const when of held) if (!holds(this.facts, when)) return false;
      for (const when of beaten) if (holds(this.facts, when)) return false;
      return true;
    }
    const [isInstant, checks] = [style === "re-evaluation", style === "checks"];
    Mind.prototype[`A${id}`] = function () {
      this.action = id;
      return isInstant || this.hasEnded || (checks && !isBest.call(this)) ? SUCCEEDED : RUNNING;
    };
    if (style !== "guards") return { type: "action", call: `A${id}` };
    Mind.prototype[`G${id}`] = isBest;
    return { type: "action", call: `A${id}`, while: { call: `G${id}`, succeedOnAbort: true } };
  }

  const definition = { type: "root", child: selector(tree.root, [], []) };
  const spawn = (_, mind = new Mind(null)) => new BehaviourTree(definition, mind);

  function crowd(history) {
    const { ticks, flips, ends } = history;
    const [facts, actions] = [history.start.slice(), new Int32Array(history.agents)];
    const minds = Array.from(
      actions,
      (_, at) => new Mind(facts.subarray(at * tree.facts, (at + 1) * tree.facts)),
    );
    const trees = minds.map((mind, number) => spawn(number, mind));
    const [isInstant, resets] = [style === "re-evaluation", style === "resets"];
    let now = 0;
    function tick() {
      const row = (now++ % ticks) * minds.length;
      for (let number = 0; number < minds.length; number++) {
        const mind = minds[number];
        const behaviour = trees[number];
        const flip = flips[row + number];
        if (flip >= 0) mind.facts[flip] ^= 1;
        if (resets && (flip >= 0 || ends[row + number])) behaviour.reset();
        else mind.hasEnded = ends[row + number] === 1;
        behaviour.step();
        mind.hasEnded = false;
        if (!isInstant && !behaviour.isRunning()) behaviour.step();
        actions[number] = mind.action;
      }
    }
    return { actions, tick };
  }
  return { spawn, crowd };
}
