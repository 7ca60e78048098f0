//! An AND/OR graph. A *vertex* is a ground task or a fact. A *way* is an instance of a method or an action: it
//! does its task and adds its facts, once all its subtasks are done and the facts that it needs hold.

use super::Schema;
use crate::bindings::{Bindings, Environment, Value};
use crate::fingerprint::Fingerprint;
use crate::question::Question;
use hashbrown::HashMap;
use planarium_pddl::model::{Callee, ObjectId, PredicateId, Term, TypeId};
use rustc_hash::FxBuildHasher;
use std::ops::Range;
use std::sync::Arc;

/// The vertex of the task above all others.
pub const ROOT: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    Root,
    Goal,
    Call(Callee),
    Fact(PredicateId),
}

/// An object, or any object of a type.
#[derive(Clone, Copy, Debug)]
pub struct Argument(u32);

impl Argument {
    const ANY: u32 = 1 << 31;

    pub fn any(of: TypeId) -> Self {
        Self(Self::ANY | of.0)
    }

    pub fn object(self) -> Option<ObjectId> {
        (self.0 < Self::ANY).then_some(ObjectId(self.0))
    }

    /// Makes a value fit this argument, if it can.
    pub fn impose(self, value: Value, bindings: &mut Bindings) -> bool {
        match self.object() {
            Some(object) => bindings.unify(value, Value::Object(object)),
            None => bindings.restrict(value, TypeId(self.0 - Self::ANY).into()),
        }
    }
}

impl From<ObjectId> for Argument {
    fn from(object: ObjectId) -> Self {
        Self(object.0)
    }
}

#[derive(Clone, Debug)]
pub struct Vertex {
    pub head: Head,
    pub ways: Range<u32>,
    arguments: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Way {
    pub schema: u32,
    pub task: u32,
    /// The least that an action adds to the cost of a plan.
    pub price: f64,
    /// It can be part of no plan.
    pub is_dead: bool,
    /// The start of its bindings among the arguments.
    pub(super) bindings: u32,
    /// In the edges: its subtasks, its needs, and what it adds.
    pub(super) edges: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Graph {
    pub schemas: Arc<[Schema]>,
    pub vertices: Vec<Vertex>,
    pub ways: Vec<Way>,
    pub(super) arguments: Vec<Argument>,
    pub(super) edges: Vec<u32>,
    known: HashMap<Fingerprint, u32, FxBuildHasher>,
}

impl Graph {
    pub fn new(question: &Question) -> Self {
        Self {
            schemas: Schema::all(question).into(),
            vertices: vec![Vertex { head: Head::Root, ways: 0..0, arguments: 0..0 }],
            ways: Vec::new(),
            arguments: Vec::new(),
            edges: Vec::new(),
            known: HashMap::default(),
        }
    }

    /// Adds an edge from the way that is being built, to a vertex that is made if it is new.
    pub(super) fn link(&mut self, head: Head, arguments: &[Argument]) {
        let code = match head {
            Head::Root | Head::Goal => 0,
            Head::Call(Callee::Action(id)) => id.0 << 2 | 1,
            Head::Call(Callee::Task(id)) => id.0 << 2 | 2,
            Head::Fact(id) => id.0 << 2 | 3,
        };
        let print = arguments.iter().fold(Fingerprint::of(code), |print, argument| print.then(argument.0));
        let vertex = *self.known.entry(print).or_insert_with(|| {
            let start = self.arguments.len() as u32;
            self.arguments.extend(arguments);
            self.vertices.push(Vertex { head, ways: 0..0, arguments: start..self.arguments.len() as u32 });
            self.vertices.len() as u32 - 1
        });
        self.edges.push(vertex);
    }

    pub fn arguments(&self, vertex: u32) -> &[Argument] {
        let Range { start, end } = self.vertices[vertex as usize].arguments;
        &self.arguments[start as usize..end as usize]
    }

    pub fn schema(&self, way: u32) -> &Schema {
        &self.schemas[self.ways[way as usize].schema as usize]
    }

    /// One for each parameter of the way's schema.
    pub fn bindings(&self, way: u32) -> &[Argument] {
        &self.arguments[self.ways[way as usize].bindings as usize..][..self.schema(way).scope.arity]
    }

    pub fn subtasks(&self, way: u32) -> &[u32] {
        &self.edges(way).0[..self.schema(way).parts.len()]
    }

    pub fn needs(&self, way: u32) -> &[u32] {
        &self.edges(way).0[self.schema(way).parts.len()..]
    }

    /// Its subtasks and needs, and the facts that it adds.
    #[inline]
    pub fn edges(&self, way: u32) -> (&[u32], &[u32]) {
        let (Range { start, end }, schema) = (&self.ways[way as usize].edges, self.schema(way));
        self.edges[*start as usize..*end as usize].split_at(schema.parts.len() + schema.needs.len())
    }

    /// The schemas that may do a task, in the order of the source.
    pub fn candidates(&self, head: Head, question: &Question) -> impl Iterator<Item = usize> {
        let domain = &question.model.domain;
        let (only, methods) = match head {
            Head::Root => (Some(self.schemas.len() - 2), &[][..]),
            Head::Goal => (Some(self.schemas.len() - 1), &[][..]),
            Head::Call(Callee::Action(action)) => (Some(action.index()), &[][..]),
            Head::Call(Callee::Task(task)) => (None, &domain.tasks[task.index()].methods[..]),
            Head::Fact(_) => (None, &[][..]),
        };
        only.into_iter().chain(methods.iter().map(|method| domain.actions.len() + method.index()))
    }

    /// Opens a schema's variables for a task. `None` if the task's arguments do not fit.
    pub(super) fn open(&self, schema: &Schema, task: u32, bindings: &mut Bindings) -> Option<Environment> {
        let environment = bindings.open(&schema.scope);
        let mut head = schema.terms.iter().zip(self.arguments(task));
        let fits = head.all(|(&term, argument)| argument.impose(environment.term(term), bindings))
            && environment.parameters(&schema.scope).all(|each| bindings.witness(each).is_some());
        fits.then_some(environment)
    }

    pub fn bytes(&self) -> u64 {
        64 * self.vertices.len() as u64
            + 32 * self.ways.len() as u64
            + 4 * (self.arguments.len() + self.edges.len()) as u64
    }
}

pub fn ground(term: Term, bindings: &[Argument]) -> Argument {
    match term {
        Term::Object(object) => object.into(),
        Term::Variable(slot) => bindings[slot.index()],
    }
}

pub fn objects(arguments: &[Argument]) -> Vec<Option<ObjectId>> {
    arguments.iter().map(|argument| argument.object()).collect()
}
