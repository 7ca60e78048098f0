import type { Size } from "../stage/camera";
import type { Film, Still } from "./still";

export interface Framing {
  /** In CSS pixels, with the sentence. Null crops a figure to its own size. */
  size: Size | null;
  hasSentence: boolean;
}

/** Something on the page that can be exported: the stage, a tree or a graph. */
export interface Subject {
  name: string;
  isCroppable: boolean;
  /** Of the moment on show. */
  still(framing: Framing): Still;
  /** Null if it does not move. */
  motion: Motion | null;
}

export interface Motion {
  unit: "tick" | "step";
  /** The range that may be asked for, and the one that is offered. */
  bounds: [number, number];
  usual: [number, number];
  /** `rate` is the most stills a second that the format wants. */
  film(from: number, to: number, rate: number, framing: Framing): Film;
}
