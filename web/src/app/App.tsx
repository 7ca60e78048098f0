import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Embed } from "../embed/Embed";
import { host } from "../embed/host";
import { awake } from "../embed/host/sight";
import { keepOffline } from "../offline/keeping";
import { fetchAllPainters } from "../stage/painters";
import { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { Refusal } from "../workers/refusal";
import { moduleFor } from "../workers/kits";
import { resolve } from "./address";
import { Lazy } from "./Lazy";
import { imposed } from "./theme";
import { Reload } from "./Undownloaded";
import { readView } from "./view";
import { messageOf, sentence } from "./words";

interface Page {
  content: JSX.Element;
  player?: Player;
  failure?: unknown;
}

/** The gallery and the workbench are loaded only when shown, so a stage in a slide stays small. */
async function pageAt(hash: string, key: number): Promise<Page> {
  await awake();
  const seemsEmbed = readView(hash).panes !== null;
  if (!seemsEmbed && new URLSearchParams(hash.slice(1)).has("tournament")) {
    engines.equip(moduleFor(hash));
    imposed.value = null;
    const { ArenaPage, arenaAt } = await import("../arena/ArenaPage");
    return { content: <ArenaPage key={key} arena={await arenaAt(hash)} /> };
  }
  // The workbench downloads while the engines start, and is laid out while they open the scenario.
  const workbench = hash.length > 1 && !seemsEmbed ? import("./Workbench") : null;
  if (!seemsEmbed) fetchAllPainters();
  engines.equip(moduleFor(hash));
  const opening = await resolve(hash);
  if (!opening) {
    imposed.value = null;
    const { Gallery } = await import("./Gallery");
    return { content: <Gallery key={key} /> };
  }
  // The link has the fields with any escapes undone, and those of its scenario file.
  const view = readView(opening.link.view ?? hash);
  const isEmbed = view.panes !== null;
  imposed.value = view.theme;
  // A link to a tick opens paused there.
  const player = new Player(opening.link, {
    plays: view.autoplay ?? opening.link.tick === null,
    surveys: !isEmbed,
    view,
  });
  if (isEmbed) return { content: <Embed key={key} player={player} />, player };
  const { Workbench } = await (workbench ?? import("./Workbench"));
  return { content: <Workbench key={key} player={player} opening={opening} />, player };
}

export function App(): JSX.Element | null {
  const [page, setPage] = useState<Page | null>(null);
  useLayoutEffect(() => () => page?.player?.close(), [page]);
  useLayoutEffect(() => (page ? keepOffline() : undefined), [page]);
  useLayoutEffect(() => (page ? host(page.player, page.failure) : undefined), [page]);
  useLayoutEffect(() => {
    let [visits, shown]: [number, Page | null] = [0, null];
    const visit = (): void => {
      const own = ++visits;
      // It must start no more work, which might never end, ahead of the next page's.
      shown?.player?.session.close();
      void pageAt(location.hash, own)
        .catch((error: unknown): Page => ({ content: <Failure error={error} />, failure: error }))
        .then((next) => (own === visits ? setPage((shown = next)) : next.player?.close()));
    };
    visit();
    engines.onOutgrown = visit;
    addEventListener("hashchange", visit);
    return () => removeEventListener("hashchange", visit);
  }, []);
  return page?.content ?? null;
}

function Failure({ error }: { error: unknown }): JSX.Element {
  const isRefused = error instanceof Refusal;
  const hint = isRefused ? error.diagnostics[0]?.hint : undefined;
  const plain = (text: string): string => sentence(text).replaceAll("`", "");
  return (
    <>
      <main style={{ height: "100%" }}>
        <div class="failure" role="alert">
          <h1>This cannot be opened</h1>
          <p>{plain(messageOf(error))}</p>
          {hint && <p>{plain(hint)}</p>}
          <div>
            {!isRefused && <Reload look="primary" />}
            <a class={`button ${isRefused ? "primary" : "outlined"}`} href="#">
              See the examples
            </a>
          </div>
        </div>
      </main>
      {/* The hints ask for the link again, or for a file. A frame must leave the library alone. */}
      {window === parent && <Lazy load={() => import("./files/Intake")}>{({ Intake }) => <Intake />}</Lazy>}
    </>
  );
}
