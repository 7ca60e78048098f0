// What can be seen of the life indoors: lit windows, faces, crowds, smoke and snores.

import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { box, line, oval, placed, scatter } from "../shapes";
import { buildingOf } from "./buildings";
import { type Building, EXTENT, pane } from "./buildings/building";
import type { Crowd } from "./crowd";
import { paintTownsperson, standing } from "./figure";
import { lamplight, lampsAreOn, type Light } from "./light";
import type { Figures } from "./sprites";
import { type CityScene, type Context, isNear, item } from "./town";

export function paintInteriors(
  context: Context,
  scene: CityScene,
  crowd: Crowd,
  light: Light,
  figures: Figures,
): void {
  const { scenery, frame, time } = scene;
  scenery.places.forEach((site, place) => {
    if (!isNear(scene.visible, site.door, EXTENT)) return;
    const [building, seated] = [buildingOf(site), item(crowd.seated, place)];
    placed(context, site.door, () => {
      if (building.hall) {
        building.hall.behind(context, item(frame.open, place), scene);
        paintHall(context, figures, scene, place, building.seats, seated);
        building.hall.before(context, item(frame.open, place), scene);
      } else {
        // At home each has a lamp of their own. Elsewhere one person lights the whole building.
        const isUp = seated.map((student) => student !== null && !frame.asleep[student]);
        lightWindows(context, building, site.kind === "home" ? isUp : isUp.fill(isUp.includes(true)), light);
        paintFaces(figures, scene, building.seats, seated);
      }
      const sleepers = item(frame.sleepers, place);
      if (building.chimney && item(frame.crowds, place) > sleepers)
        smoke(context, building.chimney, time + place * 5);
      else if (building.chimney && sleepers > 0) snores(context, building.chimney, time + place * 5);
    });
  });
}

const daylit = mix(palette.sky, palette.white, 0.3);

function lightWindows(context: Context, { windows }: Building, litSeats: boolean[], light: Light): void {
  windows.forEach((opening, index) => {
    if (!litSeats[(index * litSeats.length) / windows.length]) return;
    const { x, y, width, height } = opening;
    if (lampsAreOn(light)) box(context, `${palette.yellow}50`, x - 4, y - 4, width + 8, height + 8, 6);
    pane(context, lampsAreOn(light) ? lamplight : daylit, palette.white, opening);
  });
}

function paintFaces(
  figures: Figures,
  { frame, time }: CityScene,
  seats: Point[],
  seated: (number | null)[],
): void {
  seated.forEach((student, seat) => {
    if (student === null) return;
    const isAsleep = item(frame.asleep, student);
    const lean = isAsleep ? 0 : Math.sin(time / 3 + student) * 0.07;
    figures.bust(item(seats, seat), 0.88, student, isAsleep, lean);
  });
}

/** Townsfolk fill the floor up to the venue's traffic. */
function paintHall(
  context: Context,
  figures: Figures,
  { scenery, frame, time }: CityScene,
  place: number,
  seats: Point[],
  seated: (number | null)[],
): void {
  const visitors = scenery.hasTownsfolk ? Math.round((seats.length * item(frame.traffic, place)) / 100) : 0;
  const empty = [...seats.keys()].filter((seat) => seated[seat] === null);
  const townsfolk = empty
    .sort((one, other) => scatter(one) - scatter(other))
    .slice(0, Math.max(0, visitors - (seats.length - empty.length)));
  seated.forEach((student, seat) => {
    if (student === null && !townsfolk.includes(seat)) return;
    const { x } = item(seats, seat);
    // A wave runs through the crowd.
    const cheer = frame.open[place] ? Math.max(0, Math.sin(time / 2.5 - x / 28) * 2.5 - 1.5) : 0;
    if (student !== null) {
      figures.student(item(seats, seat), 0.82, student, { ...standing, cheer });
      return;
    }
    placed(context, item(seats, seat), () => {
      context.scale(0.82, 0.82);
      context.translate(0, -cheer * 2);
      paintTownsperson(context, seat);
    });
  });
}

/** Draws three things that rise from a point, grow and fade. */
function rising(context: Context, from: Point, time: number, draw: () => void): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 16 + puff / 3) % 1;
    placed(context, { x: from.x + age * age * 14, y: from.y - 3 - age * 24 }, () => {
      context.globalAlpha = Math.min(age * 6, 1 - age);
      context.scale(0.6 + age, 0.6 + age);
      draw();
    });
  }
}

function smoke(context: Context, from: Point, time: number): void {
  rising(context, from, time, () => oval(context, palette.mist, 0, 0, 4.5));
}

function snores(context: Context, from: Point, time: number): void {
  rising(context, from, time, () => line(context, palette.white, 1.5, "M-3-3h6l-6 6h6"));
}
