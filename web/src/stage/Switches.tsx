import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Earlier } from "../generated/Earlier";
import type { Switch } from "../generated/Switch";
import { newestFiles } from "../timeline/hot-edits";
import type { Session } from "../timeline/session";

interface Props {
  session: Session;
  /** Puts `insert` in place of a range of a file. Without it, the session is told directly. */
  onSwap?: (file: string, change: { from: number; to: number; insert: string }) => void;
}

/** The first place where either of its texts stands. */
function locate({ on, off, lost }: Switch, text: string): { from: number; isOn: boolean } | undefined {
  if (lost) return undefined;
  const places = [on, off].map((piece) => ({ from: text.indexOf(piece), isOn: piece === on, piece }));
  return places
    .filter(({ from }) => from >= 0)
    .sort((a, b) => a.from - b.from || b.piece.length - a.piece.length)[0];
}

/** The manifest's switches, each of which swaps two pieces of a source. */
export function Switches({ session, onSwap }: Props): JSX.Element | null {
  const switches = useComputed(() => session.view.value?.outline.switches).value ?? [];
  const earlier = useComputed(() => JSON.stringify(session.view.value?.moment.earlier ?? [])).value;
  if (switches.length === 0) return null;
  const [files, replaced] = [newestFiles(session.scenario.value), JSON.parse(earlier) as Earlier[]];
  return (
    <div class="switches">
      {switches.map((each) => {
        const old = replaced.find(({ source }) => source.name === each.file)?.source;
        const text = (old ?? files.find(({ name }) => name === each.file))?.text ?? "";
        const place = locate(each, text);
        const idle = each.benched === null ? null : `only for ${each.benched}`;
        const obstacle = old ? "before a hot edit" : place ? idle : "its text was edited";
        const flip = (): void => {
          if (!place || obstacle !== null) return;
          const [there, insert] = place.isOn ? [each.on, each.off] : [each.off, each.on];
          const [from, to] = [place.from, place.from + there.length];
          if (onSwap) onSwap(each.file, { from, to, insert });
          else session.edit(each.file, text.slice(0, from) + insert + text.slice(to));
        };
        return (
          <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={place?.isOn ?? false}
            aria-disabled={obstacle !== null}
            onClick={flip}
          >
            {each.label}
            {obstacle !== null && <small>({obstacle})</small>}
          </button>
        );
      })}
    </div>
  );
}
