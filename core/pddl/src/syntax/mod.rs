//! From a text to its definitions, as trees of words.

mod balance;
mod building;
pub(crate) mod characters;
mod layout;
mod lexer;
pub(crate) mod node;
mod openers;
mod segments;

pub(crate) use characters::lookalike;
pub(crate) use lexer::{Token, TokenKind, tokenize};
pub(crate) use node::{Form, Node, NodeKind};
pub(crate) use segments::{DOMAIN_SECTIONS, PROBLEM_SECTIONS, SUBTASK_KEYS};

use crate::model::Name;
use planarium_base::{Diagnostics, Hint, SourceId, Span, nearest};
use segments::head_at;

const HOW_TO_START: &str =
    "start with `(define (domain NAME)`, `(define (problem NAME)` or `(define (goals NAME)`";

/// One `(define ...)`, with its parentheses balanced and its names not yet looked up.
#[derive(Clone, Debug)]
pub struct Definition {
    kind: DefinitionKind,
    span: Span,
    pub(crate) name: Name,
    pub(crate) sections: Vec<Node>,
    /// Where parentheses were repaired, in order. Other faults found there may be the repair's.
    pub(crate) guessed: Vec<Span>,
    is_translated: bool,
    /// Of an operator or a facts file.
    pub(crate) outline: Option<crate::operators::Outline>,
}

impl Definition {
    /// Whether it comes from the textbook's notation, or from Graphplan's files.
    pub fn is_translated(&self) -> bool {
        self.is_translated
    }

    pub(crate) fn translated(kind: DefinitionKind, span: Span, name: Name, sections: Vec<Node>) -> Self {
        Self { kind, span, name, sections, guessed: Vec::new(), is_translated: true, outline: None }
    }

    pub fn kind(&self) -> DefinitionKind {
        self.kind
    }

    pub fn span(&self) -> Span {
        self.span
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Domain,
    Problem,
    Goals,
    Quests,
}

impl DefinitionKind {
    const ALL: [Self; 4] = [Self::Domain, Self::Problem, Self::Goals, Self::Quests];

    fn word(self) -> &'static str {
        match self {
            Self::Domain => "domain",
            Self::Problem => "problem",
            Self::Goals => "goals",
            Self::Quests => "quests",
        }
    }

    fn near(word: &str) -> Option<Self> {
        let word = nearest(word, Self::ALL.map(Self::word))?;
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    pub(crate) fn hint(self) -> String {
        format!("start it with `(define ({self} NAME)`")
    }
}

impl std::fmt::Display for DefinitionKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.word())
    }
}

/// The definitions in a text, which may be in the textbook's notation or Graphplan's. If there is none, an error says why.
pub fn parse(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Vec<Definition> {
    // What the lexer has to say is noise if the text is not PDDL at all.
    let mut lexical = Diagnostics::default();
    let mut tokens = tokenize(text, source, &mut lexical);
    if let Some(at) = (0..tokens.len()).find(|&at| matches!(head_at(&tokens, at), "defdomain" | "defproblem"))
    {
        let message = format!("`{}` is JSHOP2, which is not supported here", tokens[at + 1].word());
        diagnostics.error(
            tokens[at + 1].span,
            message,
            "`solve` and the world `problem` take it; elsewhere, write the hierarchy in HDDL",
        );
        return Vec::new();
    }
    let starts: Vec<usize> = (0..tokens.len()).filter(|&at| starts_definition(&tokens, at)).collect();
    let Some(&first) = starts.first() else {
        if let Some(definitions) = crate::operators::parse(text, source, diagnostics)
            .or_else(|| crate::textbook::parse(text, source, diagnostics))
        {
            return definitions;
        }
        let span = tokens.first().map_or(Span::new(source, 0, 0), |token| token.span);
        diagnostics.error(span, "this text has no `(define ...)`", HOW_TO_START);
        return Vec::new();
    };
    lexical.into_sorted().into_iter().for_each(|each| diagnostics.push(each));
    // Files from the first competitions open with a line of Lisp.
    if first > 0 && head_at(&tokens, 0) != "in-package" {
        report_outside(tokens[0].span, diagnostics);
    }
    // The first, which is usually all, stays in place: a long problem's tokens are most of the memory.
    let mut pieces: Vec<_> = starts[1..].iter().rev().map(|&start| tokens.split_off(start)).collect();
    tokens.drain(..first);
    tokens.shrink_to_fit();
    pieces.push(tokens);
    pieces.into_iter().rev().filter_map(|piece| definition(piece, diagnostics)).collect()
}

fn starts_definition(tokens: &[Token], at: usize) -> bool {
    let is_kind = |word: &str| DefinitionKind::ALL.iter().any(|kind| kind.word() == word);
    match head_at(tokens, at) {
        "define" => tokens.get(at + 2).is_some_and(|next| next.is_open() || is_kind(next.word())),
        "" => false,
        head => is_kind(head_at(tokens, at + 2)) && nearest(head, ["define"]).is_some(),
    }
}

fn report_outside(span: Span, diagnostics: &mut Diagnostics) {
    diagnostics.error(
        span,
        "this text is outside any `(define ...)`",
        "remove it, or make it a comment with `;`",
    );
}

fn definition(tokens: Vec<Token>, diagnostics: &mut Diagnostics) -> Option<Definition> {
    let mut guessed = Vec::new();
    let tree = balance::build(&openers::mend(tokens, &mut guessed, diagnostics), diagnostics)?;
    guessed.extend(tree.guessed);
    guessed.sort_unstable();
    let mut roots = tree.roots.into_iter();
    let Some(Node { span, kind: NodeKind::List(mut items) }) = roots.next() else { return None };
    if let Some(stray) = roots.next() {
        report_outside(stray.span, diagnostics);
    }
    let sections = items.split_off(items.len().min(2));
    let (define, header) = (items.first()?, items.last()?);
    if define.word() != Some("define") {
        let hint = Hint::from(HOW_TO_START).replacing(define.span, "define");
        diagnostics.error(define.span, format!("expected `define`, found `{define}`"), hint);
    }
    let Some((form, kind)) = header.form().and_then(|form| Some((form, DefinitionKind::near(form.key)?)))
    else {
        diagnostics.error(
            header.span,
            format!("`{header}` does not say what is being defined"),
            HOW_TO_START,
        );
        return None;
    };
    if form.key != kind.word() {
        let hint = Hint::from(kind.hint()).replacing(form.head.span, kind.word());
        diagnostics.error(form.head.span, format!("expected `{kind}`, found `{}`", form.head), hint);
    } else if !matches!(form.arguments, [name] if name.word().is_some()) {
        diagnostics.error(header.span, format!("`{kind}` takes one name, without spaces"), kind.hint());
    }
    let name = form.arguments.first().unwrap_or(form.head).name();
    Some(Definition { kind, span, name, sections, guessed, is_translated: false, outline: None })
}
