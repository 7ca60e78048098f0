import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../app/words";
import { Chip, FactList } from "../inspectors/Facts";
import type { TreeProps } from "./rows";

/** What the tree comes to: the plan so far, its cost, and the state. */
export function Outcome({ player, tree }: TreeProps): JSX.Element {
  const { plan, actions, cost, bound, state } = tree;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [actions]);
  const picked = tree.rows.find((row) => row.id === player.stepper.look.picked)?.step ?? null;
  return (
    <div class="outcome">
      <h2>
        Plan so far
        <small>
          {counted(actions, "action")}
          {cost !== null && (
            <>
              {" "}
              · cost <b>{cost}</b> · bound <b>{bound ?? "none yet"}</b>
            </>
          )}
        </small>
      </h2>
      <ol ref={list} class="planned scrolls steps" aria-label="Plan so far" tabIndex={0}>
        {plan.map((text, offset) => (
          <li value={actions - plan.length + offset + 1}>
            <code>{text}</code>
          </li>
        ))}
      </ol>
      <h2>
        <span>State {state.title}</span>
        {picked !== null && (
          <button type="button" class="link" onClick={() => player.showThought(picked)}>
            Go to its step
          </button>
        )}
      </h2>
      <div class="state scrolls" tabIndex={0} role="group" aria-label="State">
        {state.changes.length > 0 && (
          <p class="changes">
            <b>{state.heading}</b>
            {state.changes.map((entry) => (
              <Chip entry={entry} />
            ))}
          </p>
        )}
        <FactList groups={state.facts} />
      </div>
    </div>
  );
}
