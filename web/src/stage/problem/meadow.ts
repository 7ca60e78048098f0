// Grass, with bushes and flowers wherever nothing else is.

import type { Point } from "../painter";
import { between, box, clamp, line, oval, scatter } from "../shapes";
import { contains, type Floorplan, floorplanOf } from "./floorplan";
import { COLOURS } from "./ink";
import type { Road } from "./map";
import type { ProblemScene } from "./motion";

/** A map with more places, or a greater width and height together, goes without. */
const [MOST_PLACES, MOST_EXTENT] = [40, 3000];
const [SPACING, OUTSKIRTS] = [74, 300];

const planted = new WeakMap<Floorplan, Point[]>();

export function paintMeadow(
  context: CanvasRenderingContext2D,
  stage: ProblemScene,
  roads: () => Road[],
): void {
  const [{ visible }, plan, { meadow, bush, floor }] = [stage, floorplanOf(stage), COLOURS[stage.theme]];
  box(context, meadow, visible.x, visible.y, visible.width, visible.height);
  if (plan.sites.size > MOST_PLACES || plan.width + plan.height > MOST_EXTENT) return;
  const spots = planted.get(plan) ?? plant(plan, roads());
  planted.set(plan, spots);
  spots.forEach(({ x, y }, at) => {
    if (!contains(visible, { x, y }, 20)) return;
    const kind = scatter(at);
    if (kind < 0.2) {
      box(context, bush, x - 17, y - 12, 34, 12, [8, 8, 3, 3]);
      oval(context, bush, x - 2, y - 11, 10);
    } else if (kind < 0.35) for (const step of [0, 1]) oval(context, floor, x + 9 * step, y - 4 * step, 2.4);
    else line(context, bush, 2, `M${x - 4} ${y}l-2 -5M${x} ${y}v-7M${x + 4} ${y}l2 -5`);
  });
}

function plant({ width, height, sites, tray }: Floorplan, roads: Road[]): Point[] {
  const [spots, taken]: [Point[], (typeof tray)[]] = [[], [...sites.values(), tray]];
  for (let y = -OUTSKIRTS, key = 0; y < height + OUTSKIRTS; y += SPACING) {
    for (let x = -OUTSKIRTS; x < width + OUTSKIRTS; x += SPACING, key += 2) {
      const spot = { x: x + scatter(key) * SPACING * 0.7, y: y + scatter(key + 1) * SPACING * 0.7 };
      if (!taken.some((it) => contains(it, spot, 20)) && roads.every((road) => distance(spot, road) > 34))
        spots.push(spot);
    }
  }
  return spots;
}

function distance({ x, y }: Point, { start, end }: Road): number {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const nearest = between(
    start,
    end,
    clamp(((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy), 0, 1),
  );
  return Math.hypot(nearest.x - x, nearest.y - y);
}
