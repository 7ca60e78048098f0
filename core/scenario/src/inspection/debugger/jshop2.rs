//! Writes a JSHOP2 search into a tree trace. Its terms have no lasting numbers, so they are known by text.

use std::fmt::{Display, Write};

use planarium_base::{Outcome, Progress, Span};
use planarium_jshop2::{Atom, Branch, Event, EventKind, Node, Observer, Reason, Search, Subtasks};
use planarium_pddl::format_number;

use super::decomposing::{Adaptor, without_plan};
use super::tree::{Argument, Cell, ChoiceId, Label, Phrase, SubtaskId, Trace};

/// In bytes. A list can be as long as a map.
const LONGEST_PHRASE: usize = 160;

pub struct Jshop2 {
    search: Search,
    notes: Notes,
}

#[derive(Default)]
struct Notes {
    is_optimal: bool,
    /// By the search's node.
    subtasks: Vec<SubtaskId>,
    path: Vec<ChoiceId>,
    /// Whether the last event took up a primitive task.
    awaits_operator: bool,
}

impl Jshop2 {
    pub fn new(search: Search) -> Self {
        Self { notes: Notes { is_optimal: search.options().optimal, ..Notes::default() }, search }
    }
}

impl Adaptor for Jshop2 {
    fn start(&mut self, trace: &mut Trace) {
        if self.notes.is_optimal {
            trace.set_cost(0.0);
        }
        let (mut scribe, (tasks, state)) = (Scribe { notes: &mut self.notes, trace }, self.search.start());
        state.facts().for_each(|fact| scribe.change(fact, true));
        scribe.add_subtasks(ChoiceId(0), tasks);
    }

    fn step(&mut self, units: u64, trace: &mut Trace) -> Progress<Result<Outcome<()>, String>> {
        match self.search.step(units, &mut Scribe { notes: &mut self.notes, trace }) {
            Progress::Working => Progress::Working,
            Progress::Done(result) => Progress::Done(
                result.map(without_plan).map_err(|error| format!("The search stops: {}.", error.message)),
            ),
        }
    }
}

struct Scribe<'a> {
    notes: &'a mut Notes,
    trace: &'a mut Trace,
}

impl Observer for Scribe<'_> {
    fn observe(&mut self, Event { node, span, kind, .. }: Event<'_>) {
        let awaits_operator = std::mem::take(&mut self.notes.awaits_operator);
        match (kind, node) {
            (EventKind::BetterPlan { cost }, _) if self.notes.is_optimal => self.trace.improve(cost),
            (EventKind::BetterPlan { .. }, _) | (_, None) => {}
            (EventKind::Cut { cost, bound }, _) => {
                let [cost, bound] = [cost, bound].map(format_number);
                let why =
                    self.phrase(format_args!("a cost of {cost} so far cannot beat {bound}"), Some(span));
                self.trace.dead_end(why, true);
            }
            (EventKind::TaskTaken, Some(node)) if is_primitive(node) => self.notes.awaits_operator = true,
            (EventKind::TaskTaken, Some(node)) => {
                self.take_up(node, &[]);
                self.trace.announce();
            }
            (EventKind::BranchTried { branch, bindings, subtasks }, Some(node)) => {
                let label = Label { name: self.name(node, branch), bindings: self.phrase(bindings, None) };
                let choice = self.choose(label);
                self.add_subtasks(choice, subtasks);
            }
            (EventKind::BranchRejected { branch, reason }, Some(node)) => {
                let (name, why) = (self.name(node, branch), self.reason(reason, span));
                self.trace.reject(Label { name, ..Label::default() }, why);
            }
            (EventKind::OperatorApplied { step, changes, total, .. }, Some(node)) => {
                let bound: Vec<_> = step.arguments().map(|each| Some(self.phrase(each, None))).collect();
                self.take_up(node, &bound);
                let name = self.phrase(step.name(), Some(span));
                self.choose(Label { name, ..Label::default() });
                changes.deleted().for_each(|fact| self.change(fact, false));
                changes.added().for_each(|fact| self.change(fact, true));
                if self.notes.is_optimal {
                    self.trace.set_cost(total);
                }
            }
            (EventKind::OperatorRejected { reason }, Some(node)) => {
                let why = self.reason(reason, span);
                self.take_up(node, &[]);
                self.trace.fail(why, false);
            }
            (EventKind::TaskFailed, Some(node)) if awaits_operator => {
                let why = self.phrase("no operator has that name and as many arguments", None);
                self.take_up(node, &[]);
                self.trace.fail(why, false);
            }
            (EventKind::TaskFailed, Some(node)) if is_primitive(node) => {}
            (EventKind::TaskFailed, _) => self.trace.fail(Phrase::default(), false),
            (EventKind::Backtracked, _) => self.trace.undo(self.notes.path.pop().expect("it was chosen")),
        }
    }
}

fn is_primitive(node: Node) -> bool {
    node.task.name().starts_with('!')
}

impl Scribe<'_> {
    fn take_up(&mut self, node: Node, bound: &[Option<Phrase>]) {
        self.trace.take_up(self.notes.subtasks[node.id.index()], bound);
    }

    fn choose(&mut self, label: Label) -> ChoiceId {
        let choice = self.trace.choose(label, &[]);
        self.notes.path.push(choice);
        choice
    }

    fn add_subtasks(&mut self, owner: ChoiceId, subtasks: Subtasks) {
        for (place, node) in (0..).zip(subtasks) {
            let name = self.phrase(node.task.name(), Some(node.span));
            let arguments: Vec<_> =
                node.task.arguments().map(|each| Argument::Value(self.phrase(each, None))).collect();
            self.trace.add_subtask(name, is_primitive(node), arguments);
            let known = &mut self.notes.subtasks;
            known.resize(known.len().max(node.id.index() + 1), SubtaskId(0));
            known[node.id.index()] = self.trace.subtask(owner, place);
        }
    }

    fn change(&mut self, fact: Atom, holds: bool) {
        let arguments: Vec<_> = fact.arguments().map(|each| each.to_string()).collect();
        let (name, arguments) = (self.phrase(fact.name(), None), self.whole(arguments.join(" "), None));
        self.trace.change(Cell { name, arguments, is_number: false }, holds.then_some(1.0));
    }

    fn name(&mut self, node: Node, Branch { method, number, name, span }: Branch) -> Phrase {
        let (task, method) = (node.task.name(), method + 1);
        match name {
            Some(name) => self.phrase(name, Some(span)),
            None if number == 0 => self.phrase(format_args!("{task} method {method}"), Some(span)),
            None => self.phrase(format_args!("{task} method {method}, branch {}", number + 1), Some(span)),
        }
    }

    fn reason(&mut self, reason: Reason, span: Span) -> Phrase {
        match reason {
            Reason::Literal(literal) => self.phrase(format_args!("it needs {literal}"), Some(span)),
            Reason::Head => self.phrase("the arguments do not fit", Some(span)),
            Reason::Protected(fact) => {
                self.phrase(format_args!("it would delete {fact}, which is protected"), Some(span))
            }
            Reason::Unwatched => self.phrase("its precondition is false", Some(span)),
        }
    }

    /// Cut short if it is long.
    fn phrase(&mut self, words: impl Display, span: Option<Span>) -> Phrase {
        let mut text = Brief(String::new());
        if write!(text, "{words}").is_err() {
            text.0 += "…";
        }
        self.whole(text.0, span)
    }

    fn whole(&mut self, text: String, span: Option<Span>) -> Phrase {
        self.trace.phrases.keyed(text.bytes().map(u32::from), span, || text.clone())
    }
}

/// Refuses to grow long, which stops the printing.
struct Brief(String);

impl Write for Brief {
    fn write_str(&mut self, more: &str) -> std::fmt::Result {
        if self.0.len() > LONGEST_PHRASE { Err(std::fmt::Error) } else { self.0.write_str(more) }
    }
}
