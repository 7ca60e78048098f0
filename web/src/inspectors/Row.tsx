import type { ComponentChildren, JSX, CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../app/Icon";
import type { Lines } from "../generated/Lines";
import type { Progress } from "../generated/Progress";
import type { Player } from "../timeline/player";

export const progressIcons: Record<Progress, IconName> = { done: "check", current: "play", ahead: "ring" };

/** Deeper rows are indented no further. */
const MOST_INDENTS = 8;

export const indent = (depth: number): CSSProperties => ({ "--depth": Math.min(depth, MOST_INDENTS) });

interface Props {
  player: Player;
  lines: Lines;
  icon: IconName;
  /** A word for the icon, and the row's class. */
  state: string;
  isCurrent: boolean;
  /** Keeps the row in sight as it becomes the current one. */
  follows?: boolean;
  depth?: number;
  title?: string;
  /** For a row that opens when picked. */
  isOpen?: boolean;
  onPick?: () => void;
  children: ComponentChildren;
}

/** A line of an inspector, which lights its source when picked. */
export function Row({
  player,
  lines,
  icon,
  state,
  isCurrent,
  follows,
  depth = 0,
  title,
  isOpen,
  onPick,
  children,
}: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const isBeingRead = player.isPlaying.peek() && button.current?.closest(".scrolls:hover");
    if (follows && isCurrent && !isBeingRead) keepInSight(button.current);
  }, [isCurrent]);
  return (
    <button
      ref={button}
      type="button"
      class={`row ${state}`}
      style={indent(depth)}
      title={title}
      aria-current={isCurrent}
      aria-expanded={isOpen}
      onClick={() => {
        player.pointAt(lines);
        onPick?.();
      }}
    >
      <Icon name={icon} />
      <span class="unseen">{state}: </span>
      {children}
    </button>
  );
}

/** Unlike `scrollIntoView`, it never scrolls the page around a frame. */
export function keepInSight(element: HTMLElement | null): void {
  const scroller = element?.closest(".scrolls");
  if (!element || !scroller) return;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const margin = Math.min(48, outer.height / 4);
  scroller.scrollTop +=
    Math.min(0, inner.top - outer.top - margin) || Math.max(0, inner.bottom - outer.bottom + margin);
}
