// What is not part of the yard: marks on the lawn, labels and the score.

import type { DogPoint } from "../../generated/DogPoint";
import { bubble } from "../labels";
import { fontFamily, palette } from "../palette";
import { between, box, clamp, line, oval, placed } from "../shapes";
import { paintBall } from "./ball";
import type { Figures } from "./figures";
import { agentAt, tap } from "./input";
import type { DogScene, Layout } from "./layout";
import { onStage } from "./rig";

type Context = CanvasRenderingContext2D;

const ring = "M-30 0a30 12 0 1 0 60 0a30 12 0 1 0 -60 0";
const marks = {
  landing: ring,
  target: `${ring}M-44 0h24M44 0h-24M0 -19v10M0 19v-10`,
  goal: "M-14 -7l28 14M14 -7l-28 14",
};

/** These lie on the grass, under the figures. */
export function paintMarks(context: Context, scene: DogScene, layout: Layout): void {
  const { frame, pointer } = scene;
  const mark = (at: DogPoint, path: string): void => {
    const spot = layout.project(at);
    placed(context, spot, () => {
      context.scale(spot.size, spot.size);
      line(context, `${palette.night}40`, 7, path);
      line(context, palette.white, 3.5, path);
    });
  };
  const hover = pointer && agentAt(pointer, scene) === null ? tap(pointer, scene) : null;
  const sight = frame.ball.place === "player" || !frame.ball.landing ? frame.sight : null;
  const target = frame.aim ?? sight ?? (hover && "tap" in hover ? hover.tap : null);
  const goal = frame.goal ?? (hover && "run" in hover ? hover.run : null);
  if (frame.ball.landing) mark(frame.ball.landing, marks.landing);
  if (goal) mark(goal, marks.goal);
  if (!target) return;
  mark(target, marks.target);
  if (frame.ball.place !== "player") return;
  for (let share = 0.08; share < 0.97; share += 0.055) {
    const height = (1 - share) * (2100 + share * 11_000);
    const { x, y, size } = layout.project(between(frame.player.at, target, share), height);
    oval(context, `${palette.night}50`, x, y, 5 * size);
    oval(context, palette.white, x, y, 3.5 * size);
  }
}

export function paintLabels(context: Context, scene: DogScene, { dog, player }: Figures): void {
  const { frame, visible, scale } = scene;
  const size = clamp(scale * 19, 13, 22);
  if (!frame.automatic) {
    const style = { fill: palette.yellow, size };
    bubble(context, scene, onStage(player, { x: 0, y: -192 }), "You", style);
  }
  const intent = scene.intents[0];
  const words = intent?.thinking ? "thinking…" : intent?.label;
  // It rides higher only for the dance, so that it does not bob with every stride.
  const top = frame.dog.pose === "rejoice" ? -212 : -152;
  if (words) bubble(context, scene, onStage(dog, { x: 0, y: top }), words, { size });
  placed(context, visible, () => {
    context.scale(size / 15 / scale, size / 15 / scale);
    paintScore(context, `${frame.returned} returned${frame.gameOn ? "" : " · game off"}`);
  });
}

function paintScore(context: Context, text: string): void {
  context.font = `700 15px ${fontFamily}`;
  box(context, palette.white, 10, 10, context.measureText(text).width + 46, 30, 15);
  paintBall(context, { x: 26, y: 25 }, 0.8);
  context.fillStyle = palette.ink;
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.fillText(text, 43, 26);
}
