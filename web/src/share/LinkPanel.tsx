import type { JSX } from "preact";
import { formatTick } from "../timeline/format";
import { CopyField } from "./CopyField";
import type { Sharing } from "./sharing";

export function LinkPanel({ player, addressWith }: Sharing): JSX.Element {
  return (
    <>
      <p>
        The link holds your edits, what you did on the stage, and tick{" "}
        {formatTick(player.session.target.peek())}. Nothing is sent to a server.
      </p>
      <CopyField label="Link" text={addressWith()} />
    </>
  );
}
