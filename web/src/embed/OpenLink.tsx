import type { JSX, TargetedMouseEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { pageAddress } from "../app/address";
import { Icon } from "../app/Icon";
import { withoutFrame, writeView } from "../app/view";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { WHOLE } from "../workers/kits";

const LABEL = "Open in the playground";

/** The whole page, at this moment and with the reader's edits. With a `mind`, the inspected agent has that one. */
async function present(player: Player, mind?: string): Promise<string> {
  player.isPlaying.value = false;
  await player.session.questions.settled();
  // A kit cannot write links. The page that opens needs this download anyway.
  engines.equip(WHOLE);
  const [{ link, view: shown }, { file, tab, large, stop, compared }] = [player.session, player.view];
  const view =
    writeView(mind === undefined ? { file, tab, large, stop, compared } : {}).slice(1) || undefined;
  const agent = shown.peek()?.outline.agents[link.agent] ?? "";
  const scenario =
    mind === undefined ? link.scenario : await engines.call("chooseMind", link.scenario, agent, mind);
  return engines.call("toFragment", { ...link, scenario, step: player.inside.peek()?.index, view });
}

/** Making the address takes a while, so a click makes it and then clicks again. Until then it has the frame's own. */
export function OpenLink({ player, mind }: { player: Player; mind?: string }): JSX.Element {
  const label = mind === undefined ? LABEL : `Open ${mind} in the playground`;
  const [isBusy, setBusy] = useState(false);
  const isReady = useRef(false);
  const own = pageAddress(withoutFrame(location.hash));
  const open = async (event: TargetedMouseEvent<HTMLAnchorElement>): Promise<void> => {
    if (isReady.current) return;
    event.preventDefault();
    if (isBusy) return;
    const link = event.currentTarget;
    setBusy(true);
    link.href = await present(player, mind).then(pageAddress, () => own);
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
      aria-label={label}
      title={label}
      aria-disabled={isBusy}
      onClick={(event) => void open(event)}
    >
      <Icon name="external" /> <span class="label">{LABEL}</span>
    </a>
  );
}
