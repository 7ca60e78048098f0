// The colours of the two themes, and lettering that fits its room.

import type { Point, Theme } from "../painter";
import { fontFamily, mix, palette } from "../palette";
import { box, clamp } from "../shapes";

const { ink, night, slate, stone, mist, white, cream, sand, sky, lime, navy } = palette;

export type Colours = Record<
  | "backdrop"
  | "meadow"
  | "bush"
  | "region"
  | "earth"
  | "paving"
  | "boards"
  | "floor"
  | "rim"
  | "road"
  | "text"
  | "faint"
  | "wall",
  string
>;

export const COLOURS: Record<Theme, Colours> = {
  light: {
    backdrop: mix(sky, white, 0.6),
    meadow: mix(lime, cream, 0.4),
    bush: mix(lime, palette.grass, 0.6),
    region: mix(lime, palette.grass, 0.25),
    earth: mix(sand, cream, 0.5),
    paving: mix(mist, white, 0.2),
    boards: mix(sand, palette.tan, 0.15),
    floor: mix(cream, white, 0.6),
    rim: sand,
    road: mix(stone, mist, 0.4),
    text: ink,
    faint: mix(slate, ink, 0.3),
    wall: mix(slate, stone, 0.5),
  },
  dark: {
    backdrop: night,
    meadow: mix(night, palette.pine, 0.25),
    bush: mix(night, palette.pine, 0.55),
    region: mix(night, palette.pine, 0.5),
    earth: mix(ink, palette.tan, 0.3),
    paving: mix(ink, slate, 0.75),
    boards: mix(ink, palette.bark, 0.7),
    floor: mix(ink, slate, 0.2),
    rim: mix(ink, navy, 0.45),
    road: mix(ink, slate, 0.7),
    text: white,
    faint: mix(stone, white, 0.55),
    wall: mix(slate, stone, 0.2),
  },
};

const { orange, blue, teal, pink, violet, yellow, red, leaf } = palette;
const DYES = [orange, blue, teal, pink, violet, yellow, red, leaf];

export const dye = (thing: number): string => DYES[thing % DYES.length] ?? orange;

/** In CSS pixels. Smaller lettering is left out until the user zooms in. */
const LEAST_LEGIBLE = 6;

/** A size that grows a little as the stage shrinks, to stay legible. */
export const legible = (size: number, scale: number): number =>
  clamp((0.9 * size) / scale, size, 1.35 * size);

export function widthOf(context: CanvasRenderingContext2D, text: string, size: number, weight = 600): number {
  context.font = `${weight} ${size}px ${fontFamily}`;
  return context.measureText(text).width;
}

export interface Lettering {
  size: number;
  colour: string;
  /** The width that it must fit. */
  room: number;
  align?: CanvasTextAlign;
  weight?: number;
  /** The colour of a plate behind it, if it is centred. */
  plate?: string;
}

/** Text that is too long is first narrowed, and then loses its middle, since names differ at their ends. */
export function letter(context: CanvasRenderingContext2D, text: string, at: Point, style: Lettering): void {
  const { size, colour, room, align = "center", weight = 600, plate } = style;
  if (text === "" || (size * Math.abs(context.getTransform().d)) / devicePixelRatio < LEAST_LEGIBLE) return;
  const width = widthOf(context, text, size, weight);
  const own = Math.min(width, room) + size;
  if (plate) box(context, plate, at.x - own / 2, at.y - 0.72 * size, own, 1.4 * size, size);
  const fitting = Math.floor((text.length * room * 1.25) / width);
  const tail = Math.min(4, Math.floor(fitting / 2));
  const shown =
    fitting >= text.length
      ? text
      : `${text.slice(0, Math.max(1, fitting - tail - 1))}…${text.slice(text.length - tail)}`;
  Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  context.fillText(shown, at.x, at.y, room);
}
