import type { CSSProperties } from "preact";
import { palette } from "../stage/palette";

const COLOURS = [palette.blue, palette.red, palette.yellow, palette.violet, palette.teal, palette.orange];

/** For marks that stand beside words, never for the words. */
export const ofTeam = (team: number | null | undefined): CSSProperties => ({
  "--team": COLOURS[(team ?? NaN) % COLOURS.length] ?? "var(--edge)",
});
