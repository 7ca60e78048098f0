//! Writes an HDDL search into a tree trace.

use planarium_base::{Outcome, Progress, Span};
use planarium_htn::{Cut, Entry, Event, EventKind, Observer, Reason, Search};
use planarium_pddl::model::{Callee, MethodId, ObjectId, Scope, Slot, Subtask, Term};
use planarium_pddl::{Printer, format_number};

use super::decomposing::{Adaptor, without_plan};
use super::tree::{Argument, Cell, ChoiceId, Label, Phrase, SubtaskId, Trace};
use crate::inspection::Names;

pub struct Hddl {
    search: Search,
    names: Names,
    /// The variables of the top tasks.
    top: Scope,
    /// The choice at each node of the search's path.
    path: Vec<ChoiceId>,
}

impl Hddl {
    pub fn new(search: Search, names: Names) -> Self {
        Self { top: search.top_tasks().1.cloned().unwrap_or_default(), search, names, path: Vec::new() }
    }
}

impl Adaptor for Hddl {
    fn start(&mut self, trace: &mut Trace) {
        let Self { search, names, top, path } = self;
        let (mut scribe, (tasks, _)) = (Scribe { names, top, trace, path }, search.top_tasks());
        search.state().entries().for_each(|entry| scribe.change(entry, true));
        let mut variables = scribe.variables(top, &[], &[]);
        // What an earlier plan left open has lost its name.
        for term in tasks.iter().flat_map(|task| &task.terms) {
            while matches!(term, Term::Variable(slot) if slot.index() >= variables.len()) {
                let name = scribe.trace.phrases.add(format!("?{}", variables.len() + 1), None);
                variables.push(scribe.trace.variable(name));
            }
        }
        scribe.add_subtasks(&tasks, &variables);
    }

    fn step(&mut self, units: u64, trace: &mut Trace) -> Progress<Result<Outcome<()>, String>> {
        let Self { search, names, top, path } = self;
        match search.step(units, &mut Scribe { names, top, trace, path }) {
            Progress::Working => Progress::Working,
            Progress::Done(outcome) => Progress::Done(Ok(without_plan(outcome))),
        }
    }
}

type Bindings<'a> = &'a [Option<ObjectId>];

/// The first number of a phrase's key.
#[derive(Clone, Copy)]
enum Key {
    Name,
    Object,
    Bindings,
    Step,
    Reason,
    Relation,
    Arguments,
}

fn key(kind: Key, first: u32, bindings: Bindings) -> impl Iterator<Item = u32> {
    [kind as u32, first].into_iter().chain(bindings.iter().map(|object| object.map_or(u32::MAX, |id| id.0)))
}

struct Scribe<'a> {
    names: &'a Names,
    top: &'a Scope,
    trace: &'a mut Trace,
    path: &'a mut Vec<ChoiceId>,
}

impl Observer for Scribe<'_> {
    fn observe(&mut self, event: Event<'_>) {
        let (domain, top) = (&self.names.domain, self.top);
        match event.kind {
            EventKind::TaskTaken { arguments, .. } => {
                self.focus(&event, arguments);
                if !event.is_replay {
                    self.trace.announce();
                }
            }
            EventKind::MethodTried { method, bindings } => {
                let label = self.label(method, bindings);
                if !self.resumes(&event, label) {
                    self.focus(&event, &[]);
                    self.decompose(method, label, bindings);
                }
            }
            EventKind::MethodRejected { method, bindings, reason } => {
                let why = self.reason(reason, event.span, &domain.methods[method.index()].scope, bindings);
                let label = self.label(method, &[]);
                self.focus(&event, &[]);
                self.trace.reject(label, why);
            }
            EventKind::OptionScored(option) => {
                let (label, source) =
                    (self.label(option.method, &option.bindings), self.name("", event.span));
                self.trace.score(label, option.score, source);
            }
            EventKind::ActionApplied { action: id, arguments } => {
                let action = &domain.actions[id.index()];
                let bindings = self.trace.phrases.keyed(key(Key::Step, id.0, arguments), None, String::new);
                let label = Label { name: self.name(&action.name.text, action.span), bindings };
                if !self.resumes(&event, label) {
                    let bound = self.take_up(&event, arguments);
                    self.path.push(self.trace.choose(label, &bound));
                    event.changes.iter().for_each(|(entry, came)| self.change(entry, came));
                }
            }
            EventKind::ActionRejected { action, arguments, reason } => {
                self.take_up(&event, arguments);
                let why = self.reason(reason, event.span, &domain.actions[action.index()].scope, arguments);
                self.trace.fail(why, false);
            }
            EventKind::TaskFailed { arguments, .. } => {
                self.focus(&event, arguments);
                self.trace.fail(Phrase::default(), false);
            }
            EventKind::Backtracked { .. } => {
                self.trace.undo(self.path[event.node.index()]);
                self.path.truncate(event.node.index());
            }
            EventKind::LoopCut { arguments, cut, .. } => {
                self.take_up(&event, arguments);
                let (number, why) = match cut {
                    Cut::Revisited => (0, "the search has been here before"),
                    Cut::Repeats(_) => (1, "it lies inside itself, and nothing has changed"),
                };
                let why = self.trace.phrases.keyed(key(Key::Reason, number, &[]), None, || why.into());
                self.trace.fail(why, true);
            }
            EventKind::PlanImproved { cost, .. } => self.trace.improve(cost),
            EventKind::BoundCut { spent, at_least, bound, .. } => {
                let [spent, at_least, bound] = [spent, at_least, bound].map(format_number);
                let why = format!("{spent} so far and at least {at_least} to come cannot beat {bound}");
                let why = self.trace.phrases.add(why, None);
                self.trace.dead_end(why, true);
            }
            EventKind::DeadEnd => {
                let why = self
                    .trace
                    .phrases
                    .add("the tasks that remain cannot be done from this state".into(), None);
                self.trace.dead_end(why, true);
            }
            EventKind::Switched { to_best_first } => {
                self.path.clear();
                self.trace.move_to(ChoiceId(0));
                self.trace.remark(format!(
                    "The {} search takes its turn.",
                    if to_best_first { "best-first" } else { "depth-first" }
                ));
            }
            EventKind::Restarted { repeats } => {
                self.trace.remark(format!(
                    "The search starts again, letting a task lie {repeats} deep inside itself."
                ));
            }
            EventKind::ConstraintsRejected { bindings, reason }
            | EventKind::GoalRejected { bindings, reason } => {
                let why = self.reason(reason, event.span, top, bindings);
                self.trace.dead_end(why, false);
            }
        }
    }
}

impl Scribe<'_> {
    /// An event about a node cuts the path short before it.
    fn subtask(&mut self, event: &Event) -> SubtaskId {
        self.path.truncate(event.node.index());
        self.trace.move_to(self.path.last().copied().unwrap_or_default());
        self.trace.subtask(event.parent.map_or(ChoiceId(0), |parent| self.path[parent.index()]), event.place)
    }

    fn take_up(&mut self, event: &Event, arguments: Bindings) -> Vec<Option<Phrase>> {
        let (subtask, bound) = (self.subtask(event), self.objects(arguments));
        self.trace.take_up(subtask, &bound);
        bound
    }

    fn focus(&mut self, event: &Event, arguments: Bindings) {
        let subtask = self.subtask(event);
        if !self.trace.return_to(subtask) {
            self.take_up(event, arguments);
        }
    }

    /// Whether the search is only finding its way back to a choice that is in the trace.
    fn resumes(&mut self, event: &Event, label: Label) -> bool {
        let subtask = self.subtask(event);
        let choice = event.is_replay.then(|| self.trace.resume(subtask, label)).flatten();
        self.path.extend(choice);
        choice.is_some()
    }

    fn decompose(&mut self, id: MethodId, label: Label, bindings: Bindings) {
        let method = &self.names.domain.methods[id.index()];
        let variables = self.variables(&method.scope, bindings, &method.task_terms);
        let head = method.task_terms.iter().map(|&term| match self.argument(term, &variables) {
            Argument::Value(value) => Some(value),
            Argument::Variable(_) => None,
        });
        let head: Vec<_> = head.collect();
        self.path.push(self.trace.choose(label, &head));
        self.add_subtasks(&method.network.subtasks, &variables);
    }

    /// By parameter. One that is unbound and stands in the `head` is the current task's own variable.
    fn variables(&mut self, scope: &Scope, bindings: Bindings, head: &[Term]) -> Vec<Argument> {
        let each = scope.parameters().iter().enumerate().map(|(slot, variable)| {
            let column = head.iter().position(|&term| term == Term::Variable(Slot::new(slot)));
            match (bindings.get(slot).copied().flatten(), column) {
                (Some(object), _) => Argument::Value(self.object(object)),
                (None, Some(column)) => self.trace.arguments()[column],
                (None, None) => {
                    let name = self.name(&variable.name.text, variable.name.span);
                    self.trace.variable(name)
                }
            }
        });
        each.collect()
    }

    fn add_subtasks(&mut self, subtasks: &[Subtask], variables: &[Argument]) {
        for subtask in subtasks {
            let name = match subtask.callee {
                Callee::Action(action) => &self.names.domain.actions[action.index()].name,
                Callee::Task(task) => &self.names.domain.tasks[task.index()].name,
            };
            let name = self.name(&name.text, subtask.span);
            let arguments: Vec<_> =
                subtask.terms.iter().map(|&term| self.argument(term, variables)).collect();
            self.trace.add_subtask(name, matches!(subtask.callee, Callee::Action(_)), arguments);
        }
    }

    fn argument(&mut self, term: Term, variables: &[Argument]) -> Argument {
        match term {
            Term::Object(object) => Argument::Value(self.object(object)),
            Term::Variable(slot) => variables[slot.index()],
        }
    }

    fn change(&mut self, entry: Entry, came: bool) {
        let Names { domain, objects } = self.names;
        let (relation, name, arguments, value) = match entry {
            Entry::Fact(id, arguments) => (2 * id.0, &domain.predicates[id.index()].name, arguments, None),
            Entry::Number(id, arguments, value) => {
                (2 * id.0 + 1, &domain.functions[id.index()].name, arguments, Some(value))
            }
        };
        let phrases = &mut self.trace.phrases;
        let name = phrases.keyed(key(Key::Relation, relation, &[]), None, || name.text.clone());
        let arguments = phrases.keyed(
            key(Key::Arguments, relation, &[]).chain(arguments.iter().map(|id| id.0)),
            None,
            || arguments.iter().map(|id| &*objects[id.index()].name.text).collect::<Vec<_>>().join(" "),
        );
        self.trace
            .change(Cell { name, arguments, is_number: value.is_some() }, came.then(|| value.unwrap_or(1.0)));
    }

    /// With the bound variables that the task does not show already.
    fn label(&mut self, id: MethodId, bindings: Bindings) -> Label {
        let Names { domain, objects } = self.names;
        let method = &domain.methods[id.index()];
        let write = || {
            let bound = method.scope.parameters().iter().zip(bindings).enumerate();
            let own =
                bound.filter(|&(slot, _)| !method.task_terms.contains(&Term::Variable(Slot::new(slot))));
            let pairs = own.filter_map(|(_, (variable, &object))| {
                Some(format!("{} = {}", variable.name, objects[object?.index()].name))
            });
            pairs.collect::<Vec<_>>().join(", ")
        };
        let bindings = self.trace.phrases.keyed(key(Key::Bindings, id.0, bindings), None, write);
        Label { name: self.name(&method.name.text, method.span), bindings }
    }

    fn reason(&mut self, reason: Reason, span: Span, scope: &Scope, bindings: Bindings) -> Phrase {
        let printer = Printer::new(&self.names.domain, &self.names.objects);
        self.trace.phrases.keyed(key(Key::Reason, 0, bindings), Some(span), || match reason {
            Reason::Conjunct(part) => format!("it needs {}", printer.condition(part, scope, bindings)),
            Reason::Arguments => "the arguments do not fit".into(),
            Reason::Undefined(_) => "it reads a number without a value, or divides by zero".into(),
        })
    }

    fn name(&mut self, text: &str, span: Span) -> Phrase {
        self.trace.phrases.keyed([Key::Name as u32], Some(span), || text.into())
    }

    fn object(&mut self, id: ObjectId) -> Phrase {
        self.trace
            .phrases
            .keyed(key(Key::Object, id.0, &[]), None, || self.names.objects[id.index()].name.text.clone())
    }

    fn objects(&mut self, bindings: Bindings) -> Vec<Option<Phrase>> {
        bindings.iter().map(|object| object.map(|id| self.object(id))).collect()
    }
}
