import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../timeline/session";

export function Vocabulary({ session }: { session: Session }): JSX.Element {
  const sections = useComputed(() => session.view.value?.outline.vocabulary).value;
  return (
    <div class="vocabulary scrolls" tabIndex={0} role="group" aria-label="Vocabulary">
      <p>Sources meet this world by these names.</p>
      {sections?.map(({ heading, words }) => (
        <>
          <h2>{heading}</h2>
          <dl>
            {words.map(({ usage, help }) => (
              <div>
                <dt>{usage}</dt>
                <dd>{help}</dd>
              </div>
            ))}
          </dl>
        </>
      ))}
    </div>
  );
}
