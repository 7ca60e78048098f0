// The castle is painted twice, by moonlight and by torchlight, and each canvas keeps both copies. A pool of
// light is a hole through which the second shows.

import type { GuardBlock } from "../../generated/GuardBlock";
import { Layer } from "../layer";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { disc, type Path, pathOf } from "../path";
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

const [moonlit, torchlit] = [new Layer(), new Layer()];

function paintCastle(context: Context, tint: Tint, scene: GuardScene): void {
  paintYard(context, tint, scene);
  paintBuildings(context, tint);
  paintFrontWall(context, tint);
}

/** From 0, when the torch is out, to 1. */
export const brightness = ({ previous, frame, blend }: GuardScene, place: number): number =>
  lerp(Number(previous.lit[place]), Number(frame.lit[place]), blend);

export const flicker = (time: number, key: number): number =>
  Math.sin(time * 0.9 + key * 2.1) * 0.6 + Math.sin(time * 0.37 + key * 5.3) * 0.4;

function pools(scene: GuardScene, share: number): Path {
  const discs = scene.scenery.places.map(({ at }, index) => {
    const size = share * brightness(scene, index) * (1 + flicker(scene.time, index + share * 3) * 0.022);
    const [{ x, y }, radius] = [project(at), scene.scenery.torchReach * size];
    return disc(x, y, radius, radius * SLANT);
  });
  return pathOf(discs.join(""));
}

/** The glow of each torch on the stone and timber behind it. */
function halos(scene: GuardScene, share: number): Path {
  const discs = scene.scenery.places.map(({ name }, index) => {
    const size = share * brightness(scene, index) * (1 + flicker(scene.time, index) * 0.03);
    const { x, y } = flameOf(name);
    return disc(x, y + 20, 105 * size);
  });
  return pathOf(discs.join(""));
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

function beam({ previous, frame, blend, scenery }: GuardScene, share: number): Path {
  const from = between(previous.at, frame.at, blend);
  const [was, is] = [previous.facing, frame.facing].map(({ x, y }) => Math.atan2(y, x)) as [number, number];
  const middle = was + Math.atan2(Math.sin(is - was), Math.cos(is - was)) * blend;
  const half = Math.acos(scenery.lanternCosine / 1000);
  let notation = `M${from.x} ${project(from).y}`;
  for (let ray = -30; ray <= 30; ray++) {
    const angle = middle + (half * ray) / 30;
    const length = reach(from, angle, scenery.lanternReach * share, scenery.blocks);
    const { x, y } = project({ x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length });
    notation += `L${x} ${y}`;
  }
  return pathOf(notation);
}

export function paintNight(context: Context, scene: GuardScene): void {
  const light = (alpha: number, through: Path): void => {
    context.save();
    context.clip(through);
    context.globalAlpha = alpha;
    torchlit.show(context, [scene.theme], (brush) => paintCastle(brush, torchlight, scene));
    context.restore();
  };
  moonlit.show(context, [scene.theme], (brush) => paintCastle(brush, moonlight(scene), scene));
  context.save();
  context.clip(pathOf(BACK_FACES + SCREENS.map(({ outline }) => outline).join("")));
  for (const share of [1, 0.75, 0.5]) light(0.26, halos(scene, share));
  context.restore();
  context.save();
  clipToGround(context);
  light(0.22, pools(scene, 1));
  light(0.42, pools(scene, 0.83));
  light(0.85, pools(scene, 0.64));
  if (scene.frame.pose !== "doze") {
    light(0.3, beam(scene, 1));
    context.fillStyle = "rgb(251 243 226 / 0.2)";
    for (const share of [1, 0.7, 0.4]) context.fill(beam(scene, share));
  }
  context.restore();
}
