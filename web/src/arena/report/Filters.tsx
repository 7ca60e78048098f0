import { batch, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Design } from "../../generated/Design";
import type { Viewing } from "../viewing";
import { count } from "../words";
import { ORDERS, OUTCOMES } from "./listing";

interface Props {
  design: Design;
  viewing: Viewing;
  /** Games can be picked more finely than the report is divided. */
  ofGames: boolean;
}

type Option = [value: string, text: string];

const plain = (texts: string[]): Option[] => texts.map((text) => [text, text]);

export function Filters({ design, viewing, ofGames }: Props): JSX.Element {
  const { entry, opponent, map, speed, outcome, order } = viewing;
  const names = design.entries
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const filter = (
    label: string,
    chosen: Signal<string>,
    all: string,
    options: Option[],
    ousts: Signal<string>[] = [],
  ): JSX.Element => {
    const choose = (value: string): void =>
      batch(() => {
        chosen.value = value;
        for (const other of ousts) other.value = "";
        viewing.toFirstPages();
      });
    // Of a map and a speed that were picked among the games, the report goes by the map.
    const isOusted = !ofGames && chosen === speed && map.value !== "";
    return (
      <label key={label}>
        <span>{label}</span>
        <select
          value={isOusted ? "" : chosen.value}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="">{all}</option>
          {options.map(([value, text]) => (
            <option value={value}>{text}</option>
          ))}
        </select>
      </label>
    );
  };
  const isAbout = ofGames && entry.value !== "";
  return (
    <div class="filters" role="group" aria-label="Filters">
      {filter("Entry", entry, "Everybody", plain(names), [opponent, outcome])}
      {isAbout && filter("Against", opponent, "Anybody", plain(names.filter((name) => name !== entry.value)))}
      {filter("Map", map, "All", plain(design.maps.map(({ name }) => name)), ofGames ? [] : [speed])}
      {filter(
        "Speed",
        speed,
        "All",
        design.speeds.map((it) => [String(it), count(it)]),
        ofGames ? [] : [map],
      )}
      {ofGames && filter("Outcome", outcome, "Any", plain(isAbout ? Object.keys(OUTCOMES) : ["Drawn"]))}
      {ofGames && filter("Order", order, "By number", plain(Object.keys(ORDERS)))}
    </div>
  );
}
