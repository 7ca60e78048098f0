import { writeView } from "../app/view";
import type { Link } from "../generated/Link";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";

/** A moment, ready to be shared. */
export interface Shared {
  link: Link;
  fragment: string;
  /** The same, unless that names a hosted file. */
  wholeFragment: string;
}

/** The moment on show. It has a digest only if the run on show is that of the sources as they are. */
export async function sharedMoment(player: Player): Promise<Shared> {
  const { session, arrival } = player;
  await engines.overtake();
  // Pausing leaves the worker a few ticks to go. A long replay is not waited for.
  if (session.reached.peek() === null) await session.questions.settled();
  const moment = player.isStale.peek() ? undefined : session.view.peek()?.moment;
  const link: Link = {
    ...session.link,
    view: writeView(player.view).slice(1) || undefined,
    step: player.inside.peek()?.index,
    digest: moment?.tick === session.target.peek() ? moment.digest : undefined,
  };
  const wholeFragment = await engines.call("toFragment", link);
  const whole = { link, fragment: wholeFragment, wholeFragment };
  // The hosted file that was opened can stand for the scenario, as long as that is unchanged.
  const { url, scenario } = arrival.link;
  if (url === undefined || scenario !== link.scenario) return whole;
  const fragment = await engines.call("toFragment", { ...link, url });
  return fragment.length < wholeFragment.length ? { link: { ...link, url }, fragment, wholeFragment } : whole;
}
