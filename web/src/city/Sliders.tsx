import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { CityInput } from "../generated/CityInput";
import type { CityTaste } from "../generated/CityTaste";
import type { Player } from "../timeline/player";
import { Adjuster } from "./adjuster";
import { degree, spaced, title } from "./words";

interface Props {
  player: Player;
  student: number;
  /** Home comes first. */
  tastes: CityTaste[];
  places: string[];
}

/** In a fixed order, unlike the options, so that a slider stays under the pointer when the choice flips. */
export function Sliders({ player, student, tastes, places }: Props): JSX.Element {
  const adjuster = useMemo(() => new Adjuster(player), [player]);
  const row = ({ place, preference, traffic, isHeld }: CityTaste, index: number): JSX.Element => {
    const name = index === 0 ? "home" : spaced(places[place] ?? "");
    const handBack = (button: HTMLElement): void => {
      // The button is about to go, and the focus should not go with it.
      [...(button.closest("tr")?.querySelectorAll("input") ?? [])].at(-1)?.focus();
      player.act({ world: { traffic: [place, null] } satisfies CityInput });
    };
    return (
      <tr key={index}>
        <th scope="row">{title(name)}</th>
        <td>
          <div>
            <Slider
              adjuster={adjuster}
              id={`preference ${student} ${place}`}
              label={`Preference for ${name}`}
              value={preference}
              input={(value) => ({ preference: [student, place, value] })}
            />
          </div>
        </td>
        <td>
          <div>
            {traffic === null ? (
              <span class="none">{index === 0 ? "none" : "closed"}</span>
            ) : (
              <Slider
                adjuster={adjuster}
                id={`traffic ${place}`}
                label={`Traffic of ${name}`}
                value={traffic}
                input={(value) => ({ traffic: [place, value] })}
              />
            )}
            {isHeld && (
              <button
                type="button"
                aria-label={`Hand back the traffic of ${name}`}
                title="Held by you. Hand it back to its source"
                onClick={(event) => handBack(event.currentTarget)}
              >
                <Icon name="undo" />
              </button>
            )}
          </div>
        </td>
      </tr>
    );
  };
  return (
    <table class="sliders">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Place</span>
          </th>
          <th scope="col">Preference</th>
          <th scope="col">Traffic</th>
        </tr>
      </thead>
      <tbody>{tastes.map(row)}</tbody>
    </table>
  );
}

interface SliderProps {
  adjuster: Adjuster;
  id: string;
  label: string;
  /** In hundredths. */
  value: number;
  input: (value: number) => CityInput;
}

function Slider({ adjuster, id, label, value, input }: SliderProps): JSX.Element {
  const wish = adjuster.wish.value;
  const shown = wish?.slider === id ? wish.value : value;
  return (
    <>
      <input
        type="range"
        min={0}
        max={100}
        value={shown}
        aria-label={label}
        aria-valuetext={degree(shown)}
        onPointerDown={() => adjuster.grab()}
        // The page would take these arrows for a step.
        onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          adjuster.move({ slider: id, value: valueAsNumber, input: input(valueAsNumber) })
        }
      />
      <data aria-hidden="true">{degree(shown)}</data>
    </>
  );
}
