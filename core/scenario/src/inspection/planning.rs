//! What the inspectors of both planners share: the goals, and the sentence.

use planarium_base::Span;
use serde::Serialize;
use ts_rs::TS;

use super::{Detail, Inspection, Subject, acting, count, decomposition, facts, plan};
use crate::controllers::deliberative::belief::Belief;
use crate::controllers::deliberative::engine::Found;
use crate::controllers::deliberative::{Deliberative, Mind, Purpose, Pursuit, Standing, Thinking, record};
use crate::controllers::notes::Cause;
use crate::source::Lines;

/// A longer condition is better read in its source.
const LONGEST_QUOTE: usize = 48;
const MAKESHIFT: &str = "This plan was spoiled before it arrived, so it is followed only as far as it works.";

#[derive(Clone, Debug, Serialize, TS)]
pub struct GoalRow {
    pub name: String,
    pub priority: i32,
    pub state: GoalState,
    /// A few words on that state.
    pub why: String,
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GoalState {
    Pursued,
    Searching,
    Waiting,
    Closed,
}

/// Why the current step is taken, and the source that says so.
pub struct Grounds {
    pub clause: String,
    pub span: Span,
}

impl Subject<'_> {
    #[inline(never)] // A kit can leave it out.
    pub(super) fn inspect_planning(&self, controller: &Deliberative) -> Inspection {
        let mind = &*controller.mind;
        let belief = Belief::observe(&mind.binding, self.environment, self.agent, &controller.memory);
        let goals = self.goals(controller, &belief);
        let pursuit = controller.pursuit.as_ref();
        let (sentence, lit) = self.account(controller, &goals);
        let detail = match (pursuit, pursuit.map(|pursuit| &*pursuit.plan)) {
            (Some(pursuit), Some(Found::Tree(tree))) => Detail::Htn {
                goals,
                tasks: decomposition::rows(
                    mind.lexicon(),
                    tree,
                    pursuit.current,
                    mind.replans_on_change,
                    self.sources,
                ),
                record: mind.replans_on_change.then(|| record(mind, tree)).filter(|it| !it.is_empty()),
                assumed: acting::assumed(mind, pursuit),
            },
            (Some(pursuit), _) => {
                Detail::Pddl { goals, steps: plan::rows(mind, pursuit, self.sources), anytime: None }
            }
            _ if mind.domain.is_hierarchical() => {
                Detail::Htn { goals, tasks: Vec::new(), record: None, assumed: Vec::new() }
            }
            _ => Detail::Pddl { goals, steps: Vec::new(), anytime: None },
        };
        let notices = controller.setback.iter().chain(&controller.mismatch);
        let passed_over = pursuit.and_then(|pursuit| pursuit.passed_over.as_ref());
        let makeshift = pursuit.filter(|pursuit| pursuit.is_makeshift).map(|_| MAKESHIFT.into());
        Inspection {
            binding: None,
            sentence,
            notices: notices.chain(passed_over).map(ToString::to_string).chain(makeshift).collect(),
            lit: lit.map(|span| self.sources.lines(span)),
            decided_at: if controller.thinking.is_some() { self.now } else { controller.decided_at },
            failed_at: controller.failed_at().filter(|_| mind.domain.is_hierarchical()),
            detail,
            facts: facts::changes(mind, &belief, pursuit.map_or(&belief, |pursuit| &pursuit.belief)),
        }
    }

    fn account(&self, controller: &Deliberative, goals: &[GoalRow]) -> (String, Option<Span>) {
        let (mind, title) = (&*controller.mind, self.title());
        let is_acting_on = |it: &&Thinking| it.purpose == Purpose::Review && controller.running.is_some();
        if let Some(thinking) = controller.thinking.as_ref().filter(|it| !is_acting_on(it)) {
            let (goal, ticks) =
                (&mind.goals[thinking.goal], count((self.now - thinking.since + 1).into(), "tick"));
            let doing = match thinking.purpose {
                _ if thinking.job.is_none() => "grounding the domain",
                Purpose::Fresh | Purpose::Review => "searching for a plan",
                Purpose::Rival => "searching for a better plan",
                Purpose::Resume => "searching for the rest of the plan",
            };
            let mut sentence = format!("{title} is {doing} for {}, and has thought for {ticks}.", goal.name);
            if matches!(controller.cause, Cause::SearchDropped(_)) {
                sentence += " The world overtook the search before.";
            }
            return (sentence, Some(goal.span));
        }
        if let Some(pursuit) = &controller.pursuit
            && let Some(step) = pursuit.step()
        {
            let phrase = self.environment.vocabulary().phrase(&mind.binding.call(step));
            let Grounds { clause, span } = grounds(mind, pursuit);
            return (format!("{title} means to {phrase}: {clause}."), Some(span));
        }
        if controller.episode.is_none() {
            return (format!("{title} waits for the next round."), None);
        }
        // A goal that applies but has no plan is more telling than one that does not apply.
        match (0..goals.len()).find(|&goal| controller.is_set_aside(goal)) {
            Some(goal) => {
                let GoalRow { name, why, .. } = &goals[goal];
                (format!("{title} is idle: for {name}, {why}."), Some(mind.goals[goal].span))
            }
            None => (format!("{title} is idle: no goal calls for anything."), None),
        }
    }

    fn goals(&self, controller: &Deliberative, belief: &Belief) -> Vec<GoalRow> {
        let mind = &*controller.mind;
        let state = mind.state(belief);
        let row = |index: usize| {
            let (goal, standing) = (&mind.goals[index], controller.standing(index, belief, &state));
            let is_searching = controller.thinking.as_ref().is_some_and(|thinking| thinking.goal == index);
            let (state, why) = match controller.pursuit.as_ref().filter(|pursuit| pursuit.goal == index) {
                _ if is_searching => (GoalState::Searching, "searching".into()),
                Some(pursuit) => (GoalState::Pursued, format!("planned at tick {}", pursuit.made_at)),
                None if matches!(standing, Standing::Open) => (GoalState::Waiting, "waits its turn".into()),
                None => (GoalState::Closed, describe(mind, index, standing)),
            };
            let lines = self.sources.lines(goal.span);
            GoalRow { name: goal.name.text.clone(), priority: goal.priority, state, why, lines }
        };
        (0..mind.goals.len()).map(row).collect()
    }
}

fn grounds(mind: &Mind, pursuit: &Pursuit) -> Grounds {
    match &*pursuit.plan {
        Found::Sequence(..) => plan::grounds(mind, pursuit),
        Found::Tree(tree) => {
            decomposition::deciding(mind.lexicon(), tree, pursuit.current).unwrap_or_else(|| {
                let goal = &mind.goals[pursuit.goal];
                Grounds { clause: format!("the goal {} says so", goal.name), span: goal.span }
            })
        }
    }
}

/// A clause about a goal.
pub fn describe(mind: &Mind, goal: usize, standing: Standing) -> String {
    match standing {
        Standing::Open => "it applies".into(),
        Standing::NotNow(part) => match mind.printer().condition(part, &mind.goals[goal].scope, &[]) {
            needed if needed.len() > LONGEST_QUOTE => "its :when is false".into(),
            needed => format!("it needs {needed}"),
        },
        Standing::Achieved => "it holds already".into(),
        Standing::SetAside(clause) => clause.into(),
    }
}
