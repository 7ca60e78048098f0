// The wall, the card of the running action, and the past actions on the bench's front.

import type { BlankOutcome } from "../../generated/BlankOutcome";
import { sized, wave } from "../dog/rig";
import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, clamp, line, oval, shape } from "../shapes";
import { type BlankScene, GAP, type Layout, rect } from "./layout";
import { paintRobot } from "./robot";
import { fill, write } from "./text";

type Context = CanvasRenderingContext2D;

const outcomes: Record<BlankOutcome, { colour: string; sign: string }> = {
  done: { colour: palette.pine, sign: "M-7 0l5 5l9 -10" },
  failed: { colour: mix(palette.red, palette.ink, 0.18), sign: "M-6 -6l12 12m0 -12l-12 12" },
  dropped: { colour: palette.slate, sign: "M-7 0h13m-5 -6l6 6l-6 6" },
};

export function paintBench(context: Context, scene: BlankScene, layout: Layout): void {
  const { wall, panel, robot } = layout;
  const dark = scene.theme === "dark";
  const paper = dark ? mix(palette.navy, palette.night, 0.45) : palette.cream;
  const wood = dark ? palette.bark : palette.wood;
  fill(context, paper, wall);
  // A pegboard: each row of holes is one dashed line.
  let holes = "";
  for (let y = wall.height - 18; y > 0; y -= 26) holes += `M14 ${y}H${wall.width}`;
  context.setLineDash([0.01, 26]);
  line(context, dark ? palette.navy : palette.sand, 4.5, holes);
  context.setLineDash([]);
  sized(context, { x: robot.x, y: wall.height, size: robot.size }, () => {
    // The lamp hangs only where there is room for it.
    if (wall.height > 262 * robot.size) {
      shape(context, `${palette.yellow}${dark ? "22" : "30"}`, "M-2 -226H42L142 0H-102z");
      line(context, palette.slate, 3, "M20 -250V-999");
      oval(context, palette.yellow, 20, -226, 11);
      shape(context, palette.red, "M-10 -226a30 28 0 0 1 60 0z");
    }
    paintRobot(context, scene);
  });
  box(context, wood, 0, wall.height, wall.width, panel.y + panel.height - wall.height);
  box(context, dark ? palette.wood : palette.tan, 0, wall.height, wall.width, 12);
  paintCard(context, scene, layout);
  if (!scene.thumbnail)
    paintPast(
      context,
      scene,
      rect(GAP, wall.height + 12, wall.width - GAP, (panel.y || panel.height) - wall.height - 12),
    );
}

function paintCard(
  context: Context,
  { frame: { action }, time }: BlankScene,
  { card, done, fail, wall, robot }: Layout,
): void {
  const { x, y, width } = card;
  fill(context, `${palette.night}30`, { ...card, y: y + 4 }, 16);
  fill(context, palette.white, card, 16);
  shape(
    context,
    palette.white,
    `M${x + 1} ${clamp(wall.height - 165 * robot.size, y + 18, y + card.height - 44)}l-14 16l14 8z`,
  );
  write(context, palette.slate, 15, action ? "Running" : "Idle", x + GAP + 2, y + 24);
  for (const dot of action ? [0, 1, 2] : []) {
    oval(context, palette.teal, x + 86 + dot * 12, y + 26 - 3 * Math.max(0, wave(time, 10, dot / 6)), 3.5);
  }
  const middle = (y + 34 + done.y) / 2;
  write(
    context,
    action ? palette.ink : palette.slate,
    30,
    action?.[0] ?? "No action",
    x + width / 2,
    middle,
    width - 2 * GAP,
    "center",
  );
  for (const [button, label, { colour, sign }] of [
    [done, "Done", outcomes.done],
    [fail, "Fail", outcomes.failed],
  ] as const) {
    const [face, ink] = action ? [colour, palette.white] : [palette.mist, palette.stone];
    const centre = { x: button.x + button.width / 2, y: button.y + button.height / 2 - 2 };
    fill(context, mix(face, palette.ink, action ? 0.4 : 0.08), button, 12);
    fill(context, face, { ...button, height: button.height - 5 }, 12);
    sized(context, { x: centre.x - (label === "Done" ? 29 : 22), y: centre.y, size: 1.1 }, () =>
      line(context, ink, 3.5, sign),
    );
    write(context, ink, 21, label, centre.x + 12, centre.y, 99, "center");
  }
}

/** Newest first, for as many as fit. */
function paintPast(context: Context, { frame: { past } }: BlankScene, strip: Box): void {
  const count = Math.floor(strip.width / 150);
  const [pitch, y] = [strip.width / count, strip.y + strip.height / 2];
  for (let index = 0; index < count; index++) {
    const [x, entry] = [strip.x + index * pitch, past[index]];
    box(context, entry ? palette.cream : `${palette.night}28`, x, y - 21, pitch - GAP, 42, 9);
    if (!entry) {
      // An empty slot is a drawer.
      box(context, palette.sand, x + (pitch - GAP) / 2 - 16, y - 3, 32, 6, 3);
      continue;
    }
    const [name, outcome] = entry;
    const { colour, sign } = outcomes[outcome];
    oval(context, colour, x + 19, y, 12);
    sized(context, { x: x + 19, y, size: 0.8 }, () => line(context, palette.white, 3.5, sign));
    write(context, palette.ink, 14, name, x + 37, y - 8, pitch - GAP - 43);
    write(context, colour, 12, index === 0 ? `last: ${outcome}` : outcome, x + 37, y + 9);
  }
}
