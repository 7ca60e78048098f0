import type { JSX } from "preact";
import { readDraft } from "../app/drafts";
import { Icon } from "../app/Icon";
import { isPassed } from "./passes";
import { draftOfExercise } from "./sheet";
import { useBundled } from "./useBundled";
import "./course.css";

/** The gallery's exercises, in the order of the lessons. */
export function Course(): JSX.Element | null {
  const exercises = useBundled();
  const passes = exercises.filter(({ id }) => isPassed(id)).length;
  if (exercises.length === 0) return null;
  return (
    <section class="course">
      <h2>Exercises</h2>
      <p>
        Each checks itself, and shows you where it went wrong.{" "}
        {import.meta.env.MODE !== "single-file" && (
          <a href="manual/lessons/index.html">The lessons lead up to them.</a>
        )}{" "}
        {passes > 0 && `You have passed ${passes} of ${exercises.length}.`}
      </p>
      <ol>
        {exercises.map(({ id, title, summary }, index) => (
          <li class={isPassed(id) ? "passed" : ""}>
            <a href={`#exercise=${id}`}>
              <span class="number">{isPassed(id) ? <Icon name="check" /> : index + 1}</span>
              <b>
                {title}{" "}
                {isPassed(id) ? (
                  <span class="badge">Passed</span>
                ) : (
                  readDraft(draftOfExercise(id)) && <span class="badge">Begun</span>
                )}
              </b>
              <small>{summary}</small>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
