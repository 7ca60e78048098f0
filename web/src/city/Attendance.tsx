import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../app/download";
import { Icon } from "../app/Icon";
import type { Comparison } from "../generated/Comparison";
import type { Player } from "../timeline/player";
import type { Session } from "../timeline/session";
import { Chart } from "./Chart";
import { LateGoers } from "./LateGoers";
import { csv, Table } from "./Table";
import { DAY, title } from "./words";
import "./attendance.css";

/** Asks for slice after slice, and shows each day as soon as it is counted. */
function useComparison(session: Session): Comparison | null {
  const comparison = useSignal<Comparison | null>(null);
  const outline = useComputed(() => session.view.value?.outline).value;
  const days = useComputed(() => Math.floor((session.view.value?.moment.length ?? 0) / DAY)).value;
  useEffect(() => {
    let isWanted = true;
    const follow = async (): Promise<void> => {
      for (let counted = -1; ;) {
        const answer = await session.questions.ask("compare");
        if (!answer || !isWanted) return;
        const known = answer.sides[0]?.days.length ?? 0;
        if (known !== counted || answer.isWhole) comparison.value = answer;
        if (answer.isWhole) return;
        counted = known;
        // A pause lets the timeline fill in too, and tells the stage that nothing is stuck.
        await new Promise((resolve) => setTimeout(resolve));
      }
    };
    void follow();
    return () => void (isWanted = false);
  }, [outline, days, session.scenario.value.inputs]);
  return comparison.value;
}

/** Who was where, hour by hour, in the run on show and in the one that its manifest compares it with. */
export function Attendance({ player, onShow }: { player: Player; onShow: () => void }): JSX.Element {
  const comparison = useComparison(player.session);
  const picked = useSignal<number | null>(null);
  const days = comparison?.sides.find(({ isShown }) => isShown)?.days ?? [];
  const tick = player.session.view.value?.moment.tick ?? 0;
  const index = Math.min(
    picked.value ?? days.findLastIndex(({ firstTick }) => firstTick <= tick),
    days.length - 1,
  );
  if (!comparison || index < 0) return <p class="attendance empty">Playing the first day…</p>;

  const { obstacle, isWhole } = comparison;
  const place = obstacle?.location;
  return (
    <div
      class="detail attendance scrolls"
      tabIndex={0}
      role="group"
      aria-label="Attendance"
      aria-busy={!isWhole}
    >
      <div class="scope">
        <select
          aria-label="Day"
          value={index}
          onChange={(event) => (picked.value = Number(event.currentTarget.value))}
        >
          {days.map(({ weekday }, day) => (
            <option value={day}>
              {title(weekday)}, day {day + 1}
            </option>
          ))}
        </select>
        <span>{!isWhole && "Playing on…"}</span>
        <button
          type="button"
          class="outlined"
          aria-label="Export CSV"
          disabled={!isWhole}
          onClick={() => download("attendance.csv", csv(comparison), "text/csv")}
        >
          <Icon name="into" /> CSV
        </button>
      </div>
      {obstacle && (
        <p class="notice">
          <Icon name="warning" /> The other run cannot be played. {place && `${place.file}:${place.line}: `}
          {obstacle.message}; {obstacle.hint}
        </p>
      )}
      <Chart comparison={comparison} day={index} />
      {comparison.switch === null && (
        <p class="empty">
          To see another run beside this one, give one of the switches a <code>compare</code>.
        </p>
      )}
      <LateGoers player={player} comparison={comparison} day={index} onShow={onShow} />
      <Table comparison={comparison} day={index} />
    </div>
  );
}
