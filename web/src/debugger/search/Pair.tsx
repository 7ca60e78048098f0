import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { SearchLane } from "../../generated/SearchLane";
import type { SearchPair } from "../../generated/SearchPair";
import type { Player } from "../../timeline/player";
import { Nodes } from "./Nodes";
import { Overview, outline } from "./Overview";
import { PlanningGraph } from "./PlanningGraph";
import "./pair.css";

const KEY = { open: "open", closed: "closed", out: "ruled out", goal: "goal" } as const;

/** Two searches on one problem, under one slider. */
export function Pair({ player, pair: { lanes } }: { player: Player; pair: SearchPair }): JSX.Element {
  const isClose = useSignal(false);
  const hasTrees = lanes.some(({ picture }) => picture?.kind === "graph");
  return (
    <div class="searching pair" data-figure="Both searches">
      {lanes.map(({ picture, ...counts }, lane) => (
        <section class="main" aria-label={`${lane === 0 ? "First" : "Second"} search`}>
          <Heading {...counts} />
          {picture?.kind === "levels" && <PlanningGraph {...{ player, lane }} levels={picture} />}
          {picture?.kind === "graph" &&
            (isClose.value ? <Nodes {...{ player, lane }} graph={picture} /> : <Overview graph={picture} />)}
        </section>
      ))}
      {hasTrees && (
        <p class="key">
          {!isClose.value &&
            (["open", "closed", "out", "goal"] as const).map((shape) => (
              <span class="overview">
                <svg viewBox="-8 -8 16 16" aria-hidden="true">
                  <path class={shape} d={outline(shape, 0, 0, 5.5)} />
                </svg>
                {KEY[shape]}
              </span>
            ))}
          <button
            type="button"
            title="Draw each node with its action, g and h"
            aria-pressed={isClose.value}
            onClick={() => (isClose.value = !isClose.value)}
          >
            Close up
          </button>
        </p>
      )}
    </div>
  );
}

function Heading({
  title,
  sentence,
  expanded,
  generated,
  open,
  cost,
}: Omit<SearchLane, "picture">): JSX.Element {
  const counters = { expanded, generated, open, "plan cost": cost };
  return (
    <header>
      <h2>{title}</h2>
      <dl>
        {Object.entries(counters).map(([name, value]) => (
          <div class={name === "plan cost" && value !== null ? "found" : ""}>
            <dt>{name}</dt>
            <dd>{typeof value === "number" ? value.toLocaleString("en") : (value ?? "–")}</dd>
          </div>
        ))}
      </dl>
      <p title={sentence}>{sentence}</p>
    </header>
  );
}
