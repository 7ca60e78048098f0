//! From a text to its definitions, as trees of words.
//!
//! A domain is cut at each `(:operator`, `(:method` and `(:-`. Each piece is balanced on its own, so one
//! wrong parenthesis spoils one rule.

mod balance;
mod lexer;

pub use lexer::is_symbol;

use lexer::{Token, tokenize};
use planarium_base::{Diagnostics, Hint, SourceId, Span, nearest};
use planarium_pddl::sexpr::Node;

pub const RULE_KEYS: [&str; 3] = [":operator", ":method", ":-"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Domain,
    Problem,
}

impl DefinitionKind {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Domain => "write `(defdomain NAME (OPERATORS, METHODS AND AXIOMS))`",
            Self::Problem => "write `(defproblem NAME DOMAIN (FACTS) (TASKS))`",
        }
    }
}

impl std::fmt::Display for DefinitionKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Self::Domain { "domain" } else { "problem" })
    }
}

/// One `defdomain` or `defproblem`, with its names not yet looked up.
#[derive(Clone, Debug)]
pub struct Definition {
    kind: DefinitionKind,
    span: Span,
    /// A domain's name and rules, or all that follows `defproblem`.
    pub(crate) parts: Vec<Node>,
    /// False if some part was left out after an error.
    pub(crate) is_whole: bool,
}

impl Definition {
    pub fn kind(&self) -> DefinitionKind {
        self.kind
    }

    /// Of the domain that it defines or is a problem for, in lower case.
    pub fn domain_name(&self) -> Option<&str> {
        self.parts.get(usize::from(self.kind == DefinitionKind::Problem))?.word()
    }

    /// Of its keyword.
    pub fn span(&self) -> Span {
        self.span
    }
}

/// Whether a text's first definition is JSHOP2's. It reads no further than that definition's keyword.
pub fn is_jshop2(text: &str) -> bool {
    let code = text.split(['\n', '\r']).filter_map(|line| line.split(';').next());
    let mut heads = code.flat_map(|line| line.split(|each: char| !each.is_alphanumeric())).take(2000);
    heads
        .find(|word| word.eq_ignore_ascii_case("define") || kind_of(word).is_some())
        .and_then(kind_of)
        .is_some()
}

/// A keyword may be misspelt.
fn kind_of(word: &str) -> Option<DefinitionKind> {
    word.get(..3).filter(|start| start.eq_ignore_ascii_case("def"))?;
    let near =
        nearest(&word[3..], ["domain", "problem"]).filter(|near| near.len().abs_diff(word.len() - 3) < 2)?;
    Some(if near == "domain" { DefinitionKind::Domain } else { DefinitionKind::Problem })
}

/// Where lists start whose first word passes the test.
fn starts(tokens: &[Token], test: impl Fn(usize, &Token) -> bool) -> Vec<usize> {
    (1..tokens.len())
        .filter(|&at| tokens[at - 1].is("(") && test(at - 1, &tokens[at]))
        .map(|at| at - 1)
        .collect()
}

fn rule_starts(tokens: &[Token]) -> Vec<usize> {
    starts(tokens, |_, word| RULE_KEYS.iter().any(|key| word.is(key)))
}

/// The definitions in a text. If there is none, an error says why.
pub fn parse(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Vec<Definition> {
    let tokens = tokenize(text, source, diagnostics);
    let is_keyword = |word: &Token| word.is("defdomain") || word.is("defproblem");
    let starts = starts(&tokens, |at, word| is_keyword(word) || (at == 0 && kind_of(&word.text).is_some()));
    if starts.first() != Some(&0) {
        let span = tokens.first().map_or(Span::new(source, 0, 0), |token| token.span);
        let hint = "start with one of them, and make any other text a comment with `;`";
        diagnostics.error(span, "expected `(defdomain` or `(defproblem`", hint);
    }
    let ends = starts.iter().skip(1).copied().chain([tokens.len()]);
    let definition = |(&start, end): (&usize, usize)| {
        let (tokens, errors) = (&tokens[start..end], diagnostics.error_count());
        let (kind, span) = (kind_of(&tokens[1].text)?, tokens[1].span);
        if !is_keyword(&tokens[1]) {
            let hint = Hint::from(kind.hint()).replacing(span, &format!("def{kind}"));
            diagnostics.error(span, format!("expected `def{kind}`, found `{}`", tokens[1].text), hint);
        }
        // Counting from the last rule keeps a mistake in an earlier one from moving the end.
        let last = rule_starts(tokens).last().filter(|_| kind == DefinitionKind::Domain).map(|&at| (at, 2));
        let tokens = without_tail(tokens, last.unwrap_or((0, 0)), diagnostics);
        let parts = match kind {
            DefinitionKind::Domain => domain(tokens, diagnostics),
            DefinitionKind::Problem => balance::build(tokens, diagnostics)
                .and_then(|roots| Some(roots.first()?.list()?[1..].to_vec()))
                .unwrap_or_default(),
        };
        Some(Definition { kind, span, parts, is_whole: diagnostics.error_count() == errors })
    };
    starts.iter().zip(ends).filter_map(definition).collect()
}

/// JSHOP2 reads nothing after a definition's end. If lists follow, though, it has probably ended early.
/// `depth` lists are open before the token at `from`.
fn without_tail<'a>(
    tokens: &'a [Token],
    (from, mut depth): (usize, isize),
    diagnostics: &mut Diagnostics,
) -> &'a [Token] {
    let end = tokens[from..].iter().position(|token| {
        depth += token.slope();
        depth == 0
    });
    let (definition, tail) = tokens.split_at(end.map_or(tokens.len(), |end| from + end + 1));
    if tail.iter().any(|token| token.is("(")) && tail.iter().map(Token::slope).sum::<isize>() < 0 {
        return tokens;
    }
    if let Some(stray) = tail.first() {
        let mut hint = Hint::from("remove it, or look for a `)` too many before it");
        if stray.is(")") {
            hint = hint.removing(stray.span, ")");
        }
        diagnostics.warning(stray.span, "the definition has already ended, so this is ignored", hint);
    }
    definition
}

fn domain(tokens: &[Token], diagnostics: &mut Diagnostics) -> Vec<Node> {
    let hint = DefinitionKind::Domain.hint();
    let Some(name) = tokens.get(2).filter(|name| is_symbol(&name.text)) else {
        diagnostics.error(tokens[1].span, "the domain has no name", hint);
        return Vec::new();
    };
    let mut parts = vec![Node::new_word(&name.text, name.span)];
    let is_listed = matches!(&tokens[3..], [open, next, ..] if open.is("(") && !next.text.starts_with(':'));
    if !is_listed {
        diagnostics.error(name.span, "one pair of parentheses must enclose all the domain's rules", hint);
    }
    let (body, wrappers) = if is_listed { (&tokens[4..], 2) } else { (&tokens[3..], 1) };
    let mut cuts = rule_starts(body);
    let last = &body[cuts.last().copied().unwrap_or(0)..];
    // The last closers are the domain's own, unless the last rule needs them.
    let closers = last.iter().rev().take_while(|token| token.is(")")).count();
    let own = closers
        .min(wrappers)
        .min(usize::try_from(-last.iter().map(Token::slope).sum::<isize>()).unwrap_or(0));
    let is_short = own < wrappers && body.iter().map(Token::slope).sum::<isize>() > -(wrappers as isize);
    cuts.insert(0, 0);
    cuts.push(body.len() - own);
    for (at, piece) in cuts.windows(2).enumerate() {
        let piece = &body[piece[0]..piece[1]];
        if at + 2 == cuts.len() && is_short {
            // Indentation may show that the `)` is missing inside the last rule, and not after it.
            balance::build(&[&tokens[..2 + wrappers], last].concat(), diagnostics);
        } else {
            parts.extend(balance::build(piece, diagnostics).unwrap_or_default());
        }
    }
    parts
}

/// A text that should be one list.
pub fn parse_one(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<Node> {
    let mut nodes = balance::build(&tokenize(text, source, diagnostics), diagnostics)?;
    if nodes.len() != 1 {
        diagnostics.error(Span::new(source, 0, text.len()), "expected one list", "put it in parentheses");
    }
    nodes.pop()
}

/// The steps of a plan, without the lines that JSHOP2 prints around them.
pub fn parse_plan(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Vec<Node> {
    let is_chatter = |line: &str| {
        let line = line.trim_start_matches(|each: char| each.is_whitespace() || each == '\u{feff}');
        ["Plan cost:", "Plan #", "Time Used", "---"].iter().any(|start| line.starts_with(start))
            || line.contains("plan(s) were found")
    };
    let blank = |line: &str| if is_chatter(line) { " ".repeat(line.len() - 1) + "\n" } else { line.into() };
    let text: String = text.split_inclusive(['\n', '\r']).map(blank).collect();
    balance::build(&tokenize(&text, source, diagnostics), diagnostics).unwrap_or_default()
}
