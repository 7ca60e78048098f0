import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../../timeline/player";
import { Icon, IconButton } from "../Icon";
import { notices, tell } from "../notices";
import { Told } from "../Told";
import { bring } from "./bringing";
import { type Brought, dropped, picked } from "./reading";
import "./files.css";

/** A dialog may want them for itself. */
const areClaimed = (): boolean => document.querySelector("dialog[open] [data-takes-files]") !== null;

const hasFiles = (event: DragEvent): boolean =>
  !areClaimed() && (event.dataTransfer?.types.includes("Files") ?? false);

interface Props {
  player?: Player;
  /** For a page that has its own use for files. */
  taker?: { take: (files: Brought[] | Promise<Brought[]>) => void; mostFiles: number; invitation: string };
}

/** Takes what is dropped or pasted anywhere on the page, and says what became of it. */
export function Intake({ player, taker }: Props): JSX.Element {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    // Before the editors, which would paste a dropped file into their text.
    const options = { capture: true, signal: leaving.signal };
    const take = (event: Event, files: Brought[] | Promise<Brought[]>): void => {
      event.preventDefault();
      event.stopPropagation();
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      if (taker) taker.take(files);
      else void bring(files, player);
    };
    const over = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    };
    const drop = (event: DragEvent): void => {
      setOver(false);
      if (event.dataTransfer && hasFiles(event)) take(event, dropped(event.dataTransfer, taker?.mostFiles));
    };
    const paste = (event: ClipboardEvent): void => {
      const { target, clipboardData } = event;
      if (areClaimed()) return;
      if (target instanceof Element && target.closest(".cm-editor, input:not([type=range]), textarea"))
        return;
      const [files, text] = [picked(clipboardData?.files ?? []), clipboardData?.getData("text/plain") ?? ""];
      // Slides and word processors put a picture of the copied text beside it.
      const areWanted = files.some(({ blob }) => text === "" || !blob.type.startsWith("image/"));
      if (areWanted) take(event, files);
      else if (text.trim() !== "") take(event, [{ name: "", blob: new Blob([text]) }]);
    };
    addEventListener("dragover", over, options);
    addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? setOver(false), options);
    addEventListener("drop", drop, options);
    addEventListener("paste", paste, options);
    return () => leaving.abort();
  }, [player]);
  return (
    <>
      {isOver && (
        <div class="drop-zone">
          <p>
            <Icon name="folder" /> {taker?.invitation ?? "Drop to open. Your work stays as it is."}
          </p>
        </div>
      )}
      {notices.value.length > 0 && (
        <div class="notices" role="alert">
          <ul class="scrolls" tabIndex={0} aria-label="What became of your files">
            {notices.value.map((notice) => (
              <li class={notice.isNews ? "news" : ""}>
                <Icon name={notice.isNews ? "check" : "warning"} />
                <Told notice={notice} />
              </li>
            ))}
          </ul>
          <IconButton icon="close" label="Dismiss" onClick={() => tell([])} />
        </div>
      )}
    </>
  );
}
