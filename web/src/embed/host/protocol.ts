// The messages between a frame and the window that embeds it. They are public: see docs/embedding.md.

/** Every message has it as `planarium`. */
export const VERSION = 1;

/** What reveal.js says to the frames of a slide. Our element says the same in any deck. */
export const SLIDE_START = "slide:start";
export const SLIDE_STOP = "slide:stop";

/** Our element says this first. It moves the deck on itself, so its frame must not. */
export const FROM_ELEMENT = "planarium:element";

export type Direction = 1 | -1;

export type Command =
  | { command: "load"; link: string }
  | { command: "play" | "pause" }
  | { command: "step"; ticks: number }
  | { command: "step"; stops: Direction }
  | { command: "seek"; tick: number }
  | { command: "seek"; stop: number };

export interface State {
  event: "state";
  tick: number;
  playing: boolean;
  /** From 1, as in an address. Null before the first. */
  stop: number | null;
  stops: number;
}

export type Report = State | { event: "end"; direction: Direction } | { event: "error"; message: string };

/** The keys that clickers send. */
export const CLICKS: Partial<Record<string, Direction>> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The fragment of a link, as an embed: the stage alone, unless it names its panes. */
export function asEmbed(link: string): string {
  const fragment = link.slice(link.indexOf("#") + 1);
  return /(^|&)view=/.test(fragment) ? fragment : `${fragment}&view=stage`;
}
