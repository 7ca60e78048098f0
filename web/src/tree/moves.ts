import type { Edit } from "../generated/editing/Edit";
import type { Place } from "../generated/editing/Place";
import type { Tree } from "../generated/editing/Tree";
import type { RuleItem } from "./items";

export type Direction = "up" | "down" | "in" | "out";

export const topOf = (tree: Tree, plan: number): Place => ({
  plan,
  above: tree.plans[plan]?.rules[0] ?? null,
});

/** The rule so many places further down the same plan. */
function neighbour(tree: Tree, { node, index }: RuleItem, by: number): number | null {
  const rules = tree.plans[node.plan]?.rules ?? [];
  return rules[rules.indexOf(index) + by] ?? null;
}

export const below = (tree: Tree, item: RuleItem): Place => ({
  plan: item.node.plan,
  above: neighbour(tree, item, 1),
});

/** Null if the rule can go no further. Inwards is into the plan that the rule above calls, or else a new one. */
export function step(tree: Tree, item: RuleItem, direction: Direction): Edit | null {
  const [{ index: rule, node, caller }, previous] = [item, neighbour(tree, item, -1)];
  const to = (place: Place): Edit => ({ move: { rule, place } });
  const called = tree.rules[previous ?? -1]?.calls ?? null;
  switch (direction) {
    case "up":
      return previous === null ? null : to({ plan: node.plan, above: previous });
    case "down":
      return neighbour(tree, item, 1) === null
        ? null
        : to({ plan: node.plan, above: neighbour(tree, item, 2) });
    case "in":
      return called === null ? { wrap: { rule } } : to({ plan: called, above: null });
    case "out":
      return caller && to(below(tree, caller));
  }
}
