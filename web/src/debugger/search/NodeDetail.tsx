import type { JSX } from "preact";
import { counted } from "../../app/words";
import type { FactEntry } from "../../generated/FactEntry";
import type { SearchDetail } from "../../generated/SearchDetail";
import type { SearchNode } from "../../generated/SearchNode";
import { Chip } from "../../inspectors/Facts";

export function nameOf({ fate, number }: SearchNode): string {
  if (number === null) return "Pruned subgoal";
  return fate === "duplicate" ? `Duplicate of node ${number}` : `Node ${number}`;
}

function Chips({ entries, more = 0 }: { entries: FactEntry[]; more?: number }): JSX.Element {
  return (
    <p class="chips">
      {entries.map((entry) => (
        <Chip entry={entry} />
      ))}
      {more > 0 && <small>and {more.toLocaleString("en")} more</small>}
    </p>
  );
}

/** One node: what its action changed, its state or subgoal, the reasons for its h, and its path. */
export function NodeDetail({ detail }: { detail: SearchDetail }): JSX.Element {
  const { node, isBackward, path, depth, changes, facts, moreFacts, derived, numbers, estimate } = detail;
  const isPlan = node.fate === "goal";
  const name = isPlan ? "Plan" : isBackward ? "From here to the goal" : "Path";
  const steps = depth > 0 && (
    <>
      <h3>
        {name} <small>{counted(depth, "action")}</small>
      </h3>
      <ol class="numbered" aria-label={name} start={isBackward ? 1 : depth - path.length + 1}>
        {path.map((action) => (
          <li>
            <code>{action}</code>
          </li>
        ))}
      </ol>
    </>
  );
  const reasons = estimate && (
    <>
      <h3 class="estimate">{estimate.sentence}</h3>
      <dl class="reasons">
        {estimate.rows.map(([what, why]) => (
          <div>
            <dt>
              <code>{what}</code>
            </dt>
            <dd>{why}</dd>
          </div>
        ))}
      </dl>
    </>
  );
  // A long state would bury the reasons.
  const isLong = facts.length > 12;
  return (
    <>
      <h2>{nameOf(node)}</h2>
      {isPlan && steps}
      {changes.length > 0 && (
        <>
          <h3>
            {isBackward ? "Regressed through" : "Changed by"} <code>{node.action}</code>
          </h3>
          <Chips entries={changes} />
        </>
      )}
      {isLong && reasons}
      <h3>
        {isBackward ? "Needs" : "State"} {isBackward && <small>✓ holds at the start</small>}
      </h3>
      <Chips entries={facts} more={moreFacts} />
      {Object.entries({ "Derived facts": derived, Numbers: numbers }).map(
        ([heading, chips]) =>
          chips.entries.length > 0 && (
            <>
              <h3>{heading}</h3>
              <Chips {...chips} />
            </>
          ),
      )}
      {!isLong && reasons}
      {!isPlan && steps}
    </>
  );
}
