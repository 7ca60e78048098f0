import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepInSight } from "../inspectors/Row";
import { Fold, More, Node, type TreeProps, useTabStop, walk } from "./rows";

/** The current row is indented no further than this. Rows far above it give their depth in figures. */
const MOST_INDENTS = 9;

/** The tree, indented, with guide lines. */
export function Outline({ player, tree }: TreeProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { rows, above } = tree;
  const { step, around } = player.stepper.look;
  const anchor = (around === null ? rows.find((row) => row.isCurrent) : rows[around - above]) ?? rows[0];
  useLayoutEffect(() => {
    keepInSight(box.current?.querySelector(`[data-row="${anchor?.id}"]`) ?? null);
  }, [step, around]);

  const shift = 4 * Math.ceil(Math.max(0, (anchor?.depth ?? 0) - MOST_INDENTS) / 4);
  const [stop, setStop] = useTabStop(rows, anchor);
  return (
    <div ref={box} class="outline scrolls steps" onKeyDown={walk}>
      <More player={player} tree={tree} side="above" />
      <ol aria-label="Decomposition" data-figure="Decomposition">
        {rows.map((row) => {
          const indents = Math.max(0, Math.min(row.depth - shift, MOST_INDENTS + 4));
          const tabIndex = row.id === stop ? 0 : -1;
          return (
            <li
              key={row.id}
              data-row={row.id}
              aria-level={row.depth + 1}
              style={{ "--indents": indents }}
              onFocusIn={() => setStop(row.id)}
            >
              <Fold {...{ player, row, tabIndex }} />
              <Node {...{ player, row, tabIndex }} />
              {shift > 0 && row.kind === "task" && <small class="depth">depth {row.depth}</small>}
            </li>
          );
        })}
      </ol>
      <More player={player} tree={tree} side="below" />
    </div>
  );
}
