import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../app/Icon";
import type { Field } from "../generated/editing/Field";
import type { Flag } from "../generated/editing/Flag";
import type { Item, RuleItem } from "./items";
import { step, topOf } from "./moves";
import type { Outliner } from "./outliner";
import { TextField } from "./TextField";

export const FLAGS: Record<Flag, { name: string; meaning: string }> = {
  sticky: { name: "Sticky", meaning: "Still waits its turn for a while after its condition ends." },
  releaserSafe: { name: "Releaser-safe", meaning: "Once running, goes on though its condition ends." },
  interruptSafe: { name: "Interrupt-safe", meaning: "Once running, gives way only to an emergency." },
};

interface Props<Shown> {
  outliner: Outliner;
  item: Shown;
}

/** Edits a row in place. Each field is an edit of its own. */
export function ItemForm({ outliner, item }: Props<Item>): JSX.Element {
  const { key, kind, node } = item;
  const field = (name: Field, written: string | null, placeholder?: string): JSX.Element => {
    const draft = outliner.drafts.value[key]?.[name];
    const commit = (): void => outliner.commit(key, name);
    return (
      <TextField
        {...{ outliner, placeholder }}
        field={name}
        value={draft?.typed ?? written ?? ""}
        refusal={draft?.refusal ?? null}
        isDirty={draft !== undefined}
        onInput={(typed) =>
          outliner.setDraft(key, name, typed === written ? undefined : { typed, refusal: null })
        }
        onEnter={commit}
        // A switch to another window is not the end of typing.
        onBlur={() => document.hasFocus() && commit()}
        onRevert={() => outliner.setDraft(key, name)}
      />
    );
  };
  return (
    <div class="form" role="group" aria-label={`Edit ${node.name}`}>
      {field("id", kind === "plan" ? node.name : node.id, node.name)}
      {kind !== "plan" &&
        field("condition", node.condition, node.condition === null ? "type it anew" : "always")}
      {kind === "sfhrPlan" && <div class="numbers">{field("priority", node.priority, "0")}</div>}
      {kind === "rule" && (
        <>
          {field("does", node.does, "actions, plan ID, success or fail")}
          <div class="numbers">
            {field("priority", node.priority)}
            {field("weight", node.weight, "1")}
            {node.flags.includes("sticky") && field("timeout", node.timeout, "ticks")}
          </div>
          <Flags outliner={outliner} item={item} />
          <Moves outliner={outliner} item={item} />
        </>
      )}
    </div>
  );
}

function Flags({ outliner, item: { node, index: rule } }: Props<RuleItem>): JSX.Element {
  const id = useId();
  return (
    <div class="flags">
      {(Object.keys(FLAGS) as Flag[]).map((flag) => (
        <div>
          <label>
            <input
              type="checkbox"
              checked={node.flags.includes(flag)}
              aria-describedby={`${id}-${flag}`}
              onChange={({ currentTarget }) =>
                outliner.perform({ flag: { rule, flag, on: currentTarget.checked } }, "")
              }
            />
            {FLAGS[flag].name}
          </label>
          <small id={`${id}-${flag}`}>{FLAGS[flag].meaning}</small>
        </div>
      ))}
    </div>
  );
}

function Moves({ outliner, item }: Props<RuleItem>): JSX.Element {
  const [tree, { index: rule, node }] = [outliner.tree.value, item];
  const moved = `Moved \`${node.name}\`.`;
  const moveTo = (select: HTMLSelectElement): void => {
    const place = topOf(tree, select.selectedIndex);
    select.selectedIndex = node.plan;
    outliner.perform({ move: { rule, place } }, moved);
  };
  return (
    <div class="actions">
      {(["up", "down"] as const).map((way) => (
        <IconButton
          class="outlined"
          icon={way}
          label={`Move ${way}`}
          shortcut={way === "up" ? "Alt+↑" : "Alt+↓"}
          disabled={!step(tree, item, way)}
          onClick={() => outliner.perform(step(tree, item, way), moved)}
        />
      ))}
      {tree.plans.length > 1 && (
        <select
          aria-label="In plan"
          title="Move to another plan"
          value={node.plan}
          onChange={({ currentTarget }) => moveTo(currentTarget)}
        >
          {tree.plans.map(({ name }, index) => (
            <option value={index}>in {name}</option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="outlined"
        title="Put this rule into a new sub-plan"
        onClick={() => outliner.perform({ wrap: { rule } }, moved)}
      >
        Sub-plan
      </button>
      <button type="button" class="remove" onClick={() => outliner.remove(item)}>
        Remove
      </button>
    </div>
  );
}
