// Draws a spy in a pose.

import { type Art, type Context, draw } from "../art";
import type { Point } from "../painter";
import { palette } from "../palette";
import { disc } from "../path";
import { clamp, line, oval, placed } from "../shapes";
import { type Costume, COSTUMES } from "./costumes";
import { THINGS } from "./icons";
import { emphasis, ORIGIN, type Side, type SpyScene } from "./layout";
import type { Pose } from "./pose";

const HEIGHT = 70;
const NECK: Point = { x: 0, y: -37 };
const ARM = 15;
const LEG: Art = [[palette.ink, "M0 0v12.5h4", 5]];
const SCARF = "M0 -2q-7 -3 -15 -1l3 3l-3 4q8 -3 15 -2z";

export const figureHeight = (scene: SpyScene): number => HEIGHT * emphasis(scene);

export function paintHead(context: Context, costume: Costume, neck: Point, size = 1): void {
  draw(context, costume.head, neck, { size, inked: true });
  draw(context, costume.hat, neck, { size, inked: true });
}

function paintArm(context: Context, costume: Costume, x: number, angle: number, held?: Art): void {
  const shoulder = { x, y: -31 };
  if (held) {
    const at = { x: x + Math.sin(angle) * (ARM + 11), y: shoulder.y + Math.cos(angle) * (ARM + 11) };
    draw(context, held, at, { size: 0.9, turn: held === THINGS.mallet ? Math.PI - angle : 0, inked: true });
  }
  const arm: Art = [
    [costume.coat, `M0 0v${ARM - 4}`, 5],
    [costume.skin, disc(0, ARM, 3)],
  ];
  draw(context, arm, shoulder, { turn: -angle, inked: true });
}

/** Marks the played spy with a ring, or else the selected one. From afar both are lit, or they would be lost in the house. */
export function paintSpotlight(context: Context, scene: SpyScene, side: Side, { at }: Pose): void {
  const isSelected = (scene.frame.play?.spy ?? scene.selected) === side;
  if (!isSelected && emphasis(scene) < 1.1) return;
  const height = figureHeight(scene);
  oval(context, `${palette.white}c8`, at.x, at.y - height / 2, height * 0.56);
  if (isSelected)
    line(context, COSTUMES[side].accent, 2.5 / scene.scale, disc(at.x, at.y - height / 2, height * 0.56));
}

export function paintFigure(context: Context, scene: SpyScene, side: Side, pose: Pose): void {
  const [costume, size] = [COSTUMES[side], emphasis(scene)];
  if (pose.rope !== undefined) {
    line(context, palette.bark, 2, `M${pose.at.x + 21 * size * pose.facing} ${pose.rope}V${pose.at.y - 20}`);
  }
  placed(context, pose.at, () => {
    context.scale(pose.facing * size, size);
    draw(context, LEG, { x: -4, y: -15 }, { turn: pose.stride * 0.8 });
    draw(context, LEG, { x: 4, y: -15 }, { turn: -pose.stride * 0.8 });
    context.translate(0, -14);
    context.rotate(pose.lean);
    context.translate(0, 14);
    paintArm(context, costume, clamp(pose.arms[1] * 4, -8, -4), pose.arms[1]);
    const flutter = pose.lean * 3 - 0.5 + 0.15 * Math.sin(scene.time * 7);
    draw(context, [[costume.accent, SCARF]], { x: -6, y: -36 }, { turn: flutter, inked: true });
    draw(context, costume.body, ORIGIN, { inked: true });
    paintHead(context, costume, NECK);
    paintArm(context, costume, clamp(pose.arms[0] * 4, 0, 8), pose.arms[0], pose.held);
  });
}
