import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon, type IconName } from "../app/Icon";
import type { StoryKind } from "../generated/StoryKind";
import type { StoryLine } from "../generated/StoryLine";
import type { TeamPlan } from "../generated/TeamPlan";
import { keepInSight } from "../inspectors/Row";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import { ofTeam } from "./teams";

const icons: Record<StoryKind, IconName> = {
  move: "forward",
  deed: "dot",
  disturbance: "bolt",
  setback: "close",
  ending: "flag",
};

interface Props {
  player: Player;
  /** Up to the tick on show. */
  told: StoryLine[];
  teams: TeamPlan[];
}

/** Lines that were told stay after going back in the same run, so that they lead forwards again. */
export function Story({ player, told, teams }: Props): JSX.Element {
  const { view, scenario } = player.session;
  const [list, now] = [useRef<HTMLOListElement>(null), view.value?.moment.tick ?? 0];
  const seen = useMemo(() => ({ lines: told }), [view.value?.outline, scenario.value.inputs]);
  seen.lines = [...told, ...seen.lines.filter(({ tick }) => tick > now)];
  useLayoutEffect(() => {
    const follow = (): void => {
      const isBeingRead = player.isPlaying.peek() && list.current?.closest(".scrolls:hover");
      if (!isBeingRead) keepInSight(list.current?.querySelector('[aria-current="true"]') ?? null);
    };
    follow();
    // The lines move when the pane or the type changes size, as in Present.
    const observer = new ResizeObserver(follow);
    if (list.current?.parentElement) observer.observe(list.current.parentElement);
    return () => observer.disconnect();
  }, [told.at(-1)?.tick]);
  if (seen.lines.length === 0) return <p class="empty">Nothing has happened yet.</p>;
  const teamOf = (agent: number | null): number =>
    teams.findIndex(({ lanes }) => lanes.some((lane) => lane.agent === agent));
  return (
    <ol ref={list} class="story" aria-label="Story">
      {seen.lines.map(({ tick, kind, agent, text }, index) => (
        <li>
          <button
            type="button"
            class={`${kind} ${tick > now ? "later" : ""}`}
            style={ofTeam(teamOf(agent))}
            aria-current={index === told.length - 1}
            onClick={() => player.seek(tick)}
          >
            <Icon name={icons[kind]} />
            <span>{text}</span>
            <small>
              <span class="unseen">Tick </span>
              {formatTick(tick)}
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}
