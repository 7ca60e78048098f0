import type { CSSProperties } from "preact";
import { liveryOf } from "../stage/scene/costumes";

/** The stage's colour, for marks that stand beside words. No team, or one below 0, is grey. */
export const ofTeam = (team: number | null): CSSProperties => ({
  "--team": team === null || team < 0 ? "var(--edge)" : liveryOf(team).colour,
});
