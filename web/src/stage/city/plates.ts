// The plate over each building: its name, how many students are in, and a venue's traffic.

import type { Point } from "../painter";
import { fontFamily, mix, palette } from "../palette";
import { box, clamp, oval, placed } from "../shapes";
import { buildingOf } from "./buildings";
import { kindColours } from "./buildings/building";
import { placeAt } from "./input";
import { type CityScene, type Context, item, title } from "./town";

/** The scales from which there is room for the names of public places, and of homes. */
const NAMES_FROM = 0.5;
const HOME_NAMES_FROM = 1.1;

export function paperOf({ theme }: CityScene): { paper: string; ink: string } {
  return theme === "dark"
    ? { paper: palette.night, ink: palette.cream }
    : { paper: palette.white, ink: palette.ink };
}

/** Draws in CSS pixels about a point of the map. */
export function inPixels(context: Context, { scale }: CityScene, at: Point, draw: () => void): void {
  placed(context, at, () => {
    context.scale(1 / scale, 1 / scale);
    context.textBaseline = "middle";
    context.textAlign = "left";
    draw();
  });
}

export function write(context: Context, colour: string, text: string, x: number, y: number): void {
  context.fillStyle = colour;
  context.fillText(text, x, y + 0.5);
}

export function paintPlates(context: Context, scene: CityScene): void {
  const { scenery, frame, scale, pointer } = scene;
  const pointed = pointer && placeAt(pointer, scene);
  const size = Math.round(clamp(scale * 18, 11, 16));
  context.font = `600 ${size}px ${fontFamily}`;
  // The venues come first in the list, and their plates go on top.
  const order = [...scenery.places.keys()]
    .reverse()
    .sort((one, other) => Number(one === pointed) - Number(other === pointed));
  for (const place of order) {
    const site = item(scenery.places, place);
    const isNamed = place === pointed || scale >= (site.kind === "home" ? HOME_NAMES_FROM : NAMES_FROM);
    if (!isNamed && site.kind !== "venue" && frame.crowds[place] === 0) continue;
    inPixels(context, scene, { x: site.door.x, y: site.door.y - buildingOf(site).height }, () => {
      plate(context, scene, place, isNamed ? title(site.name.replace("-house", "")) : "", size);
    });
  }
}

function plate(context: Context, scene: CityScene, place: number, name: string, size: number): void {
  const { scenery, frame, visible, scale } = scene;
  const { kind, door } = item(scenery.places, place);
  const { paper, ink } = paperOf(scene);
  const count = item(frame.crowds, place);
  const [row, gap] = [size * 1.4, size * 0.42];
  const nameWidth = name ? context.measureText(name).width + gap : 0;
  const countWidth = count > 0 ? size * 0.85 + context.measureText(`${count}`).width + gap : 0;
  const isVenue = kind === "venue";
  const rows = isVenue && name ? 2 : 1;
  const meterWidth = isVenue ? size * (frame.open[place] ? 6.2 : 4) : 0;
  const width =
    gap +
    (rows === 2
      ? Math.max(nameWidth + countWidth, meterWidth + size * 2)
      : nameWidth + countWidth + meterWidth);
  // A plate slides to stay on the canvas, for as long as its door is on it.
  const [west, east] = [(visible.x - door.x) * scale, (visible.x + visible.width - door.x) * scale];
  const left = clamp(-width / 2, Math.min(west + 3, 0), Math.max(east - 3, 0) - width);
  const top = -rows * row - 2;
  box(context, kindColours[kind], left - 1.5, top - 1.5, width + 3, rows * row + 3, row / 2 + 1.5);
  box(context, paper, left, top, width, rows * row, row / 2);
  write(context, ink, name, left + gap, top + row / 2);
  const countAt = name ? left + width - countWidth : left + gap;
  if (count > 0) {
    const y = top + row / 2;
    oval(context, ink, countAt + size * 0.33, y - size * 0.22, size * 0.2);
    box(context, ink, countAt, y + size * 0.03, size * 0.66, size * 0.38, [size, size, 0, 0]);
    write(context, ink, `${count}`, countAt + size * 0.85, y);
  }
  if (!isVenue) return;
  const [from, to, y] = [
    left + gap + (name ? 0 : countWidth),
    left + width - gap,
    top + (rows - 0.5) * row - (rows - 1),
  ];
  const traffic = item(frame.traffic, place);
  if (!frame.open[place]) {
    write(context, mix(ink, paper, 0.25), "closed", from, y);
    return;
  }
  const length = to - from - context.measureText("00%").width - gap * (traffic < 100 ? 0.6 : 2);
  box(context, mix(paper, ink, 0.2), from, y - size * 0.3, length, size * 0.6, size);
  box(
    context,
    mix(palette.orange, palette.red, (traffic - 50) / 35),
    from,
    y - size * 0.3,
    (length * traffic) / 100,
    size * 0.6,
    size,
  );
  context.textAlign = "right";
  write(context, ink, `${traffic}%`, to, y);
}
