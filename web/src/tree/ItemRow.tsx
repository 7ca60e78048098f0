import { useComputed } from "@preact/signals";
import type { CSSProperties, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, IconButton, type IconName } from "../app/Icon";
import type { RuleRow } from "../generated/RuleRow";
import { dragging, press } from "./drag";
import { FLAGS } from "./ItemForm";
import type { Item, PlanItem } from "./items";
import type { Marks } from "./marks";
import type { Outliner } from "./outliner";
import { Said } from "./Said";

const ICONS: Record<RuleRow["state"], IconName> = {
  active: "play",
  preactive: "ring",
  inactive: "minus",
  suspended: "pause",
};
/** Deeper rows are indented no further. */
const MOST_INDENTS = 5;

export const indent = ({ depth }: Item): CSSProperties => ({ "--depth": Math.min(depth, MOST_INDENTS) });

interface Props {
  outliner: Outliner;
  marks: Marks;
  item: Item;
  isOpen: boolean;
}

/** A row keeps its key, and so its name. Each signal here is narrowed to what this one row shows. */
export function ItemRow({ outliner, marks, item, isOpen }: Props): JSX.Element {
  const { key, kind, node } = item;
  const state = useComputed(() => (kind === "rule" ? marks.states.value.get(node.name) : undefined)).value;
  const problems = useComputed(() => marks.problems.value.get(key)).value;
  const hasDraft = useComputed(() => Object.values(outliner.drafts.value[key] ?? {}).some(Boolean)).value;
  const drag = useComputed(() => {
    const now = dragging.value;
    return now?.key === key ? "dragged" : now?.target?.key === key ? now.target.side : undefined;
  }).value;
  // A drag that ends on its own row is followed by a click, which is not meant.
  const wasDragged = useRef(false);
  wasDragged.current ||= drag === "dragged";

  return (
    <li class={`item ${kind}`} style={indent(item)} data-key={key} data-state={state} data-drag={drag}>
      <button
        type="button"
        class="face"
        aria-expanded={isOpen}
        onPointerDown={(event) => {
          wasDragged.current = false;
          if (kind === "rule") press(outliner, item, event);
        }}
        onClick={({ detail }) => (detail === 0 || !wasDragged.current) && outliner.open(isOpen ? null : item)}
      >
        {kind === "rule" && <Icon name={ICONS[state ?? "inactive"]} />}
        <span class="title">
          {kind !== "rule" && <span class="kind">{kind === "sfhrPlan" ? "SF-HRP plan" : kind} </span>}
          <span class="name">{node.name}</span> {state && <span class="unseen">({state}) </span>}
          {hasDraft && !isOpen && <span class="tag unsaved">change not applied </span>}
          {kind === "rule" &&
            node.flags.map((flag) => <span class="tag">{FLAGS[flag].name.toLowerCase()} </span>)}
          {kind === "plan" && <Callers item={item} />}
          {"priority" in node && node.priority && (
            <span class="priority" title="Priority">
              <span class="unseen">priority </span>
              {node.priority}{" "}
            </span>
          )}
        </span>
        {kind !== "plan" && !isOpen && (
          <Clause word="if" text={node.condition === "" ? "always" : node.condition} />
        )}
        {"does" in node && !(isOpen && kind === "rule") && <Clause word="do" text={node.does} />}
        {kind === "rule" && (
          <span class="grip">
            <Icon name="grip" />
          </span>
        )}
      </button>
      {kind === "plan" && (
        <IconButton
          icon="plus"
          label={`New rule in ${node.name}`}
          onClick={() => {
            outliner.open(null);
            outliner.addingTo.value = item.index;
          }}
        />
      )}
      <Elsewhere outliner={outliner} item={item} />
      {problems?.map((problem) => (
        <Said {...problem} />
      ))}
    </li>
  );
}

function Callers({ item: { callers, isEntry } }: { item: PlanItem }): JSX.Element | null {
  if (callers + Number(isEntry) === 1) return null;
  return <span class="tag">{callers === 0 && !isEntry ? "never called" : "shared"}</span>;
}

/** Leads to a plan that is shown under another of its callers. */
function Elsewhere({ outliner, item }: { outliner: Outliner; item: Item }): JSX.Element | null {
  const called = item.kind === "rule" ? item.node.calls : item.kind === "sfhrPlan" ? item.node.entry : null;
  if (called === null) return null;
  const items = outliner.items.value;
  const plan = items.find(({ kind, index }) => kind === "plan" && index === called);
  if (!plan || plan === items.slice(items.indexOf(item) + 1).find(({ kind }) => kind !== "emergency"))
    return null;
  return (
    <button
      type="button"
      class="link"
      onClick={() => (outliner.sought.value = { key: plan.key, takesFocus: true })}
    >
      Go to plan {plan.node.name}
    </button>
  );
}

/** Colours keywords by their look alone. */
function Clause({ word, text }: { word: string; text: string | null }): JSX.Element {
  const parts = text?.split(/(?<![^\s(])(not|and|or|always|plan|success|fail)(?!\S)/) ?? [];
  return (
    <span class="clause">
      <span class="kind">{word} </span>
      <code>
        {text ? parts.map((part, at) => (at % 2 === 1 ? <b>{part}</b> : part)) : <i>incomplete</i>}{" "}
      </code>
    </span>
  );
}
