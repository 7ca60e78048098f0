import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Lazy } from "../../app/Lazy";
import { Tabs } from "../../app/Tabs";
import type { Player } from "../../timeline/player";
import { Lead } from "./Guided";
import "./problem.css";

const TABS = ["Watch", "Plan", "By hand", "Must never"] as const;

/** The choice outlasts a visit to the debugger. */
const chosen = new WeakMap<Player, Signal<(typeof TABS)[number]>>();

/** The inspector of the agent that plays a problem file. */
export function ProblemTabs({ player, watch }: { player: Player; watch: JSX.Element }): JSX.Element {
  const tab = chosen.get(player) ?? signal<(typeof TABS)[number]>("Watch");
  chosen.set(player, tab);
  return (
    <>
      <Tabs
        label="Tools"
        tabs={TABS.map((id) => ({ id, content: id }))}
        selected={tab.value}
        onSelect={(id) => (tab.value = id)}
      />
      {tab.value !== "By hand" && <Lead player={player} />}
      {tab.value === "Watch" ? (
        watch
      ) : (
        <div key={tab.value} class="detail tutor scrolls" tabIndex={0} role="group" aria-label={tab.value}>
          <Lazy load={() => import("./panels")}>
            {({ ByHand, MustNever, PlanPanel }) => (
              <>
                {tab.value === "Plan" && <PlanPanel player={player} />}
                {tab.value === "By hand" && <ByHand player={player} />}
                {tab.value === "Must never" && <MustNever player={player} />}
              </>
            )}
          </Lazy>
        </div>
      )}
    </>
  );
}
