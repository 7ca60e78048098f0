import { useComputed, useSignal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import type { Timeline } from "../generated/Timeline";
import { formatTick } from "./format";
import type { Player } from "./player";

/** As many as `timeline.css` has. */
const COLOURS = 8;
/** The share of the track within which the pointer picks out a mark. */
const REACH = 0.006;

/** The slider, over a lane of actions for each agent and a mark for each happening. */
export function Track({ player }: { player: Player }): JSX.Element {
  const { view, target } = player.session;
  const { timeline } = player.session.survey;
  const length = useComputed(() => Math.max(view.value?.moment.length ?? 1, target.value));
  const agents = useComputed(() => view.value?.outline.agents ?? []);
  const hover = useSignal<number | null>(null);
  // The lanes are drawn again only when they change, not at every tick.
  const lanes = useComputed(
    () => timeline.value && <Lanes timeline={timeline.value} length={length.value} />,
  );

  const point = ({ currentTarget, clientX, pointerType }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    hover.value = pointerType === "touch" ? null : Math.min(1, Math.max(0, (clientX - left) / width));
  };
  return (
    <div class="timeline">
      <div class="lane-names" aria-hidden="true">
        {timeline.value?.lanes.map(({ agent }) => (
          <span>{agents.value[agent]}</span>
        ))}
      </div>
      <div class="track" onPointerMove={point} onPointerLeave={() => (hover.value = null)}>
        <div class="lanes" aria-hidden="true">
          {lanes.value ?? <div class="lane" />}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          disabled={agents.value.length === 0}
          min={0}
          max={length.value}
          value={target.value}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <div class="playhead" style={{ left: percent(target.value, length.value) }} />
        {hover.value !== null && (
          <div class="tip" style={{ left: percent(hover.value, 1), translate: `${-100 * hover.value}%` }}>
            {describe(timeline.value, Math.round(hover.value * length.value), length.value, agents.value)}
          </div>
        )}
      </div>
      <div class="tick">
        <small>tick</small> {formatTick(target.value)}
      </div>
    </div>
  );
}

function Lanes({ timeline, length }: { timeline: Timeline; length: number }): JSX.Element {
  return (
    <>
      <div class="marks">
        {timeline.marks.map(({ tick }) => (
          <i style={{ left: percent(tick, length) }} />
        ))}
      </div>
      {timeline.lanes.map(({ stretches }) => (
        <div class="lane">
          {stretches.map(({ tick, text, kind }, index) => {
            const ticks = (stretches[index + 1]?.tick ?? timeline.known) - tick;
            const style = { left: percent(tick, length), width: percent(ticks, length) };
            return (
              kind !== null && (
                <span class={`kind-${kind % COLOURS}`} style={style}>
                  {ticks / length > 0.06 && text}
                </span>
              )
            );
          })}
        </div>
      ))}
    </>
  );
}

function describe(timeline: Timeline | null, tick: number, length: number, agents: string[]): string {
  const marks = (timeline?.marks ?? []).filter((mark) => Math.abs(mark.tick - tick) <= length * REACH);
  const [mark] = marks.sort((one, other) => Math.abs(one.tick - tick) - Math.abs(other.tick - tick));
  if (mark) return `Tick ${mark.tick}: ${mark.text}`;
  const doings = (timeline && tick <= timeline.known ? timeline.lanes : []).map(({ agent, stretches }) => {
    return `${agents[agent] ?? ""}: ${stretches.findLast((each) => each.tick <= tick)?.text ?? "idle"}`;
  });
  return [`Tick ${tick}`, ...doings].join(" · ");
}

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
