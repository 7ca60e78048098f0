// Lines of fire, each with its chance. A shield stands for the target's cover, and a zigzag for being suppressed.

import type { CoverAim } from "../../generated/CoverAim";
import { draw, textWidth, write } from "../art";
import type { Point } from "../painter";
import { palette } from "../palette";
import { between, box, clamp, line } from "../shapes";
import { kitOf, SHIELD, teamOf } from "./kit";
import { type Context, type CoverScene, isInView, lettered, typeUnit, walked } from "./layout";
import { chestOf, type Pose } from "./pose";

const { white, ink } = palette;
export const ZIGZAG = "M-5 3l2.5 -6l2.5 6l2.5 -6l2.5 6";

export interface FireLine {
  shooter: Pose;
  target: Pose;
  aim: CoverAim;
  isSuppressed: boolean;
  chance: number;
}

/** Suppression lasts for the turn's fire alone. */
export function linesOf(shooter: Pose, poses: Pose[]): FireLine[] {
  const isSuppressed = shooter.view.suppressed && shooter.footing === shooter.view.before;
  return shooter.footing.aims.flatMap((aim) => {
    const [target, chance] = [poses[aim.enemy], isSuppressed ? aim.suppressed_chance : aim.chance];
    return target ? [{ shooter, target, aim, isSuppressed, chance }] : [];
  });
}

/** The one that matters: to the enemy that it fires at or attacks, or else to the one it can best hit. */
export function mainLine({ frame }: CoverScene, shooter: Pose, poses: Pose[]): FireLine[] {
  const wanted =
    frame.shots.find((shot) => shot.shooter === shooter.body)?.target ?? shooter.view.role?.target;
  const rank = ({ target, chance }: FireLine): number => (target.body === wanted ? Infinity : chance);
  return linesOf(shooter, poses)
    .sort((one, other) => rank(other) - rank(one))
    .slice(0, 1);
}

/** They fade while either end is on the move or out, when they would not be true. */
function opacityOf(scene: CoverScene, { shooter, target }: FireLine): number {
  const share = walked(scene);
  const moves = [shooter, target].some(({ view }) => view.path.length > 1 || view.died_at !== null);
  return moves ? clamp(1 - 4 * Math.min(share, 1 - share), 0, 1) : 1;
}

export function paintLines(context: Context, scene: CoverScene, lines: FireLine[]): void {
  const unit = typeUnit(scene);
  for (const each of lines) {
    const [from, to] = [chestOf(each.shooter), chestOf(each.target)];
    const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    context.globalAlpha = opacityOf(scene, each);
    context.setLineDash(each.aim.shelter === "open" ? [] : [5 * unit, 6 * unit]);
    line(context, `${white}c0`, 3.6 * unit, path);
    line(context, kitOf(teamOf(each.shooter.body)).deep, 1.6 * unit, path);
  }
  context.setLineDash([]);
  context.globalAlpha = 1;
}

function paintChance(context: Context, { shooter, aim, chance, isSuppressed }: FireLine): void {
  const [text, { deep }] = [`${chance}%`, kitOf(teamOf(shooter.body))];
  const signs = [...(aim.shelter === "open" ? [] : [SHIELD]), ...(isSuppressed ? [ZIGZAG] : [])];
  const used = textWidth(context, text, 13);
  const left = -(used + 13 * signs.length) / 2;
  box(context, deep, left - 6.5, -10.5, 13 - 2 * left, 21, 10.5);
  box(context, white, left - 5, -9, 10 - 2 * left, 18, 9);
  write(context, text, { x: left, y: 0.5 }, { size: 13, ink, align: "left" });
  signs.forEach((sign, rank) => {
    const isFilled = sign === SHIELD && aim.shelter === "full-cover";
    const at = { x: left + used + 7.5 + 13 * rank, y: 0 };
    draw(
      context,
      [
        [ink, sign, 1.6],
        [isFilled ? ink : `${white}00`, sign],
      ],
      at,
      { size: 0.85 },
    );
  });
}

/** Each takes the place on its line that is clearest of the bodies, their tags and the chances before it. */
export function paintChances(context: Context, scene: CoverScene, lines: FireLine[], taken: Point[]): void {
  const unit = typeUnit(scene);
  for (const each of lines) {
    const [from, to] = [chestOf(each.shooter), chestOf(each.target)];
    const room = (at: Point): number =>
      Math.min(
        1,
        ...taken.map(({ x, y }) => Math.max(Math.abs(x - at.x) / 56, Math.abs(y - at.y) / 26) / unit),
      );
    const merit = (at: Point): number => room(at) + Number(isInView(scene, at, -34 * unit));
    const at = [0.4, 0.3, 0.5, 0.6, 0.22, 0.7, 0.78, 0.12, 0.88]
      .map((share) => between(from, to, share))
      .reduce((best, place) => (merit(place) > merit(best) ? place : best));
    // Where the line has no room, it goes below.
    while (room(at) < 0.85) at.y += 3 * unit;
    taken.push(at);
    context.globalAlpha = opacityOf(scene, each);
    lettered(context, scene, at, () => paintChance(context, each));
  }
  context.globalAlpha = 1;
}
