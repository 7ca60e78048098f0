import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../app/Icon";
import { theme } from "../../../app/theme";
import type { SpyTool } from "../../../generated/SpyTool";
import { clamp } from "../../shapes";
import { COSTUMES } from "../costumes";
import { ROOM, roomIn, SIDES } from "../layout";
import type { Cell, Draft } from "./drafting";
import { paintDraft, scaleFor } from "./picture";

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In CSS pixels: the grid's padding, and a little for rounding. */
const RIM = 6;

/** From -1 to `count`. */
const ringed = (count: number): number[] => Array.from({ length: count + 2 }, (_, index) => index - 1);

function describe({ scenery, frame }: Draft, room: number): string {
  const { things = [], trap = null } = frame.contents[room] ?? {};
  const starts = SIDES.filter((side) => frame.spies[side].start === room).map((side) => COSTUMES[side].name);
  const pieces = [...starts, ...(room === scenery.exit ? ["exit"] : []), ...things, ...(trap ? [trap] : [])];
  return `${scenery.rooms[room]?.name}: ${pieces.join(", ") || "empty"}`;
}

interface Props {
  draft: Draft;
  tool: SpyTool;
  onUse: (tool: SpyTool, cell: Cell) => void;
}

/** A grid of buttons over a picture of the house. One of them is in the order of tabbing. */
export function Board({ draft, tool, onUse }: Props): JSX.Element {
  const { scenery, origin, findings } = draft;
  const [board, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [size, cursor] = [useSignal<Cell>([0, 0]), useSignal<Cell>(origin)];
  const hasFocus = useRef(false);
  const [scale, shade] = [scaleFor(draft, size.value[0] - RIM, size.value[1] - RIM), theme.value];
  const [atColumn, atRow] = [
    clamp(cursor.value[0] - origin[0], -1, scenery.columns),
    clamp(cursor.value[1] - origin[1], -1, scenery.rows),
  ];
  const absolute = (column: number, row: number): Cell => [column + origin[0], row + origin[1]];

  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const observer = new ResizeObserver(() => (size.value = [element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && size.value[0] > 0) paintDraft(context, draft, scale, shade);
  }, [draft, size.value, shade]);
  // The focus follows the cursor, also when the cell that had it has gone with its row or column.
  hasFocus.current = board.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hasFocus.current) board.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const [column, row] = cursor.peek();
    if (arrow) {
      const across = clamp(clamp(column - origin[0], -1, scenery.columns) + arrow[0], -1, scenery.columns);
      const down = clamp(clamp(row - origin[1], -1, scenery.rows) + arrow[1], -1, scenery.rows);
      cursor.value = absolute(across, down);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (roomIn(scenery, atColumn, atRow) >= 0) onUse("demolish", absolute(atColumn, atRow));
    } else return;
    event.preventDefault();
  };
  const cell = (column: number, row: number): JSX.Element => {
    const [room, at] = [roomIn(scenery, column, row), absolute(column, row)];
    const isBlamed = findings.some(({ rooms }) => rooms.includes(room));
    const touches = Object.values(ARROWS).some(
      (it) => it && roomIn(scenery, column + it[0], row + it[1]) >= 0,
    );
    const label = room < 0 ? "Build a room" : describe(draft, room);
    return (
      <div role="gridcell" key={at[0]}>
        <button
          type="button"
          class={room >= 0 ? (isBlamed ? "blamed" : "") : touches ? "free" : "free far"}
          tabIndex={column === atColumn && row === atRow ? 0 : -1}
          title={label}
          aria-label={isBlamed ? `${label} (see the verdict)` : label}
          onFocus={() => (column !== atColumn || row !== atRow) && (cursor.value = at)}
          onClick={() => onUse(tool, at)}
        >
          {(room < 0 || isBlamed) && <Icon name={isBlamed ? "warning" : "plus"} />}
        </button>
      </div>
    );
  };
  return (
    <div class="board" ref={board}>
      <div style={{ "--width": `${ROOM.width * scale}px`, "--height": `${ROOM.height * scale}px` }}>
        <canvas ref={canvas} aria-hidden="true" />
        <div role="grid" aria-label="House" aria-describedby="house-help" onKeyDown={onKeyDown}>
          {ringed(scenery.rows).map((row) => (
            <div role="row" key={row + origin[1]}>
              {ringed(scenery.columns).map((column) => cell(column, row))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
