// The player's part: by dragging, by tapping, and by the lists and buttons beside the stage.

import type { SceneFrame } from "../../generated/SceneFrame";
import type { SceneInput } from "../../generated/SceneInput";
import type { SceneScenery } from "../../generated/SceneScenery";
import type { SceneThing } from "../../generated/SceneThing";
import type { Choice, Control, Point } from "../painter";
import { distance } from "../shapes";
import { atlasOf, STEP } from "./atlas";
import { FIGURE_HEIGHT } from "./figures";
import { agentOnCard, inBag } from "./overlay";
import { posesOf } from "./poses";
import type { Stage } from "./stage";

/** In CSS pixels, around a thing's middle. */
const LEAST_TARGET = 12;

/** The agent or thing whose middle is nearest, of those that reach the point. */
export function thingAt(point: Point, stage: Stage): number | null {
  const rank = inBag(point, stage);
  if (rank !== null) return stage.frame.taken[rank] ?? null;
  const hits = posesOf(stage).flatMap((pose, thing) => {
    if (!pose) return [];
    const isUpright = thing < stage.frame.actors.length && pose.fall < 0.5;
    const half = (isUpright ? FIGURE_HEIGHT / 2 : 17) * pose.size;
    const [dx, dy] = [point.x - pose.x, point.y - pose.y + pose.lift + half];
    const [across, down] = [(pose.fall ? 40 : 22) * pose.size, half + 4].map((it) =>
      Math.max(it, LEAST_TARGET / stage.scale),
    );
    return Math.abs(dx) < (across ?? 0) && Math.abs(dy) < (down ?? 0)
      ? [{ thing, gap: Math.hypot(dx, dy) }]
      : [];
  });
  return hits.sort((one, other) => one.gap - other.gap)[0]?.thing ?? null;
}

export function agentAt(point: Point, stage: Stage): number | null {
  const thing = agentOnCard(point, stage) ?? thingAt(point, stage);
  return thing !== null && thing < stage.frame.actors.length ? thing : null;
}

export function placeAt(point: Point, stage: Stage): number | null {
  const near = [...atlasOf(stage).sites]
    .map(([place, at]) => ({ place, gap: distance(point, { x: at.x, y: at.y - 10 }) }))
    .filter(({ place, gap }) => gap < 0.8 * STEP && stage.scenery.things[place]?.role === "place");
  return near.sort((one, other) => one.gap - other.gap)[0]?.place ?? null;
}

export const grab = (point: Point, stage: Stage): number | null =>
  stage.frame.ending === null && places(stage.scenery).length > 0 ? thingAt(point, stage) : null;

export function tap(point: Point, stage: Stage): SceneInput | null {
  const thing = grab(point, stage) ?? -1;
  const { name, role } = stage.scenery.things[thing] ?? {};
  if (name === undefined || role !== "piece") return null;
  return stage.frame.taken.includes(thing) ? { "put-back": name } : { take: name };
}

export function drop(point: Point, stage: Stage): SceneInput | null {
  const [{ things }, held] = [stage.scenery, stage.held ?? -1];
  const [thing, place] = [things[held], things[placeAt(point, stage) ?? -1]];
  if (thing && inBag(point, stage) !== null)
    return thing.role === "piece" && !stage.frame.taken.includes(held) ? { take: thing.name } : null;
  return thing && place ? { move: { thing: thing.name, to: place.name } } : null;
}

const places = ({ things }: SceneScenery): SceneThing[] => things.filter(({ role }) => role === "place");

/** Things before agents. */
const movables = ({ things, start }: SceneScenery): SceneThing[] => [
  ...things.filter(({ role }, thing) => role === "piece" && start.holders[thing] !== null),
  ...things.filter(({ role }) => role === "agent"),
];

export function choices(scenery: SceneScenery): Choice[] {
  if (places(scenery).length === 0) return [];
  return [
    { label: "Thing", options: movables(scenery).map(({ name }) => name) },
    { label: "Place", options: places(scenery).map(({ name }) => name) },
  ];
}

export function controls(
  frame: SceneFrame,
  scenery: SceneScenery,
  [thing, to]: string[],
): Control<SceneInput>[] {
  if (thing === undefined || to === undefined) return [];
  const [index, isOver] = [scenery.things.findIndex(({ name }) => name === thing), frame.ending !== null];
  const holder = frame.layout.holders[index] ?? null;
  return [
    {
      label: "Move there",
      disabled: isOver || scenery.things[holder ?? -1]?.name === to,
      input: { move: { thing, to } },
    },
    frame.taken.includes(index)
      ? { label: "Put back", disabled: isOver, input: { "put-back": thing } }
      : {
          label: "Take away",
          disabled: isOver || holder === null || index < frame.actors.length,
          input: { take: thing },
        },
  ];
}

export function hint({ ending, taken }: SceneFrame, scenery: SceneScenery): string {
  if (ending !== null) return "The scene is over. Go back along the timeline to change it.";
  if (places(scenery).length === 0) return "Click or tap an agent to inspect it.";
  return taken.length > 0
    ? "Tap what is in your bag to put it back, or drag it to a place."
    : "Drag a thing or an agent to a place, or tap a thing to take it.";
}
