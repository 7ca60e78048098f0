// The castle is painted twice, by moonlight and by torchlight, and each canvas keeps both copies. A pool of
// light is a hole through which the second shows.

import type { GuardBlock } from "../../generated/GuardBlock";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { between, lerp } from "../shapes";
import { paintBuildings } from "./buildings";
import { paintFrontWall, paintYard } from "./castle";
import { clipToGround, type Context, flameOf, type GuardScene, project, SLANT, SCREENS } from "./layout";
import type { Tint } from "./masonry";

const BACK_FACES = "M62 196H112V120H258V196H938V312H62Z";
const NIGHT = mix(palette.navy, palette.night, 0.35);
const GLOW = mix(mix(palette.yellow, palette.orange, 0.55), palette.cream, 0.22);

export const moonlight =
  ({ theme }: GuardScene): Tint =>
  (colour) =>
    theme === "dark" ? mix(colour, NIGHT, 0.6) : mix(colour, palette.navy, 0.5);
/** Dark colours take more of the glow, or the ground would only turn grey. */
const torchlight: Tint = (colour) => {
  const red = parseInt(colour.slice(1, 3), 16) / 255;
  return red < 0.2 ? colour : mix(colour, GLOW, Math.max(0.4, 1.2 - red * 1.15));
};

const copies = new WeakMap<Context, { view: string; dark: HTMLCanvasElement; lit: HTMLCanvasElement }>();

function copiesFor(context: Context, scene: GuardScene): { dark: HTMLCanvasElement; lit: HTMLCanvasElement } {
  const [transform, { width, height }] = [context.getTransform(), context.canvas];
  const view = [transform.a, transform.e, transform.f, width, height, scene.theme].join();
  const kept = copies.get(context);
  if (kept?.view === view) return kept;
  const copy = (tint: Tint, canvas = document.createElement("canvas")): HTMLCanvasElement => {
    const target = Object.assign(canvas, { width, height }).getContext("2d");
    if (!target) return canvas;
    target.setTransform(transform);
    paintYard(target, tint, scene);
    paintBuildings(target, tint);
    paintFrontWall(target, tint);
    return canvas;
  };
  const fresh = { view, dark: copy(moonlight(scene), kept?.dark), lit: copy(torchlight, kept?.lit) };
  copies.set(context, fresh);
  return fresh;
}

function show(context: Context, copy: HTMLCanvasElement, alpha: number, through?: Path2D): void {
  context.save();
  if (through) context.clip(through);
  context.resetTransform();
  context.globalAlpha = alpha;
  context.drawImage(copy, 0, 0);
  context.restore();
}

/** From 0, when the torch is out, to 1. */
export const brightness = ({ previous, frame, blend }: GuardScene, place: number): number =>
  lerp(Number(previous.lit[place]), Number(frame.lit[place]), blend);

export const flicker = (time: number, key: number): number =>
  Math.sin(time * 0.9 + key * 2.1) * 0.6 + Math.sin(time * 0.37 + key * 5.3) * 0.4;

function pools(scene: GuardScene, share: number): Path2D {
  const path = new Path2D();
  scene.scenery.places.forEach(({ at }, index) => {
    const size = share * brightness(scene, index) * (1 + flicker(scene.time, index + share * 3) * 0.022);
    const [{ x, y }, radius] = [project(at), scene.scenery.torchReach * size];
    path.moveTo(x + radius, y);
    path.ellipse(x, y, radius, radius * SLANT, 0, 0, 2 * Math.PI);
  });
  return path;
}

/** The glow of each torch on the stone and timber behind it. */
function halos(scene: GuardScene, share: number): Path2D {
  const path = new Path2D();
  scene.scenery.places.forEach(({ name }, index) => {
    const size = share * brightness(scene, index) * (1 + flicker(scene.time, index) * 0.03);
    const { x, y } = flameOf(name);
    path.moveTo(x + 105 * size, y + 20);
    path.arc(x, y + 20, 105 * size, 0, 2 * Math.PI);
  });
  return path;
}

/** How far a ray goes before it meets a building, by the slab method. */
function reach(from: Point, angle: number, most: number, blocks: readonly GuardBlock[]): number {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  return blocks.reduce((nearest, { left, right, back, front }) => {
    const across = [(left - from.x) / dx, (right - from.x) / dx];
    const along = [(back - from.y) / dy, (front - from.y) / dy];
    const enters = Math.max(Math.min(...across), Math.min(...along));
    const leaves = Math.min(Math.max(...across), Math.max(...along));
    return enters > 0 && enters < leaves ? Math.min(nearest, enters) : nearest;
  }, most);
}

function beam({ previous, frame, blend, scenery }: GuardScene, share: number): Path2D {
  const from = between(previous.at, frame.at, blend);
  const [was, is] = [previous.facing, frame.facing].map(({ x, y }) => Math.atan2(y, x)) as [number, number];
  const middle = was + Math.atan2(Math.sin(is - was), Math.cos(is - was)) * blend;
  const half = Math.acos(scenery.lanternCosine / 1000);
  const path = new Path2D();
  path.moveTo(from.x, project(from).y);
  for (let ray = -30; ray <= 30; ray++) {
    const angle = middle + (half * ray) / 30;
    const length = reach(from, angle, scenery.lanternReach * share, scenery.blocks);
    const { x, y } = project({ x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length });
    path.lineTo(x, y);
  }
  return path;
}

export function paintNight(context: Context, scene: GuardScene): void {
  if (context.canvas.width === 0 || context.canvas.height === 0) return;
  const { dark, lit } = copiesFor(context, scene);
  show(context, dark, 1);
  context.save();
  context.clip(new Path2D(BACK_FACES + SCREENS.map(({ outline }) => outline).join("")));
  for (const share of [1, 0.75, 0.5]) show(context, lit, 0.26, halos(scene, share));
  context.restore();
  context.save();
  clipToGround(context);
  show(context, lit, 0.22, pools(scene, 1));
  show(context, lit, 0.42, pools(scene, 0.83));
  show(context, lit, 0.85, pools(scene, 0.64));
  if (scene.frame.pose !== "doze") {
    show(context, lit, 0.3, beam(scene, 1));
    context.fillStyle = "rgb(251 243 226 / 0.2)";
    for (const share of [1, 0.7, 0.4]) context.fill(beam(scene, share));
  }
  context.restore();
}
