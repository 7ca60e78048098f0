import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import type { CheckOutline } from "../generated/CheckOutline";
import { type Checker, inPoints, pointsOf } from "./checker";
import { useBundled } from "./useBundled";

/** How things stand, in a few words. */
export function Verdict({ checker, checks }: { checker: Checker; checks: CheckOutline[] }): JSX.Element {
  const [score, done] = [checker.score.value, checker.results.value.length];
  if (checker.isRunning.value)
    return <p>{`Checking ${Math.min(done + 1, checks.length)} of ${checks.length}…`}</p>;
  if (checker.isStale.value) return <p>Edited since the last check</p>;
  if (score) return <b>{`${score.points} of ${inPoints(pointsOf(checks))}`}</b>;
  return <p>{done > 0 ? "Cancelled" : "Not checked yet"}</p>;
}

export function Passed({ checker, id }: { checker: Checker; id: string | null }): JSX.Element {
  const course = useBundled();
  const next = course.find((_, index) => course[index - 1]?.id === id);
  return (
    <>
      <span class="seal">
        <Icon name="check" />
      </span>
      <p>
        <b>Every check passes</b>
        {inPoints(checker.score.value?.points ?? 0)}.{" "}
        {next && <a href={`#exercise=${next.id}`}>Next: {next.title}</a>}
      </p>
    </>
  );
}
