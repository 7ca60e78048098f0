//! Says why grounding found no way to do the initial network. It follows the way that lacks the least, from a
//! top task down to a condition that can never hold.

use super::obstacle::{Cause, Obstacle};
use super::{Grounder, Head, Kind, ROOT, Schema, objects};
use crate::question::Question;
use planarium_base::{Diagnostics, Span};
use planarium_pddl::Printer;
use planarium_pddl::model::{Callee, Object, ObjectId};

const MOST_TOLD: usize = 4;
const MOST_LEVELS: usize = 64;

struct Teller<'a> {
    grounder: &'a Grounder,
    question: &'a Question,
    objects: &'a [Object],
    diagnostics: &'a mut Diagnostics,
}

impl Grounder {
    /// Warns at each place that matters, and returns the reason in short.
    pub fn tell_why(&self, question: &Question, objects: &[Object], diagnostics: &mut Diagnostics) -> String {
        let mut teller = Teller { grounder: self, question, objects, diagnostics };
        let (mut chain, mut span) = (vec![ROOT], question.network.span);
        let mut lack = None;
        while let Some((way, edge)) = teller.weakest_link(&chain).filter(|_| chain.len() < MOST_LEVELS) {
            let schema = self.graph.schema(way);
            let Some(part) = schema.parts.get(edge) else {
                lack = Some((way, &schema.needs[edge - schema.parts.len()]));
                break;
            };
            if chain.len() == 1 {
                span = part.span;
            }
            chain.push(self.graph.subtasks(way)[edge]);
        }
        let reason = teller.tell_chain(&chain, span);
        match lack {
            Some((way, need)) => {
                let (schema, bindings) = (self.graph.schema(way), super::objects(self.graph.bindings(way)));
                let hint = "it is not in the initial state, and no action that the tasks can lead to adds it";
                teller.tell_need(&Obstacle { schema, need, bindings }, hint.into());
            }
            None => teller.tell_obstacles(chain[chain.len() - 1]),
        }
        reason
    }
}

impl Teller<'_> {
    /// A way of the last task, and the first of its edges that is impossible. It does not lead back into the chain.
    fn weakest_link(&self, chain: &[u32]) -> Option<(u32, usize)> {
        let Grounder { graph, exploration, .. } = self.grounder;
        let is_impossible = |vertex: &&u32| exploration.of_vertex(**vertex).is_infinite();
        let lacks = |way: u32| graph.edges(way).0.iter().filter(is_impossible);
        let ways = graph.vertices[*chain.last()? as usize].ways.clone();
        let ways = ways
            .filter(|&way| !graph.ways[way as usize].is_dead && lacks(way).all(|each| !chain.contains(each)));
        let way = ways.min_by_key(|&way| lacks(way).count())?;
        Some((way, graph.edges(way).0.iter().position(|vertex| is_impossible(&vertex))?))
    }

    fn tell_chain(&mut self, chain: &[u32], span: Span) -> String {
        let mut tasks: Vec<String> = chain.iter().filter_map(|&task| self.task(task)).collect();
        if tasks.is_empty() {
            return if chain.len() > 1 {
                "a part of the goal can never hold"
            } else {
                "the tasks can never be done"
            }
            .into();
        }
        let message = format!("{} can never be done", tasks.remove(0));
        if tasks.len() > MOST_TOLD {
            tasks.splice(1..tasks.len() + 2 - MOST_TOLD, ["...".into()]);
        }
        let hint = match tasks.is_empty() {
            true => "no way of doing it would work, even if nothing were ever undone".into(),
            false => format!(
                "the way that comes nearest needs {}, which cannot be done",
                tasks.join(", which needs ")
            ),
        };
        self.diagnostics.warning(span, message.clone(), hint);
        message
    }

    /// Tells what each method or action of a task lacks.
    fn tell_obstacles(&mut self, task: u32) {
        let (graph, domain) = (&self.grounder.graph, &self.question.model.domain);
        let vertex = &graph.vertices[task as usize];
        for index in graph.candidates(vertex.head, self.question).take(MOST_TOLD) {
            let schema = &graph.schemas[index];
            if !vertex.ways.clone().any(|way| graph.ways[way as usize].schema as usize == index) {
                self.tell_obstacle(schema, task);
            } else if let Kind::Method(method) = schema.kind {
                let name = &domain.methods[method.index()].name;
                let hint = "recursion needs a method that applies and ends it";
                self.diagnostics.warning(
                    name.span,
                    format!("`{name}` only leads to tasks that cannot be done"),
                    hint,
                );
            }
        }
    }

    fn tell_obstacle(&mut self, schema: &Schema, task: u32) {
        let mut bindings = self.question.no_bindings();
        if self.grounder.graph.open(schema, task, &mut bindings).is_none() {
            let (name, span) = self.name(schema);
            let hint =
                "compare them with its parameters, and the types of those with the types of the objects";
            self.diagnostics.warning(span, format!("{name} does not take these arguments"), hint);
        } else if let Some(obstacle) = self.grounder.obstacle(schema, bindings) {
            self.tell_need(&obstacle, self.story(&obstacle));
        }
    }

    fn story(&self, first: &Obstacle) -> String {
        let (mut told, mut text) = (vec![self.need(first)], String::new());
        let mut cause = self.grounder.cause(first, self.question);
        while let Cause::Blocked(next) = &cause
            && told.len() <= MOST_TOLD
            && !told.contains(&self.need(next))
        {
            let (name, it) = (self.name(next.schema).0, if text.is_empty() { "it" } else { "that" });
            text += &format!("{name} could add {it}, but needs {}; ", self.need(next));
            told.push(self.need(next));
            cause = self.grounder.cause(next, self.question);
        }
        let last = told.pop().unwrap_or_default();
        text + &match cause {
            Cause::NothingAdds => format!("no action adds {last}, and it is not in the initial state"),
            _ => format!("no sequence of actions achieves {last}, even if nothing is ever undone"),
        }
    }

    fn tell_need(&mut self, obstacle: &Obstacle, hint: String) {
        let message =
            format!("{} needs {}, which can never hold", self.name(obstacle.schema).0, self.need(obstacle));
        self.diagnostics.warning(obstacle.need.span, message, hint);
    }

    fn need(&self, Obstacle { schema, need, bindings }: &Obstacle) -> String {
        Printer::new(&self.question.model.domain, self.objects).condition(need, &schema.scope, bindings)
    }

    fn name(&self, schema: &Schema) -> (String, Span) {
        let domain = &self.question.model.domain;
        let name = match schema.kind {
            Kind::Action(action) => &domain.actions[action.index()].name,
            Kind::Method(method) => &domain.methods[method.index()].name,
            Kind::Root => return ("the initial network".into(), self.question.network.span),
            Kind::Goal => return ("the goal".into(), self.question.goal.span),
        };
        (format!("`{name}`"), name.span)
    }

    fn task(&self, vertex: u32) -> Option<String> {
        let (graph, domain) = (&self.grounder.graph, &self.question.model.domain);
        let name = match graph.vertices[vertex as usize].head {
            Head::Call(Callee::Action(action)) => &domain.actions[action.index()].name,
            Head::Call(Callee::Task(task)) => &domain.tasks[task.index()].name,
            _ => return None,
        };
        let spell = |each: Option<ObjectId>| each.map_or("?", |id| &self.objects[id.index()].name.text);
        let arguments = objects(graph.arguments(vertex)).into_iter().map(spell);
        Some(arguments.fold(format!("({name}"), |text, each| text + " " + each) + ")")
    }
}
