// The stage's words: what a body is doing, how its chances come about, and what a tile is.

import type { CoverDeed } from "../../generated/CoverDeed";
import type { CoverRoleKind } from "../../generated/CoverRoleKind";
import type { CoverTile } from "../../generated/CoverTile";
import { distance } from "../shapes";
import { type FireLine, linesOf } from "./aims";
import { stateOf } from "./intents";
import { teamOf } from "./kit";
import { cellOf, type CoverScene, isOver } from "./layout";
import type { Pose } from "./pose";
import { shelteredSides, SIDES } from "./sight";

const ROLES: Record<CoverRoleKind, string> = {
  defend: "defends",
  overwatch: "on overwatch",
  "attack-carefully": "attacks #",
  "attack-recklessly": "charges #",
  "move-carefully": "moves carefully",
  "move-recklessly": "dashes",
};
const DEEDS: Record<CoverDeed, string> = {
  idled: "idle",
  held: "holds still",
  moved: "moves",
  shot: "shoots at #",
  suppressed: "suppresses #",
  "took-full-cover": "takes full cover",
};
const TILES: Record<CoverTile, string> = {
  floor: "open ground",
  wall: "a wall, which blocks sight",
  crate: "a crate, cover on all four sides",
  horizontal: "bales, cover to north and south",
  vertical: "bales, cover to east and west",
};

const list = new Intl.ListFormat("en-GB");
const nameOf = ({ scenery }: CoverScene, body: number): string => scenery.names[body] ?? "";

/** Its role, or else its action. */
export function doing(scene: CoverScene, pose: Pose): string {
  const { role, deed } = pose.view;
  if (pose.mood === "out") return "out";
  if (isOver(scene))
    return pose.mood === "cheering" ? "has won" : pose.mood === "glum" ? "has lost" : "has drawn";
  if (pose.view.died_at !== null && pose.footing === pose.view) return "back in";
  if (stateOf(scene, pose) === "planning") return "waits for a plan";
  if (scene.frame.turn === 0) return "ready";
  const target = role?.target ?? scene.frame.shots.find(({ shooter }) => shooter === pose.body)?.target;
  return (role ? ROLES[role.kind] : DEEDS[deed]).replace("#", () => nameOf(scene, target ?? -1));
}

const from = (scene: CoverScene, tile: number): string =>
  `from the ${list.format(shelteredSides(scene, tile).map((side) => SIDES[side] ?? ""))}`;

/** The chance at that distance, and what is left of it after each thing that lowers it. */
function reasons(scene: CoverScene, { shooter, target, aim, isSuppressed }: FireLine): string {
  const far = distance(
    cellOf(scene.scenery, shooter.footing.tile),
    cellOf(scene.scenery, target.footing.tile),
  );
  return [
    `${aim.open_chance}% at ${far === 1 ? "1 tile" : `${Number(far.toFixed(1))} tiles`}`,
    ...(aim.shelter === "open" ? [] : [`${aim.chance}% against ${aim.shelter.replace("-", " ")}`]),
    ...(isSuppressed ? [`${aim.suppressed_chance}% suppressed`] : []),
  ].join(", ");
}

export interface BodyNote {
  title: string;
  shelter: string;
  /** Its own, and then those at it. */
  lines: { line: FireLine; who: string; why: string }[];
}

export function bodyNote(scene: CoverScene, pose: Pose, poses: Pose[]): BodyNote {
  const { stance, tile } = pose.footing;
  const incoming = poses
    .filter(({ body }) => teamOf(body) !== teamOf(pose.body))
    .flatMap((enemy) => linesOf(enemy, poses).filter(({ target }) => target === pose));
  return {
    title: `${nameOf(scene, pose.body)}: ${doing(scene, pose)}, health ${pose.health}`,
    shelter:
      (stance === "standing"
        ? "In the open"
        : `${stance === "in-cover" ? "In cover" : "In full cover"} ${from(scene, tile)}`) +
      (pose.footing.aims.length > 0 ? "" : ". No enemy in sight"),
    lines: [...linesOf(pose, poses), ...incoming].map((line) => ({
      line,
      who:
        line.shooter === pose
          ? `to hit ${nameOf(scene, line.target.body)}`
          : `from ${nameOf(scene, line.shooter.body)}`,
      why: reasons(scene, line),
    })),
  };
}

/** For a screen reader. */
export const spoken = ({ title, shelter, lines }: BodyNote): string =>
  [title, shelter, ...lines.map(({ line, who, why }) => `${line.chance}% ${who}: ${why}`), ""]
    .join(". ")
    .trim();

export function tileNote(scene: CoverScene, tile: number): string {
  const [{ x, y }, { spawns, tiles, shelters }] = [cellOf(scene.scenery, tile), scene.scenery];
  const team = spawns.findIndex((points) => points.includes(tile));
  const what =
    team >= 0
      ? `${team ? "blue" : "red"}’s spawn point`
      : shelters[tile]
        ? `cover ${from(scene, tile)}`
        : TILES[tiles[tile] ?? "floor"];
  return `x${x + 1}y${y + 1}: ${what}`;
}
