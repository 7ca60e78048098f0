import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../app/Icon";
import { MOST_COMPARED } from "../app/view";
import { capital } from "../app/words";
import type { Roster } from "../generated/Roster";
import { changeManifest, chooseMind } from "../minds/choosing";
import { rosterOf, seatOf } from "../minds/roster";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";

const LAST_SEED = 2 ** 32 - 1;

/** What the compared runs share: the seed, and with sides their side and their opponent. */
export function Terms({ player }: { player: Player }): JSX.Element {
  const { compared, isEmbed } = player.layout;
  const roster = rosterOf(player.session).value;
  const spare = roster?.minds.find(({ name }) => !compared.value.includes(name));
  return (
    <div class="shared-terms">
      {roster?.hasSides && <Sides player={player} roster={roster} />}
      {roster && <Seed player={player} seed={roster.seed} />}
      {!isEmbed && (
        <div class="ends">
          {spare && compared.value.length < MOST_COMPARED && (
            <IconButton
              icon="plus"
              label="Add a mind"
              labelled
              onClick={() => (compared.value = [...compared.value, spare.name])}
            />
          )}
          <IconButton icon="close" label="Stop comparing" labelled onClick={() => (compared.value = [])} />
        </div>
      )}
    </div>
  );
}

function Sides({ player, roster }: { player: Player; roster: Roster }): JSX.Element {
  const source = rosterOf(player.session);
  const own = useComputed(() => source.value && seatOf(player.session, source.value)).value;
  const opponent = roster.seats.find((seat) => seat !== own);
  return (
    <>
      <label>
        Each plays
        <select
          value={own?.agent}
          onChange={({ currentTarget }) => player.select(currentTarget.selectedIndex)}
        >
          {roster.seats.map(({ agent }) => (
            <option value={agent}>{capital(agent)}</option>
          ))}
        </select>
      </label>
      <label>
        against
        <select
          value={opponent?.mind ?? ""}
          onChange={({ currentTarget }) =>
            opponent && void chooseMind(player, opponent.agent, currentTarget.value)
          }
        >
          {opponent?.mind === null && <option value="">no mind</option>}
          {roster.minds.map(({ name }) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
    </>
  );
}

function Seed({ player, seed }: { player: Player; seed: number }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    if (!input.reportValidity()) return;
    const wanted = input.valueAsNumber;
    void changeManifest(player, (scenario) => engines.call("setSeed", scenario, wanted));
  };
  return (
    <label>
      Seed
      <input
        type="number"
        required
        min={0}
        max={LAST_SEED}
        value={seed}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
