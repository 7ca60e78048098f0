import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Player } from "../timeline/player";
import { painterOf } from "./painters";

/** What the user can do in this world. */
export function Controls({ player }: { player: Player }): JSX.Element | null {
  const picks = useSignal<Record<string, string>>({});
  const view = player.session.view.value;
  const painter = view && painterOf(view.outline.scenery.world);
  if (!painter) return null;
  const [{ frame }, scenery] = [view.moment, view.outline.scenery.data];
  const choices = painter.choices?.(scenery) ?? [];
  const chosen = choices.map(
    ({ label, options }) => options.find((it) => it === picks.value[label]) ?? options[0] ?? "",
  );
  return (
    <div class="controls" data-world={view.outline.scenery.world}>
      <p>{painter.hint(frame, scenery, view.moment.inspection.detail.engine === "guided")}</p>
      {choices.map(({ label, options }, at) => (
        <label>
          {label}
          <select
            value={chosen[at]}
            onChange={(event) => (picks.value = { ...picks.value, [label]: event.currentTarget.value })}
          >
            {options.map((option) => (
              <option>{option}</option>
            ))}
          </select>
        </label>
      ))}
      {painter.controls?.(frame, scenery, chosen).map(({ label, on, disabled, input }) => (
        <button
          type="button"
          class={on === undefined ? "outlined" : "switch"}
          role={on === undefined ? undefined : "switch"}
          aria-checked={on}
          aria-disabled={disabled}
          onClick={() => disabled !== true && player.act({ world: input })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
