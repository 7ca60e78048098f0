import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import type { Player } from "../timeline/player";
import { MOST_ZOOM } from "./camera";
import { Gestures } from "./gestures";
import type { Screen } from "./screen";

interface Props {
  player: Player;
  screen: Screen;
  label: string;
  /** The id of the sentence. */
  describedBy: string;
  /** What lies over the picture. */
  children?: ComponentChildren;
}

/** A screen's picture, which takes gestures and zooms. It fills the `.stage` around it. */
export function Canvas({ player, screen, label, describedBy, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const gestures = useMemo(() => new Gestures(screen, player), [screen]);
  useLayoutEffect(() => (canvas.current ? screen.attach(canvas.current) : undefined), [screen]);
  const isZoomable = useComputed(() => screen.shot.value?.painter.zoomable ?? false).value;
  // A run that plays would keep a screen reader talking, so the note is read when it stands still.
  const note = useComputed(() => {
    const shot = screen.focus.value === null || player.isPlaying.value ? null : screen.shot.value;
    return shot?.painter.notes?.({ ...shot.scene, blend: 1 })[shot.scene.focus ?? -1] ?? "";
  });
  const { zoom } = screen.camera.value;
  return (
    <>
      <canvas
        ref={canvas}
        class={zoom > 1 ? "pans" : ""}
        role="img"
        aria-label={label}
        aria-describedby={describedBy}
        tabIndex={0}
        onPointerDown={(event) => gestures.down(event, event.currentTarget)}
        onPointerMove={(event) => gestures.move(event)}
        onPointerUp={(event) => gestures.up(event)}
        onPointerCancel={(event) => gestures.up(event)}
        onPointerLeave={() => (screen.pointer.value = null)}
        onWheel={(event) => gestures.wheel(event)}
        onKeyDown={(event) => gestures.key(event)}
      />
      <p class="unseen note" aria-live="polite">
        {note}
      </p>
      {children}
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
    </>
  );
}
