import { computed, type ReadonlySignal } from "@preact/signals";
import type { Diagnostic } from "../generated/Diagnostic";
import type { RuleRow } from "../generated/RuleRow";
import type { Outliner } from "./outliner";

/** What the run and the checker say of the rows. */
export interface Marks {
  /** By the rule's name. It changes with every tick, so rows watch only their own entry. */
  states: ReadonlySignal<Map<string, RuleRow["state"]>>;
  /** By the key of the innermost row that each falls in. */
  problems: ReadonlySignal<Map<string, Diagnostic[]>>;
}

export function marksOf({ session, file, items }: Outliner): Marks {
  const states = computed(() => {
    const detail = session.view.value?.moment.inspection.detail;
    const found = new Map<string, RuleRow["state"]>();
    for (const { rules } of detail?.engine === "sfhrp" ? detail.plans : []) {
      // A shared plan's rules are listed under each caller.
      for (const { name, state } of rules)
        if ((found.get(name) ?? "inactive") === "inactive") found.set(name, state);
    }
    return found;
  });
  const problems = computed(() => {
    const found = new Map<string, Diagnostic[]>();
    for (const diagnostic of session.diagnostics.value) {
      const { location } = diagnostic;
      if (location?.file !== file.name) continue;
      const [innermost] = items.value
        .filter(({ node: { extent } }) => extent.from <= location.from && location.from < extent.to)
        .sort((one, other) => other.node.extent.from - one.node.extent.from);
      if (innermost) found.set(innermost.key, [...(found.get(innermost.key) ?? []), diagnostic]);
    }
    return found;
  });
  return { states, problems };
}
