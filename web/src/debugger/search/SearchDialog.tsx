import type { JSX, TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../app/Dialog";
import { type Notice, noticeOf } from "../../app/notices";
import { Fault } from "../../app/Told";
import type { SearchChoice } from "../../generated/SearchChoice";
import type { SearchMenu } from "../../generated/SearchMenu";
import type { SearchOffer } from "../../generated/SearchOffer";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { agentName, chooseSearch, enterSearch } from "./choosing";
import "./dialog.css";

interface Props {
  player: Player;
  isStrips: boolean;
  onChoose: () => void;
  onClose: () => void;
}

/** Chooses the agent's search, and another for the debugger to run beside it. */
export function SearchDialog({ player, isStrips, onChoose, onClose }: Props): JSX.Element | null {
  const [menu, setMenu] = useState<SearchMenu | null>(null);
  const [fault, setFault] = useState<Notice | null>(null);
  const fail = (error: unknown): void => setFault(noticeOf(error));
  useEffect(() => {
    engines
      .call("listSearches", player.session.scenario.peek(), agentName(player), isStrips)
      .then(setMenu, fail);
  }, []);
  if (!menu && !fault) return null;

  const show = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!menu) return;
    const dialog = event.currentTarget.closest("dialog");
    // Two graphs need the room.
    const isLarge = menu.versus !== null || player.layout.isLarge.peek();
    chooseSearch(player, menu.chosen, menu.versus).then(() => {
      dialog?.close();
      onChoose();
      return enterSearch(player, player.session.target.peek(), { jump: "search" }, isLarge);
    }, fail);
  };
  return (
    <Dialog title="Searches" onClose={onClose}>
      <Fault notice={fault} />
      {menu && (
        <form class="search-choice" onSubmit={show}>
          <Fields
            legend="The agent plans with"
            menu={menu}
            choice={menu.chosen}
            onChange={(chosen) => chosen && setMenu({ ...menu, chosen })}
          />
          <Fields
            legend="Side by side with"
            isOptional
            menu={menu}
            choice={menu.versus}
            onChange={(versus) => setMenu({ ...menu, versus })}
          />
          <p>
            <small>
              This edits <code>scenario.toml</code>, so a link keeps it.
              {!isStrips && " Those that take only STRIPS cannot take this task, and are left out."}
            </small>
            <button class="primary">Show</button>
          </p>
        </form>
      )}
    </Dialog>
  );
}

interface FieldsProps {
  legend: string;
  isOptional?: boolean;
  menu: SearchMenu;
  choice: SearchChoice | null;
  onChange: (choice: SearchChoice | null) => void;
}

function Fields({ legend, isOptional = false, menu, choice, onChange }: FieldsProps): JSX.Element {
  const offerOf = (search?: string): SearchOffer | undefined =>
    menu.searches.find(({ name }) => name === search);
  const offer = offerOf(choice?.search);
  /** The heuristic stays if it goes with the new search. */
  const choose = (search: string): void => {
    const next = offerOf(search);
    const heuristic = next?.heuristics.find((name) => name === choice?.heuristic) ?? next?.heuristic ?? null;
    onChange(next ? { search, heuristic, weight: null } : null);
  };
  const weigh = (weight: number): void =>
    onChange(
      choice && { ...choice, weight: Number.isNaN(weight) || weight === offer?.weight ? null : weight },
    );
  return (
    <fieldset>
      <legend>{legend}</legend>
      <label>
        Search
        <select value={choice?.search ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {isOptional && <option value="">Nothing</option>}
          {menu.searches.map(({ name, title }) => (
            <option value={name}>{title}</option>
          ))}
        </select>
      </label>
      {choice && offer?.heuristic && (
        <label>
          Heuristic
          <select
            value={choice.heuristic ?? offer.heuristic}
            onChange={({ currentTarget }) => onChange({ ...choice, heuristic: currentTarget.value })}
          >
            {menu.heuristics
              .filter(([name]) => offer.heuristics.includes(name))
              .map(([name, gist]) => (
                <option value={name}>
                  {name}: {gist}
                </option>
              ))}
          </select>
        </label>
      )}
      {choice && offer?.weight && (
        <label class="weight">
          Weight
          <input
            key={choice.search}
            type="number"
            required
            {...{ min: 1, max: 1000, step: 0.01 }}
            defaultValue={choice.weight ?? offer.weight}
            onInput={({ currentTarget }) => weigh(currentTarget.valueAsNumber)}
          />
        </label>
      )}
    </fieldset>
  );
}
