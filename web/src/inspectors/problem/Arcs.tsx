import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlanView } from "../../generated/PlanView";

/** In CSS pixels, as `--gutter` is. */
const WIDTH = 68;
const HEAD = 6;

/** The links, from row to row of the list beside it. Those of the selected row are drawn over the rest. */
export function Arcs({ plan: { rows, links, selected } }: { plan: PlanView }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [heights, setHeights] = useState<number[]>([]);
  useLayoutEffect(() => {
    const list = svg.current?.nextElementSibling;
    if (!list) return;
    const measure = (): void => {
      const { top } = list.getBoundingClientRect();
      const boxes = [...list.querySelectorAll(":scope > li > .row")].map((row) =>
        row.getBoundingClientRect(),
      );
      setHeights(boxes.map((box) => box.top + box.height / 2 - top));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(list);
    return () => observer.disconnect();
  }, [rows]);

  const heightOf = new Map(rows.map(({ number }, at) => [number, heights[at]]));
  const longest = Math.max(2, ...links.map(({ from, to }) => to - from));
  const arc = ({ from, to }: PlanView["links"][number]): JSX.Element | null => {
    const [top, bottom] = [heightOf.get(from), heightOf.get(to)];
    if (top === undefined || bottom === undefined) return null;
    // A longer link swings wider, so that it goes round the shorter ones.
    const reach = 12 + ((WIDTH - HEAD - 15) * Math.log(to - from)) / Math.log(Math.max(longest, 6));
    const [start, end, x] = [top + 3, bottom - 3, WIDTH - HEAD];
    const bend = Math.min((end - start) / 2, reach * 1.6);
    return (
      <g class={to === selected ? "incoming" : from === selected ? "outgoing" : ""}>
        <path
          d={`M${WIDTH} ${start}H${x}A${reach} ${bend} 0 0 0 ${x - reach} ${start + bend}V${end - bend}A${reach} ${bend} 0 0 0 ${x} ${end}`}
        />
        <path class="head" d={`M${x} ${end - 3.5}l${HEAD} 3.5l${-HEAD} 3.5z`} />
      </g>
    );
  };
  const isOwn = ({ from, to }: PlanView["links"][number]): boolean => from === selected || to === selected;
  return (
    <svg ref={svg} class="arcs" width={WIDTH} aria-hidden="true">
      {links.filter((link) => !isOwn(link)).map(arc)}
      {links.filter(isOwn).map(arc)}
    </svg>
  );
}
