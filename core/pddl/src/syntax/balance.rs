//! Builds the tree of one definition, and repairs its parentheses.
//!
//! Counting says how many `)` each segment lacks or has too many. Only then is the place guessed:
//! first from what a list can hold (a fact holds no list, `not` holds one), then from indentation,
//! and otherwise at the segment's end. A balanced segment is never changed, whatever its layout.
//! Every token is visited a fixed number of times.

use super::lexer::{Token, TokenKind};
use super::node::{Node, NodeKind};
use super::segments::{self, Role, SUBTASK_KEYS, Segment, head_at};
use planarium_base::limits::LIST_DEPTH;
use planarium_base::{Diagnostics, Edit, Hint, Span};

pub struct Tree {
    pub roots: Vec<Node>,
    /// The segments whose shape is a guess, in order.
    pub guessed: Vec<Span>,
}

/// `tokens` starts with the `(` of a definition.
pub fn build(tokens: &[Token], diagnostics: &mut Diagnostics) -> Option<Tree> {
    let tree = Tree { roots: Vec::new(), guessed: Vec::new() };
    let mut builder = Builder { tokens, diagnostics, open: Vec::new(), tree, added: 0 };
    for segment in segments::split(tokens) {
        builder.segment(&segment)?;
    }
    Some(builder.tree)
}

struct OpenList {
    /// The index of its `(`.
    at: usize,
    items: Vec<Node>,
}

struct Builder<'a> {
    tokens: &'a [Token],
    diagnostics: &'a mut Diagnostics,
    open: Vec<OpenList>,
    tree: Tree,
    /// How many `)` were supplied. As many spare ones further on are the same mistake.
    added: usize,
}

impl Builder<'_> {
    fn segment(&mut self, segment: &Segment) -> Option<()> {
        let tokens = &self.tokens[segment.tokens.clone()];
        let (mut missing, mut spare) = segment.imbalance(self.tokens, self.open.len());
        let last_content = segment.tokens.start + tokens.iter().rposition(|token| !token.is_close())?;
        let labels_lists = SUBTASK_KEYS.contains(&tokens[0].word());
        let errors = self.diagnostics.error_count();
        for at in segment.tokens.clone() {
            while missing > 0 && at > segment.tokens.start && self.should_have_closed(at, labels_lists) {
                self.supply_closes(1, at);
                missing -= 1;
            }
            let token = &self.tokens[at];
            match &token.kind {
                TokenKind::Word(word) => {
                    self.add(Node { span: token.span, kind: NodeKind::Word(word.clone()) })
                }
                TokenKind::Open if self.open.len() == LIST_DEPTH => {
                    let message = format!("lists are nested more than {LIST_DEPTH} deep here");
                    self.diagnostics.error(
                        token.span,
                        message,
                        "`and` and `or` take any number of parts, so flatten them",
                    );
                    return None;
                }
                TokenKind::Open => self.open.push(OpenList { at, items: Vec::new() }),
                TokenKind::Close
                    if self.open.is_empty()
                        || (spare > 0 && self.closes_early(at, segment, at < last_content)) =>
                {
                    self.drop_close(at, segment, at < last_content);
                    spare = spare.saturating_sub(1);
                }
                TokenKind::Close => self.close(token.span),
            }
        }
        self.supply_closes(self.open.len().saturating_sub(segment.depth_after), segment.tokens.end);
        if self.diagnostics.error_count() > errors {
            self.tree.guessed.push(tokens[0].span.to(tokens[tokens.len() - 1].span));
        }
        Some(())
    }

    /// Whether the token at `at` looks out of place in the innermost list.
    fn should_have_closed(&self, at: usize, labels_lists: bool) -> bool {
        let [_, .., parent, list] = self.open.as_slice() else {
            return self.open.len() == 2 && self.is_aligned_with(at, &self.open[0], &self.open[1]);
        };
        let (token, opener) = (&self.tokens[at], &self.tokens[list.at]);
        if !token.is_open() {
            return self.is_aligned_with(at, parent, list);
        }
        let is_full = match head_at(self.tokens, list.at) {
            "" | "and" | "or" | "+" | "*" | "-" => false,
            "not" => list.items.len() > 1,
            "imply" | "when" | "forall" | "exists" | "increase" | "decrease" | "assign" | "scale-up"
            | "scale-down" | "/" | "=" | "<" | "<=" | ">" | ">=" => list.items.len() > 2,
            _ if labels_lists => list.items.len() > 1,
            _ => head_at(self.tokens, at) != "either",
        };
        let both_start_lines = token.place.starts_line() && opener.place.starts_line();
        is_full || (self.open.len() > 3 && both_start_lines && token.place.column <= opener.place.column)
    }

    /// Whether the token is a `)` that starts a line too far left for `list`, but not for its parent.
    fn is_aligned_with(&self, at: usize, parent: &OpenList, list: &OpenList) -> bool {
        let (token, indent_of) = (&self.tokens[at], |list: &OpenList| self.tokens[list.at].place.indent);
        token.is_close()
            && token.place.starts_line()
            && token.place.column < indent_of(list)
            && token.place.column <= self.tokens[parent.at].place.column
    }

    /// Whether the `)` at `at` would end a list that has more to come.
    fn closes_early(&self, at: usize, segment: &Segment, more_follows: bool) -> bool {
        let depth = self.open.len();
        if !more_follows {
            return depth <= segment.depth_after || self.next_close_is_aligned(at);
        }
        let least = match segment.role {
            Role::Header => 1,
            Role::Section => 2,
            Role::Property => 3,
        };
        let (opener, next) = (self.open[depth - 1].at, &self.tokens[at + 1]);
        let goes_on_below = matches!(head_at(self.tokens, opener), "and" | "or")
            && next.is_open()
            && next.place.starts_line()
            && next.place.column > self.tokens[opener].place.column;
        depth <= least || goes_on_below
    }

    /// Whether the `)` after the one at `at` stands right below the start of the innermost list.
    fn next_close_is_aligned(&self, at: usize) -> bool {
        let ([.., parent, list], Some(next)) = (self.open.as_slice(), self.tokens.get(at + 1)) else {
            return false;
        };
        let is_below = |list: &OpenList| self.tokens[list.at].place.column == next.place.column;
        next.is_close() && next.place.starts_line() && is_below(list) && !is_below(parent)
    }

    fn drop_close(&mut self, at: usize, segment: &Segment, more_follows: bool) {
        if self.added > 0 && !more_follows {
            self.added -= 1;
            return;
        }
        let next = if more_follows { at + 1 } else { segment.tokens.end };
        let message = match self.open.last() {
            Some(list) if next < self.tokens.len() && !self.tokens[next].is_close() => {
                format!("this `)` closes `{}` too early, before `{}`", self.show(list.at), self.show(next))
            }
            _ => "this `)` has nothing to close".into(),
        };
        let (span, hint) = (self.tokens[at].span, "remove it, or add the `(` that it was meant for");
        self.diagnostics.error(span, message, Hint::from(hint).removing(span, ")"));
    }

    /// Closes the innermost lists before the token at `before`, and blames the first of them.
    fn supply_closes(&mut self, count: usize, before: usize) {
        let Some(list) = self.open.last().filter(|_| count > 0) else { return };
        let last = &self.tokens[before - 1];
        let closes = ")".repeat(count);
        let hint = match self.tokens.get(before) {
            Some(next) if next.place.line == last.place.line => {
                format!("add `{closes}` before `{}` on line {}", self.show(before), last.place.line)
            }
            _ => format!("add `{closes}` at the end of line {}", last.place.line),
        };
        let hint = Hint::from(hint).with(format!("Add `{closes}`"), vec![Edit::after(last.span, closes)]);
        let head = list.items.first().filter(|head| head.word().is_some());
        let opener = self.tokens[list.at].span;
        let span = head.map_or(opener, |head| opener.to(head.span));
        self.diagnostics.error(span, format!("`{}` is never closed", self.show(list.at)), hint);
        self.added += count;
        (0..count).for_each(|_| self.close(last.span));
    }

    /// The start of what stands at `at`, such as `(:action walk`.
    fn show(&self, at: usize) -> String {
        let spelling = |at: usize| self.tokens.get(at).map_or("", Token::spelling);
        let text = match &self.tokens[at].kind {
            TokenKind::Close => ")".into(),
            TokenKind::Word(word) => word.spelling().into(),
            TokenKind::Open => match head_at(self.tokens, at) {
                ":action" | ":method" | ":task" => format!("({} {}", spelling(at + 1), spelling(at + 2)),
                _ => format!("({}", spelling(at + 1)),
            },
        };
        format!("{:.80}", text.trim_end())
    }

    fn close(&mut self, end: Span) {
        if let Some(list) = self.open.pop() {
            self.add(Node { span: self.tokens[list.at].span.to(end), kind: NodeKind::List(list.items) });
        }
    }

    fn add(&mut self, node: Node) {
        self.open.last_mut().map_or(&mut self.tree.roots, |list| &mut list.items).push(node);
    }
}
