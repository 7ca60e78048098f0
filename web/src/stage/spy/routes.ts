// Each spy's planned route: along floors and up ladders, bold at first and thinner further on.

import { type Art, type Context, draw } from "../art";
import type { Point } from "../painter";
import { between, line, shifted } from "../shapes";
import { COSTUMES } from "./costumes";
import { emphasis, inRoom, ladderBetween, ROOM, type Side, type SpyScene, stand } from "./layout";

const BOLD_MOVES = 4;

/** The corners of each move. The spies have separate lanes, so both show in a shared corridor. */
function moves(scene: SpyScene, side: Side): Point[][] {
  const { scenery, frame, intents } = scene;
  const lane = (0.5 - side) * 14 * emphasis(scene);
  const { route = [] } = (frame.play?.spy === side ? frame.play : intents[side]) ?? {};
  const rooms = [frame.spies[side].room, ...route];
  const visits = rooms.filter((room, index) => room !== rooms[index - 1] && room in scenery.rooms);
  const ladders = visits.map((room, index) => ladderBetween(scenery, room, visits[index + 1] ?? room));
  // A route that only passes through a room, by way of its ladder, keeps to the shaft.
  const stops = visits.map((room, index) => {
    const [before, after] = [visits[index - 1], visits[index + 1]];
    const passes = before !== undefined && after !== undefined && before !== after;
    return passes && (ladders[index - 1]?.length || ladders[index]?.length)
      ? inRoom(scenery, room, ROOM.ladder + lane, ROOM.floor)
      : stand(scenery, room, side);
  });
  return stops.slice(1).map((to, index) => {
    const ladder = (ladders[index] ?? []).map((end) => shifted(end, lane, 0));
    return [stops[index] ?? to, ...ladder, to].map((point) => shifted(point, 0, lane - 9));
  });
}

const notation = (legs: Point[][]): string =>
  legs.map((leg) => `M${leg.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("");

export function paintRoute(context: Context, scene: SpyScene, side: Side): void {
  const legs = moves(scene, side);
  const end = legs.at(-1)?.at(-1);
  if (!end || scene.frame.outcome) return;
  const [{ coat, accent }, size] = [COSTUMES[side], Math.max(1, 0.55 / scene.scale)];
  for (const [part, width] of [
    [legs.slice(BOLD_MOVES), 3],
    [legs.slice(0, BOLD_MOVES), 5],
  ] as const) {
    line(context, accent, (width + 4) * size, notation(part));

    line(context, coat, width * size, notation(part));
  }
  const arrow: Art = [
    [accent, "M-6 -7l13 7l-13 7z", 4],
    [coat, "M-6 -7l13 7l-13 7z"],
  ];
  legs.forEach((leg, index) => {
    // A climb is marked on its ladder.
    const [from, to] = leg.length > 2 ? leg.slice(1) : leg;
    if (!from || !to) return;
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    draw(context, arrow, between(from, to, 0.72), { turn, size: size * (index < BOLD_MOVES ? 1 : 0.7) });
  });
  const flag: Art = [
    [coat, "M0 0v-32", 2],
    [accent, "M1 -33l18 7l-18 7z"],
  ];
  draw(context, flag, end, { size, inked: true });
}
