import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import { Lazy } from "../app/Lazy";
import type { Player } from "../timeline/player";
import { Hunter } from "./hunter";
import { keepBreakpoints } from "./keeping";
import { shownList } from "./targets";
import "./breakpoints.css";

/** The transport's part: the way to the list, the two hunts once there is something to find, and their news. */
export function Breakpoints({ player }: { player: Player }): JSX.Element {
  const hunter = useMemo(() => new Hunter(player), [player]);
  useEffect(() => keepBreakpoints(player.session), [player]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== "F8" || document.querySelector("dialog[open]")) return;
      // Until a breakpoint is set, F8 in an editor with problems goes to the next of those.
      const isEarly = event.eventPhase === Event.CAPTURING_PHASE;
      if (event.defaultPrevented || (isEarly && !hunter.list.hasAnyOn)) return;
      event.preventDefault();
      void hunter.run(event.shiftKey);
    };
    for (const capture of [true, false]) addEventListener("keydown", listener, capture);
    shownList.value = hunter.list;
    return () => {
      for (const capture of [true, false]) removeEventListener("keydown", listener, capture);
      if (shownList.peek() === hunter.list) shownList.value = null;
      hunter.close();
    };
  }, [hunter]);

  const count = hunter.list.armed.length;
  const run = (isBackward: boolean): JSX.Element | false =>
    count > 0 && (
      <IconButton
        icon={isBackward ? "last-stop" : "next-stop"}
        label={isBackward ? "Back to the last breakpoint" : "Run to the next breakpoint"}
        shortcut={isBackward ? "Shift+F8" : "F8"}
        onClick={() => void hunter.run(isBackward)}
      />
    );
  return (
    <div class="breakpoints">
      {run(true)}
      <button
        type="button"
        class="opener"
        aria-label="Breakpoints"
        title="Breakpoints"
        popovertarget="breakpoints"
      >
        {count > 0 ? (
          <span class="count">{count}</span>
        ) : (
          <>
            <Icon name="ring" />
            <span class="label">Breakpoints</span>
          </>
        )}
      </button>
      <div
        id="breakpoints"
        popover="auto"
        role="group"
        aria-label="Breakpoints"
        onToggle={({ newState }) => (hunter.isListOpen.value = newState === "open")}
      >
        {hunter.isListOpen.value && (
          <Lazy load={() => import("./Panel")}>{({ Panel }) => <Panel hunter={hunter} />}</Lazy>
        )}
      </div>
      {run(false)}
      <News hunter={hunter} />
    </div>
  );
}

function News({ hunter: { list } }: { hunter: Hunter }): JSX.Element {
  const note = list.note.value;
  const isSeen = note !== null && note.tone !== "quiet";
  return (
    <div class={isSeen ? `news ${note.tone}` : "unseen"}>
      {note?.tone === "hit" && <Icon name="dot" />}
      <span id="breakpoint-news" aria-live={note?.tone === "busy" ? "off" : "polite"}>
        {note?.text}
      </span>
      {note?.offer && (
        <button type="button" class="link" onClick={note.offer.take}>
          {note.offer.label}
        </button>
      )}
      {isSeen && note.tone !== "busy" && (
        <IconButton icon="close" label="Dismiss" onClick={() => (list.note.value = null)} />
      )}
    </div>
  );
}
