//! Writes the trace as the search runs.

use planarium_planner::{self as planner, Event, NodeId, Observer, Queueing, Remark};

use super::view::Fate;
use super::{Entry, NONE, Node, Nodes};

impl Nodes {
    fn place(&self, node: NodeId) -> u32 {
        self.turns.place(node).unwrap_or(self.rounds.last().map_or(0, |round| round.1) + node.0)
    }

    /// Takes a node off the open list at the step being written, if it is still there.
    fn settle(&mut self, place: u32, fate: Fate) {
        let (step, node) = (self.entries.len(), &mut self.nodes[place]);
        if node.left == NONE {
            (node.left, node.fate) = (step, fate);
            if fate == Fate::Closed { &mut self.closed } else { &mut self.dropped }.push(place);
        }
    }

    pub(super) fn write(&mut self, entry: Entry) {
        let step = self.entries.len();
        self.entries.push(entry);
        if let Some((parent, _)) = self.origin(step) {
            self.nodes[parent].last_child = step;
        }
    }

    fn add(&mut self, planner::Node { parent, operator, g, h, .. }: planner::Node) -> Entry {
        let (node, born) = (self.nodes.len(), self.entries.len());
        let depth = parent.map_or(0, |parent| self.nodes[self.place(parent)].depth + 1);
        let (parent, operator) =
            (parent.map_or(NONE, |parent| self.place(parent)), operator.unwrap_or_default());
        let h = h.unwrap_or(f64::NAN);
        self.nodes.push(Node {
            parent,
            operator,
            depth,
            g,
            h,
            born,
            left: NONE,
            last_child: 0,
            fate: Fate::Open,
        });
        self.turns.add(node);
        if h.is_infinite() {
            self.settle(node, Fate::DeadEnd);
        } else if self.is_shortening(born) || (self.queues.is_some() && h.is_nan()) {
            self.settle(node, Fate::Closed);
        }
        let rival = self.rival.take().inspect(|&rival| self.settle(rival, Fate::Replaced));
        Entry::Generated { node, rival: rival.unwrap_or(NONE) }
    }
}

impl Observer for Nodes {
    fn observe(&mut self, event: Event, node: planner::Node) {
        let place = self.place(node.id);
        let entry = match event {
            Event::Generated => self.add(node),
            Event::Duplicate => Entry::Duplicate {
                rival: place,
                parent: self.place(node.parent.unwrap_or_default()),
                operator: node.operator.unwrap_or_default(),
            },
            Event::Expanded => {
                self.settle(place, Fate::Closed);
                self.expanded = place;
                if self.queues.is_some() && self.turns.has_queues(self.entries.len()) {
                    // Its step waits until its actions are queued, so as to show them.
                    return;
                }
                Entry::Expanded(place)
            }
            Event::GoalReached => {
                self.settle(place, Fate::Goal);
                self.shortened
                    .last_mut()
                    .into_iter()
                    .for_each(|steps| steps.end = steps.end.min(self.entries.len()));
                self.reached = place;
                Entry::Reached(place)
            }
        };
        self.write(entry);
    }

    fn remark(&mut self, remark: Remark) {
        let entry = match remark {
            Remark::DepthLimit(limit) => {
                self.rounds.push((self.entries.len(), self.nodes.len()));
                Entry::Round(limit)
            }
            Remark::CutOff(node) => {
                self.settle(self.place(node), Fate::CutOff);
                Entry::CutOff(self.place(node))
            }
            Remark::Climbed(NodeId(node)) => {
                (self.climbed..node).for_each(|behind| self.settle(behind, Fate::Abandoned));
                self.climbed = node;
                Entry::Climbed(node)
            }
            Remark::Boosted(node) => Entry::Boosted(self.place(node)),
            Remark::Turn(search, role) => {
                self.turns.begin(self.entries.len(), search, role);
                Entry::Turn(role)
            }
            Remark::Restart(gone) => {
                (0..self.nodes.len()).for_each(|node| self.settle(node, Fate::Abandoned));
                Entry::Restart(gone)
            }
            Remark::Settled(is_proved) => {
                self.turns.return_to(self.nodes[self.reached].born, self.entries.len());
                Entry::Settled(self.reached, is_proved)
            }
            Remark::Shortened(steps) => {
                self.settle(self.nodes.len() - 1, Fate::Goal);
                self.shortened.push(self.entries.len()..NONE);
                Entry::Shortened(self.nodes.len() - 1, steps)
            }
            Remark::Pruned(operator, _) => Entry::Pruned { parent: self.expanded, operator },
            // A subgoal is regressed again when it is wanted. The rest are Graphplan's.
            _ => return,
        };
        self.write(entry);
    }

    fn supersede(&mut self, rival: NodeId) {
        self.rival = Some(self.place(rival));
    }

    fn queue(&mut self, queueing: Queueing) {
        let taken_from = if let Queueing::Taken(node, ..) = queueing { self.place(node) } else { NONE };
        let Some(queues) = &mut self.queues else { return };
        match queueing {
            Queueing::Waits(operator, is_preferred) => queues.add(self.expanded, operator, is_preferred),
            Queueing::Listed => self.write(Entry::Expanded(self.expanded)),
            Queueing::Taken(_, operator, queue) => {
                queues.take(taken_from, operator, queue, self.entries.len())
            }
        }
    }
}
