import { signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fitted } from "../stage/camera";
import { Controls } from "../stage/Controls";
import { Status } from "../stage/Status";
import type { Player } from "../timeline/player";
import { Column } from "./Column";
import { Lineup } from "./lineup";
import { Partings } from "./Partings";
import { ScoreChart } from "./ScoreChart";
import { Terms } from "./Terms";
import "./compare.css";

/** Two or three minds side by side, on one seed and one log of inputs, under the player's timeline. */
export function Compare({ player }: { player: Player }): JSX.Element | null {
  const [lineup, setLineup] = useState<Lineup | null>(null);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const made = new Lineup(player);
    setLineup(made);
    return () => {
      made.close();
      if (section.current?.contains(document.activeElement))
        document.querySelector<HTMLElement>(".mind-switch > button")?.focus();
    };
  }, [player]);
  // The buttons that add a column or leave one out go when they are pressed.
  const minds = player.layout.compared.value;
  useLayoutEffect(() => {
    if (document.activeElement === document.body && !player.layout.isEmbed)
      section.current?.focus({ preventScroll: true });
  }, [minds.length]);
  /** The columns pan and zoom together. */
  const camera = useMemo(() => signal(fitted), [player]);
  const tick = useComputed(() => player.session.view.value?.moment.tick);
  return (
    lineup && (
      <section ref={section} tabIndex={-1} class="compare" aria-label="Minds side by side" data-tick={tick}>
        <Terms player={player} />
        <div class="columns">
          {minds.map((mind, place) => (
            <Column key={place} {...{ player, lineup, camera, mind, place }} />
          ))}
          <div class="stage over">
            <Status player={player} />
          </div>
        </div>
        <div class="findings">
          <Partings player={player} lineup={lineup} />
          <ScoreChart player={player} lineup={lineup} />
        </div>
        {!player.layout.isEmbed && <Controls player={player} />}
      </section>
    )
  );
}
