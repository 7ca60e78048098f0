// Random trees of rules and histories of facts, the same for every contestant.

/** A 32-bit linear congruential generator, from 0 up to 1. */
function generator(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Each plan has `width` rules, best first. A rule needs one fact and the lack of another, except the last of a plan,
 * which always holds. Rules call plans for `depth` levels, and the lowest each have an action of their own.
 */
export function randomTree({ width, depth, facts }) {
  const random = generator(1);
  const rules = [];
  const plan = (level) =>
    Array.from({ length: width }, (_, place) => {
      const needs = Math.floor(random() * facts);
      const lacks = (needs + 1 + Math.floor(random() * (facts - 1))) % facts;
      const rule = { id: rules.length, priority: width - place, when: place + 1 < width && { needs, lacks } };
      rules.push(rule);
      return Object.assign(rule, { calls: level < depth && plan(level + 1) });
    });
  return { root: plan(1), rules, facts };
}

/** One plan of rules with one priority, of which only the last can hold. */
export function flatTree(size) {
  const when = (id) => id + 1 < size && { needs: id, lacks: id };
  const rules = Array.from({ length: size }, (_, id) => ({ id, priority: 0, when: when(id), calls: false }));
  return { root: rules, rules, facts: size };
}

/**
 * For each tick and agent, the fact that flips (or -1) and whether the action ends. `changes` and `ends` are the shares
 * of decisions at which those happen. It is played round and round.
 */
export function randomHistory({ facts }, agents, { changes, ends }) {
  const random = generator(2);
  const ticks = agents > 100 ? 20 : 100;
  const length = ticks * agents;
  return {
    agents,
    ticks,
    start: Uint8Array.from({ length: agents * facts }, () => random() < 0.5),
    flips: Int32Array.from({ length }, () => (random() < changes ? Math.floor(random() * facts) : -1)),
    ends: Uint8Array.from({ length }, () => random() < ends),
  };
}
