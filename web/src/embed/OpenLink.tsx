import type { JSX, TargetedMouseEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { pageAddress } from "../app/address";
import { Icon } from "../app/Icon";
import { withoutFrame, writeView } from "../app/view";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { WHOLE } from "../workers/kits";

const LABEL = "Open in the playground";

/** The whole page, at this moment and with the reader's edits. */
async function present(player: Player): Promise<string> {
  player.isPlaying.value = false;
  await player.session.questions.settled();
  // A kit cannot write links. The page that opens needs this download anyway.
  engines.equip(WHOLE);
  const { file, tab, large, stop } = player.view;
  const view = writeView({ file, tab, large, stop }).slice(1) || undefined;
  return engines.call("toFragment", { ...player.session.link, step: player.inside.peek()?.index, view });
}

/** Making the address takes a while, so a click makes it and then clicks again. Until then it has the frame's own. */
export function OpenLink({ player }: { player: Player }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const isReady = useRef(false);
  const own = pageAddress(withoutFrame(location.hash));
  const open = async (event: TargetedMouseEvent<HTMLAnchorElement>): Promise<void> => {
    if (isReady.current) return;
    event.preventDefault();
    if (isBusy) return;
    const link = event.currentTarget;
    setBusy(true);
    link.href = await present(player).then(pageAddress, () => own);
    isReady.current = true;
    link.click();
    isReady.current = false;
    setBusy(false);
  };
  return (
    <a
      class="button"
      href={own}
      target="_blank"
      rel="noopener"
      aria-label={LABEL}
      title={LABEL}
      aria-disabled={isBusy}
      onClick={(event) => void open(event)}
    >
      <Icon name="external" /> <span class="label">{LABEL}</span>
    </a>
  );
}
