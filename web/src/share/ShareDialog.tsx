import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../app/Dialog";
import { Lazy } from "../app/Lazy";
import { type Notice, noticeOf } from "../app/notices";
import { Tabs } from "../app/Tabs";
import { Fault } from "../app/Told";
import { rulesOf } from "../editors/rules";
import { MakeDialog, WayIn } from "../exercise/lecturer/WayIn";
import { hasSecrets, hasSheet } from "../exercise/sheet";
import type { Player } from "../timeline/player";
import { type Shared, sharedMoment } from "./moment";
import { publicPage } from "./public-address";
import { PublicAddress } from "./PublicAddress";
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
  title: string;
  onClose: () => void;
}

export function ShareDialog({ player, title, onClose }: Props): JSX.Element {
  const [tab, setTab] = useState<Tab>("Link");
  const [made, setMade] = useState<{ shared: Shared | Notice; isHandout: boolean } | null>(null);
  const [wantsOwn, setWantsOwn] = useState(false);
  const [isMaking, setMaking] = useState(false);
  const [{ session, inside }, page] = [player, publicPage.value];
  // Even without a secret file, its maker's copy has the text of the files that students write.
  const rules = rulesOf(session).value;
  const isLecturers = hasSecrets(session.kept) || (rules.title !== undefined && rules.hidden === undefined);
  const isHandout = isLecturers && !wantsOwn;
  // One copy's link is never shown under the other's name, even for a moment.
  const shared = made?.isHandout === isHandout ? made.shared : null;
  // A panel may change the scenario or the moment.
  useEffect(() => {
    let isWanted = true;
    const handout = async (): Promise<Shared> =>
      (await import("../exercise/lecturer/copies")).sharedHandout(session.kept);
    void (isHandout ? handout() : sharedMoment(player))
      .catch(noticeOf)
      .then((shared) => isWanted && setMade({ shared, isHandout }));
    return () => (isWanted = false);
  }, [session.scenario.value, session.target.value, inside.value?.index, isHandout]);
  if (isMaking) return <MakeDialog player={player} onClose={onClose} />;
  return (
    <Dialog title={isHandout ? "Share this exercise" : "Share this moment"} onClose={onClose}>
      {isLecturers && (
        <Lazy load={() => import("../exercise/lecturer/WhichCopy")}>
          {({ WhichCopy }) => (
            <WhichCopy
              own={session.kept}
              handout={isHandout && shared && "link" in shared ? shared.link.scenario : null}
              isOwn={wantsOwn}
              onChoose={setWantsOwn}
            />
          )}
        </Lazy>
      )}
      <div class="share">
        <Tabs
          label="Ways to share"
          tabs={(Object.keys(PANELS) as Tab[]).map((id) => ({ id, content: id }))}
          selected={tab}
          onSelect={setTab}
        />
        <div class="share-panel" role="tabpanel" aria-label={tab} aria-busy={shared === null}>
          {shared === null ? (
            <p>Making the link…</p>
          ) : "link" in shared ? (
            <Lazy<FunctionComponent<Sharing>> key={tab} load={PANELS[tab]}>
              {(Panel) => (
                <Panel
                  player={player}
                  title={title}
                  link={shared.link}
                  isHandout={isHandout}
                  wholeFragment={shared.wholeFragment}
                  addressWith={(fields = {}) => `${page}#${withFields(shared.fragment, fields)}`}
                />
              )}
            </Lazy>
          ) : (
            <Fault notice={shared} />
          )}
        </div>
        {tab !== "Export" && <PublicAddress />}
        {tab === "Link" && !hasSheet(session.kept) && (
          <WayIn player={player} onMake={() => setMaking(true)} />
        )}
      </div>
    </Dialog>
  );
}
