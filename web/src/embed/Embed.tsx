import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../app/Icon";
import { Lazy } from "../app/Lazy";
import { isStageOnly } from "../app/view";
import { Sentence } from "../inspectors/Sentence";
import { Stage } from "../stage/Stage";
import { Switches } from "../stage/Switches";
import type { Player } from "../timeline/player";
import { Keys, Transport } from "../timeline/Transport";
import { OpenLink } from "./OpenLink";
import "./embed.css";

/** The panes that the address names, for a frame in a slide or a course page. It saves nothing. */
export function Embed({ player }: { player: Player }): JSX.Element {
  const { session, tour, layout } = player;
  const { opened } = layout;
  const title = useComputed(() => session.view.value?.outline.title).value ?? "";
  /** The inspector starts with the sentence. */
  const hasInspector = useSignal(false);
  const isComparing = layout.compared.value.length > 0;
  const stepsInside = !isStageOnly(opened) && !isComparing;
  return (
    <main class="embed" aria-label={title || "Planarium"}>
      <h1 class="unseen">{title || "Planarium"}</h1>
      {isComparing && (
        <Lazy load={() => import("../compare/Compare")}>{({ Compare }) => <Compare player={player} />}</Lazy>
      )}
      {!isStageOnly(opened) ? (
        <Lazy load={() => import("./Panes")}>
          {({ Panes }) => <Panes player={player} hasInspector={hasInspector} />}
        </Lazy>
      ) : (
        <>
          <Stage player={player} />
          <Switches session={session} />
        </>
      )}
      <div class="foot">
        {!hasInspector.value && !isComparing && <Sentence player={player} />}
        {tour.count.value > 0 && (
          <Lazy load={() => import("../stops/Caption")}>{({ Caption }) => <Caption tour={tour} />}</Lazy>
        )}
        {opened.timeline ? <Transport {...{ player, stepsInside }} /> : <Keys {...{ player, stepsInside }} />}
        <div class="tools">
          {!opened.timeline && <PlayButton player={player} />}
          {opened.editable && <Reset player={player} />}
          <OpenLink player={player} />
        </div>
      </div>
    </main>
  );
}

/** What moves by itself can always be paused. */
function PlayButton({ player }: { player: Player }): JSX.Element {
  const [icon, label] = player.isPlaying.value ? (["pause", "Pause"] as const) : (["play", "Play"] as const);
  return <IconButton icon={icon} label={label} shortcut="Space" onClick={() => player.toggle()} />;
}

/** Drops the reader's edits and what they did on the stage. */
function Reset({ player }: { player: Player }): JSX.Element {
  const [{ session, tour }, { link }] = [player, player.arrival];
  const reset = (): void => {
    session.rearrange(link.scenario);
    if (!tour.go(tour.index.peek() ?? -1)) player.seek(link.tick ?? 0);
  };
  return <IconButton icon="undo" label="Reset" labelled onClick={reset} />;
}
