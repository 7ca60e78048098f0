import { useSignal } from "@preact/signals";
import type { CSSProperties, ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import type { Player } from "../../timeline/player";
import { useFollowing } from "./following";

/** Left and right together, in ems. */
const BORDERS = 0.7;

interface Props {
  label: string;
  /** In ems. The type grows until the drawing fills its frame. */
  width: number;
  height: number;
  /** SVG, in the same ems. */
  wires: ComponentChildren;
  /** What is marked `data-focus` is brought into sight whenever this changes. */
  moment: unknown;
  /** The share of the spare width that is kept to the right of that. */
  ahead: number;
  /** Hears how wide a drawing can be without scrolling. While it is shrunk to fit, there is no limit. */
  onRoom?: (ems: number) => void;
  /** What stands in the line below. */
  legend: ComponentChildren;
  children: ComponentChildren;
}

/** Buttons over a drawing of their edges. */
export function Drawing({
  label,
  width,
  height,
  wires,
  moment,
  ahead,
  onRoom,
  legend,
  children,
}: Props): JSX.Element {
  const fits = useSignal(false);
  const frame = useFollowing(
    (frame) => {
      onRoom?.(
        fits.value ? Infinity : frame.clientWidth / parseFloat(getComputedStyle(frame).fontSize) - BORDERS,
      );
      follow(frame, ahead);
    },
    [moment, fits.value, width],
  );
  return (
    <>
      <div ref={frame} class="drawing scrolls steps" role="group" aria-label={label} onKeyDown={walk}>
        <div
          class={fits.value ? "whole" : ""}
          data-figure={label}
          style={{ "--width": width, "--height": height }}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {wires}
          </svg>
          {children}
        </div>
      </div>
      <p class="key">
        {legend}
        <button
          type="button"
          title="Shrink the drawing, to see more of it"
          aria-pressed={fits.value}
          onClick={() => (fits.value = !fits.value)}
        >
          Fit
        </button>
      </p>
    </>
  );
}

/** Scrolls no further than it must, and leaves room on the left for where an edge comes from. */
function follow(frame: HTMLElement, ahead: number): void {
  const inner = frame.querySelector("[data-focus]")?.getBoundingClientRect();
  if (!inner) return;
  const outer = frame.getBoundingClientRect();
  const [across, down] = [
    Math.max(0, outer.width - inner.width),
    Math.max(0, outer.height - inner.height) / 3,
  ];
  frame.scrollBy(
    Math.min(0, inner.left - outer.left - across * (0.7 - ahead)) ||
      Math.max(0, inner.right - outer.right + across * ahead),
    Math.min(0, inner.top - outer.top - down) || Math.max(0, inner.bottom - outer.bottom + down),
  );
}

/** ↓ and ↑ go from button to button, since ← and → step. */
export function walk(event: TargetedKeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.findIndex((button) => button === event.target) + by]?.focus();
}

export function box({ x, y, width, height }: Record<"x" | "y" | "width" | "height", number>): CSSProperties {
  return { left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` };
}

/** Picks something, or lets go of it. Of two searches side by side, `lane` says in which. */
export function pick(player: Player, id: number, lane?: number): void {
  player.stepper.adjust((look) => ({ lane, picked: look.picked === id && look.lane === lane ? null : id }));
}
