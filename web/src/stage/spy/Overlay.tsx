import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../../app/Icon";
import { Lazy } from "../../app/Lazy";
import { isStageOnly } from "../../app/view";
import type { SpyFrame } from "../../generated/SpyFrame";
import type { SpyInput } from "../../generated/SpyInput";
import type { Player } from "../../timeline/player";
import { COSTUMES } from "./costumes";
import { rival, SIDES, type Side } from "./layout";
import "./overlay.css";

/** It would land on the button that has taken the first one's place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** The ways in to playing a spy and to editing the house. Each is downloaded when it is first wanted. */
export function Overlay({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const isEditing = useSignal(false);
  /** While a new match waits for its first order: how often the user had sought by then. */
  const ready = useSignal<number | null>(null);
  useSignalEffect(() => {
    if (ready.value === null || (session.target.value === 1 && !player.isPlaying.value)) return;
    if (ready.value === player.seeks) player.isPlaying.value = true;
    ready.value = null;
  });
  const played = useComputed(
    () => (session.view.value?.moment.frame as SpyFrame | undefined)?.play?.spy,
  ).value;
  const order = (input: SpyInput, { currentTarget }: { currentTarget: HTMLElement }): void => {
    ready.value = null;
    player.act({ world: input });
    // The keys are the stage's, and this button is about to go.
    currentTarget.closest(".stage")?.querySelector("canvas")?.focus();
  };
  const takeOver = (side: Side, event: { currentTarget: HTMLElement }): void => {
    order({ "take-over": side }, event);
    player.select(rival(side));
  };
  const edit = (): void => {
    player.isPlaying.value = false;
    isEditing.value = true;
  };
  const rematch = (side: Side, event: { currentTarget: HTMLElement }): void => {
    player.seek(0);
    takeOver(side, event);
    ready.value = player.seeks;
  };
  return (
    <>
      <div class="spy-ways" onClickCapture={ignoreSecondClick}>
        {played === undefined ? (
          <div key="offer">
            <span aria-hidden="true">Play as</span>
            {SIDES.map((side) => (
              <button
                type="button"
                aria-label={`Play as ${COSTUMES[side].name}`}
                onClick={(event) => takeOver(side, event)}
              >
                {COSTUMES[side].name}
              </button>
            ))}
          </div>
        ) : (
          <div key="playing">
            <button type="button" onClick={(event) => rematch(played === 0 ? 0 : 1, event)}>
              New match
            </button>
            <button type="button" onClick={(event) => order("hand-back", event)}>
              Hand back
            </button>
          </div>
        )}
        {!session.isReadOnly && !isStageOnly(player.layout.opened) && (
          <div>
            <IconButton icon="edit" label="Edit house" labelled onClick={edit} />
          </div>
        )}
      </div>
      {played !== undefined && (
        <Lazy load={() => import("./play/Hand")}>{({ Hand }) => <Hand player={player} ready={ready} />}</Lazy>
      )}
      {isEditing.value && (
        <Lazy load={() => import("./editor/HouseEditor")}>
          {({ HouseEditor }) => <HouseEditor player={player} onClose={() => (isEditing.value = false)} />}
        </Lazy>
      )}
    </>
  );
}
