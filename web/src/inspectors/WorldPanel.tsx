import type { JSX } from "preact";
import { Lazy } from "../app/Lazy";
import type { Player } from "../timeline/player";
import { Disturb } from "./Disturb";
import { ProblemTabs } from "./problem/ProblemTabs";

/** A world may bring a panel of its own, which then finds a place for the engine's usual one. */
export function WorldPanel({ player, children }: { player: Player; children: JSX.Element }): JSX.Element {
  const scenery = player.session.view.value?.outline.scenery;
  if (scenery?.world === "problem") {
    return (
      <>
        <ProblemTabs player={player} watch={children} />
        <Disturb player={player} scenery={scenery.data} />
      </>
    );
  }
  if (scenery?.world === "scene") {
    return (
      <Lazy key="scene" load={() => import("../scene/ScenePanel")}>
        {({ ScenePanel }) => <ScenePanel player={player} />}
      </Lazy>
    );
  }
  if (scenery?.world === "quest") {
    return (
      <Lazy key="quests" load={() => import("./quests/Quests")}>
        {({ Quests }) => <Quests player={player} />}
      </Lazy>
    );
  }
  if (scenery?.world !== "city") return children;
  return (
    <Lazy load={() => import("../city/CityPanel")}>
      {({ CityPanel }) => <CityPanel player={player} plan={children} />}
    </Lazy>
  );
}
