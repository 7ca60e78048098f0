import type { Point } from "../painter";
import { buildingOf } from "./buildings";
import { crowdOf, faceAt } from "./crowd";
import type { CityScene } from "./town";

export function placeAt({ x, y }: Point, { scenery }: CityScene): number | null {
  const place = scenery.places.findIndex((site) => {
    const { reach, height } = buildingOf(site);
    return Math.abs(x - site.door.x) <= reach && y <= site.door.y && y >= site.door.y - height;
  });
  return place < 0 ? null : place;
}

/** The nearest student in reach of the point, or else the next one in the building there. */
export function studentAt(point: Point, scene: CityScene): number | null {
  const { walkers, seated } = crowdOf(scene);
  const place = placeAt(point, scene);
  let nearest = { student: null as number | null, distance: Infinity };
  const consider = (student: number, { x, y }: Point, reach: number): void => {
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance <= reach && distance < nearest.distance) nearest = { student, distance };
  };
  for (const { student, at } of walkers)
    consider(student, { x: at.x, y: at.y - 15 }, Math.max(18, 14 / scene.scale));
  if (place === null) return nearest.student;
  seated[place]?.forEach((student, seat) => {
    if (student !== null && student !== scene.selected) consider(student, faceAt(scene, place, seat), 8);
  });
  const { inside } = scene.frame;
  const next = inside.indexOf(place, (scene.selected ?? -1) + 1);
  const student = next < 0 ? inside.indexOf(place) : next;
  return nearest.student ?? (student < 0 ? null : student);
}
