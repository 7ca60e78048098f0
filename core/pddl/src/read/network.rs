//! Task networks: subtasks, their labels, and their order.

use super::sections::Properties;
use super::shape::conjuncts;
use super::table::Table;
use super::{Reader, order};
use crate::model::{Name, Network, Subtask};
use crate::syntax::{Node, SUBTASK_KEYS};
use planarium_base::Span;

/// What a method and an `:htn` section share, besides the keys for subtasks.
pub const NETWORK_KEYS: &[&str] = &[":parameters", ":ordering", ":order", ":constraints"];

/// A network as it is written.
#[derive(Default)]
struct Draft {
    /// A faulty subtask keeps its place, so that orderings can still name it.
    subtasks: Vec<Option<Subtask>>,
    labels: Table<Name>,
    /// For each label, its subtask.
    labelled: Vec<usize>,
    predecessors: Vec<Vec<usize>>,
}

impl Reader<'_> {
    pub(super) fn network(&mut self, properties: &Properties, owner: Span, may_pause: bool) -> Network {
        let mut lists = SUBTASK_KEYS.iter().filter_map(|key| properties.find(key));
        let list = lists.next();
        if let Some(extra) = lists.next() {
            self.report.error(extra.keyword.span, "there are two lists of subtasks", "keep only one");
        }
        let node = list.and_then(|list| list.value);
        let mut draft =
            self.draft(node, list.is_some_and(|list| list.key.starts_with(":ordered")), may_pause);
        let span = node.map_or(owner, |node| node.span);
        let mut ordering_span = span;
        for ordering in [":ordering", ":order"].into_iter().filter_map(|key| properties.get(key)) {
            ordering_span = ordering.span;
            for constraint in conjuncts(ordering) {
                if let Some((before, after)) = self.ordering(constraint, &draft) {
                    draft.predecessors[after].push(before);
                }
            }
        }
        self.sorted(draft, ordering_span, span)
    }

    /// One task, or an `and` of tasks to be done in order.
    pub(super) fn sequence(&mut self, node: &Node) -> Network {
        let draft = self.draft(Some(node), true, false);
        self.sorted(draft, node.span, node.span)
    }

    fn draft(&mut self, node: Option<&Node>, is_ordered: bool, may_pause: bool) -> Draft {
        let mut draft = Draft::default();
        let entries = self.take_pauses(node.map(conjuncts).unwrap_or_default(), is_ordered, may_pause);
        for (at, (entry, pause)) in entries.into_iter().enumerate() {
            let call = match entry.list() {
                Some([label, call]) if label.word().is_some() && call.list().is_some() => {
                    if label.word().is_some_and(|key| draft.labels.has(key)) {
                        self.report.twice("label", label);
                    }
                    draft.labels.push(label.name());
                    draft.labelled.push(at);
                    call
                }
                _ => entry,
            };
            draft.subtasks.push(self.call(call).map(|subtask| Subtask { pause, ..subtask }));
            draft.predecessors.push(at.checked_sub(1).filter(|_| is_ordered).into_iter().collect());
        }
        draft
    }

    fn ordering(&mut self, node: &Node, draft: &Draft) -> Option<(usize, usize)> {
        let (before, after) = match node.list() {
            Some([sign, before, after] | [before, sign, after]) if sign.word() == Some("<") => {
                (before, after)
            }
            _ => {
                return self.report.expected(
                    "an ordering",
                    node,
                    "write `(< first second)`, and join several with `(and ...)`",
                );
            }
        };
        let [before, after] = [before, after].map(|label| {
            let key = label.word().unwrap_or_default();
            draft.labels.find(key).map(|index| draft.labelled[index]).or_else(|| {
                let hint = self
                    .report
                    .suggest(key, draft.labels.names())
                    .unwrap_or("label a subtask as in `(first (go ?x))`".into());
                self.report.fail(label.span, format!("no subtask has the label `{label}`"), hint)
            })
        });
        before.zip(after)
    }

    fn sorted(&mut self, mut draft: Draft, ordering_span: Span, span: Span) -> Network {
        let sorted = order::sort(&draft.predecessors);
        if let Some(&(subtask, _)) = sorted.back_edges.first() {
            let label = draft
                .labelled
                .iter()
                .position(|&each| each == subtask)
                .map(|index| &draft.labels.items[index]);
            let which = label.map_or("a subtask".into(), |label| format!("`{label}`"));
            self.report.error(
                ordering_span,
                format!("the ordering has a cycle: {which} must come before itself"),
                "remove or reverse one `<`",
            );
        }
        let mut network = Network { span, ..Network::default() };
        let mut places = vec![None; draft.subtasks.len()];
        for written in sorted.order {
            let Some(subtask) = draft.subtasks[written].take() else { continue };
            let place = network.subtasks.len() as u32;
            network.ordering.extend(
                draft.predecessors[written].iter().filter_map(|&before| Some((places[before]?, place))),
            );
            network.subtasks.push(subtask);
            places[written] = Some(place);
        }
        network.ordering.sort_unstable();
        network.ordering.dedup();
        network
    }
}
