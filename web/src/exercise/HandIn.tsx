import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../app/Dialog";
import { download, fileName } from "../app/download";
import { Icon } from "../app/Icon";
import { type Notice, noticeOf } from "../app/notices";
import { Fault } from "../app/Told";
import type { ExerciseOutline } from "../generated/ExerciseOutline";
import type { Link } from "../generated/Link";
import { CopyField } from "../share/CopyField";
import { publicPage } from "../share/public-address";
import { engines } from "../workers/engines";
import type { Attempt } from "./attempt";
import { type Checker, inPoints, pointsOf } from "./checker";
import { Obstacles } from "./Checks";

interface Props {
  attempt: Attempt;
  checker: Checker;
  outline: ExerciseOutline;
  onClose: () => void;
}

export function HandIn({ attempt, checker, outline, onClose }: Props): JSX.Element {
  const [fragment, setFragment] = useState<string | null>(null);
  const [mismatches, setMismatches] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Notice | null>(null);
  const refuse = (error: unknown): void => setRefusal(noticeOf(error));
  // What was done on the stage is not marked, and would only lengthen the link.
  const link: Link = {
    scenario: { origin: null, files: attempt.files.value, inputs: [] },
    tick: null,
    agent: 0,
  };
  useEffect(() => {
    engines.call("nameMismatches", ...attempt.work).then(setMismatches, refuse);
    engines.call("toFragment", link).then(setFragment, refuse);
  }, []);
  const save = async (): Promise<void> =>
    download(
      `${fileName(outline.title)}.planarium.json`,
      await engines.call("toScenarioFile", link),
      "application/json",
    );
  const hasErrors = attempt.player.session.diagnostics.value.some(({ severity }) => severity === "error");
  const score = checker.isStale.value ? null : checker.score.value;
  return (
    <Dialog title="Hand in" onClose={onClose}>
      <Obstacles mismatches={mismatches} refusal={refusal} />
      {hasErrors && (
        <Fault notice={{ message: "your files have errors", hint: "as they are, they earn no points" }} />
      )}
      <p>
        <b>
          {score
            ? `Your work earns ${score.points} of ${inPoints(pointsOf(outline.checks))} here.`
            : "Your work has not been checked as it is now."}
        </b>{" "}
        Your lecturer may have more checks.
      </p>
      <p>
        This page sends nothing: give your lecturer the link or the file. Each holds your work as it is now,
        so make a new one if you edit again.
      </p>
      {fragment !== null && <CopyField label="Link" text={`${publicPage.value}#${fragment}`} />}
      <p>
        <button type="button" class="outlined" onClick={() => void save().catch(refuse)}>
          <Icon name="download" /> Download the file
        </button>
      </p>
    </Dialog>
  );
}
