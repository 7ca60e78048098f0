import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TreeRow } from "../generated/TreeRow";
import { keepInSight } from "../inspectors/Row";
import { Fold, Node, type TreeProps, useTabStop, walk } from "./rows";
import "./diagram.css";

/** Of the type. The diagram takes the largest at which it fits, or else scrolls. */
const SIZES = [1.3, 1.15, 1, 0.9];

interface Branch {
  row: TreeRow;
  under: Branch[];
}

/** A loop's next round goes back under the method that it is the last subtask of. */
function nest(rows: TreeRow[]): Branch[] {
  const [top, latest]: [Branch[], Branch[]] = [[], []];
  for (const row of rows) {
    const branch = { row: { ...row, isRound: false }, under: [] };
    (latest[row.isRound ? row.depth + 1 : row.depth - 1]?.under ?? top).push(branch);
    latest[row.depth] = branch;
  }
  return top;
}

/** The tree drawn from the top down, as in a textbook. It needs all the rows. */
export function Diagram({ player, tree: { rows } }: TreeProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [stop, setStop] = useTabStop(rows, rows.find((row) => row.isCurrent) ?? rows[0]);
  useLayoutEffect(() => {
    const frame = box.current;
    if (!frame) return;
    for (const size of SIZES) {
      frame.style.fontSize = `${size}em`;
      if (frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight) break;
    }
  }, [rows]);
  useLayoutEffect(() => {
    const [frame, current] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!frame || !current) return;
    keepInSight(current);
    const [inner, outer] = [current.getBoundingClientRect(), frame.getBoundingClientRect()];
    const margin = outer.width / 5;
    frame.scrollLeft +=
      Math.min(0, inner.left - outer.left - margin) || Math.max(0, inner.right - outer.right + margin);
  }, [player.stepper.look.step]);

  const draw = ({ row, under }: Branch): JSX.Element => {
    const tabIndex = row.id === stop ? 0 : -1;
    // Methods stand below each other, unless that would cross the subtasks of one.
    const isStack = row.kind !== "method" && under.slice(0, -1).every((each) => each.under.length === 0);
    return (
      <li key={row.id}>
        <div data-row={row.id} onFocusIn={() => setStop(row.id)}>
          <Fold {...{ player, row, tabIndex }} />
          <Node {...{ player, row, tabIndex }} />
        </div>
        {under.length > 0 && <ol class={isStack ? "column" : "fan"}>{under.map(draw)}</ol>}
      </li>
    );
  };
  return (
    <div ref={box} class="diagram scrolls steps" onKeyDown={walk}>
      <ol aria-label="Decomposition" data-figure="Decomposition">
        {nest(rows).map(draw)}
      </ol>
    </div>
  );
}
