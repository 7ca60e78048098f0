// What every sprite is given. Each is drawn about the middle of its foot, facing right.

import { mix, palette } from "../../palette";

interface Dress {
  colour: string;
  /** How far it has come, or 0 at rest. */
  stride: number;
  /** Of what stretches: a slab, a block, a room, a street. */
  length: number;
}

export type Drawings = Record<string, (context: CanvasRenderingContext2D, dress: Dress) => void>;

export const dark = (colour: string): string => mix(colour, palette.ink, 0.28);
export const pale = (colour: string): string => mix(colour, palette.white, 0.45);
