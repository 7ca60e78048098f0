import type { Frame } from "../generated/Frame";
import type { Scenery } from "../generated/Scenery";
import { blankPainter } from "./blank";
import { cityPainter } from "./city";
import { dogPainter } from "./dog";
import type { Painter } from "./painter";
import { spyPainter } from "./spy";

/** A painter is only ever given the scenery and the frames of its own world. */
export type AnyPainter = Painter<Scenery["data"], Frame, unknown>;

export const painters: Record<Scenery["world"], AnyPainter> = {
  dog: dogPainter,
  spy: spyPainter,
  city: cityPainter,
  blank: blankPainter,
};
