import type { EmergencyNode } from "../generated/editing/EmergencyNode";
import type { Part } from "../generated/editing/Part";
import type { PlanNode } from "../generated/editing/PlanNode";
import type { RuleNode } from "../generated/editing/RuleNode";
import type { SfhrPlanNode } from "../generated/editing/SfhrPlanNode";
import type { Tree } from "../generated/editing/Tree";

/** Plans that are called from deeper than this start again at the margin. */
const DEEPEST = 64;

interface Placed<Kind, Node> {
  kind: Kind;
  node: Node;
  /** Its position in the tree's list of that kind. */
  index: number;
  /** Made from its name, so it outlasts most edits. */
  key: string;
  depth: number;
}

export type RuleItem = Placed<"rule", RuleNode> & { caller: RuleItem | null };
export type PlanItem = Placed<"plan", PlanNode> & { callers: number; isEntry: boolean };
export type Item =
  RuleItem | PlanItem | Placed<"sfhrPlan", SfhrPlanNode> | Placed<"emergency", EmergencyNode>;

export const partOf = ({ kind, index }: Item): Part => ({ [kind]: index }) as Part;

/** The rows, top to bottom. Each plan is shown once: under the first that leads to it, or else at the end. */
export function itemsOf(tree: Tree): Item[] {
  const [items, shown, namesakes] = [[] as Item[], new Set<number>(), new Map<string, number>()];
  const entries = new Set(tree.sfhrPlans.map(({ entry }) => entry));
  const callers = new Map<number | null, number>();
  for (const { calls } of tree.rules) callers.set(calls, (callers.get(calls) ?? 0) + 1);

  function place<Kind extends string, Node extends { name: string }>(
    kind: Kind,
    node: Node,
    index: number,
    depth: number,
  ): Placed<Kind, Node> {
    const name = `${kind} ${node.name}`;
    const count = namesakes.get(name) ?? 0;
    namesakes.set(name, count + 1);
    return { kind, node, index, depth, key: `${count} ${name}` };
  }

  function addPlan(index: number | null, depth: number, caller: RuleItem | null): void {
    const plan = tree.plans[index ?? -1];
    if (!plan || index === null || shown.has(index) || depth > DEEPEST) return;
    shown.add(index);
    items.push({
      ...place("plan", plan, index, depth),
      callers: callers.get(index) ?? 0,
      isEntry: entries.has(index),
    });
    for (const number of plan.rules) {
      const rule = tree.rules[number];
      if (!rule) continue;
      const item = { ...place("rule", rule, number, depth), caller };
      items.push(item);
      addPlan(rule.calls, depth + 1, item);
    }
  }

  tree.sfhrPlans.forEach((sfhrPlan, index) => {
    items.push(place("sfhrPlan", sfhrPlan, index, 0));
    for (const number of sfhrPlan.emergencies) {
      const emergency = tree.emergencies[number];
      if (emergency) items.push(place("emergency", emergency, number, 0));
    }
    addPlan(sfhrPlan.entry, 0, null);
  });
  tree.plans.forEach((_, index) => callers.has(index) || addPlan(index, 0, null));
  tree.plans.forEach((_, index) => addPlan(index, 0, null));
  return items;
}
