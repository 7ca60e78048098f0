import type { JSX, TargetedEvent } from "preact";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import { type Arena, CORES } from "../arena";
import { changed, type Choice } from "../form";
import { count } from "../words";

/** What fits Rust's numbers. Whether it can be played is for the check to say. */
const MOST = 2 ** 32 - 1;

const FORMATS = [
  [false, "Round robin", "Everybody meets everybody."],
  [true, "Leaderboard", "Each meets only the fixed opponents. It suits a large class."],
] as const;

interface TicksProps<Item> {
  all: Choice<Item>[];
  name: (item: Item) => string;
  onChange: (all: Choice<Item>[]) => void;
}

function Ticks<Item>({ all, name, onChange }: TicksProps<Item>): JSX.Element {
  return (
    <>
      {all.map((each) => (
        <label class="ticked" key={name(each.item)}>
          <input
            type="checkbox"
            checked={each.isIn}
            onChange={() => onChange(changed(all, [each], { isIn: !each.isIn }))}
          />
          {name(each.item)}
        </label>
      ))}
    </>
  );
}

/** Who meets whom, where, how fast and how often, and the number of games that this makes. */
export function Schedule({ arena }: { arena: Arena }): JSX.Element {
  const [form, design, outlook] = [arena.form.value, arena.design.value, arena.checker.outlook.value];
  const addSpeed = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const item = event.currentTarget.querySelector("input")?.valueAsNumber ?? 1;
    const speeds = [...form.speeds.filter((each) => each.item !== item), { item, isIn: true }];
    arena.change({ speeds: speeds.sort((one, other) => one.item - other.item) });
    event.currentTarget.reset();
  };
  const factors = [
    counted(outlook?.pairs ?? 0, "pair"),
    counted(design.maps.length, "map"),
    counted(design.speeds.length, "speed"),
    counted(design.seeds, "seed"),
    "2 sides",
  ];
  return (
    <section class="panel schedule">
      <h2>How they play</h2>
      <fieldset>
        <legend>Format</legend>
        {FORMATS.map(([isLeaderboard, name]) => (
          <label class="ticked">
            <input
              type="radio"
              name="format"
              checked={form.isLeaderboard === isLeaderboard}
              onChange={() => arena.change({ isLeaderboard })}
            />
            {name}
          </label>
        ))}
        <p class="aside">
          {form.isLeaderboard && !design.entries.some(({ isFixed }) => isFixed)
            ? "Mark at least one opponent. Until then, everybody meets everybody."
            : FORMATS[Number(form.isLeaderboard)]?.[2]}{" "}
          {design.entries.some(({ family }) => family !== null) && "Those of one family do not meet."}
        </p>
      </fieldset>
      <fieldset>
        <legend>Maps</legend>
        <Ticks all={form.maps} name={({ name }) => name} onChange={(maps) => arena.change({ maps })} />
      </fieldset>
      <fieldset>
        <legend>Speeds</legend>
        <Ticks all={form.speeds} name={count} onChange={(speeds) => arena.change({ speeds })} />
        <form onSubmit={addSpeed}>
          <input type="number" aria-label="Another speed" placeholder="Another" required min={1} max={MOST} />
          <button type="submit" aria-label="Add the speed" title="Add the speed">
            <Icon name="plus" />
          </button>
        </form>
        <p class="aside">The work units that a mind may spend in a tick. The world never waits for more.</p>
      </fieldset>
      <div class="setting">
        <label for="seeds">Seeds</label>
        <input
          id="seeds"
          type="number"
          min={1}
          max={MOST}
          required
          defaultValue={form.seeds}
          key={form.base}
          onInput={({ currentTarget: it }) => it.validity.valid && arena.change({ seeds: it.valueAsNumber })}
          onBlur={({ currentTarget }) => (currentTarget.value = String(form.seeds))}
        />
        <span class="aside">More seeds settle closer matches.</span>
      </div>
      <div class="setting">
        <label for="workers">Workers</label>
        <select
          id="workers"
          value={arena.workers.value}
          onChange={({ currentTarget }) => (arena.workers.value = Number(currentTarget.value))}
        >
          {Array.from({ length: CORES }, (_, less) => (
            <option>{CORES - less}</option>
          ))}
        </select>
        <span class="aside">The results are the same with any number.</span>
      </div>
      <div class="setting">
        <label for="title">Title</label>
        <input
          id="title"
          type="text"
          maxLength={100}
          placeholder={design.title}
          value={form.title ?? ""}
          onInput={({ currentTarget }) =>
            arena.change({ title: currentTarget.value.trim() === "" ? null : currentTarget.value })
          }
        />
      </div>
      <p class="total" aria-live="polite">
        {outlook ? (
          <>
            {factors.join(" × ")} = <strong>{counted(outlook.games, "game")}</strong>
          </>
        ) : (
          "Counting the games…"
        )}
      </p>
    </section>
  );
}
