// The set-up as the user has it: a design, with the choices that are not ticked kept beside it.

import type { ArenaEntry } from "../generated/ArenaEntry";
import type { ArenaMap } from "../generated/ArenaMap";
import type { Design } from "../generated/Design";

export interface Choice<Item> {
  item: Item;
  isIn: boolean;
}

export interface Contestant extends Choice<ArenaEntry> {
  /** The user brought it. */
  isOwn: boolean;
  /** Whether it is one of the opponents, should this be a leaderboard. */
  isFixed: boolean;
}

export interface Form {
  /** What it began as. */
  base: Design;
  /** Null keeps the base's. */
  title: string | null;
  contestants: Contestant[];
  isLeaderboard: boolean;
  maps: Choice<ArenaMap>[];
  speeds: Choice<number>[];
  seeds: number;
}

/** The design's own items are ticked, and come first. */
function choices<Item>(
  own: Item[],
  offered: Item[],
  areAlike: (one: Item, other: Item) => boolean,
): Choice<Item>[] {
  const all = own.map((item) => ({ item, isIn: true }));
  for (const item of offered)
    if (!all.some((other) => areAlike(item, other.item))) all.push({ item, isIn: false });
  return all;
}

const areNamesakes = (one: { name: string }, other: { name: string }): boolean =>
  one.name.toLowerCase() === other.name.toLowerCase();

/** Whatever else the bundled designs have for its world is on offer. */
export function formOf(base: Design, bundled: Design[]): Form {
  const kin = bundled.filter(({ world }) => world === base.world);
  const [entries, maps] = [kin.flatMap((it) => it.entries), kin.flatMap((it) => it.maps)];
  const isLeaderboard = base.entries.some(({ isFixed }) => isFixed);
  const areAlike = (one: ArenaEntry, other: ArenaEntry): boolean =>
    areNamesakes(one, other) || isSameMind(one, other);
  const contestants = choices(base.entries, entries, areAlike).map((choice) => {
    const isOwn = !entries.some((it) => it.name === choice.item.name && isSameMind(it, choice.item));
    return { ...choice, isOwn, isFixed: isLeaderboard && choice.isIn ? choice.item.isFixed : !isOwn };
  });
  return {
    base,
    title: null,
    contestants,
    isLeaderboard,
    maps: choices(base.maps, maps, areNamesakes),
    speeds: base.speeds.map((item) => ({ item, isIn: true })),
    seeds: base.seeds,
  };
}

const ticked = <Item>(all: Choice<Item>[]): Item[] => all.filter(({ isIn }) => isIn).map(({ item }) => item);

/** One that has been changed no longer goes by its base's title and summary. */
export function designOf({ base, title, contestants, isLeaderboard, maps, speeds, seeds }: Form): Design {
  const entries = contestants
    .filter(({ isIn }) => isIn)
    .map(({ item, isFixed }) => ({ ...item, isFixed: isLeaderboard && isFixed }));
  const design = { ...base, entries, maps: ticked(maps), speeds: ticked(speeds), seeds };
  if (JSON.stringify(design) === JSON.stringify(base)) return { ...design, title: title ?? base.title };
  return { ...design, title: title ?? `${base.title.replace(/ \(changed\)$/, "")} (changed)`, summary: "" };
}

const hasSameSources = (one: ArenaEntry, other: ArenaEntry): boolean =>
  one.files.length === other.files.length &&
  one.files.every(({ text }, at) => text === other.files[at]?.text);

export const isSameMind = (one: ArenaEntry, other: ArenaEntry): boolean =>
  hasSameSources(one, other) && JSON.stringify(one.options) === JSON.stringify(other.options);

/** An entry takes the place of the user's own of that name, as a mended one should, but never of a bundled one. */
export function entered(form: Form, entries: ArenaEntry[]): Form {
  const contestants = [...form.contestants];
  const placeOf = (name: string): number => contestants.findIndex(({ item }) => areNamesakes(item, { name }));
  const taken = new Set<number>();
  for (const entry of entries) {
    let { name } = entry;
    const isFree = (at: number): boolean => at < 0 || (contestants[at]?.isOwn === true && !taken.has(at));
    for (let number = 2; !isFree(placeOf(name)); number++) name = `${entry.name} ${number}`;
    const at = placeOf(name) < 0 ? contestants.length : placeOf(name);
    contestants[at] = {
      item: { ...entry, name },
      isIn: true,
      isOwn: true,
      isFixed: contestants[at]?.isFixed ?? false,
    };
    taken.add(at);
  }
  return { ...form, contestants };
}

export const changed = <Each>(all: Each[], which: Each[], change: Partial<Each>): Each[] =>
  all.map((each) => (which.includes(each) ? { ...each, ...change } : each));
