import type { ArenaStanding } from "../../generated/ArenaStanding";
import type { Estimate } from "../../reports/IntervalChart";
import { linearScale, logScale, type Scale } from "../../reports/scale";
import { decimal, percent, units } from "../words";

/** Something to chart about an entry. */
export interface Measure {
  name: string;
  title: string;
  of: (standing: ArenaStanding) => Estimate;
  scale: (values: number[]) => Scale;
  /** Where neither side is ahead. */
  even?: number;
}

export const shares = (): Scale => linearScale([0, 1], percent);

export const POINTS: Measure = {
  name: "Points",
  title: "Share of the points",
  of: ({ points, pointsInterval }) => ({ value: points, interval: pointsInterval, text: percent(points) }),
  scale: shares,
  even: 0.5,
};

export const REWARD: Measure = {
  name: "Reward",
  title: "Mean reward",
  of: ({ reward }) => ({ value: reward, text: decimal(reward) }),
  scale: (values) => linearScale([0, ...values], (value) => String(value).replace("-", "−")),
};

export const IDLE: Measure = {
  name: "Idle",
  title: "Share of the ticks spent idle",
  of: ({ idle }) => ({ value: idle, text: percent(idle) }),
  scale: shares,
};

export const EFFORT: Measure = {
  name: "Work",
  title: "Work units a tick, on a logarithmic scale",
  of: ({ unitsPerTick }) => ({ value: unitsPerTick, text: units(unitsPerTick) }),
  scale: logScale,
};

export const MEASURES = [POINTS, REWARD, IDLE, EFFORT];
