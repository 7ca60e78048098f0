// The score and the needs, in the sky to the right of the tower.

import { fontFamily, palette } from "../palette";
import { box, lerp } from "../shapes";
import { type Context, type GuardScene, posed } from "./layout";
import { unitOf } from "./marks";

const [WIDTH, HEIGHT, MARGIN] = [112, 36, 6];
/** The tower's roof ends here. */
const CLEAR_FROM = 250;

function write(context: Context, text: string, x: number, y: number, textAlign: CanvasTextAlign): void {
  Object.assign(context, { fillStyle: palette.ink, textAlign, textBaseline: "middle" });
  context.fillText(text, x, y);
}

export function paintMeters(context: Context, scene: GuardScene): void {
  const { previous, frame, scenery, visible, blend } = scene;
  const needs = (
    [
      ["tiredness", "Tiredness", palette.violet, scenery.tires],
      ["hunger", "Hunger", palette.red, scenery.hungers],
    ] as const
  ).filter(([need, , , rises]) => rises || frame[need] > 0);
  const right = visible.x + visible.width;
  const unit = Math.min(unitOf(scene), (right - CLEAR_FROM) / (3 * (WIDTH + MARGIN)));
  posed(context, { x: right, y: visible.y }, unit, 1, () => {
    context.font = `700 14px ${fontFamily}`;
    const width = Math.max(78, context.measureText(`Score ${frame.score}`).width + 20);
    context.translate(-width - MARGIN, MARGIN);
    box(context, palette.white, 0, 0, width, HEIGHT, 11);
    write(context, `Score ${frame.score}`.replace("-", "−"), width / 2, HEIGHT / 2 + 1, "center");
    context.font = `700 13px ${fontFamily}`;
    for (const [need, label, colour] of needs) {
      context.translate(-WIDTH - MARGIN, 0);
      box(context, palette.white, 0, 0, WIDTH, HEIGHT, 11);
      write(context, label, 9, 13, "left");
      write(context, `${frame[need]}`, WIDTH - 9, 13, "right");
      box(context, palette.mist, 9, 22, WIDTH - 18, 8, 4);
      box(context, colour, 9, 22, ((WIDTH - 18) * lerp(previous[need], frame[need], blend)) / 100, 8, 4);
    }
  });
}
