//! Whether a new plan takes the place of a running one, and the sentence that says why.

use planarium_htn::{Difference, NodeId, Plan};
use planarium_pddl::model::{Method, Selector};

use super::belief::Belief;
use super::engine::Found;
use super::reads::Reads;
use super::{Deliberative, Mind, Pursuit};
use crate::controllers::Turn;
use crate::run::log::Report;

/// Of the choices in a record, and of the changes in a sentence.
const MOST_CHOICES: usize = 12;
const MOST_CAUSES: usize = 2;

impl Deliberative {
    /// Whether a new plan for the same goal ranks higher than the running one. Either way it says so.
    /// The agent has `taken` its first steps already.
    pub(super) fn is_outranked_by(
        &mut self,
        found: &Found,
        taken: usize,
        belief: &Belief,
        turn: &mut Turn,
    ) -> bool {
        let (mind, Some(pursuit)) = (self.mind.clone(), &self.pursuit) else { return true };
        let (Some(new), Some(old)) = (found.tree(), pursuit.plan.tree()) else { return false };
        let goal = &mind.goals[pursuit.goal];
        // A walk that has come halfway has a shorter record, but is no other plan.
        let is_same =
            new.steps[taken..] == old.steps[pursuit.current..] && new.is_partial() == old.is_partial();
        let Some(Difference { own, other, is_higher }) = new.compare(old, &mind.domain).filter(|_| !is_same)
        else {
            let sentence = "The new plan is no better than the running one, which goes on.";
            turn.narrate(|narrator| narrator.tell(0, sentence.into(), goal.span));
            return false;
        };
        let (Some(rival), Some(holder)) = (method_at(&mind, new, own), method_at(&mind, old, other)) else {
            return false;
        };
        let (verb, records) = match mind.domain.tasks[rival.task.index()].selector {
            Selector::Priority => (
                "ranks",
                format!(" The new record is {}, against {}.", record(&mind, new), record(&mind, old)),
            ),
            _ => ("scores", String::new()),
        };
        let (name, held) = (&rival.name, &holder.name);
        if is_higher {
            let mut reads = Reads::nothing(&mind.domain);
            [rival, holder]
                .into_iter()
                .take(if verb == "ranks" { 1 } else { 2 })
                .for_each(|it| reads.method(it));
            let since = self.cause(pursuit, &reads, belief);
            let name = if name == held { format!("another choice for {name}") } else { name.to_string() };
            self.interrupt(format!("{held} is interrupted: {name} {verb} higher{since}.{records}"), turn);
        } else {
            let clause =
                format!("a plan of lower priority was passed over: {name} {verb} below {held}.{records}");
            let sentence = self.announce("PLAN_PASSED_OVER", clause, turn);
            self.pursuit.iter_mut().for_each(|pursuit| pursuit.passed_over = Some(sentence.as_str().into()));
        }
        is_higher
    }

    /// Says why the running plan gives way to another goal, or to none.
    pub(super) fn leave_goal(&mut self, next: Option<usize>, belief: &Belief, turn: &mut Turn) {
        let Some(pursuit) = self.pursuit.as_ref().filter(|it| next != Some(it.goal)) else { return };
        if !self.mind.replans_on_change {
            return;
        }
        let (goals, mut reads) = (&self.mind.goals, Reads::nothing(&self.mind.domain));
        let higher = next.filter(|&next| next < pursuit.goal);
        reads.goal(&goals[higher.unwrap_or(pursuit.goal)]);
        let why = match higher {
            Some(next) => format!("the goal {} ranks higher", goals[next].name),
            None => "it is called for no longer".into(),
        };
        let (name, since) = (&goals[pursuit.goal].name, self.cause(pursuit, &reads, belief));
        self.interrupt(format!("the goal {name} is interrupted: {why}{since}."), turn);
    }

    fn interrupt(&mut self, clause: String, turn: &mut Turn) {
        self.setback = Some(self.announce("PLAN_INTERRUPTED", clause, turn).into());
    }

    /// Tells the log and the narrator about the running plan, and returns the sentence.
    fn announce(&self, kind: &'static str, clause: String, turn: &mut Turn) -> String {
        let sentence = format!("At tick {} {clause}", turn.now);
        let goal = self.pursuit.as_ref().map(|pursuit| &self.mind.goals[pursuit.goal]);
        turn.narrate(|narrator| narrator.tell(0, sentence.clone(), goal.map(|goal| goal.span)));
        turn.report(|| Report {
            kind,
            id: goal.map(|it| it.name.text.clone()),
            action: None,
            text: Some(clause),
        });
        sentence
    }

    /// ", since ...": the latest changes in what the winner reads, or failing that, the latest of any.
    fn cause(&self, pursuit: &Pursuit, reads: &Reads, now: &Belief) -> String {
        let (mind, lately) = (&*self.mind, self.seen.as_deref().unwrap_or(&pursuit.belief));
        let read = reads.cells(&mind.binding);
        for (then, among) in [(lately, &read), (&pursuit.belief, &read), (lately, &mind.watched)] {
            let changes = now.changes(then, among, &mind.binding).take(MOST_CAUSES);
            let told: Vec<_> = changes
                .map(|(cell, value)| format!("{} became {}", mind.print_cell(cell), cell.word(value)))
                .collect();
            if !told.is_empty() {
                return format!(", since {}", told.join(" and "));
            }
        }
        String::new()
    }
}

fn method_at<'a>(mind: &'a Mind, plan: &Plan, node: NodeId) -> Option<&'a Method> {
    Some(&mind.domain.methods[plan.nodes[node.index()].decomposition()?.method.index()])
}

/// The method traversal record, such as "3-1-2". A task that had no choice by priority is left out.
pub fn record(mind: &Mind, plan: &Plan) -> String {
    let ranks = plan.nodes.iter().filter_map(|node| node.decomposition()?.choice(&mind.domain));
    let mut ranks: Vec<_> = ranks.take(MOST_CHOICES + 1).map(|(rank, _)| rank.to_string()).collect();
    if let Some(last) = ranks.get_mut(MOST_CHOICES) {
        *last = "…".into();
    }
    ranks.join("-")
}
