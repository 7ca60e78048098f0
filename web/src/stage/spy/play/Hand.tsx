import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../app/Icon";
import type { SpyDirection } from "../../../generated/SpyDirection";
import type { SpyFrame } from "../../../generated/SpyFrame";
import type { SpyInput } from "../../../generated/SpyInput";
import type { Player } from "../../../timeline/player";
import { isTaken } from "../../../timeline/shortcuts";
import { Sprite } from "../Sprite";
import { buttonsOf, situation } from "./words";
import "./hand.css";

const DIRECTIONS: Partial<Record<string, SpyDirection>> = {
  ARROWLEFT: "left",
  ARROWRIGHT: "right",
  ARROWUP: "up",
  ARROWDOWN: "down",
  A: "left",
  D: "right",
  W: "up",
  S: "down",
};

/** Ahead of the page's own shortcuts. Returns what stops it again. */
function listen(player: Player, stage: Element): () => void {
  const { session } = player;
  let lastTick = -1;
  const listener = (event: KeyboardEvent): void => {
    const [key, frame] = [event.key.toUpperCase(), session.view.peek()?.moment.frame as SpyFrame];
    const isHere = event.target === document.body || stage.contains(event.target as Node);
    // Letters work from the transport too, so that unpausing by mouse does not lose them.
    const isNear = key.length === 1 && (event.target as Element).closest(".transport, .foot") !== null;
    if (!(isHere || isNear) || isTaken(event)) return;
    const [go, button] = [DIRECTIONS[key], buttonsOf(frame).find((each) => each.key === key)];
    const input: SpyInput | undefined = go ? { go } : button && { do: button.action };
    if (!input) return;
    event.preventDefault();
    event.stopPropagation();
    // A held key moves once a step, and not at all while that would step a paused run.
    if (event.repeat && (!go || !player.isPlaying.peek() || lastTick === session.target.peek())) return;
    lastTick = session.target.peek();
    player.act({ world: input });
  };
  addEventListener("keydown", listener, { capture: true });
  return () => removeEventListener("keydown", listener, { capture: true });
}

interface Props {
  player: Player;
  /** Not null while a new match waits for its first order. */
  ready: ReadonlySignal<number | null>;
}

/** Under the house while the user plays: what the rules allow now. */
export function Hand({ player, ready }: Props): JSX.Element | null {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = root.current?.parentElement;
    return stage ? listen(player, stage) : undefined;
  }, [player]);
  const view = player.session.view.value;
  if (view?.outline.scenery.world !== "spy") return null;
  const frame = view.moment.frame as SpyFrame;
  const order = (input: SpyInput): void => {
    player.act({ world: input });
    // This button is about to go.
    root.current?.parentElement?.querySelector("canvas")?.focus();
  };
  return (
    <div class="spy-hand" ref={root} role="group" aria-label="Your spy">
      <p aria-live="polite">
        {ready.value === null
          ? situation(frame, view.outline.scenery.data)
          : "Study the house. Your first move starts the clock."}
      </p>
      <div>
        {buttonsOf(frame).map(({ action, kills, label, key, art }) => (
          <button
            key={label}
            type="button"
            class={action === "escape" ? "primary" : kills ? "outlined deadly" : "outlined"}
            aria-keyshortcuts={key}
            onClick={() => order({ do: action })}
          >
            {kills ? <Icon name="warning" /> : <Sprite art={art} />}
            {kills ? `${label} and die` : label}
            <kbd aria-hidden="true">{key}</kbd>
          </button>
        ))}
        <small>
          <span>
            {player.isPlaying.value || ready.value !== null
              ? "Click a room or a thing, or use the arrow keys."
              : "Paused: a click or an arrow key plays one step."}
          </span>
        </small>
      </div>
    </div>
  );
}
