// How each body stands at this point of the turn.

import type { CoverBodyView } from "../../generated/CoverBodyView";
import type { CoverFooting } from "../../generated/CoverFooting";
import type { CoverStance } from "../../generated/CoverStance";
import type { Point } from "../painter";
import { between, distance, lerp } from "../shapes";
import { teamOf } from "./kit";
import {
  type CoverScene,
  during,
  eased,
  emphasis,
  fieldSize,
  IMPACT,
  middleOf,
  progress,
  walked,
} from "./layout";

export interface Pose {
  body: number;
  view: CoverBodyView;
  /** What sight and lines of fire are drawn from. */
  footing: CoverFooting;
  /** The middle of its place on the ground. */
  at: Point;
  size: number;
  /** The way that it looks, clockwise from the right. */
  heading: number;
  /** 0 standing, 1 crouched, 2 ducked. */
  crouch: number;
  /** The swing of its legs, from -1 to 1. */
  stride: number;
  /** Backwards from the hips. */
  recoil: number;
  /** Off the ground. */
  lift: number;
  opacity: number;
  health: number;
  mood: "calm" | "flinching" | "out" | "cheering" | "glum";
}

const CROUCH: Record<CoverStance, number> = { standing: 0, "in-cover": 1, "full-cover": 2 };
/** When a body that is out has faded, and comes back. */
export const RETURN = 1.5;

/** Of the top of its hat, over `at`. */
export const heightOf = ({ crouch, size, lift }: Pose): number => (55 - 6.2 * crouch) * size + lift;

/** Of its chest, where paint comes from and goes to. */
export const chestOf = ({ at, size }: Pose): Point => ({ x: at.x, y: at.y - 12 * size });

function along(points: Point[], share: number): [at: Point, towards: Point | undefined] {
  const far = share * (points.length - 1);
  const [from = { x: 0, y: 0 }, to] = points.slice(Math.floor(far));
  return [between(from, to ?? from, far % 1), to];
}

/** Its target, else the enemy that it can best hit, else where it is bound, else the middle of the field. */
function interest(scene: CoverScene, body: number, view: CoverBodyView, footing: CoverFooting): Point {
  const { scenery, frame } = scene;
  const shot = frame.shots.find(({ shooter }) => shooter === body);
  if (shot && footing === view.before) return middleOf(scenery, shot.to);
  const best = [...footing.aims].sort((one, other) => other.chance - one.chance)[0];
  const aim = footing.aims.find(({ enemy }) => enemy === (shot?.target ?? view.role?.target)) ?? best;
  const enemy = frame.bodies[aim?.enemy ?? view.role?.target ?? -1];
  const tile = (footing === view ? enemy : enemy?.before)?.tile ?? view.role?.destination;
  const { width, height } = fieldSize(scenery);
  return typeof tile === "number" && tile !== footing.tile
    ? middleOf(scenery, tile)
    : { x: width / 2, y: height / 2 };
}

function poseOf(scene: CoverScene, view: CoverBodyView, body: number): Pose {
  const [{ scenery, frame }, now, share] = [scene, progress(scene), walked(scene)];
  const [isOut, walks] = [view.died_at !== null, view.path.length > 1];
  const footing = (isOut ? now < RETURN : share <= 0.5) ? view.before : view;
  const path = (walks ? view.path : [footing.tile]).map((tile) => middleOf(scenery, tile));
  const [at, next] = along(path, share);
  const look = (share > 0 && next) || interest(scene, body, view, footing);
  const struck = frame.shots.some(({ target, hit }) => target === body && hit);
  const fires = frame.shots.some(({ shooter }) => shooter === body);
  const bump = (start: number, end: number): number => Math.sin(Math.PI * during(scene, start, end));
  const pace = walks ? Math.min(1, 5 * share, 5 * (1 - share)) : 0;
  const settled = lerp(CROUCH[view.before.stance], CROUCH[view.stance], eased(scene, 1, 1.7));
  const pose: Pose = {
    body,
    view,
    footing,
    at,
    size: emphasis(scene),
    heading: distance(look, at) > 0 ? Math.atan2(look.y - at.y, look.x - at.x) : 0,
    // To fire, it comes up a little over its cover.
    crouch: settled * (1 - pace) * (fires ? 1 - 0.6 * bump(0, 1.3) : 1),
    stride: pace * Math.sin(share * (path.length - 1) * 2 * Math.PI),
    recoil: 0.4 * (struck ? bump(IMPACT, 1.4) : 0) + 0.12 * (fires ? bump(0.15, 0.5) : 0) - 0.14 * pace,
    lift: 0,
    opacity: 1,
    health:
      now < IMPACT
        ? view.before.health
        : footing === view
          ? view.health
          : isOut
            ? 0
            : view.health - view.healed,
    mood:
      (view.suppressed && now > 0.35 && now < 1.5) || (struck && now > IMPACT && now < 1.4)
        ? "flinching"
        : "calm",
  };
  pose.lift = 3 * Math.abs(pose.stride);
  if (pose.mood === "flinching" && view.suppressed) pose.crouch = lerp(pose.crouch, 1.8, bump(0.35, 1.5));
  if (isOut && now > IMPACT && now < RETURN)
    return {
      ...pose,
      mood: "out",
      crouch: 1.6,
      recoil: 0.5 * eased(scene, IMPACT, 1),
      opacity: 1 - eased(scene, 1.15, RETURN),
    };
  if (isOut && now >= RETURN)
    return {
      ...pose,
      recoil: 0,
      lift: 50 * (1 - during(scene, RETURN, 1.9) ** 2),
      opacity: eased(scene, RETURN, 1.7),
    };
  if (frame.outcome === null || frame.outcome === "drawn" || now <= 2) return pose;
  return teamOf(body) === (frame.outcome === "red-won" ? 0 : 1)
    ? { ...pose, mood: "cheering", crouch: 0, lift: 10 * Math.abs(Math.sin(2.2 * now + body)) }
    : { ...pose, mood: "glum", crouch: 1, recoil: -0.2 };
}

/** By body. */
export const posesOf = (scene: CoverScene): Pose[] =>
  scene.frame.bodies.map((view, body) => poseOf(scene, view, body));
