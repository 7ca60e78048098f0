//! Task networks: subtasks, their labels, and their order.

use super::sections::Properties;
use super::shape::conjuncts;
use super::table::Table;
use super::{Reader, order};
use crate::model::{Condition, Name, Network, Subtask};
use crate::syntax::{Node, SUBTASK_KEYS};
use planarium_base::{Hint, Span};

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
    /// Each `(< before after)`.
    orderings: Vec<(usize, usize, Span)>,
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
        for ordering in [":ordering", ":order"].into_iter().filter_map(|key| properties.get(key)) {
            for constraint in conjuncts(ordering) {
                if let Some((before, after)) = self.ordering(constraint, &draft) {
                    draft.predecessors[after].push(before);
                    draft.orderings.push((before, after, constraint.span));
                }
            }
        }
        self.sorted(draft, span)
    }

    /// Other dialects put orderings here, which would be read as comparisons of numbers.
    pub(super) fn constraints(&mut self, properties: &Properties, owner: Span) -> Condition {
        let node = properties.get(":constraints");
        let is_label = |side: &Node| {
            side.number().is_none()
                && !side.starts_with('?')
                && side.word().is_some_and(|key| !self.functions.has(key))
        };
        let is_ordering = |part: &&Node| {
            matches!(part.list(), Some([sign, one, other] | [one, sign, other])
                if matches!(sign.word(), Some("<" | ">")) && is_label(one) && is_label(other))
        };
        let Some(ordering) = node.map(conjuncts).unwrap_or_default().iter().find(is_ordering) else {
            return self.optional_condition(node, owner);
        };
        let hint = "move it to `:ordering`; `:constraints` is for parameters, as in `(not (= ?x ?y))`";
        self.report.error(
            ordering.span,
            "an ordering of subtasks does not belong under `:constraints`",
            hint,
        );
        Condition::always(owner)
    }

    /// One task, or an `and` of tasks to be done in order.
    pub(super) fn sequence(&mut self, node: &Node) -> Network {
        let draft = self.draft(Some(node), true, false);
        self.sorted(draft, node.span)
    }

    fn draft(&mut self, node: Option<&Node>, is_ordered: bool, may_pause: bool) -> Draft {
        let mut draft = Draft::default();
        let entries = self.take_pauses(node.map(conjuncts).unwrap_or_default(), is_ordered, may_pause);
        for (at, (entry, pause)) in entries.into_iter().enumerate() {
            let (label, subtask) = self.entry(entry);
            if let Some(label) = label {
                if label.word().is_some_and(|key| draft.labels.has(key)) {
                    self.report.twice("label", label);
                }
                draft.labels.push(label.name());
                draft.labelled.push(at);
            }
            draft.subtasks.push(subtask.map(|subtask| Subtask { pause, ..subtask }));
            draft.predecessors.push(at.checked_sub(1).filter(|_| is_ordered).into_iter().collect());
        }
        draft
    }

    fn ordering(&mut self, node: &Node, draft: &Draft) -> Option<(usize, usize)> {
        let (before, after) = match node.list() {
            Some([sign, before, after] | [before, sign, after]) if sign.word() == Some("<") => {
                (before, after)
            }
            Some([sign, after, before]) if sign.word() == Some(">") => {
                return self.report.fail(
                    node.span,
                    "HDDL has no `>` between subtasks",
                    Hint::write(node.span, &format!("(< {before} {after})")),
                );
            }
            Some([sign, first, second, third, ..]) if sign.word() == Some("<") => {
                let hint =
                    format!("write each pair, as in `(and (< {first} {second}) (< {second} {third}))`");
                return self.report.fail(node.span, "`<` orders only two subtasks", hint);
            }
            _ => {
                let hint = "write `(< first second)`, and join several with `(and ...)`";
                return self.report.expected("an ordering", node, hint);
            }
        };
        let [before, after] = [before, after].map(|label| {
            let key = label.word().unwrap_or_default();
            draft.labels.find(key).map(|index| draft.labelled[index]).or_else(|| {
                let near = self.report.suggest(key, draft.labels.names()).filter(|_| key.len() > 1);
                let hint = near.unwrap_or_else(|| match label.form().map_or(key, |form| form.key) {
                    task if self.callees.has(task) || draft.labelled.is_empty() => {
                        "an ordering names labels, not tasks; label a subtask as in `(first (go ?x))`".into()
                    }
                    _ => format!("the labels are {}", shortened(draft.labels.names(), ", ")).into(),
                });
                self.report.fail(label.span, format!("no subtask has the label `{label}`"), hint)
            })
        });
        before.zip(after)
    }

    /// Blames the `<` of the cycle that is written last.
    fn cycle(&mut self, draft: &Draft, cycle: &[usize]) {
        let mut next = vec![None; draft.subtasks.len()];
        cycle
            .iter()
            .zip(cycle.iter().cycle().skip(1))
            .for_each(|(&before, &after)| next[before] = Some(after));
        let mut written = draft.orderings.iter().filter(|&&(before, after, _)| next[before] == Some(after));
        let Some(&(_, start, span)) = written.next_back() else { return };
        let name = |subtask| {
            draft.labelled.binary_search(&subtask).map_or("...", |index| &draft.labels.items[index].text)
        };
        let round = std::iter::successors(Some(start), |&subtask| next[subtask]).take(cycle.len() + 1);
        let hint = match written.count() + 1 < cycle.len() {
            true => {
                "`:ordered-subtasks` already orders them as they are written; remove this, or use `:subtasks`"
            }
            false => "remove or reverse one `<`",
        };
        self.report.error(
            span,
            format!("the ordering has a cycle: {}", shortened(round.map(name), " before ")),
            hint,
        );
    }

    fn sorted(&mut self, mut draft: Draft, span: Span) -> Network {
        let sorted = order::sort(&draft.predecessors);
        sorted.cycles.iter().for_each(|cycle| self.cycle(&draft, cycle));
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

fn shortened<'n>(mut names: impl Iterator<Item = &'n str>, between: &str) -> String {
    const MOST_SHOWN: usize = 12;
    let mut shown: Vec<String> = names.by_ref().take(MOST_SHOWN).map(|name| format!("`{name}`")).collect();
    shown.extend(names.next().map(|_| "...".into()));
    shown.join(between)
}
