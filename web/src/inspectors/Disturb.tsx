import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProblemInput } from "../generated/ProblemInput";
import type { ProblemScenery } from "../generated/ProblemScenery";
import type { Player } from "../timeline/player";
import "./disturb.css";

const MOVE = -1;

/** Moves a thing, switches a fact or changes a number, for those who cannot or would not drag. */
export function Disturb({ player, scenery }: { player: Player; scenery: ProblemScenery }): JSX.Element {
  const { things, phrases } = scenery;
  const of = (...roles: string[]): number[] =>
    things.flatMap(({ role }, at) => (roles.includes(role) ? [at] : []));
  const pieces = of("mover", "piece");
  const [picked, setPicked] = useState(MOVE);
  const [chosen, setChosen] = useState<number[]>([]);
  const [number, setNumber] = useState("0");
  const index = phrases[picked] ? picked : pieces.length > 0 ? MOVE : 0;
  const phrase = phrases[index];
  const columns = phrase?.arguments ?? [pieces, [...of("place"), ...pieces]];
  const picks = columns.map((column, at) => column.find((thing) => thing === chosen[at]) ?? column[0] ?? 0);
  const names = picks.map((thing) => things[thing]?.name ?? "");
  const button = (label: string, input: ProblemInput, isReady = true): JSX.Element => (
    <button type="button" class="outlined" disabled={!isReady} onClick={() => player.act({ world: input })}>
      {label}
    </button>
  );
  const set = (value: boolean | number): ProblemInput => ({
    set: [{ word: phrase?.word ?? "", arguments: names, value }],
  });
  const pick = (index: number): void => {
    setPicked(index);
    setChosen([]);
  };
  return (
    <details class="disturb">
      <summary>Disturb the world</summary>
      <div>
        <select
          aria-label="What to change"
          value={index}
          onChange={(event) => pick(Number(event.currentTarget.value))}
        >
          {pieces.length > 0 && <option value={MOVE}>Move a thing</option>}
          {phrases.map(({ word }, at) => (
            <option value={at}>{word}</option>
          ))}
        </select>
        {columns.map((column, at) => (
          <select
            aria-label={phrase ? `Argument ${at + 1}` : at === 0 ? "Thing" : "Where to"}
            value={picks[at]}
            onChange={(event) =>
              setChosen(picks.map((old, own) => (own === at ? Number(event.currentTarget.value) : old)))
            }
          >
            {column.map((thing) => (
              <option value={thing}>{things[thing]?.name}</option>
            ))}
          </select>
        ))}
        {phrase?.isNumber && (
          <input
            type="number"
            step="any"
            aria-label="Value"
            value={number}
            onInput={(event) => setNumber(event.currentTarget.value)}
          />
        )}
        {phrase?.isNumber && button("Set", set(Number(number)), number !== "")}
        {phrase?.isNumber === false && [button("Make true", set(true)), button("Make false", set(false))]}
        {!phrase &&
          button("Move", { drag: { thing: names[0] ?? "", onto: names.slice(1) } }, pieces.length > 0)}
      </div>
    </details>
  );
}
