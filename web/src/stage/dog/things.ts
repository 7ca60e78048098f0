// The stick, the frisbee, the bone and the raincoat, wherever they are.

import type { DogItem } from "../../generated/DogItem";
import type { DogThing } from "../../generated/DogThing";
import { mix, palette } from "../palette";
import { pathOf } from "../path";
import { between, box, lerp, line, oval, shadow, shape } from "../shapes";
import { paintBall } from "./ball";
import { mouthOf } from "./dog";
import type { DogRig } from "./dog-poses";
import type { DogScene, Layer, Layout, Spot } from "./layout";
import { type Actor, onStage, sized } from "./rig";

type Context = CanvasRenderingContext2D;

const bone = "M-22 -6a10 10 0 1 0 -14 6a10 10 0 1 0 14 6H22a10 10 0 1 0 14 -6a10 10 0 1 0 -14 -6z";
const stick = "M-42 4Q-10 -4 42 0M10 -1L28 -15";
const raincoat = "M-12 -16L-38 2l7 11l12 -7L-23 24H23L19 6l12 7l7 -11L12 -16C16 -38 -16 -38 -12 -16z";

/** Each is drawn about its middle, with a rim that sets it off from the lawn and from the dog. */
export const thingArt: Record<DogThing, (context: Context) => void> = {
  ball: (context) => paintBall(context, { x: 0, y: 0 }),
  stick(context) {
    line(context, palette.cream, 14, stick);
    line(context, palette.bark, 10, stick);
    line(context, palette.wood, 2.5, "M-34 1l16 -2M16 0h14");
  },
  frisbee(context) {
    oval(context, palette.white, 0, 0, 37, 16);
    oval(context, mix(palette.violet, palette.ink, 0.3), 0, 0, 35, 14);
    oval(context, palette.violet, 0, -3, 33, 11);
    line(context, palette.white, 2.5, "M-18 -4a18 5 0 1 0 36 0a18 5 0 1 0 -36 0");
  },
  bone(context) {
    line(context, palette.bark, 4.5, bone);
    shape(context, palette.white, bone);
  },
  raincoat(context) {
    line(context, palette.bark, 3.5, raincoat);
    shape(context, palette.yellow, raincoat);
    oval(context, palette.orange, 0, -21, 7);
    line(context, palette.orange, 3, "M0 -14V22M-15 12h7M8 12h7");
  },
};

/** Where each stands in the basket. */
const slots = { ball: 0, stick: -20, frisbee: 18, bone: 0, raincoat: 0 };

/** What each place adds to a thing's depth. */
const nearer = { ground: 2, air: 200, basket: 1, buried: -9, fence: -99, mouth: 2, worn: 2 };

/** The middle of a thing, and how it leans. */
export function itemSpot(layout: Layout, dog: Actor<DogRig>, item: DogItem): Spot & { angle: number } {
  const { thing, place, at, height } = item;
  const { x, y, size } = layout.project(at);
  if (place === "mouth") return { ...onStage(dog, mouthOf(dog.rig)), angle: 0 };
  if (place === "worn") return { ...onStage(dog, { x: -10, y: -58 }), angle: 0 };
  if (place === "basket")
    return {
      x: x + slots[thing] * size,
      y: y - 42 * size,
      size: size * 0.85,
      angle: slots[thing] < 0 ? 1.1 : -1,
    };
  if (place === "buried") return { x, y: y - 15 * size, size: size * 0.8, angle: -1.2 };
  // The fence stands beyond the lawn, so heights are stretched to reach its top.
  const lift = (height / 1300) * (layout.far - layout.fence + 92 * layout.distant);
  const angle = place === "air" ? x / 40 : place === "fence" && thing !== "raincoat" ? -0.8 : -0.12;
  return { x, y: y - lift - 12 * size, size: place === "fence" ? size * 0.85 : size, angle };
}

/** The sign on what is out of reach. */
export function paintNoEntry(context: Context, spot: Spot): void {
  sized(context, spot, () => {
    oval(context, palette.white, 0, 0, 15);
    oval(context, palette.red, 0, 0, 12.5);
    box(context, palette.white, -8, -2.5, 16, 5, 1);
  });
}

/** Whether it has been there for the whole of this tick. */
export function stays({ previous, frame, blend }: DogScene, index: number, place: DogItem["place"]): boolean {
  return frame.items[index]?.place === place && (blend === 1 || previous.items[index]?.place === place);
}

/** All but those on the dog, which it draws itself. */
export function itemLayers(context: Context, scene: DogScene, layout: Layout, dog: Actor<DogRig>): Layer[] {
  const { previous, frame, blend } = scene;
  const basket = layout.site("basket");
  return frame.items.flatMap((item, index) => {
    if (stays(scene, index, "mouth") || stays(scene, index, "worn")) return [];
    const { thing, place } = item;
    const before = previous.items[index] ?? item;
    const [from, to] = [itemSpot(layout, dog, before), itemSpot(layout, dog, item)];
    const spot = { ...between(from, to, blend), size: lerp(from.size, to.size, blend) };
    const ground = layout.project(between(before.at, item.at, blend));
    if (place === "ground" || place === "air")
      shadow(context, ground.x, ground.y, 36 * ground.size, 8 * ground.size);
    const paint = (): void => {
      context.save();
      if (place === "buried") context.clip(pathOf(`M${spot.x - 99} ${spot.y}h198v-99h-198z`));
      const angle = before.place === place ? lerp(from.angle, to.angle, blend) : to.angle;
      sized(context, spot, () => thingArt[thing](context), angle);
      context.restore();
      if (place === "fence") paintNoEntry(context, { ...spot, y: spot.y + 48 * spot.size });
      if (place === "buried")
        sized(context, spot, () => shape(context, palette.wood, "M-36 16C-20 -14 20 -14 36 16q-36 8 -72 0z"));
    };
    // What lies just behind the basket would be lost from sight, so it goes in front.
    const isHidden =
      basket && place === "ground" && Math.hypot(ground.x - basket.x, ground.y - basket.y) < 50;
    return { depth: (isHidden ? basket : ground).y + nearer[place], paint };
  });
}
