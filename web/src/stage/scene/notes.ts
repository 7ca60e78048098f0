// What is written on the map: names, leftover facts, and what each agent has in mind.

import { capital } from "../../app/words";
import type { SceneMood } from "../../generated/SceneMood";
import { bubble } from "../labels";
import type { Box, Point } from "../painter";
import { palette } from "../palette";
import { disc } from "../path";
import { said } from "../problem/tags";
import { box, clamp, distance, lerp, line, oval, placed, ramp, shape } from "../shapes";
import { atlasOf, STEP } from "./atlas";
import { costumeOf } from "./costumes";
import { FIGURE_HEIGHT } from "./figures";
import { type Plate, spread } from "./names";
import { fixturesOf } from "./overlay";
import { fitted, lettered, PAPER, write } from "./plates";
import type { Pose } from "./poses";
import { type Context, type Stage, told, typeUnit } from "./stage";

const { ink, white, yellow, red } = palette;

/** In CSS pixels between two places. Below it, names wait until the user zooms in. */
const LEAST_NAMED = 44;

/** The inspected agent's ring, and the way that its plan will take it. */
export function paintRoute(context: Context, stage: Stage, poses: (Pose | null)[]): void {
  const [agent, { sites }] = [stage.selected ?? -1, atlasOf(stage)];
  const [pose, { deep }] = [poses[agent], costumeOf(stage.scenery, agent).livery];
  if (!pose) return;
  const stops = (told(stage).actors[agent]?.route ?? []).flatMap((place) => sites.get(place) ?? []);
  const [path, end] = [`M${[pose, ...stops].map(({ x, y }) => `${x} ${y + 2}`).join("L")}`, stops.at(-1)];
  for (const [colour, more] of [
    [white, 3.5],
    [deep, 0],
  ] as const) {
    context.setLineDash([0.1, 13]);
    if (end) line(context, colour, 5 + more, path);
    context.setLineDash([]);
    if (end) line(context, colour, 4.5 + more, `M${end.x - 9} ${end.y - 5}l18 14m0 -14l-18 14`);
    line(context, colour, 2.5 + more, disc(pose.x, pose.y, 23 + 16 * pose.fall, 9));
  }
}

/** By scenery, for the size that was last drawn. */
const keptPlates = new WeakMap<object, { key: string; plates: Map<number, Plate> }>();

/** By place, in stage units. */
function platesOf(context: Context, stage: Stage): Map<number, Plate> {
  const [{ sites, width, height }, unit, { things }] = [atlasOf(stage), typeUnit(stage), stage.scenery];
  const [key, kept] = [String([width, height, unit]), keptPlates.get(stage.scenery)];
  if (kept?.key === key) return kept.plates;
  const wanted = [...sites]
    .filter(([thing]) => things[thing]?.role === "place")
    .map(([thing, { x, y }]) => ({
      thing,
      text: things[thing]?.name ?? "",
      x: x / unit,
      y: (y + 49) / unit,
    }));
  const widths = new Map<string, number>();
  const widthOf = (text: string): number =>
    widths.get(text) ?? widths.set(text, fitted(context, text, 12, 120)[1]).get(text) ?? 0;
  const plates = new Map(
    spread(wanted, widthOf).map(({ thing, text, x, y }) => [thing, { text, x: x * unit, y: y * unit }]),
  );
  keptPlates.set(stage.scenery, { key, plates });
  return plates;
}

/** Of places, or else of things whose looks do not say what they are. Under each come its other facts. */
export function paintNames(context: Context, stage: Stage, poses: (Pose | null)[], ofPlaces: boolean): void {
  const [{ plate, text }, { tags, holders }] = [PAPER[stage.theme], stage.frame.layout];
  if (STEP * stage.scale < LEAST_NAMED) return;
  const plates = platesOf(context, stage);
  stage.scenery.things.forEach(({ name, role, sprite }, thing) => {
    if ((role === "place") !== ofPlaces) return;
    const [pose, own] = [poses[thing], plates.get(thing)];
    const at = role === "place" ? own : pose && { x: pose.x, y: pose.y + 10 };
    const isAmong = stage.scenery.things[holders[thing] ?? -1]?.role === "place";
    const isNamed =
      role === "place" || (role === "piece" && (holders[thing] === null || (isAmong && !sprite)));
    // That it is down is plain to see.
    const facts = pose?.fall ? [] : tags.filter((tag) => tag.thing === thing).map(said);
    const rows = [
      ...(isNamed ? [own?.text ?? name] : []),
      ...facts.slice(0, 3),
      ...(facts.length > 3 ? ["…"] : []),
    ];
    if (!at) return;
    // A thing's words lie over it, clear of its place's name.
    const drop = role === "piece" && isAmong ? -14 : 0;
    lettered(context, stage, at, () =>
      rows.forEach((row, rank) => {
        const isName = isNamed && rank === 0;
        const [shown, width] = fitted(context, row, isName && !drop ? 12 : 11, 120, isName ? 600 : 500);
        box(context, `${plate}d8`, -width / 2 - 5, drop + 15 * rank - 7.5, width + 10, 15, 7.5);
        write(context, text, shown, -width / 2, drop + 15 * rank);
      }),
    );
  });
}

/** Each agent's name and mood. The inspected one says what it does, and so does any that does more than walk. */
export function paintIntents(context: Context, stage: Stage, poses: (Pose | null)[]): void {
  const unit = typeUnit(stage);
  const upright = told(stage).actors.flatMap((actor, agent) => {
    const [pose, title = ""] = [poses[agent], stage.scenery.things[agent]?.title];
    if (!pose || pose.fall > 0.5) return [];
    const at = {
      x: pose.x,
      y: pose.y - FIGURE_HEIGHT - 2 - (stage.frame.layout.holders.includes(agent) ? 42 : 6) * pose.cheer,
    };
    return [{ ...actor, agent, title, at, livery: costumeOf(stage.scenery, agent).livery }];
  });
  const [written, fixtures]: [Box[], Box[]] = [[], fixturesOf(context, stage)];
  for (const { at, title, livery, mood } of upright.sort((one, other) => other.at.y - one.at.y)) {
    // A name rises over those in front of it, the further the more they overlap, so that it never jumps.
    const width = (fitted(context, title, 11, 70, 700)[1] + 24) * unit;
    for (const other of written) {
      const overlap = (width + other.width) / 2 - Math.abs(other.x - at.x);
      if (other.y - at.y < other.height) at.y = lerp(at.y, other.y - other.height, ramp(overlap, -6, 4));
    }
    // Under the banner or the zoom buttons, it slides down until it is clear.
    for (const fixture of fixtures) {
      const [left, bottom] = [fixture.x - width / 2, fixture.y + fixture.height + 16 * unit];
      const depth = Math.min(at.x - left, left + fixture.width + width - at.x);
      if (at.y > fixture.y - FIGURE_HEIGHT)
        at.y = lerp(at.y, Math.max(at.y, bottom), ramp(depth, -8 * unit, 0));
    }
    written.push({ ...at, width, height: 16 * unit });
    lettered(context, stage, at, () => {
      if (STEP * stage.scale < LEAST_NAMED) {
        placed(context, { x: 0, y: -10 }, () => paintMood(context, mood, stage.time));
        return;
      }
      const [name, used] = fitted(context, title, 11, 70, 700);
      box(context, livery.deep, -used / 2 - 11, -14, used + 22, 15, 7.5);
      placed(context, { x: -used / 2 - 3, y: -6.5 }, () => {
        context.scale(0.8, 0.8);
        shape(context, white, livery.emblem);
      });
      write(context, white, name, -used / 2 + 5, -6.5);
      placed(context, { x: used / 2 + 19, y: -6.5 }, () => paintMood(context, mood, stage.time));
    });
  }
  const speakers = upright.filter(
    ({ action, agent }) => action && (agent === stage.selected || action.moves.every(([it]) => it !== agent)),
  );
  // A bubble rises clear of the names around it, and of the bubbles before it.
  const spoken: (Point & { width: number })[] = [];
  for (const { at, title, caption, livery } of speakers.slice(0, 6)) {
    const [text, width] = fitted(context, capital(`${title} ${caption}`), 13, 260);
    const tip = { x: at.x, y: at.y - 13 * unit };
    const covers = (across: number, above: number, below: number) => (other: Point) =>
      Math.abs(other.x - tip.x) < across * unit &&
      other.y > tip.y - above * unit &&
      other.y < tip.y + below * unit;
    const names = upright
      .map((other) => other.at)
      .filter((other) => other !== at && distance(other, at) < STEP);
    // The bag and the zoom buttons have the top corners.
    const inset = (): number => 84 * unit * (1 - ramp((tip.y - stage.visible.y) / unit, 82, 100));
    const room = (): Box => ({
      ...stage.visible,
      x: stage.visible.x + 0.6 * inset(),
      width: stage.visible.width - 1.6 * inset(),
    });
    // Near an edge a bubble slides sideways, and that is where it can meet another.
    const half = (width / 2 + 13) * unit;
    const middle = (): number => clamp(tip.x, room().x + half, room().x + room().width - half);
    const meets = (other: Point & { width: number }): boolean =>
      Math.abs(other.x - middle()) < half + other.width / 2 && Math.abs(other.y - tip.y) < 25 * unit;
    while (names.some(covers(width / 2 + 30, 8, 10)) || spoken.some(meets)) tip.y -= unit;
    // With no room above, it goes below the others.
    const ceiling = stage.visible.y + 34 * unit;
    if (tip.y < ceiling) for (tip.y = ceiling; spoken.some(meets);) tip.y += unit;
    spoken.push({ x: middle(), y: tip.y, width: 2 * half });
    const visible = room();
    if (inset() > 0) tip.x = clamp(tip.x, visible.x + 20 * unit, visible.x + visible.width - 20 * unit);
    bubble(context, { visible, scale: 1 / unit }, tip, text, {
      fill: livery.deep,
      ink: white,
      size: 13,
    });
  }
}

function paintMood(context: Context, mood: SceneMood, time: number): void {
  if (mood === "calm" || mood === "out" || mood === "won" || mood === "lost") return;
  oval(context, ink, 0, 0, mood === "thinking" ? 14 : 9.5, 9.5);
  oval(context, mood === "startled" ? yellow : white, 0, 0, mood === "thinking" ? 13 : 8.5, 8.5);
  if (mood === "startled") line(context, ink, 2.4, "M0 -5v5.5M0 4.5v0.1");
  if (mood === "stuck") line(context, red, 2, "M-3 -3q1 -3 4 -2.5t0 4.5l-1 2M0 5v0.1");
  if (mood === "waiting") line(context, ink, 1.5, "M-3.5 -5h7l-7 10h7z");
  for (let dot = -1; dot < 2 && mood === "thinking"; dot++)
    oval(context, ink, 6 * dot, -1.5 * Math.sin(2 * time - dot), 1.8);
}
