import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { Undownloaded } from "../app/Undownloaded";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import { LinkNews } from "./LinkNews";
import { hasLostPainter, painterOf } from "./painters";

/** Shorter waits pass without a word. */
const NOTICED_MS = 400;
const LONG_SEARCH_TICKS = 4;

/** A line over the stage, whenever it does not simply show the sources running. */
export function Status({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const isSlow = useSignal(false);
  useSignalEffect(() => {
    const since = session.waitingSince.value;
    isSlow.value = false;
    if (since === null) return;
    const timer = setTimeout(() => (isSlow.value = true), since + NOTICED_MS - performance.now());
    return () => clearTimeout(timer);
  });
  return (
    <div class="status" role="status">
      {isSlow.value ? <Progress player={player} /> : <Notice player={player} />}
    </div>
  );
}

function Progress({ player: { session } }: { player: Player }): JSX.Element {
  const [reached, target] = [session.reached.value, session.target.value];
  return (
    <p>
      {reached === null ? "Working" : `Replaying to tick ${formatTick(target)}`}
      <progress aria-label="Progress" max={target} {...(reached !== null && { value: reached })} />
      <button type="button" class="outlined" onClick={() => session.cancel()}>
        Cancel
      </button>
    </p>
  );
}

function Notice({ player }: { player: Player }): JSX.Element | null {
  const { view, trouble, diagnostics } = player.session;
  const isBroken = diagnostics.value.some(({ severity }) => severity === "error");
  const outcome = !view.value
    ? "There is nothing to run."
    : player.isStale.value
      ? "Out of date: this is the last run that worked."
      : "The run is back at its last good tick.";
  if (trouble.value === null && isBroken && view.value?.files === player.session.scenario.value.files) {
    return (
      <p class="warning">
        <Icon name="warning" /> The edit has errors, so the old behaviour keeps running.
      </p>
    );
  }
  const empty = view.value ? undefined : player.session.scenario.value.files.find(({ text }) => text === "");
  if (trouble.value === null && isBroken && empty) return <p>Nothing runs until {empty.name} is written.</p>;
  const cause = trouble.value ?? (isBroken ? "The sources have errors." : null);
  if (cause !== null) {
    return (
      <p class="warning">
        <Icon name="warning" /> {cause} {outcome}
        {trouble.value !== null && (
          <button type="button" class="outlined" onClick={() => player.session.retry()}>
            Try again
          </button>
        )}
      </p>
    );
  }
  if (view.value && hasLostPainter.value && !painterOf(view.value.outline.scenery.world)) {
    return <Undownloaded />;
  }
  if (player.arrival.news.value) return <LinkNews arrival={player.arrival} />;
  const moment = view.value?.moment;
  const detail = moment?.inspection.detail;
  const cost = detail?.engine === "pddl" ? detail.anytime?.plans.at(-1)?.[1] : undefined;
  const patience = cost === undefined ? LONG_SEARCH_TICKS : 1;
  const agent = moment?.intents.findIndex((intent) => (intent?.thinking ?? 0) >= patience) ?? -1;
  // While minds are compared, the session's own run is not on show.
  if (agent < 0 || player.layout.compared.value.length > 0) return null;
  return (
    <p>
      <span>
        <span class="name">{view.value?.outline.agents[agent]}</span>{" "}
        {cost === undefined ? "is still searching" : `has a plan that costs ${cost.toLocaleString("en")}`}
      </span>
      <button type="button" class="outlined" onClick={() => player.act({ "cancel-search": agent })}>
        {cost === undefined ? "Cancel search" : "Take this plan"}
      </button>
    </p>
  );
}
