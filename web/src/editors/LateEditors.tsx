import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Undownloaded } from "../app/Undownloaded";
import type { Player } from "../timeline/player";

/** They come after this long, even if the stage is not yet moving. */
const PATIENCE_MS = 1000;

/** The editors are most of the page's code, so they load once the stage is under way. */
export function LateEditors({ player, hidden }: { player: Player; hidden?: boolean }): JSX.Element {
  const [content, setContent] = useState<JSX.Element | null>(null);
  const isUnderWay = useComputed(() => {
    const { view, diagnostics } = player.session;
    return view.value ? view.value.moment.tick > 0 || !player.isPlaying.value : diagnostics.value.length > 0;
  }).value;
  useEffect(() => {
    if (content || hidden) return;
    const load = (): void => {
      import("./Editors").then(
        ({ Editors }) => setContent(<Editors player={player} />),
        () => setContent(<Undownloaded />),
      );
    };
    const timer = setTimeout(load, isUnderWay ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isUnderWay, content, hidden]);
  return (
    <section class="editors" aria-label="Sources" hidden={hidden}>
      {content}
    </section>
  );
}
