import type { Player } from "../../timeline/player";
import { click } from "./clicker";
import { asEmbed } from "./protocol";

/** A message, of which nothing is known yet. */
export type Fields = Partial<Record<string, unknown>>;

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

/** The fragment that `load` asks for. */
export function fragmentToLoad({ link }: Fields): string {
  if (typeof link !== "string") throw new Error("load takes link, an address or its fragment.");
  const fragment = asEmbed(link);
  // An embed would ignore it anyway, and so show something other than what was meant.
  if (new URLSearchParams(fragment).has("draft"))
    throw new Error("A draft cannot be loaded. Share it first.");
  return fragment;
}

/** Any command but `load`. Throws what is wrong with it. */
export function obey({ command, tick, ticks, stop, stops }: Fields, player: Player | null): void {
  if (command === "step" && (stops === 1 || stops === -1)) {
    click(player, stops);
  } else if (!player) {
    throw new Error("No embed is open.");
  } else if (command === "play" || command === "pause") {
    if (player.isPlaying.peek() !== (command === "play")) player.toggle();
  } else if (command === "step") {
    if (!isWhole(ticks)) throw new Error("step takes ticks, a whole number, or stops, which is 1 or -1.");
    player.seek(player.session.target.peek() + ticks);
  } else if (command !== "seek") {
    throw new Error("The commands are load, play, pause, step and seek.");
  } else if (isWhole(stop)) {
    if (!player.tour.go(stop - 1, false)) throw new Error(`There is no stop ${stop}.`);
  } else {
    if (!isWhole(tick) || tick < 0) throw new Error("seek takes tick, from 0, or stop, from 1.");
    player.seek(tick);
  }
}
