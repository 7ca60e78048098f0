// What only a planner's lane has. A stage in a slide never downloads it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { openSearch } from "../app/posing";
import type { Lane } from "../generated/Lane";
import type { SearchKind } from "../generated/SearchKind";
import type { SearchMark } from "../generated/SearchMark";
import { percent } from "./format";
import type { Player } from "./player";
import "./goals.css";

/** Each has a shape of its own, on a grid of 12. */
const KINDS: Record<SearchKind, { name: string; path: string }> = {
  planned: { name: "Found a plan", path: "M6 4a2.2 2.2 0 1 0 .01 0z" },
  replanned: { name: "Replanned", path: "M6 2l4 7.5H2z" },
  dropped: { name: "Dropped a search", path: "M2.5 2.5l7 7M9.5 2.5l-7 7" },
  failed: { name: "Found no plan", path: "M2.7 2.7h6.6v6.6H2.7V2.7" },
  routine: { name: "Thought again", path: "M6 4.5v3" },
};
/** A goal is named only where it has this share of the track to itself, and `goals.css` finds that enough. */
const LABEL_SHARE = 0.025;

function Glyph({ kind }: { kind: SearchKind }): JSX.Element {
  return (
    <svg class={`glyph ${kind}`} viewBox="0 0 12 12" aria-hidden="true">
      <path d={KINDS[kind].path} />
    </svg>
  );
}

interface Props {
  player: Player;
  lane: Lane;
  known: number;
  length: number;
}

/** The goal that an agent pursues, and a mark where each search ends. */
export function Goals({ player, lane: { agent, goals, searches }, known, length }: Props): JSX.Element {
  const pointed = useSignal<string | null>(null);
  const obstacles = searches.filter(({ kind }) => kind !== "routine").map(({ tick }) => tick);
  return (
    <>
      {goals.map(({ tick, text, kind }, index) => {
        const until = goals[index + 1]?.tick ?? known;
        const [from, to] = widestGap([tick, ...obstacles.filter((at) => at > tick && at < until), until]);
        return (
          kind !== null && (
            <>
              <u style={{ left: percent(tick, length), width: percent(until - tick, length) }} />
              {(to - from) / length > LABEL_SHARE && (
                <small style={{ left: percent(from, length), width: percent(to - from, length) }}>
                  <span>{text}</span>
                </small>
              )}
            </>
          )
        );
      })}
      {searches.map((mark) => (
        <div
          class="search-mark"
          data-kind={mark.kind}
          data-tick={mark.tick}
          style={{ left: percent(mark.tick, length) }}
          onPointerEnter={() => (pointed.value = mark.id.join())}
          onPointerLeave={() => (pointed.value = null)}
          onClick={() => {
            player.select(agent);
            player.seek(mark.tick);
          }}
        >
          <Glyph kind={mark.kind} />
          {pointed.value === mark.id.join() && (
            <Card {...{ player, agent, mark }} share={mark.tick / length} />
          )}
        </div>
      ))}
    </>
  );
}

function widestGap(ticks: number[]): [number, number] {
  const gaps = ticks.slice(1).map((to, index): [number, number] => [ticks[index] ?? to, to]);
  return gaps.reduce((best, gap) => (gap[1] - gap[0] > best[1] - best[0] ? gap : best));
}

interface CardProps {
  player: Player;
  agent: number;
  mark: SearchMark;
  /** How far along the track its mark is. */
  share: number;
}

/** For a pointer. The inspector tells a keyboard's user the same, and has the same button. */
function Card({ player, agent, mark, share }: CardProps): JSX.Element {
  const open = (event: Event): void => {
    event.stopPropagation();
    void openSearch(player, agent, mark.id);
  };
  return (
    <div class="search-card" style={{ "--share": share }}>
      <strong>
        {KINDS[mark.kind].name} at tick {mark.tick}
      </strong>
      <p>
        {mark.why} {mark.outcome}
      </p>
      <button type="button" class="outlined" tabIndex={-1} onClick={open}>
        Open this problem
      </button>
    </div>
  );
}

export function Key(): JSX.Element {
  const bars = [
    ["kind-0", "Acting, a colour for each action"],
    ["thinking", "Thinking"],
    ["thinking wasted", "Thinking that led to no plan"],
    ["", "Idle"],
  ];
  return (
    <>
      <button type="button" class="link" popovertarget="lane-key" aria-label="Key to the timeline">
        Key
      </button>
      <ul id="lane-key" popover="auto" aria-label="Key to the timeline">
        {bars.map(([look, name]) => (
          <li>
            <div class="lane">{look && <span class={look} />}</div>
            {name}
          </li>
        ))}
        <li>
          <div class="goal-lane">
            <u />
          </div>
          The goal pursued
        </li>
        {Object.entries(KINDS).map(([kind, { name }]) => (
          <li>
            <Glyph kind={kind as SearchKind} />
            {name}
          </li>
        ))}
        <li class="hint">Point at a mark to see why, and to open its problem.</li>
      </ul>
    </>
  );
}
