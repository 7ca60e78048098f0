import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { NO_RULES, rulesOf } from "../editors/rules";
import type { Player } from "../timeline/player";
import { FailureBar } from "./FailureBar";
import { savedWork } from "./saved";
import { type Failed, SHEET } from "./sheet";

/** Under a lecturer's link to a failure. Its scenario is the check's, so the checks are not offered. */
export function Feedback({
  player: { session, layout },
  failed,
}: {
  player: Player;
  failed: Failed;
}): JSX.Element {
  useLayoutEffect(() => {
    rulesOf(session).value = { ...NO_RULES, hidden: SHEET };
    // The model says more than the check's plan, which the lit lines would lead to.
    layout.file.value ??= session.kept.files[1]?.name ?? null;
  }, []);
  const own = useMemo(() => savedWork(session.kept), []);
  return (
    <FailureBar
      failed={failed}
      aside="This is the run that was marked. Edits here are saved apart from your work."
    >
      {own && (
        <a class="button outlined" href={own}>
          Open your work
        </a>
      )}
    </FailureBar>
  );
}
