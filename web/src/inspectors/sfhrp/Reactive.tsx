import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Lazy } from "../../app/Lazy";
import { Tabs } from "../../app/Tabs";
import type { Detail } from "../../generated/Detail";
import type { FactGroup } from "../../generated/FactGroup";
import type { Player } from "../../timeline/player";
import { Facts } from "../Facts";
import { Rules } from "../Rules";

const TABS = ["Watch", "Edit"] as const;

interface Props {
  player: Player;
  detail: Extract<Detail, { engine: "sfhrp" }>;
  facts: FactGroup[];
}

export function Reactive({ player, detail, facts }: Props): JSX.Element {
  const tab = useSignal<(typeof TABS)[number]>("Watch");
  return (
    <>
      <Tabs
        label="Tools"
        tabs={TABS.map((id) => ({ id, content: id }))}
        selected={tab.value}
        onSelect={(id) => (tab.value = id)}
      />
      {tab.value === "Watch" && (
        <div class="detail scrolls" tabIndex={0} role="group" aria-label="Reasons">
          <Rules player={player} plans={detail.plans} />
          <Facts groups={facts} />
        </div>
      )}
      {tab.value === "Edit" && (
        <Lazy load={() => import("../../tree/TreeEditor")}>
          {({ TreeEditor }) => <TreeEditor key={detail.file} player={player} file={detail.file} />}
        </Lazy>
      )}
    </>
  );
}
