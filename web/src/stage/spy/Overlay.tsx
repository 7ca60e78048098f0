import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../../app/Icon";
import { Lazy } from "../../app/Lazy";
import type { SpyFrame } from "../../generated/SpyFrame";
import type { SpyInput } from "../../generated/SpyInput";
import type { Player } from "../../timeline/player";
import { COSTUMES } from "./costumes";
import { rival, SIDES, type Side } from "./layout";
import "./overlay.css";

/** The ways in to playing a spy and to editing the house. Each is downloaded when it is first wanted. */
export function Overlay({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const isEditing = useSignal(false);
  const played = useComputed(
    () => (session.view.value?.moment.frame as SpyFrame | undefined)?.play?.spy,
  ).value;
  const order = (input: SpyInput, { currentTarget }: { currentTarget: HTMLElement }): void => {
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
    player.restart(true);
  };
  return (
    <>
      <div class="spy-ways">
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
        {!session.isReadOnly && (
          <div>
            <IconButton icon="edit" label="Edit house" labelled onClick={edit} />
          </div>
        )}
      </div>
      {played !== undefined && (
        <Lazy load={() => import("./play/Hand")}>{({ Hand }) => <Hand player={player} />}</Lazy>
      )}
      {isEditing.value && (
        <Lazy load={() => import("./editor/HouseEditor")}>
          {({ HouseEditor }) => <HouseEditor player={player} onClose={() => (isEditing.value = false)} />}
        </Lazy>
      )}
    </>
  );
}
