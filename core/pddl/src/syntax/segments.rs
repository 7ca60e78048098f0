//! Cuts a definition at its keywords. A section such as `(:action` belongs at depth 1 and a property
//! such as `:effect` at depth 2, so the parentheses between two keywords can be counted on their own.

use super::lexer::Token;
use std::ops::Range;

pub const DOMAIN_SECTIONS: &[&str] = &[
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":derived",
    ":action",
    ":task",
    ":method",
];
pub const PROBLEM_SECTIONS: &[&str] =
    &[":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":htn"];
pub const SUBTASK_KEYS: &[&str] = &[":subtasks", ":tasks", ":ordered-subtasks", ":ordered-tasks"];
const OTHER_PROPERTIES: &[&str] = &[
    ":parameters",
    ":precondition",
    ":effect",
    ":ordering",
    ":select",
    ":score",
    ":weight",
    ":while",
    ":planning-effect",
    ":expected-effect",
    ":priority",
    ":when",
    ":achieve",
    ":perform",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Header,
    Section,
    Property,
}

pub struct Segment {
    pub role: Role,
    pub tokens: Range<usize>,
    /// How many lists should be open at its end.
    pub depth_after: usize,
}

impl Segment {
    /// How many `)` it lacks and how many it has too many, if it starts at `depth`. One of them is 0.
    pub fn imbalance(&self, tokens: &[Token], depth: usize) -> (usize, usize) {
        let tokens = &tokens[self.tokens.clone()];
        let opens = depth + tokens.iter().filter(|token| token.is_open()).count();
        let closes = self.depth_after + tokens.iter().filter(|token| token.is_close()).count();
        (opens.saturating_sub(closes), closes.saturating_sub(opens))
    }
}

/// The word after the token at `at`, if that token opens a list; otherwise empty.
pub fn head_at(tokens: &[Token], at: usize) -> &str {
    match tokens.get(at..at + 2) {
        Some([open, head]) if open.is_open() => head.word(),
        _ => "",
    }
}

pub fn split(tokens: &[Token]) -> Vec<Segment> {
    let mut segments = Vec::new();
    let (mut role, mut start, mut has_properties) = (Role::Header, 0, false);
    for at in 1..tokens.len() {
        let head = head_at(tokens, at);
        let is_property = || SUBTASK_KEYS.contains(&head) || OTHER_PROPERTIES.contains(&head);
        let (next, depth_after) = if head.starts_with(':') && !is_property() {
            has_properties = head != ":requirements";
            (Role::Section, 1)
        } else if has_properties && tokens[at].word().starts_with(':') && !tokens[at - 1].is_open() {
            (Role::Property, 2)
        } else {
            continue;
        };
        segments.push(Segment { role, tokens: start..at, depth_after });
        (role, start) = (next, at);
    }
    segments.push(Segment { role, tokens: start..tokens.len(), depth_after: 0 });
    segments
}
