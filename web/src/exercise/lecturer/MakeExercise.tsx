import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Notice, noticeOf } from "../../app/notices";
import { Fault } from "../../app/Told";
import type { Player } from "../../timeline/player";
import { askable, makeExercise, openCopy, type Part } from "./making";
import "./lecturer.css";

const PARTS: [Part, string][] = [
  ["locked", "Locked"],
  ["edit", "Edited"],
  ["write", "Written from nothing"],
];

/** Asks what students do with each file. */
export function MakeExercise({ player: { session } }: { player: Player }): JSX.Element {
  const files = askable(session.kept);
  const [parts, setParts] = useState(
    new Map(files.slice(0, 1).map(({ name }): [string, Part] => [name, "edit"])),
  );
  const [fault, setFault] = useState<Notice | null>(null);
  const [isBusy, setBusy] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>(":checked")?.focus(), []);
  const submit = (event: TargetedEvent): void => {
    event.preventDefault();
    if (isBusy) return;
    if ([...parts.values()].every((part) => part === "locked")) {
      setFault({ message: "students have nothing to do", hint: "let them edit or write a file" });
      return;
    }
    setBusy(true);
    makeExercise(session.kept, parts, session.view.peek()?.outline.scenery.world ?? "blank")
      .then(openCopy)
      .catch((error: unknown) => {
        setFault(noticeOf(error));
        setBusy(false);
      });
  };
  return (
    <form ref={form} class="lecturer-form" onSubmit={submit}>
      <p>What do students do with each file? You get a new copy, and this scenario stays as it is.</p>
      <div>
        {files.map(({ name }) => (
          <div class="part" role="radiogroup" aria-label={name}>
            <b>{name}</b>
            {PARTS.map(([part, label]) => (
              <label>
                <input
                  type="radio"
                  name={`part of ${name}`}
                  checked={(parts.get(name) ?? "locked") === part}
                  onChange={() => setParts(new Map(parts).set(name, part))}
                />
                {label}
              </label>
            ))}
          </div>
        ))}
      </div>
      <p class="aside">
        The text of an edited file is kept as the solution, in <code>secret-NAME</code>. Then take out of the
        file what students must find. One that is written from nothing reaches them empty. They can read every
        locked file, so remove any that gives the answer away.
      </p>
      <Fault notice={fault} />
      <button type="submit" class="primary" aria-disabled={isBusy}>
        {isBusy ? "Making it…" : "Make the exercise"}
      </button>
    </form>
  );
}
