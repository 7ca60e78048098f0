//! Finds a state for each method's precondition. In HDDL (Höller and others, 2020) that is a first subtask
//! without effects, so it may stand wherever the orderings allow, and is itself ordered against the others.
//!
//! Invariant: a subtree ends as early as it can, which leaves the most room for all that follows it.
//! So no choice of a state is ever taken back. Cost: for each matching, one test in each state of its window.

use super::fault::{Fault, Fuel, Rejection, Unmet};
use super::matching::{Matcher, Respect};
use super::timeline::Timeline;
use super::tree::Tree;
use crate::state::Map;
use crate::witness::{can_hold_while, mentioned};
use planarium_pddl::model::{Condition, Score, Slot};

/// Fuel for a visit to a node, for a test of a condition, and for a change of state.
const VISIT: usize = 200;
const TEST: usize = 40;
const CHANGE: usize = 5;

/// A state, and the node whose precondition had to wait for it.
type Point = (usize, Option<usize>);
/// Where a subtree ends.
type Ending<'a> = Result<Point, Rejection<'a>>;

pub struct Scheduler<'a, 't> {
    pub tree: &'t Tree<'a, 't>,
    pub timeline: Timeline,
    pub fuel: Fuel,
}

/// A node whose subtree must fit into the states `earliest..=latest`.
struct Visit<'a, 't> {
    matcher: Matcher<'a, 't>,
    earliest: Point,
    latest: usize,
    /// For each subtask of the present matching, its child and its latest state.
    slots: Vec<(usize, usize)>,
    /// Where the precondition stands, then where each subtask so far ends. Empty between matchings.
    points: Vec<Point>,
    best: Option<Ending<'a>>,
    is_settled: bool,
}

impl<'a, 't> Scheduler<'a, 't> {
    /// In haste, it takes the first matching that works, and tries a precondition just before its first step.
    /// That is quick and suits most plans, but only its success can be trusted.
    pub fn run(&mut self, in_haste: bool) -> Result<(), Rejection<'a>> {
        let mut known: Map<(usize, usize, usize), Ending<'a>> = Map::default();
        let mut above = Vec::new();
        let mut visit = self.visit(None, (0, None), self.timeline.steps())?;
        loop {
            if visit.points.is_empty() {
                if !visit.is_settled && visit.matcher.advance(&mut self.fuel)? {
                    self.start(&mut visit, in_haste)?;
                    continue;
                }
                let ending = visit.best.expect("every line has been found to have a matching");
                let (Some(node), Some(parent)) = (visit.matcher.node, above.pop()) else {
                    return ending.map(drop);
                };
                known.insert((node, visit.earliest.0, visit.latest), ending);
                visit = parent;
            }
            let subtask = visit.points.len() - 1;
            let Some(&(child, latest)) = visit.slots.get(subtask) else {
                let end = visit.points.drain(..).fold(visit.earliest, later);
                let extent = visit.matcher.node.and_then(|node| self.tree.extents[node]);
                let least = extent.map_or(visit.earliest.0, |(_, last)| last + 1);
                visit.is_settled = in_haste || end.0 == least || visit.matcher.node.is_none();
                visit.offer(Ok(end));
                continue;
            };
            let before = visit.matcher.schema.predecessors[subtask].iter();
            let earliest = before.map(|&before| visit.points[before + 1]).fold(visit.points[0], later);
            if let (None, Some((step, _))) = (self.tree.plan.nodes[child].method, self.tree.extents[child]) {
                visit.points.push((step + 1, None));
                continue;
            }
            match known.get(&(child, earliest.0, latest)) {
                Some(Ok(end)) => visit.points.push(*end),
                Some(Err(rejection)) => {
                    // No other matching could give the child more room than all of it.
                    visit.is_settled = (earliest.0, latest) == (visit.earliest.0, visit.latest);
                    visit.points.clear();
                    visit.offer(Err(rejection.clone()));
                }
                None => above.push(std::mem::replace(&mut visit, self.visit(Some(child), earliest, latest)?)),
            }
        }
    }

    fn visit(
        &mut self,
        node: Option<usize>,
        earliest: Point,
        latest: usize,
    ) -> Result<Visit<'a, 't>, Rejection<'a>> {
        self.fuel.burn(VISIT, node)?;
        let matcher = Matcher::new(self.tree, node, Respect::Steps)?;
        Ok(Visit {
            matcher,
            earliest,
            latest,
            slots: Vec::new(),
            points: Vec::new(),
            best: None,
            is_settled: false,
        })
    }

    /// Places the precondition under a new matching, and works out how late each subtask may end.
    fn start(&mut self, visit: &mut Visit<'a, 't>, in_haste: bool) -> Result<(), Rejection<'a>> {
        let (matcher, (earliest, waits_for)) = (&visit.matcher, visit.earliest);
        let first_step = |node: usize| self.tree.extents[node].map(|(first, _)| first);
        self.fuel.burn(CHANGE * matcher.children.len(), matcher.node)?;
        visit.slots = matcher.by_subtask().into_iter().map(|child| (child, visit.latest)).collect();
        for (subtask, predecessors) in matcher.schema.predecessors.iter().enumerate().rev() {
            let (child, latest) = visit.slots[subtask];
            for &before in predecessors {
                visit.slots[before].1 = visit.slots[before].1.min(first_step(child).unwrap_or(latest));
            }
        }
        let own = matcher.node.map_or(Some(0), first_step);
        let (latest, precondition) = (own.unwrap_or(visit.latest), matcher.schema.precondition);
        let method = matcher.node.and_then(|node| self.tree.plan.nodes[node].method);
        let domain = self.tree.interpreter.domain;
        let score = method.and_then(|method| domain.methods[method.index()].score.as_ref());
        let likely = own.filter(|_| in_haste && !precondition.conjuncts().is_empty());
        for state in likely.into_iter().chain(earliest..=latest) {
            if self.holds(matcher, precondition, score, state)? {
                visit.points.push(later(visit.earliest, (state, matcher.node)));
                return Ok(());
            }
        }
        if visit.best.is_some() {
            return Ok(());
        }
        if let Some(score) = score
            && self.holds(matcher, precondition, None, latest)?
        {
            let fault = Fault::UndefinedScore(score, matcher.bindings.clone());
            visit.best = Some(Err(Rejection { node: matcher.node, fault }));
        } else {
            let (part, open) = self.false_part(matcher, latest)?;
            let unmet = Unmet { earliest, latest, waits_for, part, open, bindings: matcher.bindings.clone() };
            visit.best =
                Some(Err(Rejection { node: matcher.node, fault: Fault::Precondition(Box::new(unmet)) }));
        }
        Ok(())
    }

    /// Whether it holds for some choice of the parameters that the plan does not show.
    fn holds(
        &mut self,
        matcher: &Matcher,
        condition: &Condition,
        score: Option<&Score>,
        state: usize,
    ) -> Result<bool, Rejection<'a>> {
        let Self { tree, timeline, fuel } = self;
        if !condition.conjuncts().is_empty() || score.is_some() {
            fuel.burn(CHANGE * timeline.seek(state), matcher.node)?;
        }
        let (scope, bindings, open) = (matcher.schema.scope, matcher.bindings.clone(), unbound(matcher));
        let mut burnt = fuel.burn(TEST, matcher.node);
        let holds = can_hold_while(
            tree.interpreter,
            (condition, score),
            scope,
            &open,
            bindings,
            &timeline.state,
            &mut || {
                burnt = fuel.burn(TEST, matcher.node);
                burnt.is_ok()
            },
        );
        burnt.map(|()| holds)
    }

    /// A conjunct that is false by itself, or else the whole precondition, with its open parameters.
    fn false_part(
        &mut self,
        matcher: &Matcher<'a, 't>,
        state: usize,
    ) -> Result<(&'a Condition, Vec<Slot>), Rejection<'a>> {
        let (whole, mut open) = (matcher.schema.precondition, unbound(matcher));
        if self.holds(matcher, &Condition::always(whole.span), None, state)? {
            for part in whole.conjuncts() {
                if !self.holds(matcher, part, None, state)? {
                    let mut slots = Vec::new();
                    mentioned(part, &mut slots);
                    open.retain(|slot| slots.contains(slot));
                    return Ok((part, open));
                }
            }
        }
        Ok((whole, open))
    }
}

impl<'a> Visit<'a, '_> {
    /// Keeps the earliest end. Failing any, a fault further down says more than one of the node's own.
    fn offer(&mut self, ending: Ending<'a>) {
        let is_better = match (&self.best, &ending) {
            (Some(Ok(best)), _) => ending.as_ref().is_ok_and(|end| end.0 < best.0),
            (Some(Err(kept)), Err(_)) => kept.node == self.matcher.node,
            _ => true,
        };
        if is_better {
            self.best = Some(ending);
        }
    }
}

fn later(one: Point, other: Point) -> Point {
    if other.0 > one.0 { other } else { one }
}

fn unbound(matcher: &Matcher) -> Vec<Slot> {
    (0..matcher.schema.scope.arity).filter(|&slot| matcher.bindings[slot].is_none()).map(Slot::new).collect()
}
