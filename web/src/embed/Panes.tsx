import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Lazy } from "../app/Lazy";
import { Tabs } from "../app/Tabs";
import { type Pane, PANE_NAMES } from "../app/view";
import { LateEditors } from "../editors/LateEditors";
import { swap } from "../editors/swap";
import { Stage } from "../stage/Stage";
import { Switches } from "../stage/Switches";
import type { Player } from "../timeline/player";
import "./panes.css";

/** In CSS pixels. Panes that would be narrower than this become tabs. */
const LEAST_WIDTH = 290;

interface Props {
  player: Player;
  /** Told whether the inspector is in sight. */
  hasInspector: Signal<boolean>;
}

/** The panes of an embed that has more than the stage. Each is downloaded when it is first shown. */
export function Panes({ player, hasInspector }: Props): JSX.Element {
  const { layout, session, tour } = player;
  const [width, tab] = [useSignal(innerWidth), useSignal<Pane | null>(null)];
  useLayoutEffect(() => {
    const measure = (): void => void (width.value = innerWidth);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  useLayoutEffect(() => tour.index.subscribe(() => (tab.value = null)), []);

  const { shown } = layout;
  const hasTabs = shown.length > 1 && width.value < shown.length * LEAST_WIDTH;
  // What a stop is about comes first.
  const stop = tour.stop.value;
  const isInspecting = player.inside.value !== null || layout.tab.value !== null;
  const wishes = [
    tab.value,
    stop?.lines && "sources",
    (stop?.step ?? isInspecting) && "inspector",
    "stage",
    "inspector",
  ];
  const first = wishes.flatMap((wish) => shown.filter((pane) => pane === wish))[0];
  const isSeen = (pane: Pane): boolean => (hasTabs ? pane === first : shown.includes(pane));
  useLayoutEffect(() => void (hasInspector.value = isSeen("inspector")));

  const offers = (pane: Pane): boolean => layout.opened.panes?.includes(pane) ?? false;
  const hasEditors = useRef(false);
  hasEditors.current ||= isSeen("sources") || layout.tab.value === "edit";
  return (
    <>
      {hasTabs && (
        <Tabs
          label="Panes"
          tabs={shown.map((id) => ({ id, content: PANE_NAMES[id] }))}
          selected={first}
          onSelect={(id) => (tab.value = id ?? null)}
        />
      )}
      <div class="panes">
        {offers("sources") && <LateEditors player={player} hidden={!isSeen("sources")} />}
        {offers("stage") && (
          <div class="middle" hidden={!isSeen("stage")}>
            <Stage player={player} />
          </div>
        )}
        {isSeen("inspector") && (
          <Lazy load={() => import("../inspectors/Inspector")}>
            {({ Inspector }) => <Inspector player={player} />}
          </Lazy>
        )}
      </div>
      <Switches
        session={session}
        onSwap={hasEditors.current ? (name, change) => void swap(player, name, change) : undefined}
      />
    </>
  );
}
