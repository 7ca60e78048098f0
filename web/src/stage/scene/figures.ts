// Draws an agent or a thing in its pose.

import type { SceneMood } from "../../generated/SceneMood";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { dye } from "../problem/ink";
import { DRAWINGS } from "../problem/sprites";
import { BODIES } from "../problem/sprites/bodies";
import { box, lerp, line, oval, placed, ramp, shadow, shape } from "../shapes";
import { costumeOf } from "./costumes";
import type { Pose } from "./poses";
import type { Context, Stage } from "./stage";

const { ink, night, slate, white, cream, mist, bark, wood, yellow, pink } = palette;

export const FIGURE_HEIGHT = 78;

const star = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

export function paintHead(context: Context, stage: Stage, agent: number, mood: SceneMood | undefined): void {
  const { head, livery } = costumeOf(stage.scenery, agent);
  head.behind?.(context);
  oval(context, head.skin, 0, 0, 14);
  oval(context, `${pink}70`, -3, 5.5, 3, 2);
  for (const x of [1.5, 9.5]) {
    if (mood === "out") line(context, ink, 1.5, `M${x - 2} -2l4 4m0 -4l-4 4`);
    else if (mood === "won") line(context, ink, 1.6, `M${x - 2.2} 1q2.2 -4 4.4 0`);
    else {
      oval(context, white, x, 0, 2.9, 3.3);
      oval(context, ink, x + 0.6, 0, 1.8, 2.3);
    }
  }
  const isGlum = mood === "lost" || mood === "stuck" || mood === "out";
  if (mood === "won" || mood === "startled") oval(context, ink, 5.5, 8, mood === "won" ? 3.4 : 2, 2.6);
  else line(context, ink, 1.4, isGlum ? "M2.5 9q3 -3 6 0" : "M2.5 7q3 3 6 0");
  head.front(context, livery);
}

export function paintAgent(context: Context, stage: Stage, agent: number, pose: Pose): void {
  const [{ gait, bow, reach, duel, fall, cheer }, { time, scenery, frame }] = [pose, stage];
  const [{ livery, head }, sprite] = [costumeOf(scenery, agent), scenery.things[agent]?.sprite];
  const [stride, thrust] = [gait * Math.sin(time * 3.3 + agent), duel * Math.sin(time * 4.2 + agent * 2.1)];
  const hop = 3 * Math.abs(stride) + 10 * cheer * Math.abs(Math.sin(time * 1.6 + agent));
  const mood = (stage.blend < 0.5 ? stage.previous : frame).actors[agent]?.mood;
  const arm = (x: number, angle: number, hasBlade: boolean): void =>
    placed(context, { x, y: -32 }, () => {
      context.rotate(-angle);
      context.translate(0, 5 * cheer);
      if (hasBlade) placed(context, { x: 0, y: 15 }, () => cutlass(context, duel));
      line(context, livery.deep, 6, "M0 0v11");
      oval(context, head.skin, 0, 15, 3.6);
    });
  const isLaden = frame.layout.holders.includes(agent);
  placed(context, pose, () => {
    context.scale(pose.size, pose.size);
    shadow(context, 0, 0, 17 + 20 * fall, 5.5);
    context.scale(pose.facing < 0 ? -1 : 1, 1);
    context.translate(5 * thrust + 30 * fall, -hop - 10 * fall - 14 * Math.sin(Math.PI * fall));
    context.rotate((-fall * Math.PI) / 2);
    if (sprite && sprite !== "person") {
      // A truck or a dragon looks like itself.
      context.scale(...both(Math.min(1.25, 70 / BODIES[sprite].width)));
      DRAWINGS[sprite](context, { colour: livery.colour, stride: gait * time * 22, length: 60 });
      return;
    }
    for (const side of [-1, 1]) {
      const foot = side * (4.5 + 4 * duel) + side * 8 * stride;
      line(context, slate, 6.5, `M${side * 4.5} -16L${foot} -5`);
      line(context, ink, 6, `M${foot} -3h4`);
    }
    context.translate(0, -15);
    context.rotate(0.55 * bow + 0.08 * gait + 0.1 * thrust);
    context.translate(0, 15 + 0.6 * Math.sin(time * 0.8 + agent) * (1 - fall));
    arm(-8, lerp(-0.25 + 0.7 * stride - duel, -2.15, cheer), false);
    box(context, livery.colour, -11, -38, 22, 25, [9, 9, 4, 4]);
    shape(context, ...livery.shirt);
    box(context, bark, -11, -17, 22, 4.5, 1);
    box(context, yellow, 1, -17.5, 5, 5.5, 1);
    placed(context, { x: 1, y: -50 }, () => paintHead(context, stage, agent, mood));
    const resting = isLaden ? 1.05 : 0.25 - 0.7 * stride;
    const working = lerp(resting, 1.4 + 0.25 * Math.sin(time * 5), reach);
    arm(7, lerp(lerp(working, 1.3 + 0.55 * thrust, duel), 2.1, cheer), duel > 0.05);
  });
  for (let at = 0; at < 3 && fall > 0.9; at++) {
    const [angle, x] = [time * 0.7 + at * 2.1, pose.x - Math.sign(pose.facing) * 22];
    shape(context, yellow, star(x + 15 * Math.cos(angle), pose.y - 33 + 4 * Math.sin(angle), 5));
  }
  if (thrust > 0.55)
    shape(context, white, star(pose.x + Math.sign(pose.facing) * 27, pose.y - 54, 30 * (thrust - 0.5)));
}

const both = (size: number): [number, number] => [size, size];

function cutlass(context: Context, size: number): void {
  context.scale(size, size);
  context.rotate(-0.9);
  shape(context, slate, "M-3 3h6q3 18 9 26q-13 -2 -15 -26z");
  shape(context, mist, "M-2 3h3.5q2 16 7 24q-9 -5 -10.5 -24z");
  line(context, yellow, 2.6, "M-6 3h12");
}

export function paintPiece(context: Context, stage: Stage, thing: number, pose: Pose): void {
  const [{ scenery, frame, time }, { size, lift }] = [stage, pose];
  const sprite = scenery.things[thing]?.sprite ?? "crate";
  if (lift < 4) shadow(context, pose.x, pose.y, 17 * size, 4.5 * size);
  placed(context, { x: pose.x, y: pose.y - lift }, () => {
    context.scale(size, size);
    // What is inside something shows in a bubble, which goes as it comes out.
    const isInside = scenery.things[frame.layout.holders[thing] ?? -1]?.role === "piece";
    if (isInside) oval(context, cream, 0, -15, 27 * (1 - ramp(size, 0.42, 0.6)));
    if (isInside && size < 0.45) line(context, bark, 3, disc(0, -15, 27));
    context.scale(...both(Math.min(1, 48 / BODIES[sprite].width)));
    if (sprite === "chest" && isOpen(stage, thing)) openChest(context);
    else DRAWINGS[sprite](context, { colour: dye(thing), stride: 0, length: 44 });
    if (sprite === "key" || sprite === "gold" || sprite === "gem")
      shape(context, white, star(10, -30, 7 * Math.max(0, Math.sin(time * 0.9 + thing))));
  });
}

/** It has been emptied, or is being. */
function isOpen({ scenery, frame: { layout, actors } }: Stage, chest: number): boolean {
  const isOpening = actors.some(
    ({ action }) =>
      action &&
      action.ticks[0] > 0.35 * action.ticks[1] &&
      action.moves.some(([it]) => layout.holders[it] === chest),
  );
  return isOpening || (scenery.start.holders.includes(chest) && !layout.holders.includes(chest));
}

function openChest(context: Context): void {
  box(context, bark, -22, -44, 44, 26, [11, 11, 0, 0]);
  box(context, mix(bark, night, 0.5), -18, -40, 36, 22, [8, 8, 0, 0]);
  box(context, bark, -22, -20, 44, 20, [1, 1, 3, 3]);
  box(context, wood, -22, -21, 44, 5, 1);
  line(context, yellow, 3, "M-13 -19v17.5M13 -19v17.5");
  box(context, yellow, -5, -18, 10, 9, 3);
}
