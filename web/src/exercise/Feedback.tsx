import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { draftAddress } from "../app/address";
import { listDrafts } from "../app/drafts";
import { NO_RULES, rulesOf } from "../editors/rules";
import type { Session } from "../timeline/session";
import { FailureBar } from "./FailureBar";
import { type Failed, failureIn, SHEET, sheetOf } from "./sheet";

/** Under a lecturer's link to a failure. Its scenario is the check's, so the checks are not offered. */
export function Feedback({ session, failed }: { session: Session; failed: Failed }): JSX.Element {
  useLayoutEffect(() => void (rulesOf(session).value = { ...NO_RULES, hidden: SHEET }), []);
  const own = useMemo(() => {
    const sheet = sheetOf(session.kept);
    return listDrafts().find(([, it]) => it.began && !failureIn(it.began) && sheetOf(it.scenario) === sheet);
  }, []);
  return (
    <FailureBar
      failed={failed}
      aside="This is the run that was marked. Edits here are saved apart from your work."
    >
      {own && (
        <a class="button outlined" href={draftAddress(own[0], own[1].scenario)}>
          Open your work
        </a>
      )}
    </FailureBar>
  );
}
