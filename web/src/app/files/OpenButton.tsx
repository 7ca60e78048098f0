import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../timeline/player";
import { Dialog } from "../Dialog";
import { IconButton } from "../Icon";
import { Library } from "./Library";
import { Starters } from "./Starters";

export function OpenButton({ player }: { player: Player }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  return (
    <>
      <IconButton icon="folder" label="Open" labelled onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Open" onClose={() => setOpen(false)}>
          <Starters player={player} onStart={close} />
          <Library player={player} />
        </Dialog>
      )}
    </>
  );
}
