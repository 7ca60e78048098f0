import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CausalLink } from "../../generated/CausalLink";
import type { PlanRow } from "../../generated/PlanRow";
import type { PlanView } from "../../generated/PlanView";
import type { Player } from "../../timeline/player";
import { FactList } from "../Facts";
import { Changes } from "../Plan";
import { keepInSight, progressIcons, Row } from "../Row";
import { Arcs } from "./Arcs";
import { Needs } from "./WhyNot";
import "./links.css";

interface Props {
  player: Player;
  plan: PlanView;
  onSelect: (number: number) => void;
}

/** The steps, with arcs beside them. The selected one says in words what its arcs do. */
export function CausalLinks({ player, plan, onSelect }: Props): JSX.Element {
  const { rows, selected } = plan;
  const [list, showsState] = [useRef<HTMLDivElement>(null), useRef(false)];
  useLayoutEffect(() => {
    const isBeingRead = player.isPlaying.peek() && list.current?.closest(".scrolls:hover");
    if (!isBeingRead) keepInSight(list.current?.querySelector<HTMLElement>(".selected > .row") ?? null);
  }, [selected]);
  return (
    <div ref={list} class="links" data-figure="Causal links">
      <Arcs plan={plan} />
      <ol class="rows" aria-label="Steps and their causal links">
        {rows.map((row, at) => {
          const { number, kind, text, progress, unmet, lines } = row;
          const [isStep, fails, skipped] = [
            kind === "step",
            unmet.length > 0,
            number - (rows[at - 1]?.number ?? number) - 1,
          ];
          return (
            <li key={number} class={number === selected ? "selected" : ""}>
              {skipped > 0 && (
                <button
                  type="button"
                  class="link"
                  onClick={() => onSelect(number > selected ? number - skipped : number - 1)}
                >
                  {skipped.toLocaleString("en")} more…
                </button>
              )}
              <Row
                player={player}
                lines={unmet[0]?.lines ?? lines}
                state={fails ? "unmet" : isStep ? progress : kind}
                icon={fails ? "close" : isStep ? progressIcons[progress] : "dot"}
                isCurrent={number === selected}
                isOpen={number === selected}
                onPick={() => onSelect(number)}
              >
                {isStep ? <code class="name">{text}</code> : <span class="name">{text}</span>}
                {isStep && <span class="aside number">{number}</span>}
              </Row>
              {number === selected && (
                <div class="opened">
                  {fails && <Needs player={player} needs={unmet} />}
                  <Words plan={plan} row={row} />
                  {plan.state.length === 0 && !fails && kind !== "start" && (
                    <p class="word">The plan fails before this.</p>
                  )}
                  {plan.state.length > 0 && (
                    <details
                      open={showsState.current}
                      onToggle={({ currentTarget }) => (showsState.current = currentTarget.open)}
                    >
                      <summary>
                        {!isStep
                          ? "The whole state"
                          : fails
                            ? "State before this step"
                            : "State after this step"}
                      </summary>
                      <FactList groups={plan.state} />
                    </details>
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The start may give to every step of a long plan. */
const MOST_TOLD = 12;

function Words({ plan: { rows, links }, row }: { plan: PlanView; row: PlanRow }): JSX.Element {
  const name = (number: number): string => {
    const kind = rows.find((each) => each.number === number)?.kind ?? "step";
    return kind === "step" ? `step ${number}` : `the ${kind}`;
  };
  const told = (own: CausalLink[], words: (link: CausalLink) => string): JSX.Element[] => [
    ...own.slice(0, MOST_TOLD).map((link) => (
      <li class="more">
        <span class="word">{words(link)}</span>
        {link.facts.map((fact) => (
          <span class="chip">{fact}</span>
        ))}
      </li>
    )),
    ...(own.length > MOST_TOLD ? [<li class="word">and {own.length - MOST_TOLD} more</li>] : []),
  ];
  const [needs, gives] = [
    links.filter(({ to }) => to === row.number),
    links.filter(({ from }) => from === row.number),
  ];
  return (
    <>
      {needs.length > 0 && <ul class="incoming">{told(needs, ({ from }) => `From ${name(from)}`)}</ul>}
      {gives.length > 0 && <ul class="outgoing">{told(gives, ({ to }) => `For ${name(to)}`)}</ul>}
      {row.adds.length + row.deletes.length > 0 && <Changes adds={row.adds} deletes={row.deletes} />}
    </>
  );
}
