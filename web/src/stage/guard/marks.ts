// What the guard knows and means to do: his route, the names of places, noises, and what is over his head.

import { bubble } from "../labels";
import type { Point } from "../painter";
import { fontFamily, palette } from "../palette";
import { between, box, clamp, distance, line, oval, shape } from "../shapes";
import { GUARD_HEIGHT } from "./guard";
import {
  clipToGround,
  type Context,
  guardAt,
  type GuardScene,
  moved,
  posed,
  project,
  turned,
} from "./layout";

/** A longer route would lie on itself. */
const MOST_LEGS = 6;

/** Stage units to a CSS pixel, but never so few that marks look lost on a large stage. */
export const unitOf = ({ scale }: GuardScene): number => clamp(1 / scale, 1.35, 2.3);

function legsOf(scene: GuardScene): Point[][] {
  const { frame, scenery, intents } = scene;
  const route = intents[0]?.route ?? [];
  const stops = frame.boundFor === null ? [frame.place, ...route] : route[0] === frame.boundFor ? route : [];
  const legs = stops.slice(1).flatMap((to, index) => {
    const from = scenery.places[stops[index] ?? to];
    return from && stops[index] !== to ? [[from.at, ...(from.ways[to] ?? [])].map(project)] : [];
  });
  const first = frame.way.length > 0 ? [[guardAt(scene), ...frame.way.map(project)]] : [];
  return [...first, ...legs].slice(0, MOST_LEGS);
}

export function paintRoute(context: Context, scene: GuardScene): void {
  context.save();
  clipToGround(context);
  legsOf(scene).forEach((leg, index) => {
    // From the far end, so that the dots stay put as he walks over them.
    const [end, before] = leg.toReversed();
    if (!end || !before) return;
    const [path, width] = [
      `M${leg
        .toReversed()
        .map(({ x, y }) => `${x} ${y}`)
        .join("L")}`,
      index === 0 ? 8 : 5.5,
    ];
    context.setLineDash([0.1, 17]);
    line(context, palette.ink, width + 4, path);
    line(context, palette.white, width, path);
    context.setLineDash([]);
    if (distance(before, end) < 30) return;
    turned(context, end.x, end.y, Math.atan2(end.y - before.y, end.x - before.x), () => {
      line(context, palette.ink, 5, "M-19 -11l22 11l-22 11z");
      shape(context, palette.white, "M-19 -11l22 11l-22 11z");
    });
  });
  context.restore();
}

export function paintNames(context: Context, scene: GuardScene): void {
  for (const { name, at } of scene.scenery.places) {
    posed(context, moved(project(at), 0, 38), unitOf(scene), 1, () => {
      context.font = `700 14px ${fontFamily}`;
      const width = context.measureText(name).width + 16;
      box(context, "rgb(27 34 56 / 0.82)", -width / 2, -10, width, 20, 10);
      Object.assign(context, { fillStyle: palette.cream, textAlign: "center", textBaseline: "middle" });
      context.fillText(name, 0, 0.5);
    });
  }
}

const SIGNS = {
  alarm: [palette.red, palette.white, "M0 -11v12"],
  doubt: [palette.yellow, palette.ink, "M-6 -7q1 -5 6 -5t6 5q0 3 -6 7v2"],
} as const;

function paintSign(context: Context, at: Point, size: number, sign: keyof typeof SIGNS): void {
  const [fill, ink, stroke] = SIGNS[sign];
  posed(context, at, size, 1, () => {
    box(context, palette.ink, -16, -21, 32, 42, 11);
    box(context, fill, -14, -19, 28, 38, 9);
    line(context, ink, 4.5, stroke);
    oval(context, ink, 0, 10.5, 2.8);
  });
}

/** Ripples on the ground, for as long as he remembers a noise. */
export function paintRipples(context: Context, { frame, scenery, time }: GuardScene): void {
  scenery.places.forEach(({ at }, place) => {
    if (!frame.noises[place]) return;
    for (const lag of [0, 1 / 3, 2 / 3]) {
      const [age, { x, y }] = [(time / 16 + lag + 1) % 1, project(at)];
      const radius = 14 + age * 70;
      const ring = `M${x - radius} ${y}a${radius} ${radius * 0.5} 0 1 0 0 -0.1`;
      line(context, `rgb(255 255 255 / ${0.95 * (1 - age)})`, 4.5, ring);
    }
  });
}

/** What he has yet to look into, where it is. */
export function paintClues(context: Context, scene: GuardScene): void {
  const { frame, scenery, time } = scene;
  scenery.places.forEach(({ at }, place) => {
    const spot = project(at);
    if (frame.lastSeen === place)
      bubble(context, scene, moved(spot, 40, -76), "last seen", { fill: palette.yellow, size: 13 });
    else if (frame.noises[place] && distance(spot, guardAt(scene)) > 90)
      paintSign(context, moved(spot, 0, -36 + Math.sin(time * 0.4) * 3), 0.95, "doubt");
    const flight = frame.pebble?.[0] === place ? (time - frame.pebble[1]) / 4 : 1;
    if (flight < 0 || flight >= 1) return;
    const { x, y } = between(moved(spot, 110, -60), spot, flight);
    oval(context, palette.ink, x, y - Math.sin(flight * Math.PI) * 50, 10, 8);
    oval(context, palette.mist, x, y - Math.sin(flight * Math.PI) * 50, 8, 6);
  });
}

export function paintThoughts(context: Context, scene: GuardScene): void {
  const { frame, intents, time, thumbnail } = scene;
  const head = moved(guardAt(scene), 0, -GUARD_HEIGHT);
  const wonders = frame.lastSeen !== null || frame.noises.includes(true);
  if (frame.pose === "doze") {
    for (const lag of [0, 0.5]) {
      const age = (time / 24 + lag) % 1;
      posed(context, moved(head, 34 + age * 26, 40 - age * 36), 0.7 + age * 0.6, 1, () =>
        line(context, `rgb(255 255 255 / ${Math.sin(age * Math.PI)})`, 4, "M-7 -7h14l-14 14h14"),
      );
    }
  }
  if (frame.seesThief || wonders) {
    const at = moved(head, frame.facing.x < -150 ? 46 : -46, 22);
    paintSign(
      context,
      at,
      frame.seesThief ? 1.2 + Math.sin(time) * 0.07 : 0.95,
      frame.seesThief ? "alarm" : "doubt",
    );
  }
  const label = intents[0]?.thinking ? "thinking…" : intents[0]?.label;
  if (label && !thumbnail)
    bubble(context, scene, moved(head, 0, -8), label, { size: scene.scale < 0.45 ? 13 : 15 });
}
