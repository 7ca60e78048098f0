import type { CityPlaceKind } from "../../../generated/CityPlaceKind";
import type { Box, Point } from "../../painter";
import { palette } from "../../palette";
import { box, oval } from "../../shapes";
import type { CityScene, Context } from "../town";

export const kindColours: Record<CityPlaceKind, string> = {
  home: palette.blue,
  restaurant: palette.red,
  school: palette.yellow,
  workplace: palette.pink,
  venue: palette.orange,
};

/** Drawn with the origin at the foot of its door. */
export interface Building {
  /** From the door to either side. */
  reach: number;
  height: number;
  /** The parts that never change. */
  paint(context: Context): void;
  windows: Box[];
  /** Where those inside are seen, from the back to the front: on a window's sill, or a venue's floor. */
  seats: Point[];
  /** It smokes while someone is up. */
  chimney?: Point;
  /** A venue is cut away, to show its crowd. These parts go behind the crowd and before it. */
  hall?: {
    behind(context: Context, isOpen: boolean, scene: CityScene): void;
    before(context: Context, isOpen: boolean, scene: CityScene): void;
  };
}

/** No part of a building, or its smoke, is further from its door. */
export const EXTENT = 150;
const SEAT_WIDTH = 12;
const WINDOW_HEIGHT = 18;

/** Rows of windows. Each row is the y of its sill, then the x of each window's middle. */
export function glazing(
  width: number,
  ...rows: [number, ...number[]][]
): Pick<Building, "windows" | "seats"> {
  const windows = rows.flatMap(([sill, ...middles]) =>
    middles.map((x) => ({ x: x - width / 2, y: sill - WINDOW_HEIGHT, width, height: WINDOW_HEIGHT })),
  );
  const count = Math.floor(width / SEAT_WIDTH);
  const seats = windows.flatMap(({ x, y }) =>
    Array.from({ length: count }, (_, seat) => ({
      x: x + (width * (seat + 0.5)) / count,
      y: y + WINDOW_HEIGHT,
    })),
  );
  return { windows, seats };
}

export function frames(context: Context, colour: string, windows: Box[]): void {
  for (const { x, y, width, height } of windows)
    box(context, colour, x - 1.5, y - 1.5, width + 3, height + 4, 2);
}

/** The glass of one window, with a bar between its seats. */
export function pane(context: Context, glass: string, bars: string, { x, y, width, height }: Box): void {
  context.fillStyle = glass;
  context.fillRect(x, y, width, height);
  context.fillStyle = bars;
  const count = Math.floor(width / SEAT_WIDTH);
  for (let bar = 1; bar < count; bar++) context.fillRect(x + (width * bar) / count - 0.5, y, 1, height);
}

export function door(context: Context, colour: string, width = 18): void {
  box(context, palette.cream, -width / 2 - 1.5, -25.5, width + 3, 25.5, [7, 7, 0, 0]);
  box(context, colour, -width / 2, -24, width, 24, [6, 6, 0, 0]);
  oval(context, palette.yellow, width / 2 - 3.5, -11, 1.3);
}
