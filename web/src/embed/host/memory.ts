// reveal.js unloads a frame with its slide. The frame's name outlives that, even where storage is forbidden.

import { effect } from "@preact/signals";
import { recall, store } from "../../app/storage";
import type { Scenario } from "../../generated/Scenario";
import type { Player } from "../../timeline/player";
import { isSeen } from "./sight";

const MARK = "planarium:";
/** A frame is unloaded without warning, so a playing one notes its place this often. */
const PLAYING_MS = 250;

interface Place {
  hash: string;
  stop: number | null;
  /** Null on the way to the stop. */
  tick: number | null;
  step: number | undefined;
  agent: number;
  plays: boolean;
  /** Only if the reader has changed it. */
  scenario: Scenario | undefined;
}

/** A name that the host gave is left alone. */
const ownsName = window.name === "" || window.name.startsWith(MARK);
const key = `frame:${window.name}`;

export function note(place: Place | null): void {
  if (ownsName) window.name = MARK + JSON.stringify(place);
  else store(key, JSON.stringify(place), "session");
}

/** Goes back to where this frame was, if it has shown this address before. */
export async function resume(player: Player): Promise<void> {
  const text = ownsName ? window.name.slice(MARK.length) : recall(key, "session");
  const place = text ? (JSON.parse(text) as Place | null) : null;
  if (place?.hash !== location.hash) return;
  const { session, tour } = player;
  player.seek(session.target.peek());
  if (place.scenario) session.rearrange(place.scenario);
  await session.questions.settled();
  if (place.stop !== null && tour.go(place.stop, false)) await tour.arrival;
  if (place.tick === null) return;
  if (place.agent !== session.link.agent) player.select(place.agent);
  // A seek would put out the lines that a stop lights.
  if (place.tick !== session.target.peek() || place.step !== player.inside.peek()?.index) {
    player.seek(place.tick);
    await (place.step === undefined
      ? session.questions.settled()
      : player.stepInto(place.tick, { step: place.step }));
  }
  player.isPlaying.value = place.plays;
}

/** `opened` is the scenario of the address. Returns what ends it. */
export function keepPlace(player: Player, opened: Scenario): () => void {
  let notedAt = 0;
  return effect(() => {
    const { kept: scenario, target, trouble } = player.session;
    // A kit that lacks something stops the run, and the page that takes over should go on as before.
    if (trouble.value !== null) return;
    const place = {
      hash: location.hash,
      stop: player.tour.index.value,
      tick: player.tour.isUnderWay.value ? null : target.value,
      step: player.inside.value?.index,
      agent: player.session.view.value?.moment.agent ?? 0,
      plays: player.isPlaying.value,
      scenario: scenario === opened ? undefined : scenario,
    };
    if (place.plays && isSeen.value && performance.now() < notedAt + PLAYING_MS) return;
    notedAt = place.plays ? performance.now() : 0;
    note(place);
  });
}
