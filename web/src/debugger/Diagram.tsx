import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TreeRow } from "../generated/TreeRow";
import { keepInSight } from "../inspectors/Row";
import { Fold, Node, type TreeProps, useTabStop, walk } from "./rows";
import "./diagram.css";

/** Of the type. The diagram takes the largest at which it fits. */
const SIZES = [1.3, 1.15, 1, 0.9];
/** How many levels of subtasks may stand side by side, in the order tried, in a diagram that is still too wide. */
const FANS = [4, 3, 2, 1, 0];

/** Gives up size, then long lines, and then width from the bottom up, until only scrolling down is left. */
function fit(frame: HTMLElement): void {
  const isNarrow = (): boolean => frame.scrollWidth <= frame.clientWidth;
  const hang = (level: number): void => {
    for (const list of frame.querySelectorAll<HTMLElement>("[data-level]"))
      list.toggleAttribute("data-hangs", Number(list.dataset.level) === level);
  };
  hang(Infinity);
  frame.toggleAttribute("data-tight", false);
  for (const size of SIZES) {
    frame.style.fontSize = `${size}em`;
    if (isNarrow() && frame.scrollHeight <= frame.clientHeight) return;
  }
  frame.toggleAttribute("data-tight", !isNarrow());
  for (const level of FANS) if (!isNarrow()) hang(level);
}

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
    fit(frame);
    const observer = new ResizeObserver(() => fit(frame));
    observer.observe(frame, { box: "border-box" });
    return () => observer.disconnect();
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

  const tops = nest(rows);
  const draw = ({ row, under }: Branch, level: number): JSX.Element => {
    const tabIndex = row.id === stop ? 0 : -1;
    // Methods stand below each other, unless that would cross the subtasks of one.
    const isStack = row.kind !== "method" && under.slice(0, -1).every((each) => each.under.length === 0);
    const isWide = !isStack && under.length > 1;
    return (
      <li key={row.id}>
        <div data-row={row.id} onFocusIn={() => setStop(row.id)}>
          <Fold {...{ player, row, tabIndex }} />
          <Node {...{ player, row, tabIndex }} />
        </div>
        {under.length > 0 && (
          <ol class={isStack ? "column" : "fan"} data-level={isWide ? level : undefined}>
            {under.map((each) => draw(each, level + Number(isWide)))}
          </ol>
        )}
      </li>
    );
  };
  return (
    <div ref={box} class="diagram scrolls steps" onKeyDown={walk}>
      <ol aria-label="Decomposition" data-figure="Decomposition" data-level={tops.length > 1 ? 0 : undefined}>
        {tops.map((top) => draw(top, Number(tops.length > 1)))}
      </ol>
    </div>
  );
}
