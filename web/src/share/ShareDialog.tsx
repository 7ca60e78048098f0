import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageAddress } from "../app/address";
import { Dialog } from "../app/Dialog";
import { Lazy } from "../app/Lazy";
import { Tabs } from "../app/Tabs";
import type { Link } from "../generated/Link";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { isPrivate } from "./public-address";
import { type Sharing, withFields } from "./sharing";
import "./share.css";

/** The tabs, in order. Each is downloaded when it is first shown. */
const PANELS = {
  Link: async () => (await import("./LinkPanel")).LinkPanel,
  Embed: async () => (await import("./EmbedPanel")).EmbedPanel,
  Export: async () => (await import("../export/ExportPanel")).ExportPanel,
} satisfies Record<string, () => Promise<FunctionComponent<Sharing>>>;

type Tab = keyof typeof PANELS;

interface Props {
  player: Player;
  link: Link;
  title: string;
  onClose: () => void;
}

export function ShareDialog({ player, link, title, onClose }: Props): JSX.Element {
  const [tab, setTab] = useState<Tab>("Link");
  const [fragment, setFragment] = useState<string | Error | null>(null);
  useEffect(() => {
    engines
      .overtake()
      .then(() => engines.call("toFragment", link))
      .then(setFragment, setFragment);
  }, [link]);
  return (
    <Dialog title="Share this moment" onClose={onClose}>
      <div class="share">
        <Tabs
          label="Ways to share"
          tabs={(Object.keys(PANELS) as Tab[]).map((id) => ({ id, content: id }))}
          selected={tab}
          onSelect={setTab}
        />
        <div class="share-panel" role="tabpanel" aria-label={tab}>
          {fragment instanceof Error && <p role="alert">No link could be made: {fragment.message}</p>}
          {typeof fragment === "string" && (
            <Lazy<FunctionComponent<Sharing>> key={tab} load={PANELS[tab]}>
              {(Panel) => (
                <Panel
                  player={player}
                  title={title}
                  addressWith={(fields = {}) => pageAddress(withFields(fragment, fields))}
                />
              )}
            </Lazy>
          )}
        </div>
        {isPrivate(location.href) && (
          <p class="notice">This address works only on your computer. To share it, publish the site first.</p>
        )}
      </div>
    </Dialog>
  );
}
