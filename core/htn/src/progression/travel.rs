//! Takes the next node, and brings the state and the network there.

use super::frontier::{NO_PARENT, Node};
use super::{Frame, Phase, Progression, Watcher};
use crate::Reason;
use crate::bindings::Mark;
use crate::costs::plus;
use crate::ground::{Kind, objects};
use crate::matching::{Edit, Status};
use crate::undefined::Undefined;
use planarium_base::{Limit, Span};

impl Progression {
    pub(super) fn choose(&mut self) -> Phase {
        self.meter.charge(4);
        let is_bounded = self.bound.is_finite();
        let is_beaten = |least: f64| plus(self.spent_at_first(), least) >= self.bound;
        let next = match self.frontier.least_fair_value() {
            Some(least) if is_bounded && is_beaten(least) => None,
            _ => self.frontier.pop(if is_bounded { 2 } else { 16 }),
        };
        let Some(mut id) = next else { return Phase::Ended(self.is_cut_short.then_some(Limit::Depth)) };
        if !std::mem::take(&mut self.frontier.nodes[id as usize].is_open) {
            return Phase::Choose;
        }
        self.route.clear();
        while id != NO_PARENT {
            let node = self.frontier.nodes[id as usize];
            if self.path.get(node.depth as usize).is_some_and(|frame| frame.node == id) {
                break;
            }
            self.route.push(id);
            id = node.parent;
        }
        Phase::Travel
    }

    pub(super) fn next_node(&self) -> Node {
        self.frontier.nodes[*self.route.last().expect("this phase has a route") as usize]
    }

    pub(super) fn travel(&mut self, watcher: Watcher) -> Phase {
        self.meter.charge(2);
        let node = self.next_node();
        if self.path.len() > node.depth as usize {
            self.retreat(watcher);
            return Phase::Travel;
        }
        self.report_taken(node.position, self.route.len() > 1, watcher);
        let schema = self.grounder.graph.schema(node.way);
        if !matches!(schema.kind, Kind::Action(_)) && (schema.is_timeless || self.route.len() > 1) {
            return self.enter(self.trail.length(), watcher);
        }
        self.start_matching(node.way);
        Phase::Match
    }

    pub(super) fn start_matching(&mut self, way: u32) {
        let graph = &self.grounder.graph;
        let scope = &graph.schema(way).scope;
        self.bindings.undo(Mark::default());
        let environment = self.bindings.open(scope);
        for (value, argument) in environment.parameters(scope).zip(graph.bindings(way)) {
            argument.impose(value, &mut self.bindings);
        }
        self.matcher.forget(0);
        self.matcher.start(environment);
    }

    fn retreat(&mut self, watcher: Watcher) {
        self.report_backtrack(watcher);
        let frame = self.path.pop().expect("the path is longer than the node is deep");
        self.network.undo(frame.change);
        self.shown = Some(frame.change.task);
        let is_action = frame.steps > self.steps();
        self.estimated_at = self.estimated_at.filter(|&length| length <= self.path.len() && !is_action);
        self.restore(frame.trail);
    }

    fn restore(&mut self, length: u32) {
        while self.trail.length() > length {
            self.meter.charge(2);
            self.trail.undo_last(&mut self.state);
        }
    }

    pub(super) fn match_on(&mut self, watcher: Watcher) -> Phase {
        self.meter.charge(1);
        let (node, trail) = (self.next_node(), self.trail.length());
        let (schemas, kind) = (&self.grounder.graph.schemas, self.graph().schema(node.way).kind);
        let index = self.graph().ways[node.way as usize].schema as usize;
        let status = self.matcher.step(&schemas[index].exact, &self.state, &mut self.bindings);
        self.bindings.sorts.settle(&mut self.meter);
        let undefined = match status {
            Status::Running => return Phase::Match,
            Status::Emitted => return self.within_memory(Phase::Match),
            Status::Exhausted => None,
            Status::Answered => match self.carry_out(kind) {
                Ok(()) => return self.enter(trail, watcher),
                Err(span) => Some(span),
            },
        };
        self.restore(trail);
        if let (Some(span), Kind::Method(method), None) = (undefined, kind, &self.undefined) {
            let bindings = objects(self.graph().bindings(node.way));
            self.undefined = Some(Box::new(Undefined { method, bindings, span }));
        }
        let schemas = self.graph().schemas.clone();
        let conjunct = self.matcher.furthest_conjunct(&schemas[index].exact).map(Reason::Conjunct);
        let reason = undefined.map(Reason::Undefined).or(conjunct).unwrap_or(Reason::Arguments);
        self.report_rejection(node.position, node.way, reason, watcher);
        Phase::Choose
    }

    /// Applies an action's effects, or sees that a method's score is defined. The error is the place that is not.
    fn carry_out(&mut self, kind: Kind) -> Result<(), Span> {
        self.score(kind)?;
        let Self { matcher, state, trail, .. } = self;
        let Kind::Action(_) = kind else { return Ok(()) };
        self.meter.charge(2 * matcher.effects.len() as u64);
        for deleting in [true, false] {
            for effect in
                matcher.effects.iter().filter(|each| matches!(each.edit, Edit::Delete(_)) == deleting)
            {
                trail.apply(state, effect, &matcher.effect_arguments).ok_or(effect.span)?;
            }
        }
        Ok(())
    }

    /// Puts the next node on the path. `trail` is how long that was before the node's effects.
    fn enter(&mut self, trail: u32, watcher: Watcher) -> Phase {
        let (Node { position, way, depth, .. }, mut units) = (self.next_node(), 0);
        let (graph, node) = (&self.grounder.graph, self.route.pop().unwrap_or_default());
        let schema = graph.schema(way);
        let change = self.network.replace(position, (&schema.parts, graph.subtasks(way)), depth, &mut units);
        self.meter.charge(units);
        let is_action = matches!(schema.kind, Kind::Action(_));
        self.estimated_at = self.estimated_at.filter(|_| !is_action);
        self.path.push(Frame { node, change, trail, steps: self.steps() + u32::from(is_action) });
        self.shown = None;
        self.report_entered(depth, !self.route.is_empty(), watcher);
        if self.route.is_empty() { self.arrive(watcher) } else { Phase::Travel }
    }

    pub(super) fn steps(&self) -> u32 {
        self.path.last().map_or(0, |frame| frame.steps)
    }
}
