//! A naive interpreter of the numbered rules. It shares no code with the engine, evaluates every
//! condition from scratch, and finds every candidate by looking at every rule.

mod objects;
mod phases;
mod rules;

use std::collections::BTreeSet;

use planarium_base::{ActionStatus, Random};
use planarium_sfhrp::{Phase, RuleState};

use self::{objects::Gathered, phases::Job, rules::Rules};
use crate::game::{OBJECTS, Yard};
use crate::model::Model;

/// Rule 4. `facts` names those that are true.
fn holds(postfix: &str, facts: &str) -> bool {
    let mut stack = Vec::<bool>::new();
    for word in postfix.split(' ') {
        let value = match word {
            "not" => !stack.pop().unwrap(),
            "and" => stack.pop().unwrap() & stack.pop().unwrap(),
            "or" => stack.pop().unwrap() | stack.pop().unwrap(),
            _ => word == "COND_TRUE" || facts.contains(word),
        };
        stack.push(value);
    }
    stack[0]
}

#[derive(Clone, Copy)]
enum Command {
    Act(&'static str),
    Get(usize),
    Put(usize),
}

pub struct Naive<'a> {
    model: &'a Model,
    facts: Option<String>,
    rules: Rules<'a>,
    /// The switched plans, and then the running one.
    jobs: Vec<Job>,
    gathered: Gathered,
    /// Emergencies, as a plan and a number.
    unanswered: BTreeSet<(usize, usize)>,
    found_no_list: BTreeSet<usize>,
    started_now: Vec<usize>,
    command: Option<Command>,
    is_new: bool,
    has_news: bool,
    /// The last decision tried a plan, which ended.
    has_tried: bool,
    /// The changes of phase in this tick.
    pub changes: Vec<(usize, Phase, Phase)>,
}

impl<'a> Naive<'a> {
    pub fn new(model: &'a Model, random: Random) -> Self {
        Self {
            model,
            facts: None,
            rules: Rules::new(&model.rules, random),
            jobs: Vec::new(),
            gathered: Gathered::default(),
            unanswered: BTreeSet::new(),
            found_no_list: BTreeSet::new(),
            started_now: Vec::new(),
            command: None,
            is_new: false,
            has_news: false,
            has_tried: false,
            changes: Vec::new(),
        }
    }

    fn facts(&self) -> &str {
        self.facts.as_deref().unwrap()
    }

    /// At every tick, whether or not a decision follows.
    pub fn observe(&mut self, facts: &str, now: u32) {
        let before = self.facts.replace(facts.into());
        let changed =
            |condition| before.as_ref().is_some_and(|it| holds(condition, it)) != holds(condition, facts);
        let sticky = self.rules.sticky_until.clone();
        self.rules.observe(before.as_deref(), facts, now);
        self.has_news |= sticky != self.rules.sticky_until;
        self.has_news |= self.model.rules.iter().any(|rule| changed(&rule.releaser));
        for (top, written) in self.model.tops.iter().enumerate() {
            if changed(&written.releaser) {
                self.found_no_list.remove(&top);
                self.has_news = true;
            }
            for (number, (when, _)) in written.emergencies.iter().enumerate().filter(|(_, it)| changed(&it.0))
            {
                match holds(when, facts) {
                    true => self.unanswered.insert((top, number)),
                    false => self.unanswered.remove(&(top, number)),
                };
                self.has_news = true;
            }
        }
        self.changes.clear();
    }

    /// The command that starts, or `...` to carry on, or `idle`.
    pub fn decide(&mut self, status: ActionStatus, yard: &Yard) -> String {
        if let Some(command) = self.command.take_if(|_| status != ActionStatus::Running) {
            self.command_ended(command, status == ActionStatus::Done, yard);
        }
        self.started_now.clear();
        // Rule 7 shows only here: a plan that ended at once is not tried again without a reason.
        let objects_matter = self.has_lost_something(yard)
            || self.jobs.last().is_some_and(|job| job.phase() == Phase::SwitchOut)
            || self.rivals(yard).iter().any(|top| self.found_no_list.contains(top));
        if self.has_tried && !self.has_news && !objects_matter && self.command.is_some() {
            return "...".into();
        }

        let sticky = self.rules.sticky_until.clone();
        self.rules.begin_decision();
        self.is_new = false;
        while self.step(yard) {}
        self.has_news = sticky != self.rules.sticky_until;
        self.has_tried = self.rules.has_passed_over() || self.changes.iter().any(|it| it.2 == Phase::Finish);
        match self.command {
            None => "idle".into(),
            Some(_) if !self.is_new => "...".into(),
            Some(Command::Act(name)) => name.into(),
            Some(Command::Get(object)) => format!("get {}", OBJECTS[object]),
            Some(Command::Put(object)) => format!("put {}", OBJECTS[object]),
        }
    }

    fn command_ended(&mut self, command: Command, is_done: bool, yard: &Yard) {
        let job = self.jobs.last_mut().unwrap();
        match (command, job.stages.last_mut().unwrap()) {
            (Command::Get(_), _) => {
                job.errand.gathering_ended(is_done, &self.model.tops[job.top].lists, yard)
            }
            (Command::Put(object), _) => self.gathered.remove(object),
            (_, (Phase::Execution, _)) => self.rules.action_ended(is_done),
            (_, (_, left)) if is_done => _ = left.remove(0),
            (_, (_, left)) => left.clear(),
        }
    }

    pub fn phase(&self, top: usize) -> Phase {
        self.jobs.iter().find(|job| job.top == top).map_or(Phase::Finish, Job::phase)
    }

    /// With its sticky timer.
    pub fn rule(&self, id: usize) -> (RuleState, Option<u32>) {
        let is_executing = self.jobs.last().is_some_and(|job| job.phase() == Phase::Execution);
        (self.rules.state(id, is_executing), self.rules.sticky_until.get(&id).copied())
    }
}
