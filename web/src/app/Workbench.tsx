import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ArenaLink } from "../arena/ArenaLink";
import { Breakpoints } from "../breakpoints/Breakpoints";
import { LateEditors } from "../editors/LateEditors";
import { rulesOf } from "../editors/rules";
import { swap } from "../editors/swap";
import { failureIn, hasSheet } from "../exercise/sheet";
import { Inspector } from "../inspectors/Inspector";
import { MindSwitch } from "../minds/MindSwitch";
import { ShareDialog } from "../share/ShareDialog";
import { Controls } from "../stage/Controls";
import { Stage } from "../stage/Stage";
import { Switches } from "../stage/Switches";
import { Caption } from "../stops/Caption";
import type { Player } from "../timeline/player";
import { isTaken } from "../timeline/shortcuts";
import { Transport } from "../timeline/Transport";
import type { Opening } from "./address";
import { ExamplePicker } from "./ExamplePicker";
import { Intake } from "./files/Intake";
import { OpenButton } from "./files/OpenButton";
import { Header } from "./Header";
import { Help } from "./Help";
import { IconButton } from "./Icon";
import { Lazy } from "./Lazy";
import { PaneToggles } from "./PaneToggles";
import { SaveState } from "./SaveState";
import { Splitter } from "./Splitter";
import { Tabs } from "./Tabs";
import { type Pane, PANE_NAMES } from "./view";
import "./workbench.css";

/** On a narrow screen, where they are tabs. */
const PANES = ["stage", "sources", "inspector"] as const;
const NAMES = { ...PANE_NAMES, exercise: "Exercise" };

export function Workbench({ player, opening }: { player: Player; opening: Opening }): JSX.Element {
  const failed = failureIn(opening.began);
  const isExercise = useComputed(() => !failed && hasSheet(player.session.kept)).value;
  const title = useComputed(() => {
    const { view, diagnostics } = player.session;
    if (failed && view.value) return `${view.value.outline.title} (feedback)`;
    return (
      view.value?.outline.title ||
      rulesOf(player.session).value.title ||
      opening.title ||
      (view.value || diagnostics.value.length > 0 ? "Untitled scenario" : "Opening…")
    );
  });
  const summary = useComputed(() => player.session.view.value?.outline.summary).value;
  const [left, right] = [useSignal(31), useSignal(27)];
  /** On a narrow screen, the one that shows. */
  const pane = useSignal<Pane | "exercise">(isExercise ? "exercise" : "stage");
  if (!isExercise && pane.value === "exercise") pane.value = "stage";
  const { layout, tour } = player;
  const { isPresenting } = layout;
  const isComparing = layout.compared.value.length > 0;
  const [showsStops, showsHelp, isSharing] = [useSignal(false), useSignal(false), useSignal(false)];

  useSignalEffect(() => void (document.title = `${title.value} · Planarium`));
  const isInspecting = useComputed(() => player.inside.value !== null || layout.tab.value !== null);
  useSignalEffect(() => {
    // A phone that follows a link or a stop shows what that is about.
    const chosen = PANES.find((each) => layout.panes.value.includes(each));
    const wanted = chosen ?? (isInspecting.value && "inspector");
    if (wanted) pane.value = wanted;
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (isTaken(event)) return;
      if (event.key === "?") showsHelp.value = true;
      if (event.key === "Escape") isPresenting.value = false;
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  const share = (): void => {
    player.isPlaying.value = false;
    isSharing.value = true;
  };
  const present = (): void => {
    // The stops' editor would stand in the caption's place.
    showsStops.value = false;
    isPresenting.value = true;
  };
  const stopsButton = (
    <IconButton
      class="wide"
      icon="flag"
      label="Stops"
      labelled={!isPresenting.value}
      aria-expanded={showsStops.value}
      onClick={() => (showsStops.value = !showsStops.value)}
    />
  );
  const isHidden = (each: Pane): boolean => isPresenting.value && !layout.shown.includes(each);
  const tools = (
    <>
      <ArenaLink session={player.session} />
      <OpenButton player={player} />
      <IconButton class="primary" icon="share" label="Share" labelled onClick={share} />
      {stopsButton}
      <IconButton class="wide" icon="present" label="Present" labelled onClick={present} />
      <IconButton icon="help" label="Help" shortcut="?" onClick={() => (showsHelp.value = true)} />
    </>
  );
  return (
    <div class={`workbench ${isPresenting.value ? "presenting" : ""}`}>
      <Header tools={tools}>
        <ExamplePicker session={player.session} title={title.value} />
        {!isPresenting.value && <MindSwitch player={player} />}
        <SaveState player={player} opening={opening} title={title} />
      </Header>
      <main
        data-pane={NAMES[pane.value]}
        style={{ "--left": `${left.value}%`, "--right": `${right.value}%` }}
      >
        <h1 class="unseen">{title.value}</h1>
        <Tabs
          label="Panes"
          tabs={[...(isExercise ? ["exercise" as const] : []), ...PANES].map((id) => ({
            id,
            content: NAMES[id],
          }))}
          selected={pane.value}
          onSelect={(id) => (pane.value = id)}
        />
        <LateEditors player={player} hidden={isHidden("sources") || isComparing} />
        {isComparing ? (
          <Lazy load={() => import("../compare/Compare")}>
            {({ Compare }) => <Compare player={player} />}
          </Lazy>
        ) : (
          <>
            <Splitter label="Width of the sources" share={left} side="left" />
            <div class="middle" hidden={isHidden("stage")}>
              {summary && <p class="summary">{summary}</p>}
              <Stage player={player} />
              <Switches session={player.session} onSwap={(name, change) => void swap(player, name, change)} />
              <Controls player={player} />
            </div>
            <Splitter label="Width of the inspector" share={right} side="right" />
          </>
        )}
        {isExercise && (
          <Lazy load={() => import("../exercise/Exercise")}>
            {({ Exercise }) => <Exercise player={player} opening={opening} pane={pane} />}
          </Lazy>
        )}
        {!isComparing && <Inspector player={player} hidden={isHidden("inspector")} />}
      </main>
      {failed && (
        <Lazy load={() => import("../exercise/Feedback")}>
          {({ Feedback }) => <Feedback player={player} failed={failed} />}
        </Lazy>
      )}
      {showsStops.value ? (
        <Lazy load={() => import("../stops/StopEditor")}>
          {({ StopEditor }) => <StopEditor player={player} onClose={() => (showsStops.value = false)} />}
        </Lazy>
      ) : (
        (isPresenting.value || tour.index.value !== null) && (
          <Caption tour={tour} canLeave={!isPresenting.value} />
        )
      )}
      <Transport
        player={player}
        stepsInside={!isComparing}
        tools={
          isPresenting.value && (
            <div class="presenter">
              <MindSwitch player={player} />
              {!isComparing && (
                <PaneToggles
                  label="Panes"
                  panes={layout.shown}
                  onChange={(panes) => panes.length > 0 && (layout.panes.value = panes)}
                />
              )}
              {stopsButton}
              <IconButton
                icon="close"
                label="Stop presenting"
                shortcut="Esc"
                onClick={() => (isPresenting.value = false)}
              />
            </div>
          )
        }
      >
        {!isComparing && <Breakpoints player={player} />}
      </Transport>
      {isSharing.value && (
        <ShareDialog player={player} title={title.value} onClose={() => (isSharing.value = false)} />
      )}
      <Intake player={player} />
      {showsHelp.value && <Help onClose={() => (showsHelp.value = false)} />}
    </div>
  );
}
