// Draws a body in a pose: goggles, a numbered bib, a paint marker, and the paint that it has taken.

import { type Art, draw, rect, write } from "../art";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { clamp, placed, shadow, shifted } from "../shapes";
import { FACE, kitOf, paintBurst, rivalKit, teamOf } from "./kit";
import { type Context, type CoverScene, ORIGIN } from "./layout";
import type { Pose } from "./pose";

const { ink, slate, stone, white, bark, yellow } = palette;

/** The eyes, and then the mouth. */
const LOOKS: Record<Pose["mood"], string> = {
  calm: "M4.2 -0.8v2M10.8 -0.8v2M4 8q2.5 1 4 -0.3",
  flinching: "M2 -1l3 2l-3 2M12 -1l-3 2l3 2M3.5 8.5l2 -1l2 1",
  out: "M2 -1l3.5 3.5m0 -3.5l-3.5 3.5M8.5 -1l3.5 3.5m0 -3.5l-3.5 3.5M5 8h1.5",
  cheering: "M2 2l1.8 -2l1.8 2M8.5 2l1.8 -2l1.8 2M2.5 7q3 3 6 0z",
  glum: "M2.5 2h3M9 2h3M3.5 9q2 -2 4 0",
};
const FLAG: Art = [
  [bark, "M0 4v-34", 2],
  [white, "M1 -30q5 -3 9 0t9 0v12q-5 3 -9 0t-9 0z"],
];
/** Where paint lands, with its size, as health falls. */
const STAINS = [
  [-7, -31, 0.5],
  [5, -1, 0.5],
  [-9, -14, 0.5],
] as const;

export function paintHead(context: Context, body: number, mood: Pose["mood"]): void {
  const { hat, skins } = kitOf(teamOf(body));
  const head: Art = [[skins[body % 2] ?? white, disc(0, 0, 11.5)], ...FACE, [ink, LOOKS[mood], 1.5], ...hat];
  draw(context, head, ORIGIN, { inked: true });
}

/** The marker, or the flag of a body that is out. */
function paintHands(context: Context, { body, mood, heading, crouch }: Pose, time: number): void {
  const { paint, deep, skins } = kitOf(teamOf(body));
  if (mood === "out") {
    draw(context, FLAG, { x: 13, y: -6 }, { turn: 0.3 + 0.1 * Math.sin(6 * time), inked: true });
    return;
  }
  const marker: Art = [
    [slate, "M2 -3h15v5h-8l-1 5h-4z"],
    [stone, "M17 -1h9", 3],
    [yellow, "M26 -1h1", 3.6],
    [paint, disc(13, -6, 4.2, 2.8)],
    [deep, "M-5 -1l7 4", 4.5],
    [skins[body % 2] ?? white, disc(5.5, 4, 2.8)],
  ];
  const aimed = Math.atan2(Math.sin(heading), Math.abs(Math.cos(heading)));
  const held = mood === "cheering" ? -0.95 : mood === "glum" ? 0.8 : aimed;
  // A body that ducks lowers its marker.
  const turn = held * clamp(2 - crouch, 0, 1);
  draw(context, marker, { x: 8, y: -6.5 + crouch }, { turn, size: 0.92, inked: true });
}

export function paintFigure(context: Context, scene: CoverScene, pose: Pose): void {
  const { body, size, crouch, stride } = pose;
  const [{ colour, deep }, facing] = [kitOf(teamOf(body)), Math.cos(pose.heading) < -0.01 ? -1 : 1];
  const [hips, bend] = [-11 + 3.6 * crouch, 3.5 * crouch];
  placed(context, shifted(pose.at, 0, 7), () => {
    context.globalAlpha = pose.opacity;
    shadow(context, 0, 0, 14 * size, 5 * size);
    context.translate(0, -pose.lift * size);
    context.scale(size * facing, size);
    for (const side of [-1, 1]) {
      const leg: Art = [[mix(deep, ink, 0.55), `M0 0l${Math.round(bend)} 4L0 ${Math.round(-hips) - 2}h3`, 5]];
      draw(context, leg, { x: 4 * side, y: hips }, { turn: 0.8 * side * stride });
    }
    context.translate(0, hips);
    context.rotate(0.1 * crouch - pose.recoil);
    const torso: Art = [
      [colour, "M-9 2q-2 -19 9 -19t9 19z"],
      [white, rect(-7, -11, 9, 10.5)],
    ];
    draw(context, torso, ORIGIN, { inked: true });
    placed(context, { x: -2.5, y: -5 }, () => {
      context.scale(facing, 1);
      write(context, String((body % 2) + 1), ORIGIN, { size: 11, ink });
    });
    const sunk = 2.6 * crouch;
    // A marker that points away from us is behind the head.
    const isAway = pose.mood === "cheering" || (Math.sin(pose.heading) < -0.3 && pose.mood !== "out");
    if (isAway) paintHands(context, pose, scene.time);
    placed(context, { x: 1 + crouch, y: -25 + sunk }, () => paintHead(context, body, pose.mood));
    const stains = Math.ceil(STAINS.length * (1 - pose.health / scene.scenery.health));
    STAINS.slice(0, stains).forEach(([x, y, stain], key) => {
      paintBurst(context, rivalKit(teamOf(body)).paint, { x, y: y + (y < -20 ? sunk : 0) }, stain, key);
    });
    if (!isAway) paintHands(context, pose, scene.time);
  });
}
