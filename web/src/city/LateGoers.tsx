import type { JSX } from "preact";
import type { CityLateGoer } from "../generated/CityLateGoer";
import type { Player } from "../timeline/player";
import type { DayProps } from "./Chart";
import { clock, degree, spaced } from "./words";

interface Props extends DayProps {
  player: Player;
  /** Called once a student has been picked. */
  onShow: () => void;
}

/** The students who went home first. Those of the run on show lead to the moment when they set out. */
export function LateGoers({ player, comparison, day, onShow }: Props): JSX.Element {
  const show = ({ student, tick }: CityLateGoer): void => {
    player.seek(tick);
    player.select(student);
    onShow();
  };
  const story = ({ name, venue, minute, waited, peakTraffic, traffic }: CityLateGoer): JSX.Element => (
    <span>
      <strong>{name}</strong> left for the {spaced(comparison.groups[venue] ?? "")} at {clock(minute)}
      <small>
        {waited} minutes at home; traffic went from {degree(peakTraffic)} to {degree(traffic)}
      </small>
    </span>
  );
  const lists = comparison.sides.flatMap(({ name, isShown, days }) => {
    const { late = 0, lateGoers = [] } = days[day] ?? {};
    if (late === 0) return [];
    return (
      <>
        <h2>
          Home first, out later <small>{name}</small>
        </h2>
        <ul class="late-goers" aria-label={`Late goers, ${name}`}>
          {lateGoers.map((goer) => (
            <li>
              {isShown ? (
                <button type="button" onClick={() => show(goer)}>
                  <i class="late" /> {story(goer)}
                </button>
              ) : (
                <div>
                  <i class="late" /> {story(goer)}
                </div>
              )}
            </li>
          ))}
        </ul>
        {late > lateGoers.length && <p class="empty">And {late - lateGoers.length} more.</p>}
        {!isShown && <p class="empty">Flip the switch “{comparison.switch}” to watch them.</p>}
      </>
    );
  });
  return (
    <>
      {lists.length > 0 ? lists : <h2>Nobody went home first and out later</h2>}
      <p class="empty">
        A late goer stayed at home for half an hour or more while the venue was open, and they had the time
        and the money for it.
      </p>
    </>
  );
}
