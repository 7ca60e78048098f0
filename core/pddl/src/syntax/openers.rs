//! Repairs a `(` that was left out or doubled, where the grammar shows it. What remains unbalanced
//! afterwards is blamed on a `)`.

use super::lexer::{Token, TokenKind};
use super::segments::{self, DOMAIN_SECTIONS, PROBLEM_SECTIONS, SUBTASK_KEYS, Segment, head_at};
use planarium_base::{Diagnostics, Edit, Hint, Span};

/// A name after one of these heads should start a list.
const HOLD_LISTS: &[&str] = &[
    "define",
    "and",
    "or",
    "not",
    "imply",
    "when",
    "forall",
    "exists",
    "increase",
    "decrease",
    "assign",
    ":predicates",
    ":functions",
    ":init",
];
const TAKE_A_LIST: &[&str] =
    &[":parameters", ":precondition", ":effect", ":task", ":ordering", ":when", ":achieve", ":perform"];

/// Adds the span of each segment that it changes to `guessed`.
pub fn mend(tokens: Vec<Token>, guessed: &mut Vec<Span>, diagnostics: &mut Diagnostics) -> Vec<Token> {
    let tokens = open_sections(tokens, diagnostics);
    let (segments, mut depth) = (segments::split(&tokens), 0);
    let is_whole =
        |it: &Segment| it.imbalance(&tokens, std::mem::replace(&mut depth, it.depth_after)) == (0, 0);
    // Copying the tokens of a long problem takes as long as reading them.
    if segments.iter().all(is_whole) {
        return tokens;
    }
    let (mut mended, mut depth) = (Vec::with_capacity(tokens.len()), 0);
    for segment in segments {
        let (missing, spare) = segment.imbalance(&tokens, depth);
        let tokens = &tokens[segment.tokens];
        let length_unchanged = mended.len() + tokens.len();
        if missing > 0 {
            drop_doubled(tokens, missing, &mut mended, diagnostics);
        } else {
            open_bare(tokens, spare, &mut mended, diagnostics);
        }
        if mended.len() != length_unchanged {
            guessed.push(tokens[0].span.to(tokens[tokens.len() - 1].span));
        }
        depth = segment.depth_after;
    }
    mended
}

fn open_before(token: &Token, diagnostics: &mut Diagnostics) -> Token {
    let word = token.spelling();
    diagnostics.error(
        token.span,
        format!("a `(` is missing before `{word}`"),
        Hint::from(format!("write `({word} ...)`"))
            .with("Add `(`".into(), vec![Edit::before(token.span, "(")]),
    );
    Token { kind: TokenKind::Open, ..*token }
}

fn open_sections(tokens: Vec<Token>, diagnostics: &mut Diagnostics) -> Vec<Token> {
    let is_section = |at: usize| match tokens[at].word() {
        // As a property of a method it takes a list, and here a name.
        ":task" => tokens.get(at + 1).is_some_and(|next| !next.is_open()) && !is_in_method(&tokens[..at]),
        word => {
            word.starts_with(':') && (DOMAIN_SECTIONS.contains(&word) || PROBLEM_SECTIONS.contains(&word))
        }
    };
    let bare: Vec<_> = (1..tokens.len()).filter(|&at| tokens[at - 1].is_close() && is_section(at)).collect();
    if bare.is_empty() {
        return tokens;
    }
    let mut mended = Vec::with_capacity(tokens.len() + bare.len());
    for (at, token) in tokens.into_iter().enumerate() {
        if bare.binary_search(&at).is_ok() {
            mended.push(open_before(&token, diagnostics));
        }
        mended.push(token);
    }
    mended
}

/// Whether the last keyword so far is one that comes before a method's `:task`.
fn is_in_method(tokens: &[Token]) -> bool {
    let mut keywords = tokens.iter().rev().map(Token::word).filter(|word| word.starts_with(':'));
    keywords.find(|&word| word != ":parameters") == Some(":method")
}

fn drop_doubled(tokens: &[Token], mut most: usize, mended: &mut Vec<Token>, diagnostics: &mut Diagnostics) {
    for (at, token) in tokens.iter().enumerate() {
        if most > 0 && token.is_open() && tokens.get(at + 1).is_some_and(Token::is_open) {
            let hint = Hint::from("remove it; a list starts with a name").removing(token.span, "(");
            diagnostics.error(token.span, "this `(` is one too many", hint);
            most -= 1;
        } else {
            mended.push(token.clone());
        }
    }
}

fn open_bare(tokens: &[Token], mut most: usize, mended: &mut Vec<Token>, diagnostics: &mut Diagnostics) {
    let mut heads = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::Open => heads.push(head_at(tokens, at)),
            TokenKind::Close => drop(heads.pop()),
            TokenKind::Word(_) if most > 0 && at > 0 && !tokens[at - 1].is_open() => {
                let is_value = at == 1 && [TAKE_A_LIST, SUBTASK_KEYS].concat().contains(&tokens[0].word());
                let can_be_head =
                    !token.word().starts_with(|first: char| first == '?' || first.is_ascii_digit())
                        && !matches!(token.word(), "-" | "number");
                if is_value || (can_be_head && heads.last().is_some_and(|head| HOLD_LISTS.contains(head))) {
                    mended.push(open_before(token, diagnostics));
                    heads.push(token.word());
                    most -= 1;
                }
            }
            TokenKind::Word(_) => {}
        }
        mended.push(token.clone());
    }
}
