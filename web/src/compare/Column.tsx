import { computed, type Signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import { withCode } from "../app/Told";
import { FEWEST_COMPARED } from "../app/view";
import { OpenLink } from "../embed/OpenLink";
import type { Diagnostic } from "../generated/Diagnostic";
import { turnTo } from "../minds/choosing";
import { rosterOf, seatOf } from "../minds/roster";
import type { Camera } from "../stage/camera";
import { Canvas } from "../stage/Canvas";
import { Screen } from "../stage/screen";
import type { Player } from "../timeline/player";
import type { Lineup } from "./lineup";
import { formatScore, Key } from "./ScoreChart";

interface Props {
  player: Player;
  lineup: Lineup;
  camera: Signal<Camera>;
  /** As the address has it, which may be loosely. */
  mind: string;
  place: number;
}

/** One mind's name, score, stage and sentence. */
export function Column({ player, lineup, camera, mind, place }: Props): JSX.Element {
  const { session, layout } = player;
  // What changes at every tick is given to the page as signals, so that the column is not rendered again.
  const { screen, title, obstacle, score, sentence, digest } = useMemo(() => {
    const glimpse = computed(() => lineup.glimpse(mind, session.view.value?.moment));
    const sight = computed(() => glimpse.value?.sight);
    const picture = computed(() => lineup.picture(mind));
    return {
      screen: new Screen(picture, false, camera),
      title: computed(() => glimpse.value?.mind ?? mind),
      obstacle: computed(() => JSON.stringify(glimpse.value?.obstacle ?? null)),
      score: computed(() => (sight.value ? formatScore(sight.value.score) : "–")),
      sentence: computed(() => sight.value?.sentence ?? ""),
      digest: computed(() => sight.value?.digest),
    };
  }, [lineup, mind]);
  const [name, fault] = [title.value, JSON.parse(obstacle.value) as Diagnostic | null];
  const [source, compared] = [rosterOf(session), layout.compared.value];
  const seat = useComputed(() => source.value && seatOf(session, source.value)).value;
  const names = source.value?.minds.map((each) => each.name) ?? [];
  const isCrowd = source.value !== null && source.value.seats.length > 1 && !source.value.hasSides;
  // A mind that has a column already changes places with this one.
  const choose = (other: string): void => {
    layout.compared.value = compared.map((each) => (each === mind ? other : each === other ? mind : each));
  };
  return (
    <section class="column" aria-label={name} data-digest={digest}>
      <header>
        <Key place={place} />
        <select
          aria-label={`Mind ${place + 1}`}
          value={name}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {(names.includes(name) ? names : [name, ...names]).map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
        <p class="score">
          <small>{isCrowd ? "mean score" : "score"}</small> <b>{score}</b>
        </p>
        {seat &&
          names.includes(name) &&
          (layout.isEmbed ? (
            <OpenLink player={player} mind={name} />
          ) : (
            <button
              type="button"
              aria-label={`Inspect ${name}`}
              title={`Inspect ${name} at this tick`}
              onClick={() => void turnTo(player, seat.agent, name)}
            >
              <Icon name="inspector" />
              <span class="label">Inspect</span>
            </button>
          ))}
        {compared.length > FEWEST_COMPARED && !layout.isEmbed && (
          <IconButton
            icon="close"
            label={`Leave out ${name}`}
            onClick={() => (layout.compared.value = compared.toSpliced(place, 1))}
          />
        )}
      </header>
      {fault ? (
        <div class="obstacle" role="alert">
          <strong>This mind cannot play: {withCode(fault.message)}</strong>
          <span>{withCode(fault.hint)}</span>
          {fault.location && <small>{`${fault.location.file}:${fault.location.line}`}</small>}
        </div>
      ) : (
        <>
          <div class="stage">
            <Canvas
              key={mind}
              player={player}
              screen={screen}
              label={`Stage of ${name}`}
              describedBy={`sentence-${place}`}
            />
          </div>
          <p
            id={`sentence-${place}`}
            class="sentence"
            title={sentence}
            aria-live={player.isPlaying.value ? "off" : "polite"}
          >
            <span class="unseen">{name}: </span>
            {sentence}
          </p>
        </>
      )}
    </section>
  );
}
