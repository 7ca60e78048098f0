import type { JSX } from "preact";
import { target } from "../../breakpoints/targets";
import type { PhasedPlan } from "../../generated/PhasedPlan";

const HEIGHT = 22;

/** Each with its left, top and width. */
const BOXES = [
  ["initialization", 20, 23, 74],
  ["execution", 108, 23, 64],
  ["termination", 186, 23, 72],
  ["cleanup", 272, 23, 58],
  ["switch out", 8, 76, 68],
  ["emergency", 98, 76, 70],
  ["switch in", 190, 76, 64],
  ["finish", 276, 76, 54],
  ["switched", 98, 122, 70],
] as const;

/** As in a statechart, an arrow at the frame stands for one at each of the four phases within it. */
const FRAMED = new Set(["initialization", "execution", "termination", "cleanup"]);

const ARROWS: Record<string, string> = {
  "finish>initialization": "M10 34h9",
  "initialization>execution": "M94 34h13",
  "execution>termination": "M172 34h13",
  "termination>cleanup": "M258 34h13",
  "execution>initialization": "M126 23c-6-10-38-10-46-1",
  "initialization>termination": "M52 23c14-21 150-21 168-1",
  "frame>switch out": "M42 53v22",
  "frame>emergency": "M126 53v22",
  "emergency>frame": "M140 76v-22",
  "switch in>frame": "M222 76v-22",
  "frame>finish": "M303 53v22",
  "switch out>emergency": "M76 83h21",
  "emergency>switch out": "M98 91h-21",
  "switch in>emergency": "M190 83h-21",
  "emergency>switch in": "M168 91h21",
  "switch out>switch in": "M52 98c16 22 146 22 162 1",
  "switch in>switch out": "M200 98c-14 12-120 12-134 1",
  "switch out>switched": "M28 98v19q0 16 16 16h53",
  "switched>switch in": "M168 129h52q16 0 16-16v-14",
  "switched>finish": "M168 137h119q16 0 16-16v-22",
};

function arrow(from: string, to: string): string {
  const outer = (phase: string): string => (FRAMED.has(phase) ? "frame" : phase);
  return `${from}>${to}` in ARROWS ? `${from}>${to}` : `${outer(from)}>${outer(to)}`;
}

/** The nine phases, with the plan's own filled, and the arrows by which it got there bold. */
export function PhaseDiagram({
  plan: { name: plan, phase, trail, since, returnsTo },
}: {
  plan: PhasedPlan;
}): JSX.Element {
  const taken = new Set(trail.slice(1).map((to, index) => arrow(trail[index] ?? "", to)));
  const way = trail.length > 0 ? `, since tick ${since}, by way of ${trail.slice(0, -1).join(", ")}` : "";
  return (
    <svg
      class="phases"
      data-figure="Phases"
      viewBox="0 0 340 147"
      role="img"
      aria-label={`Phase: ${phase}${way}`}
    >
      <defs>
        {["head", "taken-head"].map((id) => (
          <marker
            id={id}
            viewBox="0 0 6 6"
            refX="5"
            refY="3"
            markerWidth="6"
            markerHeight="6"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 0l6 3-6 3z" />
          </marker>
        ))}
      </defs>
      <rect class="frame" x="2" y="2" width="336" height="51" rx="9" />
      <circle cx="9" cy="34" r="2.6" />
      {Object.entries(ARROWS).map(([name, path]) => (
        <path class={taken.has(name) ? "arrow taken" : "arrow"} d={path} />
      ))}
      {BOXES.map(([name, x, y, width]) => (
        <g
          class={name === phase && trail.length > 0 ? "current" : name === returnsTo ? "left" : ""}
          {...target({ kind: "phase", phase: name, plan })}
        >
          <title>
            Stop when {plan} enters {name}
          </title>
          <rect x={x} y={y} width={width} height={HEIGHT} rx="6" />
          <text x={x + width / 2} y={y + HEIGHT / 2 + 3.8}>
            {name}
          </text>
          <circle cx={x + 2} cy={y + 2} r="4.5" />
        </g>
      ))}
    </svg>
  );
}
