import type { Signal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { clamp } from "../stage/shapes";

const [LEAST, MOST] = [15, 45];

interface Props {
  label: string;
  /** The width of the pane, in percent of the window's. */
  share: Signal<number>;
  side: "left" | "right";
}

export function Splitter({ label, share, side }: Props): JSX.Element {
  const resize = (percent: number): void => void (share.value = clamp(percent, LEAST, MOST));
  const drag = ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>): void => {
    const fromLeft = (100 * clientX) / innerWidth;
    if (currentTarget.hasPointerCapture(pointerId)) resize(side === "left" ? fromLeft : 100 - fromLeft);
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -2, ArrowRight: 2 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    resize(share.value + (side === "left" ? by : -by));
  };
  return (
    <div
      class="splitter"
      role="separator"
      aria-label={label}
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(share.value)}
      tabIndex={0}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
