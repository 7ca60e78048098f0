// What each body has in mind, and what has just befallen it: its tag, and the flag that it makes for.

import { type Art, draw, write } from "../art";
import type { Point } from "../painter";
import { palette } from "../palette";
import { disc } from "../path";
import { box, distance, line, oval, placed, shifted } from "../shapes";
import { ZIGZAG } from "./aims";
import { kitOf, ROLES, teamOf } from "./kit";
import {
  type Context,
  type CoverScene,
  IMPACT,
  lettered,
  middleOf,
  ORIGIN,
  progress,
  TILE,
  typeUnit,
  walked,
} from "./layout";
import { heightOf, type Pose, RETURN } from "./pose";

const { ink, white, slate, yellow, lime, orange, mist } = palette;
const SNORE = "M-5 -1h5l-5 6h5M2 -5h3.5l-3.5 4h3.5";
/** In CSS pixels to a tile. From further away, a role is its sign alone. */
const LEAST_WORDED = 30;

/** A body with no order waits for its team's search, or else it idles. */
export function stateOf(scene: CoverScene, { body, view }: Pose): "planning" | "idle" | null {
  if (view.deed !== "idled" || scene.frame.outcome) return null;
  return scene.intents[teamOf(body)]?.thinking
    ? "planning"
    : view.role || scene.frame.turn === 0
      ? null
      : "idle";
}

export function paintHealth(context: Context, scene: CoverScene, { health }: Pose, width: number): void {
  const share = health / scene.scenery.health;
  box(context, ink, -width / 2 - 1.5, -4, width + 3, 8, 4);
  box(context, slate, -width / 2, -2.5, width, 5, 2.5);
  box(context, share > 0.6 ? lime : share > 0.3 ? yellow : orange, -width / 2, -2.5, width * share, 5, 2.5);
}

export function paintDots(context: Context, { time }: CoverScene, colour: string): void {
  for (const dot of [-1, 0, 1]) oval(context, colour, 4.6 * dot, -1.6 * Math.sin(3 * time - dot), 1.7);
}

/** About 12 across. */
export function paintSign(context: Context, scene: CoverScene, pose: Pose, colour: string): void {
  const [state, { role }] = [stateOf(scene, pose), pose.view];
  if (state === "planning") paintDots(context, scene, colour);
  else if (state ?? role) draw(context, [[colour, role ? ROLES[role.kind][0] : SNORE, 1.6]], ORIGIN);
}

/** What the turn's fire did to it. */
function newsOf(scene: CoverScene, { body, view }: Pose): [text: string, fill: string] | null {
  const [now, shots] = [progress(scene), scene.frame.shots.filter(({ target }) => target === body)];
  const damage = shots.reduce((sum, shot) => sum + shot.damage, 0);
  if (view.died_at !== null && now > IMPACT && now <= 2)
    return now < RETURN ? ["Out!", yellow] : ["back in", white];
  if (now < IMPACT || now > 1.7) return null;
  if (damage > 0) return [`−${damage}`, yellow];
  return shots.some(({ suppressing }) => !suppressing) ? ["missed", white] : null;
}

/** The middle of a body's tag: over its head, or under its feet if another body or the score is there. */
export function tagPlace(scene: CoverScene, pose: Pose, poses: Pose[]): Point {
  const [unit, tall] = [typeUnit(scene), heightOf(pose)];
  const isCrowded = poses.some(({ at, body }) => {
    const above = pose.at.y - at.y + (pose.body - body) / 10;
    return Math.abs(at.x - pose.at.x) < 46 * unit && above > 0 && above < tall + 18 * unit;
  });
  const over = shifted(pose.at, 0, 7 - tall - 9 * unit);
  return isCrowded || over.y < scene.visible.y + 56 * unit ? shifted(pose.at, 0, 7 + 12 * unit) : over;
}

/** Its role's sign and its health in a row, and beyond them the news, or the role in a word. */
export function paintTag(
  context: Context,
  scene: CoverScene,
  pose: Pose,
  at: Point,
  isWorded: boolean,
): void {
  const [{ deep }, state, { role, suppressed }] = [kitOf(teamOf(pose.body)), stateOf(scene, pose), pose.view];
  const [news, word] = [newsOf(scene, pose), state ?? (role && ROLES[role.kind][1])];
  const beyond = { x: 0, y: at.y > pose.at.y ? 17 : -16 };
  if (suppressed && pose.mood === "flinching") {
    for (const side of [-1, 1]) {
      const ear = shifted(pose.at, 22 * side * pose.size, 14 - heightOf(pose));
      draw(context, [[yellow, ZIGZAG, 2]], ear, { turn: side, size: 1.2 * pose.size, inked: true });
    }
  }
  lettered(context, scene, at, () => {
    if (pose.mood !== "out")
      placed(context, { x: word ? 8 : 0, y: 0 }, () => paintHealth(context, scene, pose, 26));
    if (pose.mood !== "out" && word) {
      oval(context, state ? ink : white, -13, 0, 10);
      oval(context, state ? mist : deep, -13, 0, 8.8);
      placed(context, { x: -13, y: 0 }, () => paintSign(context, scene, pose, state ? ink : white));
    }
    if (news)
      write(context, news[0], beyond, { size: news[1] === yellow ? 17 : 13, ink: news[1], halo: ink });
    else if (word && isWorded && TILE.width * scene.scale >= LEAST_WORDED)
      write(context, word, beyond, { size: 13, ink: white, halo: deep });
  });
}

/** The rest of this turn's walk, and the shortest way on to a flag where the body is bound. */
export function paintDestination(context: Context, scene: CoverScene, { body, view, at, size }: Pose): void {
  const { colour, deep } = kitOf(teamOf(body));
  const ahead = view.path.slice(Math.floor(walked(scene) * (view.path.length - 1)) + 1);
  const stops = [...ahead, ...view.route].map((tile) => middleOf(scene.scenery, tile));
  const end = stops.at(-1);
  if (!end || distance(at, end) < TILE.height / 2) return;
  // From the far end, so that the dots lie still.
  const path = `M${[...stops.reverse(), at].map(({ x, y }) => `${x} ${y}`).join("L")}`;
  context.setLineDash([0.1, 11 * size]);
  line(context, white, 6.5 * size, path);
  line(context, deep, 4 * size, path);
  context.setLineDash([]);
  // One that hunts an enemy needs no flag on it.
  if (scene.frame.bodies.some((other) => other !== view && other.before.tile === view.route.at(-1))) return;
  const flag: Art = [
    [white, disc(0, 0, 7, 3.5)],
    [white, "M0 0v-28", 2],
    [colour, "M1 -30h17l-3 7l3 7h-17z"],
  ];
  draw(context, flag, end, { size, inked: true });
  write(context, String((body % 2) + 1), shifted(end, 8 * size, -22.5 * size), {
    size: 12 * size,
    ink: white,
  });
}
