// The robot, about the middle of its foot. It cranks a machine while an action runs, and otherwise dozes.

import { hinged, limb, sized, wave } from "../dog/rig";
import { mix, palette } from "../palette";
import { between, box, clamp, easeInOut, line, oval, shadow } from "../shapes";
import type { BlankScene } from "./layout";

type Context = CanvasRenderingContext2D;

const shell = mix(palette.teal, palette.sky, 0.3);
const hub = { x: 88, y: -62 };

/** The eyes, and the mouth. */
const faces = {
  asleep: "M-19 -3q7 7 14 0M9 -3q7 7 14 0M0 11h4",
  busy: "M-10 -7v6M16 -7v6M-4 9q7 6 14 0",
  blink: "M-14 -3h8M12 -3h8M-4 9q7 6 14 0",
  done: "M-18 -2q7 -10 14 0M9 -2q7 -10 14 0M-6 8q8 10 17 0z",
  failed: "M-16 -9l10 10m0 -10l-10 10M11 -9l10 10m0 -10l-10 10M-4 13q7 -6 14 0",
};

function paintGear(
  context: Context,
  colour: string,
  x: number,
  y: number,
  teeth: number,
  angle: number,
): void {
  const radius = teeth * 3;
  for (let tooth = 0; tooth < teeth; tooth++) {
    hinged(context, { x, y }, angle + (2 * Math.PI * tooth) / teeth, () =>
      box(context, colour, 0, -4, radius + 4, 8, 2),
    );
  }
  oval(context, colour, x, y, radius - 3);
  oval(context, mix(colour, palette.ink, 0.3), x, y, radius / 3);
}

/** An object, about the middle of its foot. `index` picks its colour. */
export function paintParcel(context: Context, index: number): void {
  const colour = [palette.orange, palette.blue, palette.pink, palette.lime, palette.violet][index % 5] ?? "";
  box(context, colour, -14, -24, 28, 24, 3);
  box(context, mix(colour, palette.white, 0.35), -16, -27, 32, 8, 3);
  box(context, palette.cream, -3, -27, 6, 27);
}

export function paintRobot(context: Context, { previous, frame, blend, time }: BlankScene): void {
  const { action, past, objects } = frame;
  const [was, is] = [Number(previous.action !== null), Number(action !== null)];
  const awake = was + (is - was) * easeInOut(blend);
  const turn = is * time * 0.45;
  const bob = awake * 2.5 * Math.sin(turn) + (1 - awake) * (7 + 1.5 * wave(time, 30));
  const outcome = action && action[1] < 7 ? past[0]?.[1] : undefined;
  const working = time % 37 > 35.5 ? "blink" : "busy";
  const face = !action ? "asleep" : outcome && outcome !== "dropped" ? outcome : working;
  const held = objects.findIndex(([, place]) => place === "held");
  const arm = (x: number, hand: { x: number; y: number }): void => {
    const shoulder = { x, y: -82 + bob };
    const elbow = between(shoulder, hand, 0.5);
    limb(context, palette.stone, 9, [shoulder, { x: elbow.x + x / 9, y: elbow.y + 9 }, hand]);
    oval(context, palette.slate, hand.x, hand.y, 8);
  };

  shadow(context, 30, 0, 96, 5);
  line(context, palette.slate, 8, "M72 -4L88 -62L104 -4M88 -62L112 -104");
  box(context, palette.slate, 60, -9, 56, 9, [5, 5, 0, 0]);
  paintGear(context, palette.orange, 112, -104, 6, 0.22 - (turn * 10) / 6);
  paintGear(context, palette.yellow, hub.x, hub.y, 10, turn);

  box(context, palette.slate, -14, -44, 28, 20);
  box(context, palette.ink, -40, -28, 80, 28, 14);
  for (const x of [-25, 0, 25]) oval(context, palette.stone, x, -14, 7.5);
  arm(-34, held < 0 ? { x: -52, y: -50 + bob } : { x: -64, y: -84 + bob });
  if (held >= 0) sized(context, { x: -66, y: -90 + bob, size: 1.1 }, () => paintParcel(context, held));
  box(context, palette.slate, -8, -110 + bob, 16, 16);
  box(context, shell, -36, -100 + bob, 72, 64, [18, 18, 12, 12]);
  box(context, palette.cream, -22, -82 + bob, 44, 32, 7);
  for (const bar of [0, 1, 2]) {
    const high = 4 + awake * (9 + 8 * wave(time, 7 + 3 * bar));
    box(
      context,
      [palette.red, palette.orange, palette.teal][bar] ?? "",
      bar * 12 - 16,
      -55 + bob - high,
      8,
      high,
      2,
    );
  }
  const crank = { x: hub.x + 17 * Math.cos(turn), y: hub.y + 17 * Math.sin(turn) };
  arm(34, between({ x: 50, y: -44 + bob }, crank, awake));

  hinged(context, { x: 0, y: -132 + bob * 1.3 }, awake * 0.06 * Math.cos(turn) + (1 - awake) * 0.14, () => {
    line(context, palette.slate, 4, "M0 -28V-46");
    oval(context, `${palette.yellow}60`, 0, -50, awake * (12 + 2 * wave(time, 8)));
    oval(context, action ? palette.yellow : palette.stone, 0, -50, 7.5);
    box(context, palette.orange, -50, -11, 100, 24, 6);
    box(context, shell, -43, -31, 86, 62, 20);
    box(context, palette.night, -32, -21, 68, 43, 13);
    line(context, face === "failed" ? palette.pink : palette.sky, face === "busy" ? 5.5 : 4, faces[face]);
  });
  for (const index of action ? [] : [0, 1, 2]) {
    const age = ((time + 30) / 30 + index / 3) % 1;
    const spot = { x: 58 + 36 * age, y: -140 - 44 * age, size: clamp(Math.sin(Math.PI * age), 0, 1) };
    sized(context, spot, () => line(context, palette.blue, 3.5, "M-7 -7H7L-7 7H7"));
  }
}
