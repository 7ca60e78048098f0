import type { PicturePiece } from "../../generated/PicturePiece";
import type { PictureScene } from "../../generated/PictureScene";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Sprite } from "../../generated/Sprite";
import type { Size } from "../camera";
import { BODIES, span } from "./sprites/bodies";

/** A block that has a size is wider by this much for each that may go on it, within limits. */
const [GROWTH, MOST_GROWTH] = [18, 130];

export function widthOfThing({ things }: ProblemScenery, thing: number): number {
  const { sprite, size } = things[thing] ?? {};
  const { width } = BODIES[sprite ?? "crate"];
  if (!size || sprite !== "block") return width;
  const largest = things.reduce((most, each) => Math.max(most, each.size ?? 0), 0);
  return width + size * Math.min(GROWTH, MOST_GROWTH / largest);
}

/** Things that go by size are rings, and each slab then has a peg of this height. */
export function pegHeight(things: ProblemScenery["things"]): number {
  const rings = things.filter(({ size }) => size !== null).length;
  return rings > 0 ? BODIES.slab.height + (rings + 0.3) * BODIES.block.height : 0;
}

/** A scene as a tree of holders. */
export class Family {
  private readonly children = new Map<number | null, PicturePiece[]>();
  private readonly heights = new Map<number, number>();

  constructor(
    private readonly scenery: ProblemScenery,
    scene: PictureScene,
  ) {
    for (const piece of scene.pieces) {
      const siblings = this.children.get(piece.holder) ?? [];
      this.children.set(piece.holder, siblings);
      siblings.push(piece);
    }
  }

  held(holder: number | null): PicturePiece[] {
    return this.children.get(holder) ?? [];
  }

  sprite(thing: number): Sprite {
    return this.scenery.things[thing]?.sprite ?? "crate";
  }

  /** With room for its name, and with whatever is stacked on it. */
  size({ thing }: PicturePiece): Size {
    const body = BODIES[this.sprite(thing)];
    const width =
      this.scenery.things[thing]?.role === "mover" ? span(body) : widthOfThing(this.scenery, thing);
    return { width: Math.max(56, width + 4), height: this.height(thing) };
  }

  private height(thing: number): number {
    const [known, own] = [this.heights.get(thing), BODIES[this.sprite(thing)].height];
    if (known !== undefined) return known;
    // Set first, in case a wrong model stacks things in a circle.
    this.heights.set(thing, own);
    const above = this.held(thing).filter(({ manner }) => manner === "on");
    const height = own + Math.max(0, ...above.map((piece) => this.height(piece.thing)));
    this.heights.set(thing, height);
    return height;
  }
}
