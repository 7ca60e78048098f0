import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../app/Icon";
import { saveChart } from "../../reports/saving";

interface Props {
  title: string;
  note?: ComponentChildren;
  /** Draws the chart at a width in pixels, so that its type has one size on any screen. */
  children: (width: number) => JSX.Element;
}

export function Figure({ title, note, children }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(holder.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (holder.current) observer.observe(holder.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const save = (): void => {
    const chart = holder.current?.querySelector("svg");
    if (chart) saveChart(chart, title);
  };
  return (
    <section class="panel">
      <div class="heading">
        <h2>{title}</h2>
        <IconButton icon="download" label={`Save as SVG: ${title}`} onClick={save} />
      </div>
      {note && <p class="aside">{note}</p>}
      <div ref={holder} class="holder">
        {width > 0 && children(width)}
      </div>
    </section>
  );
}
