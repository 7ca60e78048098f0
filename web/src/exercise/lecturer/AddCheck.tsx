import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../app/Dialog";
import { type Notice, noticeOf } from "../../app/notices";
import { Fault } from "../../app/Told";
import type { Player } from "../../timeline/player";
import { SECRET_CHECKS, SHEET } from "../sheet";
import { addCheck, disturbances } from "./adding";

const KINDS = {
  eventually: "This is true at some tick",
  always: "This is true at every tick",
  never: "This is never true",
  score: "The score is at least",
};

type Kind = keyof typeof KINDS;

export function AddCheck({ player, onClose }: { player: Player; onClose: () => void }): JSX.Element {
  const [kind, setKind] = useState<Kind>("eventually");
  const [fault, setFault] = useState<Notice | null>(null);
  const isBusy = useRef(false);
  const count = disturbances(player.session.kept).length;
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    const form = event.currentTarget;
    const fields = new FormData(form);
    const [title, value] = [fields.get("title") as string, fields.get("value") as string];
    const file = fields.has("hidden") ? SECRET_CHECKS : SHEET;
    addCheck(player, file, title, [kind, kind === "score" ? Number(value) : value])
      .then(() => form.closest("dialog")?.close())
      .catch((error: unknown) => setFault(noticeOf(error)))
      .finally(() => (isBusy.current = false));
  };
  return (
    <Dialog title="Add a check from this run" onClose={onClose}>
      <form class="lecturer-form" onSubmit={submit}>
        <p>
          {count === 0
            ? "You have not disturbed this run. What you do on the stage would be done to each student's run too."
            : `Each student's run gets your ${count === 1 ? "input, at the same tick" : `${count} inputs, at the same ticks`}.`}
        </p>
        <div class="field">
          <label>
            Title
            <input name="title" required autocomplete="off" />
          </label>
        </div>
        <div class="field">
          <label>
            Passes if
            <select value={kind} onChange={({ currentTarget }) => setKind(currentTarget.value as Kind)}>
              {Object.entries(KINDS).map(([id, label]) => (
                <option value={id}>{label}</option>
              ))}
            </select>
          </label>
          <label>
            {kind === "score" ? "Score" : "Formula"}
            {kind === "score" ? (
              <input key="score" name="value" type="number" required />
            ) : (
              <input
                name="value"
                required
                autocomplete="off"
                spellcheck={false}
                placeholder="(event GOAL_REACHED)"
              />
            )}
          </label>
        </div>
        <label class="tick">
          <input type="checkbox" name="hidden" /> Hide it from students
        </label>
        <Fault notice={fault} />
        <button type="submit" class="primary">
          Add the check
        </button>
      </form>
    </Dialog>
  );
}
