//! Rules 14, 19 and 20: the phases of a plan. An interruption is a stage laid on top of the others.

use planarium_sfhrp::Phase::{self, *};

use super::objects::{Errand, Next, objects_for};
use super::rules::Choice;
use super::{Command, Naive, holds};
use crate::game::Yard;

/// A started `sfhrplan`.
pub struct Job {
    pub top: usize,
    /// Each with the actions that it has left.
    pub stages: Vec<(Phase, Vec<&'static str>)>,
    pub errand: Errand,
    pub has_failed: bool,
}

impl Job {
    pub fn phase(&self) -> Phase {
        self.stages.last().map_or(Finish, |stage| stage.0)
    }
}

impl Naive<'_> {
    pub(super) fn job(&mut self) -> &mut Job {
        self.jobs.last_mut().unwrap()
    }

    /// Takes off this many stages, and lays the next on if there is one.
    fn change(&mut self, leaving: usize, next: Option<(Phase, &'static str)>) {
        let job = self.job();
        let from = job.phase();
        job.stages.truncate(job.stages.len().saturating_sub(leaving));
        job.stages.extend(next.map(|(phase, names)| (phase, names.split_whitespace().collect())));
        if job.phase() == Initialization {
            job.errand = Errand::default();
        }
        let change = (job.top, from, job.phase());
        self.changes.push(change);
        self.command = None;
    }

    fn go(&mut self, phase: Phase, actions: &'static str) {
        self.change(1, Some((phase, actions)));
    }

    fn finish(&mut self, keeps_objects: bool, yard: &Yard) {
        self.change(usize::MAX, None);
        let top = self.jobs.pop().unwrap().top;
        self.rules.forget(top);
        self.gathered.plan_finished(top, keeps_objects, yard);
    }

    fn terminate(&mut self, success: bool) {
        let top = self.job().top;
        self.rules.forget(top);
        self.job().has_failed = !success;
        self.go(
            Termination,
            if success { self.model.tops[top].success } else { self.model.tops[top].failure },
        );
    }

    /// The released plans that may start or suspend the running one, best first.
    pub(super) fn rivals(&self, yard: &Yard) -> Vec<usize> {
        let tops = &self.model.tops;
        let priority = |top: usize| tops[top].priority.unwrap_or(0);
        let suspends = |top: usize, running: usize| {
            let is_higher = match (tops[top].priority, tops[running].priority) {
                (None, None) => top < running,
                _ => priority(top) > priority(running),
            };
            let is_in_reach = tops[top].lists.iter().any(|list| objects_for(list, yard).is_some());
            is_higher && (is_in_reach || !self.found_no_list.contains(&top))
        };
        let mut rivals = Vec::from_iter((0..tops.len()).filter(|&top| {
            holds(&tops[top].releaser, self.facts())
                && !self.started_now.contains(&top)
                && self.jobs.last().is_none_or(|job| suspends(top, job.top))
        }));
        rivals.sort_by_key(|&top| -priority(top));
        rivals
    }

    fn start(&mut self, top: usize) {
        self.started_now.push(top);
        self.found_no_list.remove(&top);
        self.jobs.push(Job { top, stages: Vec::new(), errand: Errand::default(), has_failed: false });
        self.go(Initialization, "");
    }

    pub(super) fn has_lost_something(&self, yard: &Yard) -> bool {
        self.jobs.last().is_some_and(|job| {
            job.phase() == Execution && self.model.tops[job.top].reacquire && job.errand.lacks_something(yard)
        })
    }

    /// Makes one move. Returns false once there is a command, or no plan to run.
    pub(super) fn step(&mut self, yard: &Yard) -> bool {
        let rival = self.rivals(yard).first().copied();
        let Some((job, switched)) = self.jobs.split_last() else {
            return rival.map(|top| self.start(top)).is_some();
        };
        let (top, phase, written) = (job.top, job.phase(), &self.model.tops[job.top]);
        let needed = Vec::from_iter(switched.iter().flat_map(|job| job.errand.objects.clone()));
        let next = match phase {
            Cleanup => self.command.or(self.gathered.to_put_away(top, &needed, yard).map(Command::Put)),
            _ => job.stages.last().unwrap().1.first().map(|&name| Command::Act(name)),
        };
        let is_open = phase != Emergency && !self.rules.is_held(0);
        let due = self.unanswered.iter().copied().find(|&(owner, _)| owner == top);
        let has_failed = job.has_failed;

        match phase {
            _ if due.is_some() && !matches!(phase, Emergency | Switched) => {
                self.unanswered.remove(&due.unwrap());
                if is_open {
                    self.rules.suspend();
                }
                self.change(0, Some((Emergency, written.emergencies[due.unwrap().1].1)));
            }
            Emergency | SwitchIn if next.is_none() => self.change(1, None),
            Termination if next.is_none() && written.cleans_up => self.go(Cleanup, ""),
            Termination | Cleanup if next.is_none() => {
                self.finish(!written.cleans_up, yard);
                while has_failed && !self.jobs.is_empty() {
                    self.finish(false, yard);
                }
            }
            SwitchOut | Switched if rival.is_none() => self.go(SwitchIn, written.switch_in),
            SwitchOut if next.is_none() => {
                self.go(Switched, "");
                self.start(rival.unwrap());
            }
            Switched => self.start(rival.unwrap()),
            Initialization | Execution if is_open && !holds(&written.releaser, self.facts()) => {
                self.finish(false, yard);
            }
            _ if is_open && rival.is_some() && phase != SwitchOut => {
                self.rules.suspend();
                self.change(usize::from(phase == SwitchIn), Some((SwitchOut, written.switch_out)));
            }
            Execution if is_open && self.has_lost_something(yard) => {
                self.rules.suspend();
                self.go(Initialization, "");
            }
            Initialization if self.command.is_some() => return false,
            Initialization => match self.job().errand.next(&written.lists, yard) {
                Next::Get(object) => {
                    self.gathered.add(object, top);
                    return self.want(Command::Get(object));
                }
                Next::Ready => self.go(Execution, ""),
                Next::NoList => {
                    self.found_no_list.insert(top);
                    self.terminate(false);
                }
            },
            Execution => match self.rules.choose(top, written.entry, &[]) {
                Choice::Route(route) => {
                    self.command.take_if(|_| route != self.rules.path);
                    let action = self.rules.follow(top, &route);
                    return self.want(Command::Act(action));
                }
                Choice::End { success } => self.terminate(success),
                Choice::Reopened => {}
            },
            _ => return self.want(next.unwrap()),
        }
        true
    }

    fn want(&mut self, command: Command) -> bool {
        self.is_new = self.command.replace(command).is_none();
        false
    }
}
