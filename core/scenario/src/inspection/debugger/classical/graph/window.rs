//! The part of the graph that is drawn: all of a small one, and of a large one what lies around one node.

use super::view::Item;
use super::{Entry, Nodes, Words};

/// Once this many are drawn, only the path gets more.
const ROOM: usize = 64;
const ANCESTORS: usize = 12;
/// Of one node. In a large graph, a node on the way to the focus shows only the few.
const CHILDREN: usize = 16;
const FEW_CHILDREN: usize = 5;
/// A round of more steps is large. It shows what was dropped only beside the focus.
const SMALL: u32 = 96;

impl Nodes {
    pub(super) fn window(&self, focus: u32, step: u32, words: &Words) -> Vec<Item> {
        let parent = |&id: &u32| self.origin(id).map(|(parent, _)| self.nodes[parent].born);
        let path: Vec<_> = std::iter::successors(Some(focus), parent).take(ANCESTORS + 1).collect();
        let is_small = step - self.round(step).0 <= SMALL;
        let item = |id| Item { is_on_path: path.contains(&id), ..self.item(id, step, words) };
        let mut items = vec![item(path[path.len() - 1])];
        // The path goes first, and then the newest of the rest.
        let mut waiting = vec![0];
        while let Some(turn) = (0..waiting.len()).max_by_key(|&turn| {
            let Item { is_on_path, id, .. } = items[waiting[turn]];
            (is_on_path, id)
        }) {
            let place = waiting.swap_remove(turn);
            let Item { id, is_on_path, .. } = items[place];
            let is_near = is_small || path.iter().take(2).any(|&each| each == id);
            let children = self.children(id, step, is_near);
            let most = match (is_on_path, is_near) {
                (true, true) => CHILDREN,
                (true, false) => FEW_CHILDREN,
                (false, _) if is_small || items.len() + children.len() <= ROOM => CHILDREN,
                (false, _) => 0,
            };
            let centre = children.iter().position(|child| path.contains(child)).unwrap_or(0);
            let first = centre.saturating_sub(most / 2).min(children.len().saturating_sub(most));
            items[place].hidden = children.len().saturating_sub(most) as u32;
            for &child in children[first..].iter().take(most) {
                waiting.push(items.len());
                items.push(item(child));
            }
        }
        items
    }

    /// The steps so far that made successors of what `id` made.
    fn children(&self, id: u32, step: u32, with_dropped: bool) -> Vec<u32> {
        let Entry::Generated { node, .. } = self.entries[id] else { return Vec::new() };
        let is_child = |&each: &u32| {
            (with_dropped || matches!(self.entries[each], Entry::Generated { .. }))
                && self.origin(each).is_some_and(|(parent, _)| parent == node)
        };
        (self.nodes[node].left..=self.nodes[node].last_child.min(step)).filter(is_child).collect()
    }
}
