// The selected student: a ring, the planned route and the current action.

import type { Point } from "../painter";
import { fontFamily, mix, palette } from "../palette";
import { box, clamp, line, oval, placed, shape } from "../shapes";
import { type Crowd, faceAt } from "./crowd";
import { paintBust, paintStudent } from "./figure";
import { inPixels, write } from "./plates";
import { type CityScene, type Context, isNear, item } from "./town";
import { plannedWays } from "./ways";

/** No kind of place has this colour. */
const marker = palette.violet;

/** The way to the next stop is solid, and later ones are dotted. Each ends in an arrow at a door. */
export function paintRoute(context: Context, scene: CityScene, student: number): void {
  const width = Math.max(3.5, 3 / scene.scale);
  const ways = plannedWays(scene, student, scene.intents[student]?.route ?? []);
  context.save();
  for (const [stop, way] of [...ways.entries()].reverse()) {
    const path = `M${way.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    context.setLineDash(stop === 0 ? [] : [0, width * 2.4]);
    line(context, palette.white, width * 1.7, path);
    line(context, marker, width, path);
    context.setLineDash([]);
    const { x, y } = item(way, way.length - 1);
    const arrow = `M${x} ${y - width * 2.4}l${width * 2} ${width * 3}h${-width * 4}z`;
    line(context, palette.white, width * 0.7, arrow);
    shape(context, marker, arrow);
  }
  context.restore();
}

export function paintSelected(context: Context, scene: CityScene, crowd: Crowd, student: number): void {
  const { scenery, frame, visible, scale } = scene;
  const walker = crowd.walkers.find((other) => other.student === student);
  const place = item(frame.inside, student);
  const at = walker?.at ?? faceAt(scene, place, item(crowd.seated, place).indexOf(student));
  if (!isNear(visible, at, 0)) {
    signpost(context, scene, student, at);
  } else if (walker) {
    const size = Math.max(walker.size, 0.7 / scale);
    caption(context, scene, student, at, at.y + 9 * size);
    placed(context, at, () => {
      context.scale(size, size);
      oval(context, palette.white, 0, 0, 14.5, 8);
      oval(context, marker, 0, 0, 13.3, 6.9);
      oval(context, palette.cream, 0, 0, 10, 4.4);
      paintStudent(context, student, walker.pose);
    });
  } else {
    caption(context, scene, student, at, item(scenery.places, place).door.y + 10);
    portrait(context, scene, student, at, Math.max(0.85, 0.85 / scale));
  }
}

function portrait(context: Context, { frame }: CityScene, student: number, at: Point, size: number): void {
  placed(context, at, () => {
    context.scale(size, size);
    oval(context, palette.white, 0, 0, 15);
    oval(context, marker, 0, 0, 13.8);
    oval(context, palette.cream, 0, 0, 11);
    context.clip();
    context.translate(0, 11);
    paintBust(context, student, item(frame.asleep, student));
  });
}

/** Points from the edge of the canvas, below the clock and the zoom buttons, to a student out of view. */
function signpost(context: Context, scene: CityScene, student: number, to: Point): void {
  const { visible, scale } = scene;
  const at = {
    x: clamp(to.x, visible.x + 32 / scale, visible.x + visible.width - 32 / scale),
    y: clamp(to.y, visible.y + 84 / scale, visible.y + visible.height - 32 / scale),
  };
  inPixels(context, scene, at, () => {
    context.rotate(Math.atan2(to.y - at.y, to.x - at.x));
    line(context, palette.white, 3, "M12-11L28 0L12 11");
    shape(context, marker, "M12-11L28 0L12 11");
  });
  portrait(context, scene, student, at, 1.2 / scale);
}

/** It hangs below the student, in the street, where it hides neither a crowd nor its traffic. */
function caption(context: Context, scene: CityScene, student: number, from: Point, top: number): void {
  const { scenery, frame, intents, visible, scale } = scene;
  const west = (visible.x - from.x) * scale;
  const east = west + visible.width * scale;
  const intent = intents[student];
  const action = intent?.thinking ? "thinking…" : frame.asleep[student] ? "asleep" : intent?.label;
  const text = item(scenery.students, student) + (action ? `: ${action}` : "");
  const size = Math.round(clamp(scale * 22, 11, 18));
  inPixels(context, scene, from, () => {
    context.font = `600 ${size}px ${fontFamily}`;
    const [width, height] = [context.measureText(text).width + size * 1.2, size * 1.55];
    const x = clamp(-width / 2, west + 4, east - width - 4);
    const y = Math.min((top - from.y) * scale, (visible.y + visible.height - from.y) * scale - height - 3);
    box(context, palette.white, -2.5, 0, 5, y);
    box(context, palette.white, x - 1.5, y - 1.5, width + 3, height + 3, height);
    box(context, marker, -1.3, 0, 2.6, y + 1);
    box(context, mix(marker, palette.night, 0.3), x, y, width, height, height);
    write(context, palette.white, text, x + size * 0.6, y + height / 2);
  });
}
