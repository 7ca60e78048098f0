//! One plain sentence for each step.

use planarium_base::Span;
use planarium_pddl::format_number;

use super::*;
use crate::inspection::scores::format_score;
use crate::inspection::{Thought, count};
use crate::source::Sources;

/// A longer list is cut short.
const MOST_LISTED: usize = 4;

impl Trace {
    pub fn thought(&self, step: u32, sources: &Sources) -> Thought {
        let (sentence, lit) = self.sentence(step);
        let span = self.phrases.span(lit).or(self.place(self.steps[step as usize].visit));
        Thought { depth: 1, sentence, lit: span.map(|span| sources.lines(span)), ruling: None }
    }

    /// With the phrase whose source is lit, if not the task's own.
    fn sentence(&self, step: u32) -> (String, Phrase) {
        let Step { happening, visit, attempt, head } = self.steps[step as usize];
        let (task, why, none) = (self.visited(visit), self[visit].why, Phrase::default());
        let Attempt { label, verdict, .. } = self[attempt];
        let text = |phrase| self.phrases.text(phrase);
        let name = text(label.name);
        let with = match text(label.bindings) {
            "" => String::new(),
            bindings => format!(", with {bindings},"),
        };
        let cost = || format_number(self.bound(step).unwrap_or_default());
        match (happening, verdict) {
            (Happening::Started, _) if self.subtasks_of(head).is_empty() => {
                ("The search starts with nothing to do.".into(), none)
            }
            (Happening::Started, _) => {
                (format!("The search starts with {} to do.", self.subtasks_of(head)), none)
            }
            (Happening::TakenUp, _) if self[visit].tries > 0 => {
                (format!("The next task is {task}, once more."), none)
            }
            (Happening::TakenUp, _) => (format!("The next task is {task}."), none),
            (Happening::Attempted, Verdict::Rejected(why)) => {
                (format!("{name} does not apply: {}.", text(why)), why)
            }
            (Happening::Attempted, Verdict::Scored(score, source)) => {
                (format!("{name}{with} {} {}.", text(source), format_score(score)), source)
            }
            (Happening::Attempted, _) if self.is_action(visit) => {
                (format!("{task} joins the plan."), label.name)
            }
            (Happening::Attempted, Verdict::Applies(choice)) => match self.subtasks_of(choice).as_str() {
                "" => (format!("{name}{with} applies, and leaves nothing to do for {task}."), label.name),
                subtasks => (format!("{name}{with} turns {task} into {subtasks}."), label.name),
            },
            (Happening::Failed, _) => (format!("{}.", self.failing(visit, step)), why),
            (Happening::Undone, Verdict::Applies(choice)) if self[choice].undone_at > step => {
                let what = if self.is_action(visit) { &task } else { name };
                (format!("The search sets {what} aside, for a branch that looks better."), label.name)
            }
            (Happening::Undone, _) if self.is_action(visit) => {
                (format!("The search backtracks, and takes {task} out of the plan."), none)
            }
            (Happening::Undone, _) => {
                (format!("The search backtracks, and abandons {name} for {task}."), label.name)
            }
            (Happening::DeadEnd(why), _) => (format!("This branch ends here: {}.", text(why)), why),
            (Happening::Remark(sentence) | Happening::Unsolved(sentence), _) => (text(sentence).into(), none),
            (Happening::Improved, _) => (
                format!(
                    "This is a plan of {} that costs {}, so only cheaper ones count from now on.",
                    self.actions(head),
                    cost()
                ),
                none,
            ),
            (Happening::Solved, _) if self.has_pending(head) => (
                format!("The plan pauses after {}, and the rest is planned later.", self.actions(head)),
                none,
            ),
            (Happening::Solved, _) if self.improvements.is_empty() => {
                (format!("No task is left, so this is a plan of {}.", self.actions(head)), none)
            }
            (Happening::Solved, _) => (
                format!(
                    "The search ends with its best plan, of {}, which costs {}.",
                    self.actions(head),
                    cost()
                ),
                none,
            ),
        }
    }

    /// The step at which a search without a plan got furthest, and what stopped it there.
    pub fn failure(&self) -> Option<(u32, String)> {
        let step = self.deepest_failure()?;
        let Step { happening, visit, head, .. } = self.steps[step as usize];
        let mut what = match happening {
            Happening::DeadEnd(why) => self.phrases.text(why).into(),
            _ => self.failing(visit, step),
        };
        let mut reasons: Vec<_> = self
            .attempts(visit, step)
            .filter_map(|attempt| match self[attempt].verdict {
                Verdict::Rejected(why) => Some(format!(
                    "For {}, {}.",
                    self.phrases.text(self[attempt].label.name),
                    self.phrases.text(why)
                )),
                _ => None,
            })
            .collect();
        reasons.reverse();
        what += ".";
        reasons.iter().take(MOST_LISTED).for_each(|reason| what += &format!(" {reason}"));
        let lead = match self.chain(head).any(|choice| self.is_action(self.visit_of(choice))) {
            true => format!("After {}", self.actions(head)),
            false => "Before any action".into(),
        };
        Some((step, format!("{lead}, {what}")))
    }

    /// A clause.
    fn failing(&self, visit: VisitId, step: u32) -> String {
        let task = self.visited(visit);
        match self.phrases.text(self[visit].why) {
            "" if self[visit].applied_at <= step => format!("{task} has no method left to try"),
            "" => format!("{task} has no method that applies"),
            why if self.is_action(visit) => format!("{task} cannot be taken: {why}"),
            why => format!("{task} is cut off: {why}"),
        }
    }

    /// A few words on why a choice was taken back.
    pub(super) fn cause(&self, choice: ChoiceId) -> String {
        let Step { happening, visit, .. } = self.steps[self[choice].cause as usize];
        match happening {
            Happening::DeadEnd(why) => self.phrases.text(why).into(),
            Happening::Improved => "it was part of a plan, but a cheaper one is sought".into(),
            Happening::Failed => format!("{} failed", self.visited(visit)),
            _ => String::new(),
        }
    }

    /// A task as it was when it was taken up.
    pub(super) fn visited(&self, visit: VisitId) -> String {
        self.call(self[visit].subtask, &self[visit].arguments, &[])
    }

    /// `values` are by variable. One that has none is shown by its name.
    pub(super) fn call(&self, subtask: SubtaskId, arguments: &Range<u32>, values: &[Phrase]) -> String {
        let mut text = format!("({}", self.phrases.text(self[subtask].name));
        for &argument in part(&self.arguments, arguments) {
            text += " ";
            text += self.phrases.text(match argument {
                Argument::Value(value) => value,
                Argument::Variable(id) => match values.get(id.index()) {
                    Some(&value) if value != Phrase::default() => value,
                    _ => self.variables[id.index()],
                },
            });
        }
        text + ")"
    }

    pub(super) fn place(&self, visit: VisitId) -> Option<Span> {
        self.phrases.span(self[self[visit].subtask].name)
    }

    fn has_pending(&self, head: ChoiceId) -> bool {
        let subtasks = self.chain(head).chain([ChoiceId(0)]).map(|choice| self[choice].subtasks.len());
        subtasks.sum::<usize>() > self[head].length as usize
    }

    fn actions(&self, head: ChoiceId) -> String {
        count(
            self.chain(head).filter(|&choice| self.is_action(self.visit_of(choice))).count() as u64,
            "action",
        )
    }

    fn subtasks_of(&self, choice: ChoiceId) -> String {
        let all = self[choice].subtasks.clone().map(SubtaskId);
        let shown = if all.len() > MOST_LISTED { MOST_LISTED - 1 } else { MOST_LISTED };
        let mut calls: Vec<_> =
            all.clone().take(shown).map(|each| self.call(each, &self[each].arguments, &[])).collect();
        calls.extend((all.len() > shown).then(|| count((all.len() - shown) as u64, "more task")));
        match calls.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => calls.concat(),
        }
    }
}
