// The squirrel, the wasp and the stranger. They are larger than life, for the back row.

import type { DogVisit } from "../../generated/DogVisit";
import type { DogVisitor } from "../../generated/DogVisitor";
import { mix, palette } from "../palette";
import { pathOf } from "../path";
import { between, box, clamp, easeInOut, lerp, line, oval, shadow, shape } from "../shapes";
import { brushOf, gateX, hasGate } from "./ground";
import { type DogScene, type Layer, type Layout, legRoom, type Spot } from "./layout";
import { paintFence } from "./props";
import { hinged, sized, wave } from "./rig";

type Context = CanvasRenderingContext2D;

/** A visit between two ticks. Its `presence` goes from 0 to 1 as it comes, and back as it goes. */
export function visitOf(
  { previous, frame, blend }: DogScene,
  visitor: DogVisitor,
): (DogVisit & { presence: number }) | null {
  const [now, last] = [frame[visitor], previous[visitor]];
  if (!now) return null;
  const before = last && last.ticks <= now.ticks ? last : now;
  const eased = (key: "height" | "ticks" | "leaving"): number => lerp(before[key], now[key], blend);
  const [ticks, leaving] = [eased("ticks"), eased("leaving")];
  const presence = clamp(Math.min((ticks + 1) / 4, (45 - leaving) / 8), 0, 1);
  return { ...now, at: between(before.at, now.at, blend), height: eased("height"), ticks, leaving, presence };
}

/** The middle of the part that shows. */
export function visitorSpot(scene: DogScene, layout: Layout, visitor: DogVisitor, visit: DogVisit): Spot {
  const { x, y, size } = layout.project(visit.at, visit.height);
  if (visitor === "squirrel") return { x, y: y - 30 * size, size };
  if (visitor === "stranger") {
    const approach = 50 * (1 - easeInOut(clamp(visit.ticks / 10, 0, 1)));
    return { x: x - approach, y: layout.fence - 120 * layout.distant, size: layout.distant };
  }
  // The wasp keeps clear of the face.
  const dogX = lerp(scene.previous.dog.at.x, scene.frame.dog.at.x, scene.blend);
  const ahead = legRoom(scene) + 78 * clamp((visit.at.x - dogX) / 650, -1, 1) + 12 * wave(scene.time, 19);
  return { x: Math.min(x + ahead * size, 1195 - 40 * size), y: y + 14 * size * wave(scene.time, 11), size };
}

function paintSquirrel(context: Context, time: number, runs: boolean): void {
  const [fur, beat] = [mix(palette.red, palette.bark, 0.3), runs ? wave(time, 8) : 0];
  context.translate(0, 6 - (runs ? 7 + 7 * wave(time, 8, 0.15) : 0));
  hinged(context, { x: -18, y: 4 }, 0.2 * wave(time, 8, 0.3) - 0.15, () => {
    const tail = "M4 6C-34 8 -22 -26 -36 -26C-58 -24 -52 -62 -24 -62C12 -60 -8 -22 8 -8z";
    line(context, palette.cream, 4, tail);
    shape(context, fur, tail);
    line(context, palette.orange, 6, "M-8 -6C-18 -20 -6 -46 -26 -49q-12 0 -13 10");
  });
  line(context, fur, 7, `M-10 10L${-12 - 13 * beat} 21h7M14 8L${19 + 12 * beat} 21`);
  oval(context, fur, 0, 2, 25 + 2 * beat, 16, -0.2);
  oval(context, palette.cream, 10, 8, 13, 7, -0.5);
  shape(context, fur, "M12 -20l1 -21l11 15l5 -14l5 18Q46 -16 47 -9C40 6 6 4 12 -20z");
  oval(context, palette.white, 31, -14, 5);
  oval(context, palette.ink, 32, -14, 3.2);
  oval(context, palette.ink, 46, -9, 3);
}

function paintWasp(context: Context, time: number): void {
  oval(context, `${palette.white}90`, 0, -4, 38);
  for (const lean of [-0.6, 0.1]) {
    hinged(context, { x: 3, y: -6 }, lean + 0.3 * wave(time, 3), () => {
      oval(context, palette.slate, 0, -15, 8.5, 15.5);
      oval(context, palette.white, 0, -15, 7, 14);
    });
  }
  shape(context, palette.ink, "M-22 0l-13 9l15 1z");
  oval(context, palette.ink, -6, 3, 20, 14);
  oval(context, palette.yellow, -6, 3, 18, 12);
  line(context, palette.ink, 4.5, "M-14 -6q-3 9 0 18M-3 -8q-3 11 0 22");
  oval(context, palette.ink, 18, 0, 10.5);
  oval(context, palette.white, 21, -1, 4);
  line(context, palette.ink, 2, "M19 -9q2 -9 10 -9M22 -1h1M17 -7l9 4");
}

function paintStranger(context: Context, time: number, walks: boolean): void {
  const [coat, stride] = [palette.violet, walks ? 16 * wave(time, 14) : 6];
  line(context, palette.ink, 14, `M-6 60L${-6 - stride} 110h6M6 60L${6 + stride} 110h6`);
  context.translate(0, walks ? 2 * wave(time, 7) : 0);
  shape(context, coat, "M-27 -4Q-26 -24 0 -24Q26 -24 27 -4L33 78H-33z");
  line(context, mix(coat, palette.ink, 0.35), 3, "M-12 -22L2 4L14 -22M2 4V76");
  hinged(context, { x: 22, y: -10 }, walks ? 2.6 : 0.5 + 0.35 * wave(time, 16), () => {
    line(context, coat, 14, "M0 0L14 -10L12 -32");
    oval(context, palette.skin, 11, -42, 8.5);
  });
  line(context, mix(coat, palette.ink, 0.2), 14, "M-23 -10L-32 18L-18 34");
  oval(context, palette.skin, 0, -43, 23);
  shape(context, palette.bark, "M2 -38q-8 -4 -12 2q-4 2 -7 -2q3 14 19 5q16 9 19 -5q-3 4 -7 2q-4 -6 -12 -2z");
  for (const x of [-7, 11]) oval(context, palette.ink, x, -46, 2.8, 3.4);
  box(context, palette.ink, -21, -86, 42, 30, [14, 14, 0, 0]);
  box(context, palette.orange, -21, -67, 42, 6);
  line(context, palette.ink, 6, "M-32 -58H32");
}

export function visitorLayers(context: Context, scene: DogScene, layout: Layout): Layer[] {
  const { time } = scene;
  return (["squirrel", "wasp", "stranger"] as const).flatMap((visitor) => {
    const visit = visitOf(scene, visitor);
    if (!visit) return [];
    const [spot, ground] = [visitorSpot(scene, layout, visitor, visit), layout.project(visit.at)];
    const { height, leaving, presence, ticks } = visit;
    const figure = (draw: () => void, facing = 1, angle = 0): void =>
      sized(
        context,
        spot,
        () => {
          context.globalAlpha = presence;
          context.scale(facing, 1);
          draw();
        },
        angle,
      );
    if (visitor === "wasp") {
      const facing = leaving > 0 || visit.at.x < scene.frame.dog.at.x ? 1 : -1;
      return { depth: 1e4, paint: () => figure(() => paintWasp(context, time), facing) };
    }
    if (visitor === "squirrel") {
      if (height === 0) shadow(context, ground.x, ground.y, 34 * ground.size, 7 * ground.size);
      // It runs up the trunk, and levels out on a branch.
      const climb = -1.4 * clamp(Math.min(height, 2000 - height) / 300, 0, 1);
      return {
        depth: ground.y + 3,
        paint: () => figure(() => paintSquirrel(context, time, height < 2000), 1, climb),
      };
    }
    const paint = (): void => {
      figure(() => paintStranger(context, time, leaving > 0 || ticks < 10));
      // The fence is part of the backdrop, so the stretch in front of him is painted again.
      sized(context, { x: gateX, y: layout.fence, size: spot.size }, () => {
        const x = (spot.x - gateX) / spot.size;
        context.clip(pathOf(`M${x - 44} 0h100v-99h-100z`));
        paintFence(brushOf(context, scene), x - 70, x + 70, hasGate(scene));
      });
    };
    return { depth: -2e4, paint };
  });
}
