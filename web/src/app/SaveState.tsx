import { effect, type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Player } from "../timeline/player";
import { draftAddress, type Opening } from "./address";
import { DraftKeeper, isUnsaved, readDraft } from "./drafts";
import { downloadScenario } from "./files/leaving";
import { Icon } from "./Icon";
import { tell } from "./notices";
import { wayBack } from "./posing";

interface Props {
  player: Player;
  opening: Opening;
  title: ReadonlySignal<string>;
}

function stateOf(key: string | null): "pristine" | "saved" | "unsaved" {
  if (key === null || !readDraft(key)) return "pristine";
  return isUnsaved(key) ? "unsaved" : "saved";
}

/** Once the address has moved to the new draft. */
function tellOfFork(): void {
  const hint = "this tab goes on in a copy, so nothing is lost. Open lists both";
  queueMicrotask(() => tell([{ message: "another tab has changed this scenario", hint }]));
}

/** Saves each edit as it is typed, points the address at the draft, and says how that went. */
export function SaveState({ player, opening, title }: Props): JSX.Element | null {
  const [keeper] = useState(() => new DraftKeeper(opening.draft, opening.began, tellOfFork));
  const state = useSignal(useMemo(() => stateOf(opening.draft), []));
  const hasOwnAddress = useRef(opening.draft !== null);

  const save = (): void => {
    const scenario = player.session.kept;
    // Playing on the stage does not start a draft, but it is part of one.
    const { scenario: first } = opening.link;
    if (opening.draft === null ? !player.session.isEdited : scenario === first) return;
    const key = keeper.save(title.value, scenario);
    state.value = isUnsaved(key) ? "unsaved" : "saved";
    // Download is then the only way out, and must not depend on the network.
    if (isUnsaved(key)) import("./files/zip").catch(() => null);
    if (location.hash === draftAddress(key, scenario)) return;
    // The Back button then leads to what was opened.
    history[hasOwnAddress.current ? "replaceState" : "pushState"](null, "", draftAddress(key, scenario));
    hasOwnAddress.current = true;
  };
  // `useSignalEffect` would wait for the next frame, and the tab may be closed by then.
  useLayoutEffect(() => effect(save), []);

  const { origin } = opening.link.scenario;
  const back = wayBack(opening.draft);
  if (back && state.value === "saved") {
    return (
      <a class="way-back" href={back.address}>
        <Icon name="back" /> Back to {back.title}
      </a>
    );
  }
  if (state.value === "saved") {
    return (
      <p class="save-state" role="status" title="Saved in this browser">
        <Icon name="check" /> <span class="saved">Saved in this browser</span>
        {origin && <a href={`#example=${origin.id}`}>Open the original</a>}
      </p>
    );
  }
  if (state.value === "pristine" && !opening.lacksDraft) return null;
  return (
    <p class="save-state notice" role="alert">
      <Icon name="warning" />
      {state.value === "unsaved" ? (
        <>
          This browser will not save your edits: its store is full or turned off.
          <button
            type="button"
            class="outlined"
            onClick={() => void downloadScenario(title.value, player.session.kept)}
          >
            Download
          </button>
        </>
      ) : (
        "These edits are not saved in this browser. Ask for a link made with Share."
      )}
    </p>
  );
}
