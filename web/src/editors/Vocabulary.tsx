import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FactGroup } from "../generated/FactGroup";
import { Chip } from "../inspectors/Facts";
import type { Session } from "../timeline/session";

/** Of one word's values. */
const MOST_SHOWN = 12;

export function Vocabulary({ session }: { session: Session }): JSX.Element {
  const sections = useComputed(() => session.view.value?.outline.vocabulary).value;
  const values = useSignal<FactGroup[]>([]);
  useEffect(() => {
    let isAsking = false;
    return session.view.subscribe(() => {
      if (isAsking) return;
      isAsking = true;
      void session.questions
        .ask("values")
        .then((answer) => ([isAsking, values.value] = [false, answer ?? []]));
    });
  }, []);
  const entries = new Map(values.value.map((group) => [group.name, group.entries]));
  return (
    <div class="vocabulary scrolls" tabIndex={0} role="group" aria-label="Vocabulary">
      <p>Sources meet this world by these names. Their values are for the inspected agent, at this tick.</p>
      {sections?.map(({ heading, words }) => (
        <>
          <h2>{heading}</h2>
          <dl>
            {words.map(({ key, usage, help }) => {
              const own = entries.get(key) ?? [];
              return (
                <div>
                  <dt>{usage}</dt>
                  <dd class="values">
                    {own.slice(0, MOST_SHOWN).map((entry) => (
                      <Chip entry={entry} />
                    ))}
                    {own.length > MOST_SHOWN && `and ${own.length - MOST_SHOWN} more`}
                  </dd>
                  {help && <dd>{help}</dd>}
                </div>
              );
            })}
          </dl>
        </>
      ))}
    </div>
  );
}
