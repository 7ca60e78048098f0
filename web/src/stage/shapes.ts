import type { Point } from "./painter";
import { pathOf } from "./path";

type Context = CanvasRenderingContext2D;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const easeInOut = (share: number): number => share * share * (3 - 2 * share);

export const shifted = (point: Point, x: number, y: number): Point => ({ x: point.x + x, y: point.y + y });
export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
/** Rises smoothly from 0 to 1 as `value` goes from `from` to `to`. */
export const ramp = (value: number, from: number, to: number): number =>
  easeInOut(clamp((value - from) / (to - from), 0, 1));

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** A number in [0, 1) that looks random and depends on `key` alone: for scattering decorations. */
export function scatter(key: number): number {
  const once = Math.imul(key ^ 0x9e3779b9, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
}

/** Draws with the origin at `at`, and restores the context afterwards. */
export function placed(context: Context, at: Point, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  draw();
  context.restore();
}

export function oval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  rx: number,
  ry = rx,
  tilt = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, Math.abs(rx), Math.abs(ry), tilt, 0, 2 * Math.PI);
  context.fill();
}

export function box(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** Fills an outline in SVG path notation. */
export function shape(context: Context, colour: string, outline: string): void {
  context.fillStyle = colour;
  context.fill(pathOf(outline));
}

/** Strokes a path in SVG notation, with round ends. */
export function line(context: Context, colour: string, width: number, path: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(pathOf(path));
}

export function shadow(context: Context, x: number, y: number, rx: number, ry = rx / 3): void {
  oval(context, "rgb(27 34 56 / 0.18)", x, y, rx, ry);
}
