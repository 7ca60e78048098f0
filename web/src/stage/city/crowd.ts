// Where each student is seen: in the street, at a window or in a venue's crowd.

import type { Point } from "../painter";
import { clamp, scatter } from "../shapes";
import { buildingOf } from "./buildings";
import type { Pose } from "./figure";
import { type CityScene, item } from "./town";
import { progress } from "./ways";

/** More would only hide each other. */
const MOST_WALKERS = 300;

interface Walker {
  student: number;
  at: Point;
  pose: Pose;
  size: number;
}

export interface Crowd {
  /** From the back to the front. */
  walkers: Walker[];
  /** By place, then by seat. A full building has more students than it shows. */
  seated: (number | null)[][];
}

export function crowdOf(scene: CityScene): Crowd {
  const { scenery, previous, frame, blend, selected } = scene;
  const walkers: Walker[] = [];
  const seated = scenery.places.map((place) => buildingOf(place).seats.map((): number | null => null));
  const free = seated.map((seats) => seats.length);
  frame.inside.forEach((place, student) => {
    if (place < 0 || (blend < 1 && previous.inside[student] !== place)) {
      if (walkers.length < MOST_WALKERS || student === selected) walkers.push(walker(scene, student));
      return;
    }
    const [seats, room] = [item(seated, place), item(free, place)];
    if (room === 0 && student !== selected) return;
    // Each has a favourite seat, so that few move when someone comes or goes.
    let seat = Math.floor(scatter(student) * seats.length);
    while (room > 0 && seats[seat] !== null) seat = (seat + 1) % seats.length;
    seats[seat] = student;
    free[place] = Math.max(0, room - 1);
  });
  return { walkers: walkers.sort((one, other) => one.at.y - other.at.y), seated };
}

function walker(scene: CityScene, student: number): Walker {
  const { at, heading } = progress(scene, student);
  const isMoving = heading.x !== 0 || heading.y !== 0;
  const doors = scene.scenery.places.map(({ door }) => Math.abs(door.x - at.x) + Math.abs(door.y - at.y));
  // Each keeps to a line of their own on the pavement, and shrinks into a doorway.
  const outside = clamp(Math.min(...doors) / 13, 0, 1);
  const aside = { x: (scatter(student + 500) - 0.5) * 11, y: (scatter(student + 900) - 0.3) * 8 };
  return {
    student,
    at: { x: at.x + aside.x * outside, y: at.y + aside.y * outside },
    size: (0.72 + 0.36 * outside) * (student === scene.selected ? 1 + 0.25 * outside : 1),
    pose: {
      facing: heading.x,
      isFromBehind: heading.y < 0,
      stride: isMoving ? Math.sin(scene.time * 2.8 + student) : 0,
      cheer: 0,
    },
  };
}

/** The middle of the face of whoever has this seat. */
export function faceAt({ scenery }: CityScene, place: number, seat: number): Point {
  const site = item(scenery.places, place);
  const { seats, hall } = buildingOf(site);
  const { x, y } = item(seats, seat);
  return { x: site.door.x + x, y: site.door.y + y - (hall ? 18 : 9) };
}
