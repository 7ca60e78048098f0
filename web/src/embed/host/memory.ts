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
  tick: number;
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
  if (place.stop !== null) player.tour.go(place.stop);
  await player.session.questions.settled();
  if (place.scenario) player.session.rearrange(place.scenario);
  player.select(place.agent);
  player.seek(place.tick);
  await (place.step === undefined
    ? player.session.questions.settled()
    : player.stepInto(place.tick, { step: place.step }));
  player.isPlaying.value = place.plays;
}

/** `opened` is the scenario of the address. Returns what ends it. */
export function keepPlace(player: Player, opened: Scenario): () => void {
  let notedAt = 0;
  return effect(() => {
    const { scenario, tick } = player.session.link;
    const place = {
      hash: location.hash,
      stop: player.tour.index.value,
      tick: tick ?? 0,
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
