import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Dialog } from "../../../app/Dialog";
import { Icon, IconButton } from "../../../app/Icon";
import { Portal } from "../../../app/Portal";
import type { HouseFinding } from "../../../generated/HouseFinding";
import type { Player } from "../../../timeline/player";
import { Board } from "./Board";
import { type Draft, Drafting } from "./drafting";
import { Tools, toolsFor } from "./Tools";
import "../../../app/dialog.css";
import "./editor.css";

/** The paper's. */
const SIZES = [15, 30, 70];

export function HouseEditor({ player, onClose }: { player: Player; onClose: () => void }): JSX.Element {
  const drafting = useMemo(() => new Drafting(player), [player]);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      drafting.travel(key === "y" || event.shiftKey ? 1 : -1);
    };
    const leave = (event: Event): void => {
      if (drafting.hand()) event.preventDefault();
    };
    addEventListener("keydown", listener);
    addEventListener("beforeunload", leave);
    return () => {
      removeEventListener("keydown", listener);
      removeEventListener("beforeunload", leave);
      drafting.close();
    };
  }, [drafting]);
  const draft = drafting.draft.value;
  return (
    <Portal>
      <Dialog title="Edit the house" onClose={onClose}>
        {draft ? (
          <Sheet drafting={drafting} draft={draft} />
        ) : (
          <p role="status">{drafting.said.value || "Opening…"}</p>
        )}
      </Dialog>
    </Portal>
  );
}

function Sheet({ drafting, draft }: { drafting: Drafting; draft: Draft }): JSX.Element | null {
  const { items, rooms } = draft.scenery;
  const [tools, label] = [toolsFor(items), useSignal("key")];
  const chosen = tools.find((each) => each.label === label.value) ?? tools[0];
  if (!chosen) return null;
  return (
    <div class="house-editor">
      <Tools tools={tools} chosen={chosen} onChoose={(next) => (label.value = next)} />
      <Board draft={draft} tool={chosen.tool} onUse={(tool, cell) => drafting.use(tool, cell)} />
      <div class="outcome" role="status" tabIndex={0}>
        <p class="said">{drafting.said.value}</p>
        <Verdict findings={draft.findings} />
      </div>
      <div class="options">
        <p id="house-help">
          Pick a tool, then a room. A second click takes a thing out again, and + builds a room. Arrow keys
          and Enter work too.
        </p>
        <label>
          Items to find
          <select
            value={items.length}
            onChange={({ currentTarget: { value } }) => drafting.edit(() => ({ need: Number(value) }))}
          >
            {[1, 2, 3, 4, 5].map((count) => (
              <option>{count}</option>
            ))}
          </select>
        </label>
        <div role="group" aria-labelledby="house-sizes">
          <span id="house-sizes">{draft.isGenerated ? "Generated house" : "Back to a generated house"}</span>
          <div class="segments">
            {SIZES.map((size) => (
              <button
                type="button"
                aria-pressed={draft.isGenerated && rooms.length === size}
                onClick={() => drafting.edit(() => ({ generate: size }))}
              >
                {size} rooms
              </button>
            ))}
          </div>
        </div>
      </div>
      <form method="dialog">
        <IconButton
          icon="undo"
          label="Undo"
          shortcut="Ctrl+Z"
          aria-disabled={!drafting.canUndo.value}
          onClick={() => drafting.travel(-1)}
        />
        <IconButton
          icon="redo"
          label="Redo"
          shortcut="Ctrl+Y"
          aria-disabled={!drafting.canRedo.value}
          onClick={() => drafting.travel(1)}
        />
        <button class="primary">Done</button>
      </form>
    </div>
  );
}

function Verdict({ findings }: { findings: HouseFinding[] }): JSX.Element {
  return (
    <ul aria-label="Verdict">
      {findings.map(({ sentence, advice }) => (
        <li key={sentence} class={advice === null ? "good" : "bad"}>
          <Icon name={advice === null ? "check" : "warning"} />
          <span>
            {sentence} {advice !== null && <small>{advice.replaceAll("`", "")}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
