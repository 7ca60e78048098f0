import type { JSX } from "preact";

/** Links to the lessons and the manual, which the single file lacks. */
export function Reading({ class: style }: { class: string }): JSX.Element | null {
  if (import.meta.env.MODE === "single-file") return null;
  return (
    <>
      <a class={style} href="manual/lessons/index.html">
        Lessons
      </a>
      <a class={style} href="manual/index.html">
        Manual
      </a>
    </>
  );
}
