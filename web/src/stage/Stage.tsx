import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../timeline/player";
import { Canvas } from "./Canvas";
import { Screen } from "./screen";
import { Status } from "./Status";
import "./stage.css";

/** The element with the id `sentence` describes the canvas. */
export function Stage({ player }: { player: Player }): JSX.Element {
  const screen = useMemo(() => new Screen(player.reel.picture, false), [player]);
  const Overlay = useComputed(() => screen.shot.value?.painter.Overlay).value;
  // For tests and benchmarks. As signals, they change without rendering the stage again.
  const tick = useComputed(() => player.session.view.value?.moment.tick);
  const digest = useComputed(() => player.session.view.value?.moment.digest);
  return (
    <div class="stage" data-tick={tick} data-digest={digest}>
      <Canvas player={player} screen={screen} label="Stage" describedBy="sentence">
        {Overlay && <Overlay player={player} />}
      </Canvas>
      <Status player={player} />
    </div>
  );
}
