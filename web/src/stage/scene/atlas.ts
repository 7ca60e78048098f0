// Where each place lies on the stage. The map is turned and stretched to fill the canvas.

import type { SceneScenery } from "../../generated/SceneScenery";
import type { Size } from "../camera";
import type { Point } from "../painter";
import { clamp, distance } from "../shapes";
import { settle } from "./settle";
import type { Stage } from "./stage";

/** The least distance between two places. */
export const STEP = 140;
/** Around the outermost places. The crews' cards lie in the bottom one. */
export const MARGINS = { side: 108, top: 150, bottom: 188 };
/** In steps. Pinned places that span more are drawn closer than a step. */
const WIDEST = 40;

export interface Atlas extends Size {
  /** By thing, for those that have ground of their own. */
  sites: Map<number, Point>;
}

const kept = new WeakMap<SceneScenery, { steps: Map<number, Point>; shape?: number; atlas?: Atlas }>();

export const atlasOf = ({ scenery, visible }: Stage): Atlas =>
  atlasFor(scenery, visible.width / visible.height);

export function atlasFor(scenery: SceneScenery, aspect: number): Atlas {
  // The odd factor keeps the usual aspects away from the edge between two shapes.
  const [own, shape] = [kept.get(scenery) ?? { steps: inSteps(scenery) }, Math.round(aspect * 9.7) / 9.7];
  kept.set(scenery, own);
  if (own.atlas && own.shape === shape) return own.atlas;
  const turns = scenery.things.some(({ position }) => position) ? 1 : 12;
  const tries = Array.from({ length: turns }, (_, at) => fit(own.steps, (at * Math.PI) / turns, shape));
  const cost = ({ width, height }: Size): number => Math.max(width / shape, height);
  own.shape = shape;
  return (own.atlas = tries.reduce((best, each) => (cost(each) < cost(best) - 1 ? each : best)));
}

function inSteps({ things, start }: SceneScenery): Map<number, Point> {
  const sited = things.flatMap(({ land, position }, thing) =>
    land === null ? [] : [{ thing, land, pin: position && { x: position[0], y: position[1] } }],
  );
  // Positions are in any unit: the closest two are a step apart.
  const pins = sited.flatMap(({ pin }) => pin ?? []);
  const gaps = pins.flatMap((one) => pins.map((other) => distance(one, other))).filter((gap) => gap > 0);
  const [least, most] = [Math.min, Math.max].map((pick) => gaps.reduce((a, b) => pick(a, b), gaps[0] ?? 1));
  const [unit, origin] = [Math.max(least ?? 1, (most ?? 1) / WIDEST), pins[0] ?? { x: 0, y: 0 }];
  const index = new Map(sited.map(({ thing }, at) => [thing, at]));
  const points = settle(
    sited.map(({ land, pin }) => ({
      land,
      pin: pin && { x: (pin.x - origin.x) / unit, y: (pin.y - origin.y) / unit },
    })),
    start.bridges.map(([from, to]) => [index.get(from) ?? -1, index.get(to) ?? -1]),
  );
  return new Map(sited.map(({ thing }, at) => [thing, points[at] ?? origin]));
}

function fit(steps: Map<number, Point>, angle: number, shape: number): Atlas {
  const [cos, sin] = [Math.cos(angle) * STEP, Math.sin(angle) * STEP];
  const turned = [...steps].map(([thing, { x, y }]) => ({
    thing,
    x: x * cos - y * sin,
    y: x * sin + y * cos,
  }));
  const extent = (axis: "x" | "y"): [number, number] => {
    const all = turned.length > 0 ? turned.map((at) => at[axis]) : [0];
    return [Math.min(...all), Math.max(...all) - Math.min(...all)];
  };
  const [[left, across], [top, down]] = [extent("x"), extent("y")];
  const [sides, ends] = [2 * MARGINS.side, MARGINS.top + MARGINS.bottom];
  // The ground is seen at a slant, so rows can lie closer than columns.
  const squeeze = clamp(((across * 1.25 + sides) / shape - ends) / (down + 1), 0.84, 1.15);
  const height = Math.max(480, down * squeeze + ends);
  const stretch = clamp((height * shape - sides) / (across + 1), 1, 1.9);
  const width = Math.max(480, across * stretch + sides);
  const place = ({ thing, x, y }: Point & { thing: number }): [number, Point] => [
    thing,
    {
      x: (x - left - across / 2) * stretch + width / 2,
      y: (y - top - down / 2) * squeeze + (height + MARGINS.top - MARGINS.bottom) / 2,
    },
  ];
  return { width, height, sites: new Map(turned.map(place)) };
}
