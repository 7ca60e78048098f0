// The needs and the score, along the top.

import type { DogNeed } from "../../generated/DogNeed";
import type { Box } from "../painter";
import { fontFamily, palette } from "../palette";
import { box, clamp, lerp, line, shape } from "../shapes";
import { paintBall } from "./ball";
import { drop, zed } from "./flourishes";
import { type DogScene, isBare } from "./layout";
import { sized } from "./rig";
import { paintBowl, paintHelping } from "./vessels";

type Context = CanvasRenderingContext2D;

const needs = {
  hunger: { label: "Hunger", colour: palette.red },
  thirst: { label: "Thirst", colour: palette.blue },
  tiredness: { label: "Tiredness", colour: palette.violet },
};
const [WIDTH, HEIGHT, MARGIN] = [140, 40, 8];

const shown = ({ scenery, frame }: DogScene): DogNeed[] =>
  (Object.keys(needs) as DogNeed[]).filter((need) => scenery.needs.includes(need) || frame[need] > 0);

/** Stage units to one of a meter's own. A lone meter is larger, and three always fit across. */
function unitOf(scene: DogScene): number {
  const { scale, thumbnail, visible } = scene;
  const count = shown(scene).length;
  const usual = thumbnail ? 2.6 : clamp(scale * 19, 13, 22) / 14 / scale;
  return Math.min(usual * (count === 1 ? 1.35 : 1), visible.width / (count * (WIDTH + MARGIN) + MARGIN));
}

export function metersOf(scene: DogScene): (Box & { need: DogNeed })[] {
  const { visible } = scene;
  const unit = unitOf(scene);
  return shown(scene).map((need, index) => ({
    need,
    x: visible.x + (MARGIN + index * (WIDTH + MARGIN)) * unit,
    y: visible.y + MARGIN * unit,
    width: WIDTH * unit,
    height: HEIGHT * unit,
  }));
}

function write(context: Context, text: string, x: number, y: number, align: CanvasTextAlign = "left"): void {
  Object.assign(context, { fillStyle: palette.ink, textAlign: align, textBaseline: "middle" });
  context.fillText(text, x, y);
}

export function paintMeters(context: Context, scene: DogScene): void {
  const { previous, frame, visible, thumbnail } = scene;
  const [meters, size] = [metersOf(scene), unitOf(scene)];
  context.font = `700 14px ${fontFamily}`;
  for (const { need, x, y } of meters) {
    const [{ label, colour }, level] = [needs[need], lerp(previous[need], frame[need], scene.blend)];
    sized(context, { x, y, size }, () => {
      box(context, palette.white, 0, 0, WIDTH, HEIGHT, 12);
      if (need === "hunger")
        sized(context, { x: 19, y: 27, size: 0.31 }, () =>
          [paintHelping, paintBowl].forEach((paint) => paint(context, true, 1)),
        );
      else if (need === "thirst")
        sized(context, { x: 19, y: 26, size: 1.5 }, () => shape(context, colour, drop));
      else sized(context, { x: 19, y: 20, size: 0.85 }, () => line(context, colour, 4.5, zed));
      const [top, height] = thumbnail ? [12, 16] : [24, 9];
      box(context, palette.mist, 37, top, 94, height, 5);
      box(context, colour, 37, top, 0.94 * level, height, 5);
      if (thumbnail) return;
      write(context, label, 37, 14);
      write(context, `${frame[need]}`, 131, 14, "right");
    });
  }
  // A dog that is busy with other things needs no score.
  if (thumbnail || !(frame.gameOn || frame.returned > 0 || isBare(scene.scenery, frame))) return;
  const text = `${frame.returned} returned${frame.gameOn ? "" : " · game off"}`;
  const width = context.measureText(text).width + 44;
  const left = MARGIN + meters.length * (WIDTH + MARGIN);
  // The longer text decides, so that the score stays put when the game stops.
  const [x, y] =
    (left + 190) * size < visible.width ? [left, MARGIN] : [MARGIN, visible.height / size - 30 - MARGIN];
  sized(context, { x: visible.x + x * size, y: visible.y + y * size, size }, () => {
    box(context, palette.white, 0, 0, width, 30, 15);
    paintBall(context, { x: 16, y: 15 }, 0.8);
    write(context, text, 33, 16);
  });
}
