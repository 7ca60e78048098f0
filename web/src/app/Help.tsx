import type { JSX } from "preact";
import { CHECK_KEY, editorKeys, otherEditorKeys } from "../editors/keys";
import { Kept } from "../offline/Kept";
import { shortcuts } from "../timeline/shortcuts";
import { Dialog } from "./Dialog";
import { Reading } from "./Reading";

const keys = [
  ...shortcuts,
  ["F9", "In the editor: set or remove a breakpoint, as a click on the line's number does"],
  ["F8", "Run to the next breakpoint; with Shift, back to the last"],
  ["W A S D", "On the stage: move the dog's player, or pan"],
  ["E", "In the Cover Game: explain the next body's sight, cover and chances"],
  ["I J K L", "In the yard: aim"],
  ["Enter", "In the yard: throw, or run for the ball"],
  [CHECK_KEY, "In an exercise: run its checks"],
  ["Esc", "Leave the editor, or Present"],
  ["?", "This list"],
] as const;

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How it works" onClose={onClose}>
      <p>
        The sources drive the agents. Edit one, and the run is played again up to the same tick. The lit lines
        are those that decide what the inspected agent does. A world with words of its own lists them under
        Vocabulary.
      </p>
      <p>
        A step is one tick. <b>Step into</b> goes through the thinking inside a tick: each rule tested, node
        expanded or method tried. <b>Breakpoints</b>, beside it, stop the run on a line, a fact, an event or a
        phase.
      </p>
      <p>
        Drop your own domain, problem or plan anywhere. Then <b>Plan</b> shows why each step is there,{" "}
        <b>By hand</b> lets you pick the steps, <b>Must never</b> looks for an absurd plan, and{" "}
        <b>Experiments</b> compares searches.
      </p>
      <p class="reading">
        <Reading class="button outlined" />
      </p>
      <h3>Keys</h3>
      <Keys keys={keys} />
      <h3>In an editor</h3>
      <Keys keys={[...Object.values(editorKeys), ...otherEditorKeys]} />
      <Kept />
    </Dialog>
  );
}

function Keys({ keys }: { keys: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(([combination, effect]) => (
        <div>
          <dt>
            {combination.split(" ").map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
