import { effect } from "@preact/signals";
import { rearrange } from "../../app/files/bringing";
import { noticeOf, tell } from "../../app/notices";
import type { Detail } from "../../generated/Detail";
import type { Scenario } from "../../generated/Scenario";
import { type Player, prefersStillness } from "../../timeline/player";
import type { View } from "../../timeline/session";
import { engines } from "../../workers/engines";

export type Guidance = Extract<Detail, { engine: "guided" }>;

export function guidanceOf(view: View | null): Guidance | null {
  const detail = view?.moment.inspection.detail;
  return detail?.engine === "guided" ? detail : null;
}

/** Ends the wait for the agent to come to rest. */
const waits = new WeakMap<Player, () => void>();

/**
 * Picks some steps, or none, at a tick. The stage plays until the agent has taken them. The result says whether
 * it got there, which it does not if the user pauses or picks again first.
 */
export async function pick(player: Player, steps: string, tick?: number): Promise<boolean> {
  const { session, isPlaying } = player;
  const from = tick ?? session.target.peek();
  waits.get(player)?.();
  if (tick !== undefined) player.seek(tick);
  session.act({ steer: { take: steps } }, from);
  await session.questions.settled();
  waits.get(player)?.();
  isPlaying.value = true;
  return new Promise((resolve) => {
    const end = (isAtRest: boolean): void => {
      stop();
      resolve(isAtRest);
    };
    const stop = effect(() => {
      const view = session.view.value;
      const isAtRest = view !== null && view.moment.tick > from && guidanceOf(view)?.isUnderway === false;
      if (!isAtRest && isPlaying.value) return;
      isPlaying.value = false;
      queueMicrotask(() => end(isAtRest));
    });
    waits.set(player, () => end(false));
  });
}

export function handBack(player: Player): void {
  waits.get(player)?.();
  player.act({ steer: "hand-back" });
  player.isPlaying.value ||= !prefersStillness();
}

/** Forgets what the user did, and plays the scenario as it is written. */
export function startAfresh(player: Player): void {
  player.session.rearrange({ ...player.session.scenario.peek(), inputs: [] });
  player.restart(!prefersStillness());
}

function change(player: Player, how: (scenario: Scenario) => Promise<Scenario>): void {
  rearrange(player, how).catch((error: unknown) => tell([noticeOf(error)]));
}

/** A saved plan, or with none the planner's. */
export function playPlan(player: Player, name: string | null): void {
  change(player, (scenario) => engines.call("choosePlan", scenario, name));
}

/** As a file, which is then played. */
export function savePlan(player: Player, text: string): void {
  change(player, (scenario) => engines.call("addPlan", scenario, "my.plan", text));
}
