//! Follows events as a debugger would, and holds them to what the observer's documentation promises.

use planarium_htn::{Event, EventKind, NodeId, Observer, Plan};
use planarium_pddl::model::{ActionId, MethodId};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shown {
    Open,
    Method(MethodId),
    Action(ActionId),
}

#[derive(Default)]
pub struct Path {
    nodes: Vec<Shown>,
    pub costs: Vec<f64>,
    pub cuts: u32,
    pub switches: u32,
    pub replays: u32,
}

impl Path {
    pub fn assert_shows(&self, plan: &Plan) {
        let actions = self.nodes.iter().filter(|node| matches!(node, Shown::Action(_))).copied();
        assert!(actions.eq(plan.steps.iter().map(|step| Shown::Action(step.action))), "{:?}", self.nodes);
        assert!(
            self.nodes.len() == plan.nodes.len() && !self.nodes.contains(&Shown::Open),
            "{:?}",
            self.nodes
        );
    }

    fn put(&mut self, event: &Event, shown: Option<Shown>) {
        assert!(event.node.index() <= self.nodes.len(), "{event:?} skips a place");
        self.nodes.truncate(event.node.index());
        assert_ne!(self.nodes.last(), Some(&Shown::Open), "{event:?} follows a task without a method");
        let is_decomposed = |parent: NodeId| matches!(self.nodes[parent.index()], Shown::Method(_));
        assert!(event.parent.is_none_or(is_decomposed), "{event:?}");
        self.nodes.extend(shown);
    }
}

impl Observer for Path {
    fn observe(&mut self, event: Event<'_>) {
        self.replays += u32::from(event.is_replay);
        let node = event.node.index();
        match event.kind {
            EventKind::TaskTaken { .. } => self.put(&event, Some(Shown::Open)),
            EventKind::ActionApplied { action, .. } => self.put(&event, Some(Shown::Action(action))),
            EventKind::ActionRejected { .. } | EventKind::LoopCut { .. } => self.put(&event, None),
            EventKind::MethodTried { method, .. } => {
                assert_eq!(self.nodes[node..], [Shown::Open], "{event:?}");
                self.nodes[node] = Shown::Method(method);
            }
            EventKind::MethodRejected { .. } => assert_eq!(self.nodes[node..], [Shown::Open], "{event:?}"),
            EventKind::Backtracked { .. } => {
                self.nodes.truncate(node + 1);
                self.nodes[node] = Shown::Open;
            }
            EventKind::BoundCut { spent, at_least, bound, .. } => {
                assert!(spent + at_least >= bound - 1e-9 && Some(&bound) == self.costs.last(), "{event:?}");
                self.cuts += 1;
            }
            EventKind::PlanImproved { plan, cost } => {
                self.nodes.truncate(node);
                self.assert_shows(plan);
                assert!(self.costs.last().is_none_or(|&before| cost < before));
                self.costs.push(cost);
            }
            EventKind::GoalRejected { .. } => self.nodes.truncate(node),
            EventKind::Restarted { .. } => self.nodes.clear(),
            EventKind::Switched { .. } => {
                self.nodes.clear();
                self.switches += 1;
            }
            _ => {}
        }
    }
}
