import type { Import } from "../../generated/Import";
import type { Scenario } from "../../generated/Scenario";
import { type Player, prefersStillness } from "../../timeline/player";
import type { Session } from "../../timeline/session";
import { engines } from "../../workers/engines";
import { adopt } from "../address";
import { type Notice, noticeOf, tell } from "../notices";
import { type Brought, read } from "./reading";

/** Asks again if the user has typed meanwhile, so that the answer is about the text as it is now. */
async function aboutCurrent<Answer>(
  session: Session,
  ask: (scenario: Scenario) => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    const scenario = session.scenario.peek();
    const answer = await ask(scenario);
    if (scenario === session.scenario.peek()) return answer;
  }
}

/** Takes the changed scenario. If it has another problem or plan, that is shown and played from its start. */
export async function rearrange(
  player: Player,
  change: (scenario: Scenario) => Promise<Scenario>,
  featured?: string,
): Promise<void> {
  const [changed, before, after, oldPlan, plan] = await aboutCurrent(player.session, async (scenario) => {
    const changed = await change(scenario);
    return [
      changed,
      await engines.call("listProblems", scenario),
      await engines.call("listProblems", changed),
      (await engines.call("listPlans", scenario)).chosen,
      (await engines.call("listPlans", changed)).chosen,
    ] as const;
  });
  const textOf = ({ files }: Scenario, chosen: string | null): string | undefined =>
    files.find(({ name }) => name === chosen)?.text;
  const isAnother = textOf(player.session.scenario.peek(), before.chosen) !== textOf(changed, after.chosen);
  const newPlan = plan === oldPlan ? null : plan;
  player.session.rearrange(changed, featured ?? newPlan ?? after.chosen ?? undefined);
  if (isAnother || plan !== oldPlan) player.restart(!prefersStillness());
}

/** Each new scenario gets a draft of its own, and the first is shown. Problems and plans may join the open one. */
export async function bring(files: Brought[] | Promise<Brought[]>, player?: Player): Promise<void> {
  tell([]);
  try {
    await engines.overtake();
    const { sources, refusals } = await read(await files);
    const ask = (open: Scenario | null): Promise<Import> => engines.call("importFiles", sources, open);
    const made = await ask(player?.session.scenario.peek() ?? null);
    if (player && made.joined) await rearrange(player, async (open) => (await ask(open)).joined ?? open);
    const [first, ...others] = [
      ...made.shared.map(({ title, link }) => ({ title, address: adopt(title, link), lacking: null })),
      ...made.scenarios.map(({ title, scenario, lacksProblem }) => ({
        title,
        address: adopt(title, { scenario, tick: null, agent: 0 }),
        lacking: lacksProblem ? scenario.files.at(-1) : null,
      })),
    ];
    const news = others.map(({ title }): Notice => ({
      message: `\`${title}\` is saved too`,
      hint: "find it under Open",
      isNews: true,
    }));
    if (first?.lacking) {
      const hint = `drop one here, or fill in \`${first.lacking.name}\``;
      news.unshift({ message: `\`${first.title}\` needs a problem`, hint, isNews: true });
    }
    if (first) location.hash = first.address;
    tell([...news, ...refusals, ...made.refusals]);
  } catch (error) {
    tell([noticeOf(error)]);
  }
}
