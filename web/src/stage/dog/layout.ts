// Where the lawn lies on the stage. A tall canvas gets a deeper lawn and larger figures, not more sky.

import type { DogFrame } from "../../generated/DogFrame";
import type { DogPoint } from "../../generated/DogPoint";
import type { DogProp } from "../../generated/DogProp";
import type { DogScenery } from "../../generated/DogScenery";
import type { DogVisitor } from "../../generated/DogVisitor";
import type { Point, Scene } from "../painter";
import { between, clamp, lerp } from "../shapes";

export type DogScene = Scene<DogScenery, DogFrame>;

export const stageSize = { width: 1200, height: 640 };

/** The lawn's width and the size of things at its far edge, as shares of those at its near edge. */
const farShare = 0.84;
const nearWidth = 1000;

/** A place on the stage, and how large things are drawn there. */
export interface Spot extends Point {
  size: number;
}

/** Something to paint in its turn. Greater depths are nearer. */
export interface Layer {
  depth: number;
  paint: () => void;
}

export const siteOf = ({ props }: DogScenery, name: DogProp): DogPoint | undefined =>
  props.find(({ prop }) => prop === name)?.at;

/** The visitors that the script brings on, and those that a prop invites. */
export function visitorsOf(scenery: DogScenery): DogVisitor[] {
  const invited = {
    squirrel: siteOf(scenery, "tree"),
    stranger: siteOf(scenery, "gate"),
    rain: false,
    wasp: false,
  };
  return (Object.keys(invited) as DogVisitor[]).filter(
    (each) => invited[each] || scenery.visitors.includes(each),
  );
}

/** Whether the yard has nothing but the game of fetch. */
export const isBare = ({ props, needs, visitors }: DogScenery, { items }: DogFrame): boolean =>
  props.length + needs.length + visitors.length + items.length === 0;

export const playerSits = ({ automatic, gameOn, ball }: DogFrame): boolean =>
  automatic && !gameOn && !ball.kept;

/** How far to the right the dog is drawn, in its own units, to keep off the legs of a player who sits. */
export function legRoom({ previous, frame, blend }: DogScene): number {
  const at = between(previous.dog.at, frame.dog.at, blend);
  const [x, y] = [at.x - frame.player.at.x, at.y - frame.player.at.y];
  return playerSits(frame) ? 48 * clamp(x / 1000, 0, 1) * clamp((3000 - Math.hypot(x, y)) / 1400, 0, 1) : 0;
}

export class Layout {
  /** The y of the lawn's far and near edges, and of the foot of the fence. */
  readonly far: number;
  readonly near: number;
  readonly fence: number;
  /** How much figures and props are enlarged. */
  readonly zoom: number;
  /** The same for the fence, and for what stands beyond it. */
  readonly distant: number;
  private readonly lawn: DogScenery;

  constructor({ scenery, visible, thumbnail }: DogScene) {
    const spare = Math.max(0, visible.height - stageSize.height);
    this.lawn = scenery;
    this.zoom = thumbnail ? 1.55 : Math.min(1.5, 1.12 + spare / 2000);
    this.distant = lerp(0.9, this.zoom, thumbnail ? 0.4 : 0.8);
    this.far = (thumbnail ? 440 : 364) - spare * 0.15;
    this.near = 604 + spare * 0.33;
    this.fence = this.far - 62 * this.zoom;
  }

  /** `height` is in millimetres. Great heights are squeezed, so that a lob stays in the picture. */
  project({ x, y }: DogPoint, height = 0): Spot {
    const depth = y / this.lawn.depth;
    const nearness = lerp(farShare, 1, depth);
    const size = nearness * this.zoom;
    return {
      x: stageSize.width / 2 + (x / this.lawn.width - 0.5) * nearWidth * nearness,
      y: lerp(this.far, this.near, depth) - (size * height) / (10 + (height / 2300) ** 2),
      size,
    };
  }

  site(prop: DogProp): Spot | undefined {
    const at = siteOf(this.lawn, prop);
    return at && this.project(at);
  }

  /** The place on the lawn that is nearest to a point of the stage. */
  locate({ x, y }: Point): DogPoint {
    const depth = clamp((y - this.far) / (this.near - this.far), 0, 1);
    const across = clamp((x - stageSize.width / 2) / (nearWidth * lerp(farShare, 1, depth)) + 0.5, 0, 1);
    return { x: Math.round(across * this.lawn.width), y: Math.round(depth * this.lawn.depth) };
  }
}
