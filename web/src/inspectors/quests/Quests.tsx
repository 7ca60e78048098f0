import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "../../app/Icon";
import type { QuestEntry } from "../../generated/QuestEntry";
import type { QuestNews } from "../../generated/QuestNews";
import type { QuestRow } from "../../generated/QuestRow";
import type { QuestStanding } from "../../generated/QuestStanding";
import type { Player } from "../../timeline/player";
import { Facts } from "../Facts";
import { Notices } from "../Notices";
import { progressIcons, Row } from "../Row";
import "./quests.css";

const STANDINGS: Record<QuestStanding, IconName> = { ...progressIcons, failed: "close", dropped: "minus" };
const NEWS: Record<QuestNews, IconName> = {
  started: "play",
  strayed: "warning",
  replanned: "redo",
  "fell-back": "down",
  done: "check",
  failed: "close",
  dropped: "minus",
};

/** The tree of quests, over their log. */
export function Quests({ player }: { player: Player }): JSX.Element | null {
  const inspection = player.session.view.value?.moment.inspection;
  if (inspection?.detail.engine !== "quests") return null;
  const { detail, decidedAt, notices, facts } = inspection;
  return (
    <div class="quests">
      <div class="detail scrolls" tabIndex={0} role="group" aria-label="Reasons">
        <h2>
          Quests
          <button type="button" class="link" onClick={() => void player.stepInto(decidedAt)}>
            See the last planning
          </button>
        </h2>
        <Notices notices={notices} />
        <ol class="rows" aria-label="Quest tree">
          {detail.tree.map((row, at) => (
            <Branch key={`${at} ${row.text}`} player={player} row={row} />
          ))}
        </ol>
        <Facts groups={facts} />
      </div>
      <Log player={player} entries={detail.log} />
    </div>
  );
}

function Branch({ player, row }: { player: Player; row: QuestRow }): JSX.Element {
  const { depth, kind, text, standing, aside, isRevised, lines } = row;
  const isCurrent = standing === "current";
  return (
    <li class={kind}>
      <Row
        {...{ player, lines, depth }}
        state={standing}
        icon={kind === "goal" && isCurrent ? "dot" : STANDINGS[standing]}
        isCurrent={kind === "event" && isCurrent}
        follows
      >
        <span class="name">{text}</span>
        <span class="aside number">{isRevised ? <mark>new plan</mark> : aside}</span>
      </Row>
    </li>
  );
}

function Log({ player, entries }: { player: Player; entries: QuestEntry[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const isBeingRead = player.isPlaying.peek() && list.current?.matches(":hover");
    if (list.current && !isBeingRead) list.current.scrollTop = list.current.scrollHeight;
  }, [entries.length, entries.at(-1)?.tick]);
  return (
    <div class="journal">
      <h2>Quest log</h2>
      <ol ref={list} class="rows scrolls" aria-label="Quest log">
        {entries.map(({ tick, news, text, lines }) => (
          <li>
            <Row {...{ player, lines }} state={news} icon={NEWS[news]} isCurrent={false}>
              <span>{text}</span>
              <span class="aside number" title="Tick">
                {tick}
              </span>
            </Row>
          </li>
        ))}
      </ol>
    </div>
  );
}
