// Where everything goes. The bench fills any canvas, so it has units of its own, near to CSS pixels.

import type { BlankFrame } from "../../generated/BlankFrame";
import type { Box, Scene } from "../painter";
import { clamp } from "../shapes";

export type BlankScene = Scene<null, BlankFrame>;

export const GAP = 12;
/** The height of the bench's front, which shows the past actions. */
const APRON = 68;
const HEADING = 26;

export interface Section {
  title: string;
  /** Where its heading starts. */
  x: number;
  y: number;
  /** One for each entry that fits. */
  cells: Box[];
  /** For "and N more". */
  rest: Box | undefined;
}

export interface Layout {
  /** Stage units to one of these. */
  unit: number;
  /** The wall, which ends at the top of the bench. */
  wall: Box;
  panel: Box;
  robot: { x: number; size: number };
  card: Box;
  done: Box;
  fail: Box;
  switches: Section;
  objects: Section;
}

export const rect = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** Shares the panel between switches and objects, with cells as large as will fit. */
function sections(panel: Box, counts: [number, number]): Pick<Layout, "switches" | "objects"> {
  const [width, height] = [panel.width - GAP, panel.height - GAP - HEADING * (counts[1] ? 2 : 1)];
  const rowsAt = (columns: number): number[] => counts.map((count) => Math.ceil(count / columns));
  const total = (columns: number): number => rowsAt(columns).reduce((sum, rows) => sum + rows);
  let columns = Math.max(1, Math.floor(width / 230));
  while (total(columns) * 40 > height && width / (columns + 1) >= 170) columns++;
  const room = clamp(Math.floor(height / 36), 2, Math.max(2, total(columns)));
  const [forSwitches = 0, forObjects = 0] = rowsAt(columns);
  const objectRows = Math.min(forObjects, Math.max(1, Math.floor(room / 3), room - forSwitches));
  const pitch = Math.min(58, height / Math.max(1, Math.min(room, total(columns))));
  const section = (title: string, count: number, rows: number, y: number): Section => {
    const cells = Array.from({ length: Math.min(count, rows * columns) }, (_, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return rect(
        panel.x + GAP + (column * width) / columns,
        y + HEADING + row * pitch,
        width / columns - GAP,
        pitch - 6,
      );
    });
    return { title, x: panel.x + GAP, y, cells, rest: cells.length < count ? cells.pop() : undefined };
  };
  const switchRows = Math.min(forSwitches, room - objectRows);
  const top = panel.y + 6;
  return {
    switches: section(counts[0] ? "Conditions" : "No conditions yet", counts[0], switchRows, top),
    objects: section(counts[1] ? "Objects" : "", counts[1], objectRows, top + HEADING + switchRows * pitch),
  };
}

export function layoutOf({ visible, scale, thumbnail, frame }: BlankScene): Layout {
  const counts: [number, number] = [frame.switches.length, frame.objects.length];
  const isWide = visible.width > 1.5 * visible.height;
  const [least, tallest] = isWide ? [780, 360] : [thumbnail ? 470 : 500, thumbnail ? 352 : 430];
  // Type stops growing on a very large canvas, which makes room for more switches.
  const unit = Math.min(visible.width / least, visible.height / tallest, 1.7 / scale);
  const [width, height] = [visible.width / unit, visible.height / unit];
  const rows = counts.reduce((sum, count) => sum + (count ? Math.ceil(count / 2) * 52 + HEADING : 0), GAP);
  const apron = thumbnail ? 20 : APRON;
  const tall = clamp(rows, 52, height - apron - (thumbnail ? 200 : 210));
  const panel = isWide ? rect(width * 0.62, 0, width * 0.38, height) : rect(0, height - tall, width, tall);
  const wall = isWide ? rect(0, 0, panel.x, height - apron - 22) : rect(0, 0, width, panel.y - apron);
  const size = Math.min(wall.width / 500, (wall.height - 8) / 200);
  const [left, high] = [240 * size, Math.min(190, wall.height - 2 * GAP - 8)];
  const card = rect(
    left,
    Math.max((wall.height - high) * 0.42, wall.height - high - 80),
    wall.width - left - GAP - 4,
    high,
  );
  const half = (card.width - 3 * GAP) / 2;
  const button = (x: number): Box => rect(x, card.y + high - GAP - 54, half, 54);
  return {
    unit,
    wall,
    panel,
    robot: { x: 92 * size, size },
    card,
    done: button(card.x + GAP),
    fail: button(card.x + 2 * GAP + half),
    ...sections(panel, counts),
  };
}
