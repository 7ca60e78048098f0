import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Breakpoints } from "../breakpoints/Breakpoints";
import type { Change } from "../editors/documents";
import { LateEditors } from "../editors/LateEditors";
import { Inspector } from "../inspectors/Inspector";
import { ShareDialog } from "../share/ShareDialog";
import { Controls } from "../stage/Controls";
import { Stage } from "../stage/Stage";
import { Switches } from "../stage/Switches";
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
import { SaveState } from "./SaveState";
import { Splitter } from "./Splitter";
import { Tabs } from "./Tabs";
import "./workbench.css";

const PANES = ["Stage", "Sources", "Inspector"] as const;

export function Workbench({ player, opening }: { player: Player; opening: Opening }): JSX.Element {
  const title = useComputed(() => {
    const { view, diagnostics } = player.session;
    return (
      view.value?.outline.title ||
      opening.title ||
      (view.value || diagnostics.value.length > 0 ? "Untitled scenario" : "Opening…")
    );
  });
  const summary = useComputed(() => player.session.view.value?.outline.summary).value;
  const [left, right] = [useSignal(31), useSignal(27)];
  /** On a narrow screen, the one that shows. */
  const pane = useSignal<(typeof PANES)[number]>("Stage");
  const [isPresenting, showsHelp, isSharing] = [useSignal(false), useSignal(false), useSignal(false)];

  useSignalEffect(() => void (document.title = `${title.value} · Planarium`));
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
  // Through the file's editor, so that it can be undone there.
  const swap = async (name: string, change: Change): Promise<void> => {
    const files = (await import("../editors/documents")).filesOf(player.session);
    const file = files.find((each) => each.name === name);
    file?.change([change]);
    // What a switch in the manifest changes is best seen in the source that then runs.
    if (file === files[0]) player.attention.value++;
  };
  const tools = (
    <>
      <OpenButton player={player} />
      <IconButton class="primary" icon="share" label="Share" labelled onClick={share} />
      <IconButton
        class="wide"
        icon="present"
        label="Present"
        labelled
        onClick={() => (isPresenting.value = true)}
      />
      <IconButton icon="help" label="Help" shortcut="?" onClick={() => (showsHelp.value = true)} />
    </>
  );
  return (
    <div class={`workbench ${isPresenting.value ? "presenting" : ""}`}>
      <Header tools={tools}>
        <ExamplePicker session={player.session} title={title.value} />
        <SaveState player={player} opening={opening} title={title} />
      </Header>
      <main data-pane={pane.value} style={{ "--left": `${left.value}%`, "--right": `${right.value}%` }}>
        <h1 class="unseen">{title.value}</h1>
        <Tabs
          label="Panes"
          tabs={PANES.map((id) => ({ id, content: id }))}
          selected={pane.value}
          onSelect={(id) => (pane.value = id)}
        />
        <LateEditors player={player} />
        <Splitter label="Width of the sources" share={left} side="left" />
        <div class="middle">
          {summary && <p class="summary">{summary}</p>}
          <Stage player={player} />
          <Switches session={player.session} onSwap={(name, change) => void swap(name, change)} />
          <Controls player={player} />
        </div>
        <Splitter label="Width of the inspector" share={right} side="right" />
        <Inspector player={player} />
        {isPresenting.value && (
          <IconButton
            class="leave"
            icon="close"
            label="Stop presenting"
            shortcut="Esc"
            onClick={() => (isPresenting.value = false)}
          />
        )}
      </main>
      <Transport player={player} stepsInside>
        <Breakpoints player={player} />
      </Transport>
      {isSharing.value && (
        <ShareDialog player={player} title={title.value} onClose={() => (isSharing.value = false)} />
      )}
      <Intake player={player} />
      {showsHelp.value && <Help onClose={() => (showsHelp.value = false)} />}
    </div>
  );
}
