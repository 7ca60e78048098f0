import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../app/Icon";
import { counted } from "../../app/words";
import type { Arena } from "../arena";
import { discard, isRefused, list, type Saved } from "../shelf";
import { count } from "../words";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The other tournaments that this browser has saved. */
export function Shelved({ arena }: { arena: Arena }): JSX.Element {
  const [all, setAll] = useState<[Saved, number][]>([]);
  const [doomed, setDoomed] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const own = arena.key.value;
  useEffect(() => void list().then(setAll), [own]);
  const others = all.filter(([{ key }]) => key !== own);
  const remove = (key: string): void => {
    heading.current?.focus();
    void discard(key).then(list).then(setAll);
  };
  return (
    <section class="panel">
      <h2 ref={heading} tabIndex={-1}>
        Saved in this browser
      </h2>
      {others.length === 0 && (
        <p class="aside">
          {isRefused.value
            ? "Nothing can be saved: its store is full or turned off."
            : "Each game is saved as it ends, so you can stop and carry on later. Your other tournaments will be here."}
        </p>
      )}
      <ul class="shelved">
        {others.map(([{ key, preset, title, saved, ran }, played]) => (
          <li key={key}>
            <div>
              <a href={`#tournament=${preset}&saved=${key}`}>{title}</a>
              <p class="aside">
                {ran ? `${count(played)} of ${counted(ran.total, "game")}` : "Not run yet"},{" "}
                {when.format(saved)}
              </p>
            </div>
            {doomed === key && (
              <button type="button" class="outlined" onClick={() => remove(key)} ref={(it) => it?.focus()}>
                Delete for good
              </button>
            )}
            <IconButton
              icon={doomed === key ? "close" : "bin"}
              label={`${doomed === key ? "Keep" : "Delete"} ${title}`}
              onClick={() => setDoomed(doomed === key ? null : key)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
