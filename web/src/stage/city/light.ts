import { mix, palette } from "../palette";
import { ramp } from "../shapes";
import type { CityScene } from "./town";

export const SUNRISE = 6.25;
export const SUNSET = 19;

/** The colour of a lit room. */
export const lamplight = mix(palette.yellow, palette.cream, 0.45);

export interface Light {
  /** Since midnight, with its fraction. */
  hour: number;
  /** From 0 by day to 1 by night. */
  night: number;
  /** From 0 to 1, when the sun is on the horizon. */
  glow: number;
  /** How far the dark theme dims everything. */
  tint: number;
}

export function lightOf({ frame, previous, blend, theme }: CityScene): Light {
  const hour = (frame.minute - (previous === frame ? 0 : 1 - blend)) / 60;
  const fromHorizon = Math.min(Math.abs(hour - SUNRISE), Math.abs(hour - SUNSET));
  return {
    hour,
    night: 1 - ramp(hour, SUNRISE - 1, SUNRISE + 0.75) + ramp(hour, SUNSET - 0.75, SUNSET + 1.25),
    glow: 1 - ramp(fromHorizon, 0.25, 2),
    tint: theme === "dark" ? 0.26 : 0,
  };
}

export const lampsAreOn = ({ night }: Light): boolean => night > 0.08;
