// The parts of the picture that a click disturbs.

import type { DogInput } from "../../generated/DogInput";
import type { DogItem } from "../../generated/DogItem";
import type { Box, Point } from "../painter";
import { mouthOf } from "./dog";
import { figuresOf } from "./figures";
import { gateX } from "./ground";
import { type DogScene, Layout, type Spot, visitorsOf } from "./layout";
import { metersOf } from "./meters";
import { onStage } from "./rig";
import { sunOf } from "./sky";
import { itemSpot } from "./things";
import { visitorSpot } from "./visitors";

export interface Hotspot extends Box {
  /** What a click would do. */
  label: string;
  input: DogInput;
}

function forItem({ thing, place }: DogItem): [string, DogInput] {
  if (place === "mouth") return [`Take the ${thing}`, "take"];
  return place === "ground" || place === "worn"
    ? [`Put the ${thing} out of reach`, { withhold: thing }]
    : [`Toss the ${thing} back`, { offer: thing }];
}

/** Small things come before the large ones that they lie on. */
export function hotspotAt(point: Point, scene: DogScene): Hotspot | undefined {
  const { frame, scenery } = scene;
  const layout = new Layout(scene);
  const { dog } = figuresOf(scene, layout);
  const spots: Hotspot[] = metersOf(scene).map(({ need, ...box }) => {
    const level = Math.max(0, Math.min(100, 10 * Math.round(((point.x - box.x) / box.width - 0.26) * 15)));
    return { ...box, label: `Set ${need} to ${level}`, input: { [need]: level } as DogInput };
  });
  /** Its middle is `rise` above the spot, and it reaches `across` and `down` from there. */
  const add = (
    spot: Spot | undefined,
    [across, down, rise = 0]: [number, number, number?],
    label: string,
    input: DogInput,
  ): void => {
    if (!spot) return;
    const { x, y, size } = spot;
    const [width, height] = [2 * across * size, 2 * down * size];
    spots.push({ x: x - width / 2, y: y - rise * size - height / 2, width, height, label, input });
  };
  if (frame.ball.place === "dog") add(onStage(dog, mouthOf(dog.rig)), [34, 38], "Take the ball", "take");
  for (const item of frame.items) {
    if (item.place !== "air")
      add(itemSpot(layout, dog, item), item.place === "ground" ? [52, 34] : [34, 38], ...forItem(item));
  }
  const size = layout.distant;
  const haunts = {
    squirrel: [layout.site("tree"), [140, 100, 222], "Call the squirrel"],
    stranger: [{ x: gateX, y: layout.fence, size }, [62, 50, 44], "Call the stranger"],
    rain: [
      { ...sunOf(scene, layout), size },
      [56, 50, 0],
      frame.rain?.leaving === 0 ? "Stop the rain" : "Make it rain",
    ],
    wasp: [layout.site("flower-bed"), [82, 48, 26], "Stir up the wasp"],
  } satisfies Record<string, [Spot | undefined, [number, number, number], string]>;
  for (const visitor of visitorsOf(scenery).reverse()) {
    const [visit, [haunt, reach, label]] = [frame[visitor], haunts[visitor]];
    if (visit?.leaving !== 0) add(haunt, reach, label, { start: visitor });
    else if (visitor === "rain") add(haunt, reach, label, { stop: visitor });
    else
      add(
        visitorSpot(scene, layout, visitor, visit),
        [54, visitor === "stranger" ? 96 : 50],
        `Send the ${visitor} away`,
        { stop: visitor },
      );
  }
  for (const bowl of ["food-bowl", "water-bowl"] as const)
    add(layout.site(bowl), [54, 36, 22], "Refill", "refill");
  add(layout.site("kennel"), [78, 76, 66], "Make the dog tired", { tiredness: 100 });
  return spots.find(
    ({ x, y, width, height }) =>
      point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height,
  );
}
