// The selected student: a ring, the planned route and the current action.

import { bubble } from "../labels";
import type { Point } from "../painter";
import { fontFamily, mix, palette } from "../palette";
import { box, clamp, line, oval, placed, shape } from "../shapes";
import { type Crowd, faceAt } from "./crowd";
import { paintBust, paintStudent } from "./figure";
import { inPixels, write } from "./plates";
import { type CityScene, type Context, item } from "./town";
import { plannedWays } from "./ways";

/** No kind of place has this colour. */
const marker = palette.violet;
const caption = { fill: mix(marker, palette.night, 0.3), ink: palette.white };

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
  const { scenery, frame, intents, scale } = scene;
  const intent = intents[student];
  const action = intent?.thinking ? "thinking…" : frame.asleep[student] ? "asleep" : intent?.label;
  const text = item(scenery.students, student) + (action ? `: ${action}` : "");
  const size = scale < 0.5 ? 12 : 14;
  const walker = crowd.walkers.find((other) => other.student === student);
  if (walker) {
    const height = Math.max(walker.size, 0.7 / scale);
    placed(context, walker.at, () => {
      context.scale(height, height);
      const ring = "M-12 0a12 6 0 1 0 0-.1z";
      line(context, palette.white, 5, ring);
      line(context, marker, 2.8, ring);
      paintStudent(context, student, walker.pose);
    });
    const top = { x: walker.at.x, y: walker.at.y - 33 * height };
    if (isInView(scene, walker.at)) bubble(context, scene, top, text, { ...caption, size });
    return;
  }
  const place = item(frame.inside, student);
  const face = faceAt(scene, place, item(crowd.seated, place).indexOf(student));
  // Indoors the caption hangs in the street, where it hides neither the crowd nor its traffic.
  const street = { x: face.x, y: item(scenery.places, place).door.y + 18 };
  if (isInView(scene, face)) {
    line(context, palette.white, 4.5 / scale, `M${face.x} ${face.y}V${street.y}`);
    line(context, marker, 2.5 / scale, `M${face.x} ${face.y}V${street.y}`);
    tag(context, scene, street, text, size);
  }
  placed(context, face, () => {
    const zoom = Math.max(1, 0.85 / scale);
    context.scale(zoom, zoom);
    oval(context, palette.white, 0, 0, 15);
    oval(context, marker, 0, 0, 13.8);
    oval(context, palette.cream, 0, 0, 11);
    context.clip();
    context.translate(0, 11);
    paintBust(context, student, item(frame.asleep, student));
  });
}

function isInView({ visible }: CityScene, { x, y }: Point): boolean {
  return (
    x >= visible.x && x <= visible.x + visible.width && y >= visible.y && y <= visible.y + visible.height
  );
}

function tag(context: Context, scene: CityScene, at: Point, text: string, size: number): void {
  const { visible, scale } = scene;
  inPixels(context, scene, at, () => {
    context.font = `600 ${size}px ${fontFamily}`;
    const [width, height] = [context.measureText(text).width + size * 1.3, size * 1.7];
    const west = (visible.x - at.x) * scale;
    const left = clamp(-width / 2, west + 4, west + visible.width * scale - width - 4);
    box(context, palette.white, left - 1.5, -1.5, width + 3, height + 3, height);
    box(context, caption.fill, left, 0, width, height, height);
    write(context, caption.ink, text, left + size * 0.65, height / 2);
  });
}
