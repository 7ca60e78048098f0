import type { JSX } from "preact";
import { PANE_NAMES, PANES } from "../app/view";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import type { Choices, Start } from "./embed-choices";
import { HOSTS } from "./snippet";

const [SMALLEST, LARGEST] = [200, 4000];

interface Props {
  player: Player;
  /** The students' copy of an exercise has no moment. */
  isHandout: boolean;
  choices: Choices;
  choose: (changed: Partial<Choices>) => void;
}

export function EmbedOptions({ player, isHandout, choices, choose }: Props): JSX.Element {
  const { panes } = choices;
  const [width, height] = choices.size ?? HOSTS[choices.host].size;
  const tick = player.session.target.peek();
  const flag = (name: "timeline" | "autoplay" | "loop"): Omit<CheckProps, "label"> => ({
    checked: choices[name],
    onChange: (isOn) => choose({ [name]: isOn }),
  });
  return (
    <div class="embed-options">
      <fieldset>
        <legend>Show</legend>
        {PANES.map((pane) => (
          <Check
            label={PANE_NAMES[pane]}
            checked={panes.includes(pane)}
            disabled={panes.join() === pane}
            onChange={(isOn) =>
              choose({ panes: PANES.filter((one) => (one === pane ? isOn : panes.includes(one))) })
            }
          />
        ))}
        <Check label="Timeline" {...flag("timeline")} />
      </fieldset>
      <fieldset>
        <legend>Behaviour</legend>
        <Check label="Autoplay" {...flag("autoplay")} />
        <Check label="Loop" {...flag("loop")} />
        <Check
          label="Editable"
          checked={choices.editable && panes.includes("sources")}
          onChange={(editable) =>
            choose({
              editable,
              panes: PANES.filter((one) => panes.includes(one) || (editable && one === "sources")),
            })
          }
        />
      </fieldset>
      <label class="setting">
        Start at
        <select
          value={choices.start}
          onChange={(event) => choose({ start: event.currentTarget.value as Start })}
        >
          {player.tour.count.value > 0 && <option value="stop">The first stop</option>}
          <option value="beginning">The beginning</option>
          {!isHandout && <option value="moment">Tick {formatTick(tick)}</option>}
        </select>
      </label>
      <label class="setting">
        Theme
        <select
          value={choices.theme ?? ""}
          onChange={({ currentTarget: { value } }) =>
            choose({ theme: value === "light" || value === "dark" ? value : null })
          }
        >
          <option value="">The reader's</option>
          <option value="light">Light</option>
          <option value="dark">Dark</option>
        </select>
      </label>
      <div class="setting" role="group" aria-label="Size">
        Size
        <span class="size">
          <Length label="Width" value={width} onChange={(next) => choose({ size: [next, height] })} />
          ×
          <Length label="Height" value={height} onChange={(next) => choose({ size: [width, next] })} />
        </span>
      </div>
    </div>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function Check({ label, onChange, ...rest }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface LengthProps {
  label: string;
  value: number;
  onChange: (pixels: number) => void;
}

function Length({ label, value, onChange }: LengthProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const pixels = Math.min(LARGEST, Math.max(SMALLEST, Math.round(input.valueAsNumber) || value));
    input.valueAsNumber = pixels;
    onChange(pixels);
  };
  return (
    <input
      type="number"
      aria-label={label}
      min={SMALLEST}
      max={LARGEST}
      value={value}
      onChange={(event) => take(event.currentTarget)}
    />
  );
}
