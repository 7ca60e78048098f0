import { useEffect, useState } from "preact/hooks";
import type { Link } from "../generated/Link";
import { Player } from "./player";

/** A player that lives as long as its component. A link to a tick opens paused there, unless told otherwise. */
export function usePlayer(link: Link, { plays = link.tick === 0, surveys = true } = {}): Player {
  const [player] = useState(() => new Player(link, { plays, surveys }));
  useEffect(() => () => player.close(), [player]);
  return player;
}
