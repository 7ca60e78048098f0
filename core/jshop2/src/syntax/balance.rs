//! Builds trees from tokens. Where parentheses do not balance, indentation says which one to blame.

use planarium_base::limits::LIST_DEPTH;
use planarium_base::{Diagnostics, Edit, Hint};
use planarium_pddl::sexpr::{Node, NodeKind};

use super::lexer::Token;

/// The trees of some tokens. None after an error.
pub fn build(tokens: &[Token], diagnostics: &mut Diagnostics) -> Option<Vec<Node>> {
    let (mut items, mut open): (Vec<Node>, Vec<(&Token, Vec<Node>)>) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match token.slope() {
            1 if open.len() == LIST_DEPTH => {
                let hint = "look for a `(` that is never closed, or flatten the lists";
                diagnostics.error(
                    token.span,
                    format!("lists are nested more than {LIST_DEPTH} deep here"),
                    hint,
                );
                return None;
            }
            1 => open.push((token, std::mem::take(&mut items))),
            0 => items.push(Node::new_word(&token.text, token.span)),
            _ => {
                let Some((opener, outer)) = open.pop() else {
                    blame_spare(&tokens[..=at], diagnostics);
                    return None;
                };
                let list = std::mem::replace(&mut items, outer);
                items.push(Node { span: opener.span.to(token.span), kind: NodeKind::List(list) });
            }
        }
    }
    if !open.is_empty() {
        blame_open(tokens, diagnostics);
        return None;
    }
    Some(items)
}

/// The start of the list that opens at `at`, such as `(:method (walk`.
fn show(tokens: &[Token], at: usize) -> String {
    let mut text = String::new();
    for token in tokens[at..].iter().take(5).take_while(|token| token.slope() >= 0) {
        text += &token.text;
        if token.text.starts_with(':') {
            text.push(' ');
        } else if token.slope() == 0 {
            break;
        }
    }
    format!("{:.80}", text.trim_end())
}

/// The column that the lines inside the list at `at` should lie to the right of.
fn margin(tokens: &[Token], at: usize) -> u32 {
    let ends_line = tokens.get(at + 1).is_none_or(Token::starts_line);
    if ends_line { tokens[at].indent } else { tokens[at].column }
}

/// Blames the first list that a later line seems to have left, or else the innermost that stays open.
fn blame_open(tokens: &[Token], diagnostics: &mut Diagnostics) {
    let (mut open, mut end) = (Vec::new(), tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        let has_left = |&list: &usize| {
            let margin = margin(tokens, list);
            let is_left = match token.slope() {
                -1 => tokens[list].starts_line() && token.column < margin,
                _ => token.column <= margin,
            };
            // A text with no indentation says nothing.
            margin > 0 && token.starts_line() && is_left
        };
        if open.len() > 1 && open.last().is_some_and(has_left) {
            end = at;
            break;
        }
        match token.slope() {
            1 => open.push(at),
            -1 => drop(open.pop()),
            _ => {}
        }
    }
    if let Some(&list) = open.last() {
        let last = &tokens[end - 1];
        let hint = Hint::from(format!("add `)`, probably on line {}", last.line))
            .with("Add `)`".into(), vec![Edit::after(last.span, ")")]);
        diagnostics.error(tokens[list].span, format!("`{}` is never closed", show(tokens, list)), hint);
    }
}

/// The last token has nothing to close. Blames the first `)` whose list seems to go on, or else that one.
fn blame_spare(tokens: &[Token], diagnostics: &mut Diagnostics) {
    let mut open = Vec::new();
    let hint = |span| Hint::from("remove it, or add the `(` that it was meant for").removing(span, ")");
    for (at, pair) in tokens.windows(2).enumerate() {
        let (token, next) = (&pair[0], &pair[1]);
        if token.slope() > 0 {
            open.push(at);
        } else if let Some(list) = open.pop_if(|_| token.slope() < 0) {
            let goes_on =
                next.starts_line() && tokens[list].starts_line() && next.column > tokens[list].column;
            if next.slope() >= 0
                && (goes_on || (open.is_empty() && tokens[1].text.starts_with([':', 'd', 'D'])))
            {
                let message = format!("this `)` closes `{}` too early", show(tokens, list));
                return diagnostics.error(token.span, message, hint(token.span));
            }
        }
    }
    if let Some(last) = tokens.last() {
        diagnostics.error(last.span, "this `)` has nothing to close", hint(last.span));
    }
}
