import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SearchGraph } from "../../generated/SearchGraph";
import type { SearchSpeck } from "../../generated/SearchSpeck";
import { useFollowing } from "./following";
import { curve } from "./layout";
import { spread } from "./specks";

/** In ems: the most room that a node gets, and the margin. */
const [COLUMN, ROW, MARGIN] = [6.5, 3.2, 1.3];

type Shape = "open" | "closed" | "goal" | "out";

const shapeOf = ({ fate }: SearchSpeck): Shape =>
  fate === "open" || fate === "closed" || fate === "goal" ? fate : "out";

/** As in the large drawing, an open node is round and a closed one square. */
export function outline(shape: Shape, x: number, y: number, r: number): string {
  if (shape === "closed") return `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  if (shape === "open") return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const arm = 0.7 * r;
  if (shape === "out")
    return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`;
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.62 * r : 1.4 * r];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

/** A search's whole tree, stretched to its frame. Each kind of mark is one path, so thousands draw quickly. */
export function Overview({ graph: { overview, total } }: { graph: SearchGraph }): JSX.Element {
  const [{ width, height, em }, setFrame] = useState({ width: 0, height: 0, em: 16 });
  const frame = useFollowing((frame) => {
    const em = parseFloat(getComputedStyle(frame).fontSize);
    setFrame({ width: frame.clientWidth, height: frame.clientHeight, em });
  }, []);
  const { places, columns, rows } = spread(overview);
  const across = Math.min(COLUMN * em, (width - (2 * MARGIN + 2.4) * em) / Math.max(1, columns - 1));
  const down = Math.min(ROW * em, (height - (2 * MARGIN + 0.6) * em) / Math.max(1, rows - 1));
  const radius = Math.max(1.6, Math.min(0.72 * em, 0.42 * down, 0.3 * across));
  const at = (place: number): [number, number] => {
    const [depth, row] = places[place] ?? [0, 0];
    return [MARGIN * em + depth * across, height / 2 + (row - (rows - 1) / 2) * down];
  };
  const born = overview.flatMap((speck, place) => (speck.fate ? [{ speck, place, at: at(place) }] : []));
  const edges = (isOnPath: boolean): string =>
    born
      .flatMap(({ speck: { parent, ...speck }, at: to }) =>
        parent !== null && speck.isOnPath === isOnPath ? [curve(...at(parent), ...to)] : [],
      )
      .join("");
  const marks = (shape: Shape, r = radius): JSX.Element => {
    const those = born.filter(({ speck }) => shapeOf(speck) === shape);
    return <path class={shape} d={those.map(({ at }) => outline(shape, ...at, r)).join("")} />;
  };
  const current = born.find(({ speck }) => speck.isCurrent);
  // A value goes where no edge will.
  const parents = new Set(overview.map(({ parent }) => parent));
  const isRoomy = radius >= 0.55 * em;
  return (
    <div
      ref={frame}
      class="overview"
      role="img"
      aria-label={`Search tree of ${total.toLocaleString("en")} nodes`}
    >
      {width > 0 && (
        <svg style={{ "--thin": Math.min(1.5, 0.2 + radius / 4) }}>
          <path class="edges" d={edges(false)} />
          <path class={current?.speck.fate === "goal" ? "plan" : "path"} d={edges(true)} />
          {current && (
            <circle
              class="current"
              cx={current.at[0]}
              cy={current.at[1]}
              r={Math.max(1.3 * radius + 0.3 * em, current.speck.fate === "goal" ? 0.95 * em : 0)}
            />
          )}
          {marks("out")}
          {marks("closed", 0.92 * radius)}
          {marks("open")}
          {marks("goal", Math.max(radius, 0.5 * em))}
          {isRoomy &&
            born.map(({ speck, place, at: [x, y] }) => (
              <>
                {["open", "closed"].includes(shapeOf(speck)) && (
                  <text class={`number ${shapeOf(speck)}`} x={x} y={y}>
                    {place}
                  </text>
                )}
                {across >= 3.6 * em &&
                  (parents.has(place) ? (
                    down >= 1.8 * em && (
                      <text class="value" x={x} y={y - radius - 0.55 * em} text-anchor="middle">
                        {speck.value}
                      </text>
                    )
                  ) : (
                    <text class="value" x={x + radius + (speck.isCurrent ? 0.8 : 0.3) * em} y={y}>
                      {speck.value}
                    </text>
                  ))}
              </>
            ))}
        </svg>
      )}
      {born.length < total && (
        <small>
          {born.length.toLocaleString("en")} of {total.toLocaleString("en")} nodes
        </small>
      )}
    </div>
  );
}
