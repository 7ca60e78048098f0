import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../app/Icon";
import type { Attempt } from "../attempt";
import { AddCheck } from "./AddCheck";
import { MarkClass } from "./MarkClass";
import { Marking } from "./marking";
import "./lecturer.css";

/** Heads the exercise's panel in the lecturer's copy. The marks outlast their dialog. */
export function Tools({ attempt }: { attempt: Attempt }): JSX.Element {
  const [shown, setShown] = useState<"check" | "class" | null>(null);
  const [marking] = useState(() => new Marking());
  useEffect(() => () => marking.cancel(), []);
  const { player } = attempt;
  const show = (dialog: typeof shown) => (): void => {
    player.isPlaying.value = false;
    setShown(dialog);
  };
  return (
    <>
      <div class="lecturer-tools">
        <p>
          <b>The lecturer's copy.</b> Write the brief and the checks in <code>exercise.toml</code>.{" "}
          <b>Share</b> gives the students' copy.
        </p>
        <button
          type="button"
          class="link"
          disabled={player.session.detour.value !== null}
          onClick={show("check")}
        >
          <Icon name="plus" /> Add a check from this run
        </button>
        <button type="button" class="link" onClick={show("class")}>
          <Icon name="folder" /> Mark a class
        </button>
      </div>
      {shown === "check" && <AddCheck player={player} onClose={() => setShown(null)} />}
      {shown === "class" && <MarkClass player={player} marking={marking} onClose={() => setShown(null)} />}
    </>
  );
}
