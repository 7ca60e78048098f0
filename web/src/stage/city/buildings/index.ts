import type { CityPlace } from "../../../generated/CityPlace";
import type { Building } from "./building";
import { home } from "./homes";
import { cafe, diner, pizzeria } from "./restaurants";
import { lectureHall, library, scienceLab } from "./schools";
import { bowlingAlley, sportsBar, stadium } from "./venues";
import { factory, market, office } from "./workplaces";

const buildings = new Map<string, Building>([
  ["bowling-alley", bowlingAlley],
  ["sports-bar", sportsBar],
  ["stadium", stadium],
  ["cafe", cafe],
  ["pizzeria", pizzeria],
  ["diner", diner],
  ["library", library],
  ["lecture-hall", lectureHall],
  ["science-lab", scienceLab],
  ["office", office],
  ["market", market],
  ["factory", factory],
]);

/** Any other place is a home, which its address makes a little different from its neighbours. */
export function buildingOf({ name, door }: CityPlace): Building {
  const building = buildings.get(name) ?? home(Math.floor(door.x / 90) + Math.floor(door.y / 190));
  buildings.set(name, building);
  return building;
}
