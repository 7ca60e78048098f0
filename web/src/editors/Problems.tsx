import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { withCode } from "../app/Told";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Location } from "../generated/Location";

interface Props {
  diagnostics: Diagnostic[];
  onPick: (location: Location) => void;
  /** Null where the text cannot be edited. */
  onFix: ((diagnostic: Diagnostic, title: string) => void) | null;
}

/** A model that runs may keep its warnings for good, and they need not keep the editor's room. */
const wantsFolded = signal(false);

export function Problems({ diagnostics, onPick, onFix }: Props): JSX.Element {
  const errorsFirst = ["error", "warning"].flatMap((kind) =>
    diagnostics.filter(({ severity }) => severity === kind),
  );
  const canFold = diagnostics.length > 1 && errorsFirst[0]?.severity === "warning";
  const isFolded = canFold && wantsFolded.value;
  return (
    <>
      {canFold && (
        <button
          type="button"
          class="warnings"
          aria-expanded={!isFolded}
          onClick={() => (wantsFolded.value = !isFolded)}
        >
          {diagnostics.length} warnings <span>{isFolded ? "Show" : "Hide"}</span>
        </button>
      )}
      <ul class="problems scrolls" aria-label="Problems" aria-live="polite" hidden={isFolded}>
        {errorsFirst.map((diagnostic) => {
          const { severity, message, hint, location, fixes } = diagnostic;
          return (
            <li class={severity}>
              <button type="button" onClick={() => location && onPick(location)}>
                <Icon name={severity === "error" ? "close" : "warning"} />
                <span>
                  <span class="unseen">{severity}: </span>
                  <strong>{withCode(message)}</strong>
                  <span>{withCode(hint)}</span>
                  {location && <small>{`${location.file}:${location.line}:${location.column}`}</small>}
                </span>
              </button>
              {fixes && onFix && (
                <div class="fixes" role="group" aria-label="Fixes">
                  {fixes.map(({ title }) => (
                    <button type="button" class="outlined" onClick={() => onFix(diagnostic, title)}>
                      <span>{withCode(title)}</span>
                    </button>
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
