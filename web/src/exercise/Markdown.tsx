import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { render } from "../reader/markdown";

export function Markdown({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => render(text).html, [text]);
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
