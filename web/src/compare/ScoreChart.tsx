import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Curve } from "../generated/Curve";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import type { Lineup } from "./lineup";

export const formatScore = (score: number): string =>
  score.toLocaleString("en", { maximumFractionDigits: 1, signDisplay: "negative" }).replace("-", "−");

/** A piece of a column's line. Each has its own dashes as well as its colour. */
export function Key({ place }: { place: number }): JSX.Element {
  return (
    <svg class="key" viewBox="0 0 22 4" aria-hidden="true">
      <path class={`curve curve-${place}`} d="M0 2H22" />
    </svg>
  );
}

/** Each mind's score over the whole run, with the tick on show. */
export function ScoreChart({ player: { session }, lineup }: { player: Player; lineup: Lineup }): JSX.Element {
  const standings = lineup.standings.value;
  const length = useComputed(() =>
    Math.max(1, session.view.value?.moment.length ?? 1, lineup.standings.value?.timeline.known ?? 1),
  );
  const now = useComputed(() => `M${session.target.value / length.value} 0V1`);
  const [curves, known] = [standings?.curves ?? [], standings?.timeline.known ?? 0];
  const scores = curves.flatMap(({ points }) => points.map(([, score]) => score));
  const [least, most] = [Math.floor(Math.min(0, ...scores)), Math.ceil(Math.max(1, ...scores))];
  const height = (score: number): number => (most - score) / (most - least);
  const steps = ({ points }: Curve): string =>
    points
      .map(
        ([tick, score], index) => (index === 0 ? "M0 " : `H${tick / length.value}V`) + String(height(score)),
      )
      .join("") + `H${known / length.value}`;
  const last = ({ points }: Curve): string => formatScore(points.at(-1)?.[1] ?? 0);
  return (
    <figure class="score-chart">
      <div class="scale" aria-hidden="true">
        <span>{formatScore(most)}</span>
        <span>{formatScore(least)}</span>
      </div>
      <svg class="plot" viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="Score over time">
        <path class="axis" d={`M0 0V1M0 ${height(0)}H1`} />
        {curves.map((curve) => (
          <path class={`curve curve-${curve.column}`} d={steps(curve)} />
        ))}
        <path class="now" d={now} />
      </svg>
      <figcaption>
        <small>Score at tick {formatTick(known)}</small>
        {curves.map((curve, index) => (
          <p>
            <Key place={curve.column} /> <span>{standings?.timeline.lanes[index]?.name}</span>{" "}
            <b>{last(curve)}</b>
          </p>
        ))}
      </figcaption>
    </figure>
  );
}
