import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LevelColumn } from "../../generated/LevelColumn";
import type { LevelMember } from "../../generated/LevelMember";
import type { SearchLevels } from "../../generated/SearchLevels";
import type { Player } from "../../timeline/player";
import { placeColumns } from "./columns";
import { Drawing, box, pick } from "./Drawing";
import { curve } from "./layout";
import "./levels.css";

const [ROW, HEAD] = [1.75, 1.6];

interface Spot {
  member: LevelMember;
  column: LevelColumn;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A literal keeps its row from level to level, so its no-op is a straight line, between the actions. */
const top = ({ isActions }: LevelColumn, row: number): number => HEAD + (row + (isActions ? 0.5 : 0)) * ROW;

interface Props {
  player: Player;
  levels: SearchLevels;
  lane?: number;
}

/** The planning graph, with the choices of the extraction drawn on it. */
export function PlanningGraph({ player, levels, lane }: Props): JSX.Element {
  const { columns, last, current, picked } = levels;
  const level = picked?.level ?? levels.level;
  const [room, setRoom] = useState(0);
  const { placed, width, gap, squeeze } = placeColumns(columns, level, room);
  const rows = Math.max(1, ...placed.map(({ column }) => column.members.length));
  const spots = placed.flatMap((each) =>
    each.column.members.map((member, row): Spot => ({
      ...each,
      member,
      y: top(each.column, row),
      height: ROW,
    })),
  );
  const byId = new Map(spots.map((spot) => [spot.member.id, spot]));
  const inHand = spots.filter(({ column }) => column.level === level && !column.isActions);
  const focus =
    byId.get(picked?.id ?? current ?? -1) ?? inHand.find(({ member }) => member.isChosen) ?? inHand[0];

  const wires = spots.flatMap((spot) => {
    const { member, column, x, y, width } = spot;
    const wire = (id: number, isChosen: (from: LevelMember) => boolean, style = ""): JSX.Element | null => {
      const from = byId.get(id);
      if (!from) return null;
      const kind = [id, member.id].includes(picked?.id ?? -1)
        ? "near"
        : isChosen(from.member)
          ? "path"
          : "faint";
      return (
        <path class={`${kind} ${style}`} d={curve(from.x + from.width, from.y + ROW / 2, x, y + ROW / 2)} />
      );
    };
    const [side, middle, other] = [x + width, y + ROW / 2, (focus?.y ?? 0) + ROW / 2];
    const bulge = side + Math.min(gap, 1.6, 0.6 + Math.abs(middle - other) / 8);
    return [
      ...member.from.map((id) => wire(id, (from) => member.isChosen && (column.isActions || from.isChosen))),
      member.keptFrom !== null && wire(member.keptFrom, () => member.isKept, "dashed"),
      member.isMutex && (
        <path class="mutex" d={`M${side} ${other}C${bulge} ${other} ${bulge} ${middle} ${side} ${middle}`} />
      ),
    ];
  });
  const turn = (label: string, text: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => player.stepper.adjust(() => ({ lane, around: Math.max(0, to), picked: null }))}
    >
      {text}
    </button>
  );
  return (
    <Drawing
      label="Planning graph"
      width={width}
      onRoom={setRoom}
      height={HEAD + (rows + 1.5) * ROW}
      moment={levels}
      wires={wires}
      ahead={0.35}
      legend={
        <>
          {turn("Earlier level", "‹", level - 1)}
          Level {level} of {last}
          {turn("Later level", "›", level + 1)}
          <small>Pick one for its mutexes</small>
        </>
      }
    >
      <div class="heads">
        {placed.map(({ column, ...place }) => (
          <span class="head" style={box({ ...place, y: 0, height: HEAD })}>
            {column.isActions ? "Actions" : `Level ${column.level}`}
          </span>
        ))}
      </div>
      {placed.map(
        ({ column, ...place }) =>
          column.more > 0 && (
            <span class="head" style={box({ ...place, y: top(column, column.members.length), height: HEAD })}>
              +{column.more.toLocaleString("en")}
            </span>
          ),
      )}
      {spots.map((spot) => (
        <button
          key={spot.member.id}
          type="button"
          class={`member ${spot.column.isActions ? "deed" : ""}`}
          style={box(spot)}
          aria-label={describe(spot)}
          aria-current={spot.member.id === current ? "step" : undefined}
          aria-pressed={spot.member.id === picked?.id}
          data-chosen={spot.member.isChosen || undefined}
          data-mutex={spot.member.isMutex || undefined}
          data-focus={spot === focus || undefined}
          tabIndex={spot === focus ? 0 : -1}
          onClick={() => pick(player, spot.member.id, lane)}
        >
          <span style={{ "--squeeze": squeeze }}>{spot.member.text}</span>
        </button>
      ))}
    </Drawing>
  );
}

function describe({ member: { text, isChosen, isMutex }, column: { level, isActions } }: Spot): string {
  const role = isChosen && (isActions ? "chosen" : "goal");
  return [text, `${isActions ? "before level" : "level"} ${level}`, role, isMutex && "mutex"]
    .filter(Boolean)
    .join(", ");
}
