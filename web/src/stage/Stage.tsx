import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import type { Player } from "../timeline/player";
import { MOST_ZOOM } from "./camera";
import { Gestures } from "./gestures";
import { Screen } from "./screen";
import { Status } from "./Status";
import "./stage.css";

/** The element with the id `sentence` describes the canvas. */
export function Stage({ player }: { player: Player }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useMemo(() => new Screen(player.reel.picture, false), [player]);
  const gestures = useMemo(() => new Gestures(screen, player), [screen]);
  useLayoutEffect(() => (canvas.current ? screen.attach(canvas.current) : undefined), [screen]);
  const isZoomable = useComputed(() => screen.shot.value?.painter.zoomable ?? false).value;
  const Overlay = useComputed(() => screen.shot.value?.painter.Overlay).value;
  // For tests and benchmarks. As signals, they change without rendering the stage again.
  const tick = useComputed(() => player.session.view.value?.moment.tick);
  const digest = useComputed(() => player.session.view.value?.moment.digest);
  const { zoom } = screen.camera.value;

  return (
    <div class="stage" data-tick={tick} data-digest={digest}>
      <canvas
        ref={canvas}
        class={zoom > 1 ? "pans" : ""}
        role="img"
        aria-label="Stage"
        aria-describedby="sentence"
        tabIndex={0}
        onPointerDown={(event) => gestures.down(event, event.currentTarget)}
        onPointerMove={(event) => gestures.move(event)}
        onPointerUp={(event) => gestures.up(event)}
        onPointerCancel={(event) => gestures.up(event)}
        onPointerLeave={() => (screen.pointer.value = null)}
        onWheel={(event) => gestures.wheel(event)}
        onKeyDown={(event) => gestures.key(event)}
      />
      {Overlay && <Overlay player={player} />}
      {isZoomable && (
        <div class="zoom">
          <IconButton
            icon="minus"
            label="Zoom out"
            disabled={zoom <= 1}
            onClick={() => screen.move(1 / 1.6)}
          />
          <IconButton
            icon="plus"
            label="Zoom in"
            disabled={zoom >= MOST_ZOOM}
            onClick={() => screen.move(1.6)}
          />
        </div>
      )}
      <Status player={player} />
    </div>
  );
}
