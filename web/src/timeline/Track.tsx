import { useComputed, useSignal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { IconButton } from "../app/Icon";
import { Lazy } from "../app/Lazy";
import type { Lane } from "../generated/Lane";
import type { Mark } from "../generated/Mark";
import type { Stretch } from "../generated/Stretch";
import type { Timeline } from "../generated/Timeline";
import { formatTick, percent, phaseClass } from "./format";
import type { Player } from "./player";

/** As many as `lanes.css` has. */
const COLOURS = 8;
/** The share of the track within which the pointer picks out a mark. */
const REACH = 0.006;
/** The share within which one hot edit is taken to follow another. */
const BURST = 0.02;
/** In CSS pixels. The plans' lanes start folded if they would leave the panes less height than this. */
const [LANE_HEIGHT, ROOM_NEEDED] = [15, 740];
/** A stretch has a label only if its share of the window's width is this many CSS pixels. */
const LABEL_WIDTH = 60;

const loadGoals = (): Promise<typeof import("./Goals")> => import("./Goals");

/** The slider, over a mark for each happening, the lanes of each agent, and one of phases for each plan. */
export function Track({ player }: { player: Player }): JSX.Element {
  const { view, target } = player.session;
  const { timeline } = player.session.survey;
  const length = useComputed(() =>
    Math.max(view.value?.moment.length ?? 1, target.value, timeline.value?.known ?? 0),
  );
  const isOpen = useComputed(() => view.value !== null);
  const hover = useSignal<number | null>(null);
  const wantsPlans = useSignal<boolean | null>(null);
  const planCount = timeline.value?.plans.length ?? 0;
  const plans = useComputed(() => {
    const all = timeline.value?.plans ?? [];
    const fits = all.length <= 3 || innerHeight - all.length * LANE_HEIGHT >= ROOM_NEEDED;
    return (wantsPlans.value ?? (fits && innerWidth >= 860)) ? all : [];
  });
  // The lanes are drawn again only when they change, not at every tick.
  const lanes = useComputed(
    () =>
      timeline.value && (
        <Lanes player={player} timeline={timeline.value} plans={plans.value} length={length.value} />
      ),
  );

  const point = ({ currentTarget, clientX, pointerType }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    hover.value = pointerType === "touch" ? null : Math.min(1, Math.max(0, (clientX - left) / width));
  };
  return (
    <div class="timeline">
      {planCount > 0 && (
        <IconButton
          class={plans.value.length > 0 ? "fold open" : "fold"}
          icon="forward"
          label={plans.value.length > 0 ? "Hide the plans' lanes" : "Show a lane for each plan"}
          onClick={() => (wantsPlans.value = plans.value.length === 0)}
        />
      )}
      <div class="lane-names" aria-hidden="true">
        {timeline.value?.lanes.map(({ name, goals }) => (
          <>
            <span>{name}</span>
            {goals.length > 0 && <span class="of-plan">goal</span>}
          </>
        ))}
        {plans.value.map(({ name }) => (
          <span class="of-plan">{name}</span>
        ))}
      </div>
      <div class="track" onPointerMove={point} onPointerLeave={() => (hover.value = null)}>
        <div class="lanes" aria-hidden="true">
          {lanes.value ?? <div class="lane" />}
        </div>
        <StopMarks player={player} length={length.value} />
        <input
          type="range"
          aria-label="Timeline"
          disabled={!isOpen.value}
          min={0}
          max={length.value}
          value={target.value}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <div class="playhead" style={{ left: percent(target.value, length.value) }} />
        {hover.value !== null && (
          <div class="tip" style={{ left: percent(hover.value, 1), translate: `${-100 * hover.value}%` }}>
            {describe(timeline.value, Math.round(hover.value * length.value), length.value)}
          </div>
        )}
      </div>
      <div class="tick">
        <small>tick</small> {formatTick(target.value)}
        {timeline.value?.lanes.some(({ goals, spells }) => goals.length + spells.length > 0) && (
          <Lazy load={loadGoals}>{({ Key }) => <Key />}</Lazy>
        )}
      </div>
    </div>
  );
}

/** Stops at one tick share a mark, which has the number of the current one, or else of the first. */
function StopMarks({ player: { tour }, length }: { player: Player; length: number }): JSX.Element | null {
  const [stops, current] = [tour.stops.value, tour.stop.value];
  if (stops.length === 0) return null;
  const marked = (tick: number): unknown =>
    current?.tick === tick ? current : stops.find((each) => each.tick === tick);
  return (
    <div class="stop-marks" aria-hidden="true">
      {stops.map(
        (stop, index) =>
          stop.tick <= length &&
          marked(stop.tick) === stop && (
            <b class={stop === current ? "current" : ""} style={{ left: percent(stop.tick, length) }}>
              {index + 1}
            </b>
          ),
      )}
    </div>
  );
}

function Lanes({
  player,
  timeline,
  plans,
  length,
}: {
  player: Player;
  timeline: Timeline;
  plans: Lane[];
  length: number;
}): JSX.Element {
  const lane = ({ stretches, spells }: Lane, isPlan: boolean): JSX.Element => (
    <div class={isPlan ? "lane of-plan" : "lane"}>
      {stretches.map(({ tick, text, kind }, index) => {
        const ticks = (stretches[index + 1]?.tick ?? timeline.known) - tick;
        const style = { left: percent(tick, length), width: percent(ticks, length) };
        return (
          kind !== null && (
            <span class={isPlan ? phaseClass(text) : `kind-${kind % COLOURS}`} style={style}>
              {ticks / length > Math.max(0.06, LABEL_WIDTH / innerWidth) && <Label text={text} />}
            </span>
          )
        );
      })}
      {spells.map(({ tick, until, isWasted }) => (
        <span
          class={isWasted ? "thinking wasted" : "thinking"}
          style={{ left: percent(tick, length), width: percent(until - tick, length) }}
        />
      ))}
    </div>
  );
  return (
    <>
      <div class="marks">
        {sparse(timeline.marks, length).map(({ tick, isEdit }) => (
          <i class={isEdit ? "edit" : ""} style={{ left: percent(tick, length) }} />
        ))}
      </div>
      {timeline.lanes.map((each) => (
        <>
          {lane(each, false)}
          {each.goals.length > 0 && (
            <div class="goal-lane of-plan">
              <Lazy load={loadGoals}>
                {({ Goals }) => <Goals player={player} lane={each} known={timeline.known} length={length} />}
              </Lazy>
            </div>
          )}
        </>
      ))}
      {plans.map((each) => lane(each, true))}
    </>
  );
}

/** An action's objects show only if there is room for them all. */
function Label({ text }: { text: string }): JSX.Element {
  const [, name = text, objects] = /^\((\S+)( .*)?\)$/.exec(text) ?? [];
  return (
    <>
      <i>{name}</i>
      {objects && <i>{objects}</i>}
    </>
  );
}

/** A burst of typing gets one mark, at its end. */
function sparse(marks: Mark[], length: number): Mark[] {
  const edits = marks.filter(({ isEdit }) => isEdit);
  const isLast = ({ tick }: Mark, index: number): boolean =>
    (edits[index + 1]?.tick ?? Infinity) - tick > length * BURST;
  return [...marks.filter(({ isEdit }) => !isEdit), ...edits.filter(isLast)];
}

function describe(timeline: Timeline | null, tick: number, length: number): string {
  const marks = (timeline?.marks ?? []).filter((mark) => Math.abs(mark.tick - tick) <= length * REACH);
  const [mark] = marks.sort((one, other) => Math.abs(one.tick - tick) - Math.abs(other.tick - tick));
  if (mark) return `Tick ${mark.tick}: ${mark.text}`;
  if (!timeline || tick > timeline.known) return `Tick ${tick}`;
  const at = ({ stretches }: Lane): Stretch | undefined => stretches.findLast((each) => each.tick <= tick);
  const started = timeline.plans.filter((lane) => (at(lane)?.kind ?? null) !== null);
  const doing = (lane: Lane): string => {
    const [action, goal] = [at(lane), lane.goals.findLast((each) => each.tick <= tick)?.text];
    const spell = lane.spells.find((each) => each.tick <= tick && tick < each.until);
    const parts = [action?.kind === null ? undefined : action?.text, spell?.text].filter(Boolean);
    return `${lane.name}: ${parts.join(", ") || "idle"}${goal ? ` (${goal})` : ""}`;
  };
  const doings = [...timeline.lanes, ...started].map(doing);
  return [`Tick ${tick}`, ...doings].join(" · ");
}
