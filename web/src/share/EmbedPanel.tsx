import type { JSX } from "preact";
import { CopyField } from "./CopyField";
import type { Sharing } from "./sharing";
import { frameSnippet } from "./snippet";

export function EmbedPanel({ player, title, addressWith }: Sharing): JSX.Element {
  const kit = player.session.view.peek()?.outline.kit ?? null;
  return (
    <CopyField
      label="Stage only, for a slide or a course page"
      text={frameSnippet(addressWith(), title, kit)}
    />
  );
}
