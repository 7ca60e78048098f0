//! Lists such as `a b - type c - type`, and the slips made around their dashes.

use super::Reader;
use crate::syntax::Node;
use planarium_base::Hint;

/// Names and the type that follows them, if one does.
pub struct Group {
    pub names: Vec<Node>,
    pub of: Option<Node>,
}

impl Reader<'_> {
    pub(super) fn typed_list(&mut self, items: &[Node]) -> Vec<Group> {
        let (mut groups, mut names) = (Vec::new(), Vec::new());
        let mut items = self.detach_dashes(items).into_iter().peekable();
        while let Some(item) = items.next() {
            if item.word() != Some("-") {
                names.push(item);
                continue;
            }
            let of = items.next_if(|next| !next.starts_with('?') && next.word() != Some("-"));
            if of.is_none() {
                self.report.error(
                    item.span,
                    "a type must follow this `-`",
                    "write `name - type`, or remove the dash",
                );
            } else if names.is_empty() {
                self.report.warning(
                    item.span,
                    "no name comes before this `-`",
                    "write `name - type`, or remove the type",
                );
            }
            groups.push(Group { names: std::mem::take(&mut names), of });
        }
        if !names.is_empty() {
            groups.push(Group { names, of: None });
        }
        groups
    }

    /// Reads `?x -type` and `?x- type` as `?x - type`.
    fn detach_dashes(&mut self, items: &[Node]) -> Vec<Node> {
        let mut detached = Vec::with_capacity(items.len());
        for (at, item) in items.iter().enumerate() {
            let word = item.word().filter(|word| word.len() > 1).unwrap_or_default();
            let type_follows =
                || items.get(at + 1).and_then(Node::word).is_some_and(|next| self.types.table.has(next));
            let parts = if word.starts_with('-') {
                ["-".into(), item.name().text.split_off(1)]
            } else if word.ends_with('-') && type_follows() {
                [item.name().text.trim_end_matches('-').into(), "-".into()]
            } else {
                detached.push(item.clone());
                continue;
            };
            self.report.warning(
                item.span,
                format!("`{item}` is read as `{}`", parts.join(" ")),
                Hint::from("put a space on each side of the dash").replacing(item.span, &parts.join(" ")),
            );
            detached.extend(parts.map(|part: String| Node::new_word(&part, item.span)));
        }
        detached
    }
}
