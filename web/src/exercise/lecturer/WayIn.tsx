import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../app/Dialog";
import { Lazy } from "../../app/Lazy";
import { type Notice, noticeOf } from "../../app/notices";
import { Fault } from "../../app/Told";
import type { Player } from "../../timeline/player";
import { hasSecrets, hasSheet } from "../sheet";
import "./way-in.css";

/** At the foot of a dialog: the way to a lecturer's copy, unless this is one. */
export function WayIn({ player, onMake }: { player: Player; onMake: () => void }): JSX.Element | null {
  const [fault, setFault] = useState<Notice | null>(null);
  const { kept } = player.session;
  const isExercise = hasSheet(kept);
  const unlock = async (): Promise<void> => {
    const { lecturersCopy, openCopy } = await import("./making");
    await openCopy(await lecturersCopy(kept));
  };
  const open = (): void => void unlock().catch((error: unknown) => setFault(noticeOf(error)));
  if (isExercise && hasSecrets(kept)) return null;
  return (
    <>
      <p class="way-in">
        {isExercise ? "Setting this for a class?" : "Teaching with this?"}
        <button type="button" class="link" onClick={isExercise ? open : onMake}>
          {isExercise ? "Open a lecturer's copy" : "Make an exercise"}
        </button>
      </p>
      <Fault notice={fault} />
    </>
  );
}

/** It takes the place of the dialog that had the way in. */
export function MakeDialog({ player, onClose }: { player: Player; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Make an exercise" onClose={onClose}>
      <Lazy load={() => import("./MakeExercise")}>
        {({ MakeExercise }) => <MakeExercise player={player} />}
      </Lazy>
    </Dialog>
  );
}
