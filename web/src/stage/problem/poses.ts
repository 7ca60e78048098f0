// Where each piece of one scene stands.

import type { PicturePiece } from "../../generated/PicturePiece";
import type { PictureScene } from "../../generated/PictureScene";
import type { Box, Point } from "../painter";
import { Family, widthOfThing } from "./family";
import { type Floorplan, SIDEBOARD, type Site } from "./floorplan";
import { CAPTION, LANDING, MOST_PARKED, PLATE, SEAT, SHAFT, VERGE } from "./plots";
import { BODIES } from "./sprites/bodies";

/** Its point is the middle of the piece's foot. */
export interface Pose extends Point {
  piece: PicturePiece;
  scale: number;
  /** -1 if it has come from the right, and so faces left. */
  facing: number;
  /** Of a slab, which is as long as it needs to be. */
  length: number;
  /** The width that its name may take. */
  room: number;
  /** The model puts this thing in more than one place. */
  isDouble: boolean;
  /** It is in, on or behind something, so there is no room for a name under it. */
  isHeld: boolean;
}

const cache = new WeakMap<PictureScene, [Floorplan, Pose[]]>();

/** A holder comes before what it holds. */
export function posesOf(plan: Floorplan, scene: PictureScene): Pose[] {
  const known = cache.get(scene);
  const poses = known?.[0] === plan ? known[1] : new Poser(plan, scene).all();
  cache.set(scene, [plan, poses]);
  return poses;
}

class Poser {
  private readonly family: Family;
  private readonly poses: Pose[] = [];
  private readonly firsts = new Map<number, Pose>();

  constructor(
    private readonly plan: Floorplan,
    scene: PictureScene,
  ) {
    this.family = new Family(plan.scenery, scene);
  }

  all(): Pose[] {
    const { sites, loose, movers, scenery } = this.plan;
    const isMover = ({ thing }: PicturePiece): boolean => scenery.things[thing]?.role === "mover";
    for (const [place, site] of sites) {
      const held = this.family.held(place);
      const [own, others] = [held.filter(isMover), held.filter((piece) => !isMover(piece))];
      if (scenery.layout === "grid") {
        const tile = inset(site, 5, 7, 5, 5);
        held.forEach((piece, at) =>
          this.rack([{ ...piece, slot: 0 }], strip(tile, at, held.length), 0, 1.25),
        );
      } else if (scenery.layout === "floors") {
        const shafts = { ...inset(site, LANDING, 2, 0, 5), width: movers.length * SHAFT };
        for (const piece of own) {
          this.rack([{ ...piece, slot: 0 }], strip(shafts, movers.indexOf(piece.thing), movers.length), 0);
        }
        this.landing(others, inset(site, LANDING + 4 + shafts.width, 2, 2, 5));
      } else this.plot(site, own, others);
    }
    if (scenery.layout === "bench") this.bench(loose);
    else this.rack(this.family.held(null), loose, CAPTION);
    return this.poses;
  }

  /** Movers stand on the left, and the rest on the right. A few movers that meet park one behind another. */
  private plot(site: Site, movers: PicturePiece[], others: PicturePiece[]): void {
    const [ground, { caption }] = [inset(site, VERGE, 0, VERGE, PLATE), this.plan];
    const seats = Math.max(0, ...movers.map(({ slot }) => slot)) + 1;
    // The back row has to stand on the ground.
    const tallest = Math.max(0, ...others.map((piece) => this.family.size(piece).height));
    const sky = Math.max(0, ground.height - site.depth - tallest - caption);
    this.rack(others, inset(ground, site.bay, sky, 0, 0), caption);
    if (others.length === 0 && seats * site.bay <= ground.width) {
      this.rack(movers, { ...ground, width: seats * site.bay }, caption);
    } else if (seats <= MOST_PARKED) {
      for (const piece of [...movers].sort((one, other) => other.slot - one.slot)) {
        const [x, y] = [ground.x + site.bay / 2, ground.y + ground.height - caption];
        const isHidden = movers.some(({ slot }) => slot < piece.slot);
        this.put(piece, { x: x + 8 * piece.slot, y: y - 30 * piece.slot }, 1, isHidden, site.bay);
      }
    } else this.rack(movers, { ...ground, width: others.length > 0 ? site.bay : ground.width }, caption);
  }

  /** In one row, each with its name beside it. A crowd closes up, and has no room for names. */
  private landing(pieces: PicturePiece[], { x, y, width, height }: Box): void {
    const seat = Math.min(SEAT, width / (Math.max(0, ...pieces.map(({ slot }) => slot)) + 1));
    for (const piece of pieces) {
      const own = widthOfThing(this.plan.scenery, piece.thing) + 4;
      const scale = Math.min(1, seat / own, height / this.family.size(piece).height);
      const at = { x: x + piece.slot * seat + (own * scale) / 2, y: y + height };
      this.put(piece, at, scale, false, seat / scale - own);
    }
  }

  /** Stacks stand on the floor, and hands hang above them. */
  private bench(whole: Box): void {
    const loose = this.family.held(null);
    const of = (sprite: string): PicturePiece[] =>
      loose.filter(({ thing }) => this.family.sprite(thing) === sprite);
    const [hands, slabs] = [of("claw"), of("slab")];
    const rest = loose.filter((piece) => !hands.includes(piece) && !slabs.includes(piece));
    const floor = inset(whole, 0, hands.length > 0 ? BODIES.claw.height + 24 : 0, whole.width * SIDEBOARD, 0);
    const shares = slabs.length + Math.min(1, rest.length);
    slabs.forEach((piece, at) => {
      const { x, y, width, height } = strip(floor, at, shares);
      const scale = Math.min(1, height / this.family.size(piece).height);
      this.put(piece, { x: x + width / 2, y: y + height }, scale, false, width / scale, (width - 12) / scale);
    });
    this.rack(rest, strip(floor, slabs.length, shares), 0);
    hands.forEach((piece, at) => {
      const { x, width } = strip(floor, at, hands.length);
      this.put(piece, { x: x + width / 2, y: floor.y - 12 }, 1, false, width);
    });
  }

  /** Rows from the bottom up, at the largest scale that fits every slot. */
  private rack(pieces: PicturePiece[], box: Box, caption: number, most = 1, isHeld = false): void {
    if (pieces.length === 0) return;
    const sizes = pieces.map((piece) => this.family.size(piece));
    const bodies = pieces.map(({ thing }) => BODIES[this.family.sprite(thing)]);
    const width = Math.max(...(caption > 0 ? sizes : bodies).map((each) => each.width + 2));
    const height = Math.max(...sizes.map((each) => each.height)) + caption;
    const count = Math.max(...pieces.map(({ slot }) => slot)) + 1;
    const fit = (rows: number): number =>
      Math.min(most, box.height / (rows * height), box.width / (Math.ceil(count / rows) * width));
    const scale = Math.max(...Array.from({ length: Math.min(count, 12) }, (_, rows) => fit(rows + 1)));
    const columns = Math.max(1, Math.floor(box.width / (width * scale) + 0.001));
    for (const piece of pieces) {
      const x = box.x + (((piece.slot % columns) + 0.5) * box.width) / columns;
      const y = box.y + box.height - (Math.floor(piece.slot / columns) * height + caption) * scale;
      // The name of a piece that stands alone has no neighbour to keep clear of.
      const spare = count === 1 && caption > 0 ? VERGE : 0;
      this.put(piece, { x, y }, scale, isHeld, box.width / columns / scale + spare);
    }
  }

  private put(
    piece: PicturePiece,
    at: Point,
    scale: number,
    isHeld: boolean,
    room: number,
    length?: number,
  ): void {
    const body = BODIES[this.family.sprite(piece.thing)];
    const first = this.firsts.get(piece.thing);
    const facing = this.facing(piece);
    const pose = {
      ...at,
      facing,
      piece,
      scale,
      room,
      length: length ?? widthOfThing(this.plan.scenery, piece.thing),
      isDouble: first !== undefined,
      isHeld,
    };
    this.poses.push(pose);
    if (first) {
      first.isDouble = true;
      return;
    }
    this.firsts.set(piece.thing, pose);
    const held = this.family.held(piece.thing);
    const [above, inside] = [
      held.filter((it) => it.manner === "on"),
      held.filter((it) => it.manner !== "on"),
    ];
    const scaled = ({ x, y, width, height }: Box): Box => ({
      x: at.x + x * scale,
      y: at.y + y * scale,
      width: width * scale,
      height: height * scale,
    });
    if (body.hasTwoHands) {
      const hands = [body.hold, { ...body.hold, x: -body.hold.x - body.hold.width }];
      hands.forEach((hand, side) => {
        const own = inside
          .filter(({ slot }) => slot % 2 === side)
          .map((it) => ({ ...it, slot: Math.floor(it.slot / 2) }));
        this.rack(own, scaled(hand), 0, scale, true);
      });
    } else {
      const load = this.poses.length;
      this.rack(inside, scaled(body.hold), 0, scale, true);
      for (const each of this.poses.slice(load)) each.x = at.x + facing * (each.x - at.x);
    }
    const tall = Math.max(0, ...above.map((each) => this.family.size(each).height));
    const top = { x: -pose.length / 2 - 1, y: -body.height - tall, width: pose.length + 2, height: tall };
    this.stack(above, scaled(top), scale);
  }

  private facing({ thing, holder, origin }: PicturePiece): number {
    const [from, to] = [origin, holder].map((place) => this.plan.sites.get(place ?? -1));
    return this.plan.scenery.things[thing]?.role === "mover" && from && to && to.x < from.x - 1 ? -1 : 1;
  }

  /** Side by side, in one row. */
  private stack(pieces: PicturePiece[], top: Box, scale: number): void {
    const slots = Math.max(0, ...pieces.map(({ slot }) => slot)) + 1;
    const { scenery } = this.plan;
    const isSized = pieces.some(({ thing }) => scenery.things[thing]?.size !== null);
    const count = Math.max(slots, isSized ? 1 : Math.floor(top.width / ((BODIES.block.width + 10) * scale)));
    for (const piece of pieces) {
      const { x, width } = strip(top, piece.slot, count);
      // A ring on a smaller one, which only a disturbance can bring about, keeps its size.
      const own = isSized ? scale : Math.min(scale, width / (widthOfThing(scenery, piece.thing) + 2));
      this.put(piece, { x: x + width / 2, y: top.y + top.height }, own, true, width / own);
    }
  }
}

function inset({ x, y, width, height }: Box, left: number, top: number, right: number, bottom: number): Box {
  return {
    x: x + left,
    y: y + top,
    width: width - left - right,
    height: Math.max(24, height - top - bottom),
  };
}

function strip(box: Box, index: number, count: number): Box {
  return { ...box, x: box.x + (index * box.width) / count, width: box.width / count };
}
