import type { JSX } from "preact";
import { pageAddress } from "../../app/address";
import { Icon } from "../../app/Icon";
import type { CheckMark } from "../../generated/CheckMark";
import type { Marks } from "../../generated/Marks";
import { inPoints, pointsOf } from "../checker";
import type { Batch } from "./marking";

export function MarksTable({ batch, marks }: { batch: Batch; marks: (Marks | null)[] }): JSX.Element {
  const { checks } = batch.outline;
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="Marks">
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">
              Points <small>of {pointsOf(checks)}</small>
            </th>
            {checks.map(({ title, points, isHidden }) => (
              <th scope="col">
                {title}{" "}
                <small>
                  {inPoints(points)}
                  {isHidden && ", hidden"}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {batch.students.map(({ submission: { name } }, index) => {
            const row = marks[index];
            return (
              <tr>
                <th scope="row">{name}</th>
                <td class="points">{row?.points}</td>
                {row?.reason === null ? (
                  row.checks.map((check) => <Cell check={check} />)
                ) : (
                  <td colSpan={checks.length} class={row ? "reason" : "waiting"}>
                    {row && <Icon name="warning" />} {row?.reason ?? "Not marked yet"}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** A failure opens in another tab, so that the marks stay. */
function Cell({ check: { passed, sentence, link } }: { check: CheckMark }): JSX.Element {
  return (
    <td class={passed ? "pass" : "fail"} title={sentence}>
      <Icon name={passed ? "check" : "close"} />{" "}
      {link === null ? (
        passed ? (
          "Passed"
        ) : (
          `Failed. ${sentence}`
        )
      ) : (
        <a href={pageAddress(link)} target="_blank" rel="noopener" aria-description={sentence}>
          Failed: see it
        </a>
      )}
    </td>
  );
}
