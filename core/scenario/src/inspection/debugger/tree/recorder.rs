//! What an engine's adaptor calls to write a trace. Each call costs a constant, plus its arguments.

use planarium_base::Span;

use super::*;

/// How many of a subtask's visits are looked through for one to return to.
const LATELY: usize = 8;

impl Trace {
    /// Its first step. [`Self::add_subtask`] and [`Self::change`] then give the top tasks and the state.
    pub fn start(span: Span) -> Self {
        let mut trace = Self::default();
        let name = trace.phrases.add(String::new(), Some(span));
        trace.subtasks.push(Subtask { name, ..Subtask::default() });
        trace.visits.push(Visit { failed_at: NEVER, ..Visit::default() });
        trace.attempts.push(Attempt {
            visit: VisitId(0),
            step: 0,
            earlier: AttemptId(0),
            label: Label::default(),
            verdict: Verdict::Applies(ChoiceId(0)),
        });
        trace.choices.push(Choice { subtasks: 1..1, undone_at: NEVER, ..Choice::default() });
        trace.step(Happening::Started, AttemptId(0));
        trace
    }

    pub fn variable(&mut self, name: Phrase) -> Argument {
        self.variables.push(name);
        Argument::Variable(VariableId::new(self.variables.len() - 1))
    }

    /// To the latest choice. The span of `name` is the subtask's own.
    pub fn add_subtask(
        &mut self,
        name: Phrase,
        is_action: bool,
        arguments: impl IntoIterator<Item = Argument>,
    ) {
        let (start, owner) = (self.arguments.len() as u32, ChoiceId::new(self.choices.len() - 1));
        self.arguments.extend(arguments);
        let arguments = start..self.arguments.len() as u32;
        self.subtasks.push(Subtask { name, is_action, arguments, owner, latest: VisitId(0) });
        self.latest_choice().subtasks.end += 1;
    }

    /// By the latest choice. A fact that comes to hold has the value 1.
    pub fn change(&mut self, cell: Cell, value: Option<f64>) {
        let id = *self.cell_ids.entry(cell).or_insert_with(|| {
            self.cells.push(cell);
            CellId::new(self.cells.len() - 1)
        });
        self.changes.push((id, value));
        self.latest_choice().changes.end += 1;
    }

    /// Of the path up to the latest choice. A choice that does not say costs as much as the one before.
    pub fn set_cost(&mut self, cost: f64) {
        self.latest_choice().cost = Some(cost);
    }

    pub fn cost(&self) -> Option<f64> {
        self[self.head].cost
    }

    pub fn subtask(&self, owner: ChoiceId, place: u32) -> SubtaskId {
        SubtaskId(self[owner].subtasks.start + place)
    }

    /// The current task's.
    pub fn arguments(&self) -> &[Argument] {
        part(&self.arguments, &self[self.visit].arguments)
    }

    /// Goes on from another choice. No step tells of it.
    pub fn move_to(&mut self, head: ChoiceId) {
        self.head = head;
    }

    /// Makes a subtask the current task again, if it was lately taken up from this head and has not failed.
    pub fn return_to(&mut self, subtask: SubtaskId) -> bool {
        let is_it = |&visit: &VisitId| {
            let Visit { subtask: own, before, failed_at, .. } = self[visit];
            (own, before, failed_at) == (subtask, self.head, NEVER)
        };
        let found =
            [self.visit].into_iter().chain(self.visits(self[subtask].latest).take(LATELY)).find(is_it);
        self.visit = found.unwrap_or(self.visit);
        found.is_some()
    }

    /// A step that names the current task. An action needs none, as it is applied or fails at once.
    pub fn announce(&mut self) {
        self.step(Happening::TakenUp, AttemptId(0));
    }

    /// Makes a choice stand again, if it has followed the head before. No step tells of it.
    pub fn resume(&mut self, subtask: SubtaskId, label: Label) -> Option<ChoiceId> {
        let followers = std::iter::successors(Some(self[self.head].follower), |&each| Some(self[each].rival));
        let is_same = |&each: &ChoiceId| {
            self[self[each].attempt].label == label && self[self.visit_of(each)].subtask == subtask
        };
        let choice = followers.take_while(|each| each.0 != 0).find(is_same)?;
        self.head = choice;
        Some(choice)
    }

    /// Makes a subtask the current task, with the arguments that are bound by now.
    pub fn take_up(&mut self, subtask: SubtaskId, bound: &[Option<Phrase>]) {
        let Subtask { mut arguments, latest: earlier, .. } = self[subtask].clone();
        let is_news = |(argument, value): (&Argument, &Option<Phrase>)| {
            value.is_some_and(|value| *argument != Argument::Value(value))
        };
        if part(&self.arguments, &arguments).iter().zip(bound).any(is_news) {
            let start = self.arguments.len() as u32;
            for (written, value) in arguments.zip(bound) {
                self.arguments.push(value.map_or(self.arguments[written as usize], Argument::Value));
            }
            arguments = start..self.arguments.len() as u32;
        }
        self.visit = VisitId::new(self.visits.len());
        self.subtasks[subtask.index()].latest = self.visit;
        self.visits.push(Visit {
            subtask,
            arguments,
            step: self.steps(),
            before: self.head,
            earlier,
            tries: if earlier.0 == 0 { 0 } else { self[earlier].tries + 1 },
            applied_at: NEVER,
            failed_at: NEVER,
            ..Visit::default()
        });
    }

    /// `why` is a clause, such as "it needs (at home)".
    pub fn reject(&mut self, label: Label, why: Phrase) {
        self.attempt(label, Verdict::Rejected(why));
    }

    pub fn score(&mut self, label: Label, score: f64, verb: Phrase) {
        self.attempt(label, Verdict::Scored(score, verb));
    }

    /// A method or the action applies, and leaves the current task's arguments `bound` like this.
    pub fn choose(&mut self, label: Label, bound: &[Option<Phrase>]) -> ChoiceId {
        let (previous, start) = (self.head, self.bindings.len() as u32);
        let written = &self.subtasks[self[self.visit].subtask.index()].arguments;
        for pair in part(&self.arguments, written).iter().zip(bound) {
            if let (&Argument::Variable(variable), &Some(value)) = pair {
                self.bindings.push((variable, value));
            }
        }
        let (subtasks, changes) = (self.subtasks.len() as u32, self.changes.len() as u32);
        self.head = ChoiceId::new(self.choices.len());
        let rival = std::mem::replace(&mut self.choices[previous.index()].follower, self.head);
        self.choices.push(Choice {
            follower: ChoiceId(0),
            rival,
            attempt: AttemptId::new(self.attempts.len()),
            previous,
            length: self[previous].length + 1,
            cost: self[previous].cost,
            subtasks: subtasks..subtasks,
            changes: changes..changes,
            bindings: start..self.bindings.len() as u32,
            undone_at: NEVER,
            cause: 0,
        });
        let (step, visit) = (self.steps(), &mut self.visits[self.visit.index()]);
        visit.applied_at = visit.applied_at.min(step);
        self.attempt(label, Verdict::Applies(self.head));
        self.head
    }

    /// The current task cannot be done. Without a clause that says why, it has run out of methods.
    /// `is_cut` tells a branch that the search declines from one with a false condition.
    pub fn fail(&mut self, why: Phrase, is_cut: bool) {
        let (step, visit) = (self.steps(), &mut self.visits[self.visit.index()]);
        (visit.failed_at, visit.why) = (step, why);
        if visit.applied_at == NEVER {
            self.note_dead_end(is_cut);
        }
        self.step(Happening::Failed, AttemptId(0));
    }

    /// The path fails, though no task does. `why` is a clause.
    pub fn dead_end(&mut self, why: Phrase, is_cut: bool) {
        self.note_dead_end(is_cut);
        self.step_at_root(Happening::DeadEnd(why));
    }

    /// Takes a choice back, and makes its task the current one again. With no dead end since it was made,
    /// it is only set aside.
    pub fn undo(&mut self, choice: ChoiceId) {
        let Choice { attempt, previous, undone_at, .. } = self[choice];
        let since = self.dead_ends.partition_point(|&(_, step)| step <= self[attempt].step);
        if let Some(&(_, cause)) = self.dead_ends.get(since).filter(|_| undone_at == NEVER) {
            let (step, undone) = (self.steps(), &mut self.choices[choice.index()]);
            (undone.undone_at, undone.cause) = (step, cause);
        }
        (self.head, self.visit) = (previous, self[attempt].visit);
        self.step(Happening::Undone, attempt);
    }

    pub fn remark(&mut self, sentence: String) {
        let sentence = self.phrases.add(sentence, None);
        self.step_at_root(Happening::Remark(sentence));
    }

    /// The path is a plan, and its cost is the bound from now on.
    pub fn improve(&mut self, cost: f64) {
        self.improvements.push((self.steps(), cost));
        self.blame((true, u32::MAX));
        self.step_at_root(Happening::Improved);
    }

    /// The search ends with the path as its plan, or with the best one that it has found.
    pub fn solve(&mut self) {
        if let Some(&(step, _)) = self.improvements.last() {
            self.head = self.steps[step as usize].head;
        }
        self.step_at_root(Happening::Solved);
    }

    pub fn end_unsolved(&mut self, sentence: &str) {
        let sentence = self.phrases.add(sentence.into(), None);
        self.step_at_root(Happening::Unsolved(sentence));
    }

    fn latest_choice(&mut self) -> &mut Choice {
        self.choices.last_mut().expect("the root is a choice")
    }

    fn attempt(&mut self, label: Label, verdict: Verdict) {
        let id = AttemptId::new(self.attempts.len());
        let earlier = std::mem::replace(&mut self.visits[self.visit.index()].latest, id);
        self.attempts.push(Attempt { visit: self.visit, step: self.steps(), earlier, label, verdict });
        self.step(Happening::Attempted, id);
    }

    fn note_dead_end(&mut self, is_cut: bool) {
        let depth = (!is_cut, self[self.head].length);
        self.blame(depth);
        if self.deepest.is_none_or(|(deepest, _)| depth > deepest) {
            self.deepest = Some((depth, self.steps()));
        }
    }

    fn blame(&mut self, depth: Depth) {
        while self.dead_ends.pop_if(|(earlier, _)| *earlier <= depth).is_some() {}
        self.dead_ends.push((depth, self.steps()));
    }

    fn step_at_root(&mut self, happening: Happening) {
        self.steps.push(Step { happening, visit: VisitId(0), attempt: AttemptId(0), head: self.head });
    }

    fn step(&mut self, happening: Happening, attempt: AttemptId) {
        self.steps.push(Step { happening, visit: self.visit, attempt, head: self.head });
    }
}
