// What is not part of the yard: marks on the lawn, and labels.

import type { DogPoint } from "../../generated/DogPoint";
import type { DogPose } from "../../generated/DogPose";
import { bubble } from "../labels";
import type { Point } from "../painter";
import { fontFamily, palette } from "../palette";
import { between, box, clamp, line, oval, placed } from "../shapes";
import type { Figures } from "./figures";
import type { Hotspot } from "./hotspots";
import { agentAt, tapLawn } from "./input";
import type { DogScene, Layout } from "./layout";
import { onStage, sized } from "./rig";

type Context = CanvasRenderingContext2D;

/** In CSS pixels. */
const labelSize = ({ scale }: DogScene): number => clamp(scale * 27, 14, 24);

const ring = "M-30 0a30 12 0 1 0 60 0a30 12 0 1 0 -60 0";
const marks = {
  landing: ring,
  target: `${ring}M-44 0h24M44 0h-24M0 -19v10M0 19v-10`,
  goal: "M-14 -7l28 14M14 -7l-28 14",
};

/** These lie on the grass, under the figures. */
export function paintMarks(context: Context, scene: DogScene, layout: Layout, pointer: Point | null): void {
  const { frame } = scene;
  const mark = (at: DogPoint, path: string): void => {
    const spot = layout.project(at);
    placed(context, spot, () => {
      context.scale(spot.size, spot.size);
      line(context, `${palette.night}40`, 7, path);
      line(context, palette.white, 3.5, path);
    });
  };
  const hover = pointer && agentAt(pointer, scene) === null ? tapLawn(pointer, scene) : null;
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

/** The bubble's height depends on the pose alone, so that it does not bob with every stride. */
const headroom: Partial<Record<DogPose, number>> = {
  rejoice: 212,
  swat: 178,
  listen: 182,
  bark: 166,
  chew: 116,
  eat: 126,
  drink: 126,
};

export function paintLabels(context: Context, scene: DogScene, { dog, player }: Figures): void {
  const { frame, scale, visible } = scene;
  const size = labelSize(scene);
  if (!frame.automatic) {
    const style = { fill: palette.yellow, size };
    bubble(context, scene, onStage(player, { x: 0, y: -192 }), "You", style);
  }
  const intent = scene.intents[0];
  const words = intent?.thinking ? "thinking…" : intent?.label;
  // Above the dog, the words would hide what is on the fence.
  if (words && frame.dog.at.y < 900 && frame.items.some(({ place }) => place === "fence")) {
    caption(context, scene, onStage(dog, { x: 0, y: 50 }), words, palette.white, palette.ink);
  } else if (words) {
    bubble(context, scene, onStage(dog, { x: 0, y: -(headroom[frame.dog.pose] ?? 152) }), words, { size });
  }
  if (frame.setback === null) return;
  // On a tall stage, several meters push the score to the very bottom.
  const y =
    visible.y +
    visible.height -
    (visible.height > 800 && scene.scenery.needs.length > 1 ? 62 : 1.3 * size) / scale;
  caption(context, scene, { x: visible.x + visible.width / 2, y }, frame.setback, palette.ink, palette.white);
}

/** A bubble with no tip, about its middle. */
function caption(
  context: Context,
  scene: DogScene,
  at: Point,
  text: string,
  fill: string,
  ink: string,
): void {
  sized(context, { ...at, size: labelSize(scene) / 20 / scene.scale }, () => {
    Object.assign(context, { font: `600 20px ${fontFamily}`, textAlign: "center", textBaseline: "middle" });
    const width = context.measureText(text).width + 26;
    box(context, fill, -width / 2, -18, width, 36, 18);
    context.fillStyle = ink;
    context.fillText(text, 0, 1);
  });
}

export function paintHotspot(
  context: Context,
  scene: DogScene,
  { x, y, width, height, label }: Hotspot,
): void {
  const size = labelSize(scene);
  context.beginPath();
  context.roundRect(x, y, width, height, 22);
  for (const [strokeStyle, pixels] of [
    [palette.ink, 5],
    [palette.yellow, 3],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth: pixels / scene.scale }).stroke();
  }
  // Near the top there is no room above.
  const [room, middle] = [(size * 1.8 + 12) / scene.scale, x + width / 2];
  if (y - room > scene.visible.y)
    bubble(context, scene, { x: middle, y: y - 4 }, label, { fill: palette.yellow, size });
  else
    caption(
      context,
      scene,
      { x: Math.max(middle, scene.visible.x + 2.2 * room), y: y + height + room / 2 },
      label,
      palette.yellow,
      palette.ink,
    );
}
