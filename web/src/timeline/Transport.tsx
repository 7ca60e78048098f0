import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../app/Icon";
import { type Player, SPEEDS } from "./player";
import { handleKey, handleStopKey } from "./shortcuts";
import { Track } from "./Track";
import "./timeline.css";

interface Props {
  player: Player;
  /** Whether there is an inspector to show thoughts in. */
  stepsInside: boolean;
  /** More buttons, which the stage-only view need not download. */
  children?: ComponentChildren;
  /** Others, after the timeline. */
  tools?: ComponentChildren;
}

/** The transport's keys, which an embed without a timeline has too. */
export function Keys({ player, stepsInside }: Props): null {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => handleStopKey(event, player), { signal, capture: true });
    addEventListener("keydown", (event) => handleKey(event, player, stepsInside), { signal });
    return () => listening.abort();
  }, [player, stepsInside]);
  return null;
}

export function Transport({ player, stepsInside, children, tools }: Props): JSX.Element {
  const [isPlaying, isInside] = [player.isPlaying.value, player.inside.value !== null];
  return (
    <section class="transport" aria-label={player.layout.isEmbed ? "Playback of the embed" : "Playback"}>
      <div class="buttons">
        <IconButton icon="start" label="Back to the start" shortcut="Home" onClick={() => player.seek(0)} />
        <IconButton icon="back" label="Step back" shortcut="←" onClick={() => player.step(-1)} />
        <IconButton
          class="primary play"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          shortcut="Space"
          onClick={() => player.toggle()}
        />
        <IconButton icon="forward" label="Step forward" shortcut="→" onClick={() => player.step(1)} />
        {stepsInside && (
          <IconButton
            class="depth"
            icon={isInside ? "out" : "into"}
            label={isInside ? "Step out" : "Step into"}
            shortcut={isInside ? "↑" : "↓"}
            labelled
            onClick={() => (isInside ? player.stepOut() : void player.stepInto())}
          />
        )}
        {children}
        <select
          aria-label="Speed"
          value={player.speed.value}
          onChange={(event) => (player.speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
      </div>
      <Track player={player} />
      <Keys player={player} stepsInside={stepsInside} />
      {tools}
    </section>
  );
}
