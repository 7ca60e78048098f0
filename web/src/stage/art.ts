// Drawings as data: a list of coloured paths in SVG notation, from back to front.

import type { Point } from "./painter";
import { fontFamily, mix, palette } from "./palette";
import { type Path, pathOf } from "./path";

export type Context = CanvasRenderingContext2D;

/** Stroked if it has a width, and filled otherwise. */
type Part = readonly [colour: string, path: string, width?: number];
export type Art = readonly Part[];

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const tinted = (art: Art, tint: string, share: number): Art =>
  art.map(([colour, path, width]) => [mix(colour, tint, share), path, width]);

/** Art is made of constants, so this stays small. */
const parsed = new Map<string, Path>();

function drawPart(context: Context, [colour, notation, width]: Part): void {
  const path = parsed.get(notation) ?? pathOf(notation);
  parsed.set(notation, path);
  if (width === undefined) {
    context.fillStyle = colour;
    context.fill(path);
  } else {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  }
}

export interface Placing {
  size?: number;
  turn?: number;
  /** Rings the silhouette in ink, to lift it off the furniture. */
  inked?: boolean;
}

export function draw(
  context: Context,
  art: Art,
  at: Point,
  { size = 1, turn = 0, inked }: Placing = {},
): void {
  context.save();
  context.translate(at.x, at.y);
  context.rotate(turn);
  context.scale(size, size);
  context.lineCap = "round";
  context.lineJoin = "round";
  if (inked) for (const [, path, width = 0] of art) drawPart(context, [palette.ink, path, width + 2.6]);
  for (const part of art) drawPart(context, part);
  context.restore();
}

export interface Lettering {
  size: number;
  ink: string;
  align?: CanvasTextAlign;
  halo?: string;
  /** The text is squeezed to fit this. */
  width?: number;
}

export function write(context: Context, text: string, at: Point, style: Lettering): void {
  context.font = `700 ${style.size}px ${fontFamily}`;
  context.textAlign = style.align ?? "center";
  context.textBaseline = "middle";
  if (style.halo) {
    context.strokeStyle = style.halo;
    context.lineWidth = style.size / 3.5;
    context.lineJoin = "round";
    context.strokeText(text, at.x, at.y, style.width);
  }
  context.fillStyle = style.ink;
  context.fillText(text, at.x, at.y, style.width);
}

export function textWidth(context: Context, text: string, size: number): number {
  context.font = `700 ${size}px ${fontFamily}`;
  return context.measureText(text).width;
}
