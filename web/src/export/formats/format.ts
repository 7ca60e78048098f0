import type { Easel } from "../still";

/** Turns the pictures that appear on an easel into a file. */
export interface Encoder {
  extension: string;
  add(): Promise<void> | void;
  finish(): Promise<Blob> | Blob;
  abandon?(): Promise<void>;
}

/** `rate` is in pictures a second. */
export type Begin = (easel: Easel, rate: number) => Promise<Encoder> | Encoder;

/** Each encoder is downloaded when it is first used. */
export const FORMATS = {
  GIF: { rate: 20, load: async () => (await import("./gif")).begin },
  Video: { rate: 30, load: async () => (await import("./video")).begin },
  "Frames for Beamer": { rate: 10, load: async () => (await import("./frames")).begin },
} satisfies Record<string, { rate: number; load: () => Promise<Begin> }>;

export type Format = keyof typeof FORMATS;
