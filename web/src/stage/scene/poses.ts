// Where everyone and everything is, and how they hold themselves. An action's kind is not named: what it
// moves, and whom it attacks, say how to act it.

import type { SceneAction } from "../../generated/SceneAction";
import type { SceneFrame } from "../../generated/SceneFrame";
import type { Point } from "../painter";
import { between, clamp, distance, easeInOut, lerp, ramp } from "../shapes";
import { atlasOf } from "./atlas";
import { bridgeEnds } from "./ground";
import type { Stage } from "./stage";

/** All but the place and the size run from 0 to 1, or from -1. */
export const REST = {
  x: 0,
  y: 0,
  lift: 0,
  size: 1,
  facing: 1,
  gait: 0,
  bow: 0,
  reach: 0,
  duel: 0,
  fall: 0,
  cheer: 0,
};

export type Pose = typeof REST;

/** With so few, each agent has the same spot at every place, and nobody need shuffle aside. */
const FIXED_SPOTS = 8;

/** By thing. Null for what is not on the stage. */
export function posesOf(stage: Stage): (Pose | null)[] {
  const { previous, frame, blend } = stage;
  const now = new Tableau(stage, frame, 0).all();
  if (blend >= 1 || previous === frame) return now;
  // The old tick's actions carry on, and whatever they did not foresee is eased in.
  const [during, foreseen] = [blend, 1].map((ahead) => new Tableau(stage, previous, ahead).all());
  const share = easeInOut(blend);
  return now.map((end, thing) => {
    const [pose, expected] = [during?.[thing], foreseen?.[thing]];
    if (!pose || !expected) return end && { ...end, size: end.size * share };
    if (!end) return { ...pose, size: pose.size * (1 - share) };
    const eased = { ...pose };
    for (const key of Object.keys(REST) as (keyof Pose)[]) eased[key] += (end[key] - expected[key]) * share;
    return eased;
  });
}

/** A frame, with its actions carried a little further. */
class Tableau {
  private readonly sites: Map<number, Point>;
  private readonly holders: (number | null)[];
  private readonly agents: (Pose | null)[] = [];
  private readonly pieces = new Map<number, Pose | null>();

  constructor(
    private readonly stage: Stage,
    private readonly frame: SceneFrame,
    private readonly ahead: number,
  ) {
    [this.sites, this.holders] = [atlasOf(stage).sites, frame.layout.holders];
    frame.actors.forEach((_, agent) => this.agents.push(this.agent(agent)));
    // Whoever is attacked turns and parries.
    frame.actors.forEach(({ action }, agent) => {
      const [attacker, victim] = [this.agents[agent], this.agents[action?.victim ?? -1]];
      if (!attacker || !victim) return;
      victim.duel = attacker.duel;
      victim.facing = lerp(victim.facing, -attacker.facing, attacker.duel);
    });
  }

  all(): (Pose | null)[] {
    return this.stage.scenery.things.map(({ role }, thing) =>
      role === "piece" ? this.piece(thing) : (this.agents[thing] ?? null),
    );
  }

  private progress({ ticks }: SceneAction): number {
    return clamp((ticks[0] + this.ahead) / ticks[1], 0, 1);
  }

  /** Among those of its role that this holder has, or would have with it. */
  private seat(thing: number, holder: number | null): { rank: number; count: number } {
    const { things } = this.stage.scenery;
    const fellows = this.holders.flatMap((own, other) =>
      other === thing || (own === holder && things[other]?.role === things[thing]?.role) ? [other] : [],
    );
    return { rank: fellows.indexOf(thing), count: fellows.length };
  }

  /** Where it stands or lies, if that holder has it and nobody stirs. */
  private spot(thing: number, holder = this.holders[thing] ?? null): Point | null {
    const agents = this.frame.actors.length;
    if (holder === null) return this.frame.taken.includes(thing) ? null : (this.sites.get(thing) ?? null);
    const site = this.stage.scenery.things[holder]?.role === "place" ? this.sites.get(holder) : undefined;
    if (!site) return this.spot(holder);
    const isFixed = thing < agents && agents <= FIXED_SPOTS;
    const { rank, count } = isFixed ? { rank: thing, count: agents } : this.seat(thing, holder);
    const [across, rows] = [Math.min(count, 4), Math.ceil(count / 4)];
    const [column, row] = [rank % across, Math.floor(rank / across) * Math.min(1, 2 / rows)];
    // Lying down takes more room, so it is done nearer the middle.
    const x =
      site.x + (column - (across - 1) / 2) * (this.frame.actors[thing]?.mood === "out" ? 18 : 33) + row * 12;
    return { x, y: site.y + (thing < agents ? (column % 2) * 17 - 10 - row * 26 : 30 - row * 16) };
  }

  private agent(agent: number): Pose | null {
    const [home, { action, mood } = {}] = [this.spot(agent), this.frame.actors[agent]];
    if (!home) return null;
    const from = this.holders[agent] ?? -1;
    const facing = home.x > (this.sites.get(from)?.x ?? Infinity) ? -1 : 1;
    const moods = {
      fall: Number(mood === "out"),
      cheer: Number(mood === "won"),
      bow: mood === "lost" ? 0.3 : 0,
    };
    const pose = { ...REST, ...home, ...moods, facing };
    if (!action) return pose;
    const [share, to] = [this.progress(action), action.moves.find(([thing]) => thing === agent)?.[1]];
    const goal = to === undefined ? null : this.spot(agent, to);
    if (goal) return { ...pose, ...walk([home, ...this.bridge(agent, from, to ?? -1), goal], share) };
    // It steps up to what it acts on, and back again.
    const [moved, holder] = action.moves[0] ?? [];
    const isItsOwn = moved !== undefined && this.holders[moved] === agent;
    const other = action.victim ?? moved ?? action.things.find((it) => it !== agent && it !== from);
    const object = other === undefined ? null : this.spot(other, isItsOwn ? holder : undefined);
    const [near, busy] = [
      ramp(share, 0, 0.3) - ramp(share, 0.75, 1),
      ramp(share, 0.2, 0.4) - ramp(share, 0.65, 0.85),
    ];
    if (!object) return { ...pose, reach: busy };
    const [side, isFight] = [object.x < home.x ? -1 : 1, action.victim !== null];
    const stand = { x: object.x - side * (isFight ? 52 : 32), y: object.y - (isFight ? 0 : 3) };
    const gait = distance(home, stand) > 14 ? 4 * near * (1 - near) : 0;
    const acting = isFight
      ? { duel: ramp(share, 0, 0.25) }
      : { reach: busy, bow: moved === undefined ? 0 : busy };
    const turned = share > 0.75 && !isFight && distance(home, stand) > 60 ? -side : side;
    return {
      ...pose,
      ...between(home, stand, isFight ? ramp(share, 0, 0.3) : near),
      ...acting,
      gait,
      facing: turned,
    };
  }

  /** Its ends, if one joins these. Agents keep to their own side of it. */
  private bridge(agent: number, from: number, to: number): Point[] {
    const [start, end, lane] = [this.sites.get(from), this.sites.get(to), (agent % 4) * 4 - 6];
    if (!start || !end || !this.frame.layout.bridges.some((it) => it[0] === from && it[1] === to)) return [];
    return bridgeEnds(start, end).map(({ x, y }) => ({ x: x + lane, y: y + lane + 2 }));
  }

  private piece(thing: number): Pose | null {
    const known = this.pieces.get(thing);
    if (known !== undefined) return known;
    // An action may be putting a box into what it holds.
    this.pieces.set(thing, null);
    const pose = this.moving(thing);
    this.pieces.set(thing, pose);
    return pose;
  }

  private moving(thing: number): Pose | null {
    const here = this.held(thing, this.holders[thing] ?? null);
    for (const { action } of this.frame.actors) {
      const holder = action?.moves.find((move) => move[0] === thing)?.[1];
      const there = holder === undefined ? null : this.held(thing, holder);
      if (!action || !there) continue;
      const [share, start] = [ramp(this.progress(action), 0.48, 0.8), here ?? { ...there, size: 0 }];
      const lift = lerp(start.lift, there.lift, share) + 20 * Math.sin(Math.PI * share);
      return { ...REST, ...between(start, there, share), lift, size: lerp(start.size, there.size, share) };
    }
    return here;
  }

  /** In the hands of an agent, small above what contains it, or on the ground. */
  private held(thing: number, holder: number | null): Pose | null {
    const role = this.stage.scenery.things[holder ?? -1]?.role;
    if (holder === null || role === "place") {
      const spot = this.spot(thing, holder);
      return spot && { ...REST, ...spot };
    }
    const [owner, { rank, count }] = [
      role === "agent" ? this.agents[holder] : this.piece(holder),
      this.seat(thing, holder),
    ];
    if (!owner) return null;
    const { x, y, lift, size, facing, fall, cheer, bow, duel } = owner;
    if (role !== "agent")
      return {
        ...REST,
        x: x + (17 + 16 * rank) * size,
        y: y + 0.5,
        lift: lift + 22 * size,
        size: 0.42 * size,
      };
    const out = lerp(lerp(21 + 8 * bow, -20, duel), 0, cheer);
    return {
      ...REST,
      x:
        x +
        lerp(facing * out, 0, fall) +
        lerp(-facing * 4 * rank, 32 * (rank - (count - 1) / 2), Math.max(fall, cheer)),
      y: y + 1 + 18 * fall,
      lift: lerp(lerp(15 - 9 * bow + 19 * rank, 84, cheer), 0, fall),
      size: 0.78 + 0.3 * cheer,
    };
  }
}

function walk(points: Point[], share: number): Partial<Pose> {
  const legs = points.slice(1).map((to, at) => ({ from: points[at] ?? to, to }));
  const [first, last] = [legs[0]?.from.x ?? 0, legs.at(-1)?.to.x ?? 0];
  let left = lerp(share, easeInOut(share), 0.5) * legs.reduce((sum, it) => sum + distance(it.from, it.to), 0);
  const leg = legs.find((it, at) => at === legs.length - 1 || (left -= distance(it.from, it.to)) < 0);
  if (!leg) return {};
  const length = distance(leg.from, leg.to) || 1;
  const gone = leg === legs.at(-1) ? left : left + length;
  const gait = ramp(share, 0, 0.1) - ramp(share, 0.9, 1);
  return { ...between(leg.from, leg.to, gone / length), gait, facing: last < first ? -1 : 1 };
}
