import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../app/Dialog";
import { Chooser } from "../../app/files/Chooser";
import { type Brought, dropped } from "../../app/files/reading";
import { Icon } from "../../app/Icon";
import { noticeOf } from "../../app/notices";
import { Fault } from "../../app/Told";
import { PublicAddress } from "../../share/PublicAddress";
import type { Player } from "../../timeline/player";
import { asWritten } from "./copies";
import type { Marking } from "./marking";
import { MarksTable } from "./MarksTable";
import { downloadFeedback, downloadMarks } from "./results";
import { MOST_FILES } from "./unpacking";
import "../../share/share.css";
import "./marking.css";

interface Props {
  player: Player;
  marking: Marking;
  onClose: () => void;
}

export function MarkClass({ player: { session }, marking, onClose }: Props): JSX.Element {
  const start = (files: Brought[] | Promise<Brought[]>): void =>
    void marking.start(asWritten(session.kept), files);
  const isOver = useDrops(start);
  const [batch, marks, isRunning] = [marking.batch.value, marking.marks.value, marking.isRunning.value];
  const done = marks.filter((each) => each !== null);
  const isWhole = done.length === marks.length;
  const isStale = batch && JSON.stringify(batch.exercise) !== JSON.stringify(asWritten(session.kept));
  const unmarked = done.filter(({ reason }) => reason !== null).length;
  const saver = (label: string, save: typeof downloadMarks, look: string): JSX.Element | null =>
    batch && (
      <button
        type="button"
        class={look}
        onClick={() =>
          void save(batch, done).catch((error: unknown) => (marking.fault.value = noticeOf(error)))
        }
      >
        <Icon name="download" /> {label}
      </button>
    );
  return (
    <Dialog title="Mark a class" onClose={onClose}>
      <div class="marking" data-takes-files>
        <div class={`intake ${isOver ? "over" : ""} ${batch ? "" : "first"}`}>
          <p>
            <b>Drop the zip from Moodle or Canvas here,</b> or a folder, or files. Nothing leaves this
            computer. {batch && "What you bring next replaces this table."}
          </p>
          <Chooser class="outlined" onChoose={start}>
            Choose a zip or files
          </Chooser>
          <Chooser class="outlined" takesFolder onChoose={start}>
            Choose a folder
          </Chooser>
        </div>
        <Fault notice={marking.fault.value} />
        {isStale && (
          <Fault
            notice={{
              message: "the exercise has changed since",
              hint: "bring the class again to mark by it",
            }}
          />
        )}
        {batch && <MarksTable batch={batch} marks={marks} />}
        <div class="outcome">
          <p role="status">
            {isRunning
              ? isWhole
                ? "Reading the files…"
                : "Marking…"
              : batch &&
                `Marked ${done.length - unmarked} of ${marks.length}.${unmarked > 0 ? ` ${unmarked} could not be marked.` : ""}`}
          </p>
          {isRunning && (
            <progress aria-label="Marking" {...(!isWhole && { value: done.length, max: marks.length })} />
          )}
          {(isRunning || !isWhole) && (
            <button
              type="button"
              class="outlined"
              onClick={() => (isRunning ? marking.cancel() : void marking.resume())}
            >
              {isRunning ? "Cancel" : "Mark the rest"}
            </button>
          )}
          {!isRunning && isWhole && saver("Feedback pages", downloadFeedback, "outlined")}
          {!isRunning && isWhole && saver("Marks as CSV", downloadMarks, "primary")}
        </div>
        {batch && <PublicAddress />}
      </div>
    </Dialog>
  );
}

/** Takes what is dropped anywhere on the page. True while something is held over it. */
function useDrops(take: (files: Promise<Brought[]>) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal };
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") take(dropped(event.dataTransfer, MOST_FILES));
    };
    addEventListener("dragover", handle, options);
    addEventListener("drop", handle, options);
    addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? setOver(false), options);
    return () => leaving.abort();
  }, []);
  return isOver;
}
