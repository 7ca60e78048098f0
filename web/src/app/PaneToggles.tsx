import type { JSX } from "preact";
import { Icon } from "./Icon";
import { type Pane, PANE_NAMES, PANES } from "./view";

interface Props {
  label: string;
  panes: Pane[];
  onChange: (panes: Pane[]) => void;
}

export function PaneToggles({ label, panes, onChange }: Props): JSX.Element {
  return (
    <div class="pane-toggles" role="group" aria-label={label}>
      {PANES.map((pane) => (
        <button
          type="button"
          aria-label={PANE_NAMES[pane]}
          title={PANE_NAMES[pane]}
          aria-pressed={panes.includes(pane)}
          onClick={() => onChange(PANES.filter((each) => panes.includes(each) !== (each === pane)))}
        >
          <Icon name={pane} />
          <span class="label">{PANE_NAMES[pane]}</span>
        </button>
      ))}
    </div>
  );
}
