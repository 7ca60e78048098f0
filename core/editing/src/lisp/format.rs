//! Lays a text out. Where its author broke a line, it stays broken, since that is how facts are grouped.
//! Sections and the parts of an action get lines of their own, long lines are broken, closing parentheses
//! are gathered, and everything is indented by its depth.
//!
//! Invariant: only white space between tokens changes, and a second pass changes nothing. For that, a break
//! is forced only by what a first pass leaves alone. The time is linear.

use planarium_base::LineIndex;

use super::tokens::tokens;
use super::tree::imbalance;
use crate::Declined;

const WIDTH: usize = 80;
const STEP: usize = 2;

struct Item<'a> {
    /// A word, a comment, or the `(` of a list.
    text: &'a str,
    parts: Vec<Item<'a>>,
    /// The line ends before it: none, one, or two around a blank line.
    breaks: usize,
    /// None if it cannot stay on one line.
    width: Option<usize>,
}

impl Item<'_> {
    fn is_list(&self) -> bool {
        self.text == "("
    }

    fn is_comment(&self) -> bool {
        self.text.starts_with(';')
    }

    fn starts_with(&self, keys: &[&str]) -> bool {
        self.parts.first().is_some_and(|head| keys.iter().any(|key| head.text.eq_ignore_ascii_case(key)))
    }
}

pub fn format(text: &str) -> Result<String, Declined> {
    let tokens: Vec<_> = tokens(text, None).collect();
    let line = |at: usize| LineIndex::new(text).line(at as u32);
    if let Some(at) = imbalance(text, &tokens) {
        let hint = format!("mend them first; the count goes wrong at line {}", line(at));
        return Err(Declined::new("the parentheses do not balance, so nothing was formatted", hint));
    }
    // The readers take some of these for comments or parentheses, which moving them could change.
    let is_foreign = |word: &str| {
        !word.starts_with(';')
            && (word.contains(['#', '%', '[', '{', '（', '）', '；'])
                || word.contains("//")
                || word.contains("/*"))
    };
    if let Some(token) = tokens.iter().find(|&token| is_foreign(&text[token.clone()])) {
        let hint = format!("mend line {} first", line(token.start));
        return Err(Declined::new(
            "a comment or a bracket is of another language, so nothing was formatted",
            hint,
        ));
    }
    let (mut items, mut open, mut end) = (Vec::new(), Vec::new(), 0);
    for token in tokens {
        let breaks = text[end..token.start].matches('\n').count().min(2);
        end = token.end;
        match text[token].trim_end() {
            "(" => open.push((breaks, std::mem::take(&mut items))),
            ")" => {
                let (breaks, outer) = open.pop().unwrap_or_default();
                let parts = std::mem::replace(&mut items, outer);
                items.push(list(parts, breaks));
            }
            word => {
                let width = (!word.starts_with(';')).then(|| word.chars().count());
                items.push(Item { text: word, parts: Vec::new(), breaks, width });
            }
        }
    }
    if !items.iter().any(|item| item.starts_with(&["define", "defdomain", "defproblem"])) {
        return Err(Declined::new(
            "there is no definition to format",
            "only PDDL, HDDL, JSHOP2 and SF-HRP are formatted",
        ));
    }
    let mut page = Page::default();
    for (at, item) in items.iter().enumerate() {
        match item.breaks {
            _ if at == 0 => {}
            0 if item.is_comment() => page.write(" "),
            breaks => page.break_line(breaks, 0),
        }
        page.item(item, 0);
    }
    Ok(page.text + "\n")
}

/// Settles the breaks that do not depend on the width.
fn list(mut parts: Vec<Item<'_>>, breaks: usize) -> Item<'_> {
    let head = parts.first().map_or("", |head| head.text).to_ascii_lowercase();
    for at in 0..parts.len() {
        let (part, before) = (&parts[at], at.checked_sub(1).map(|at| &parts[at]));
        let is_forced = match head.as_str() {
            _ if part.is_comment() => false,
            _ if before.is_some_and(Item::is_comment)
                || part.starts_with(&[":operator", ":method", ":-"]) =>
            {
                true
            }
            "define" => at > 1 && part.is_list(),
            ":action" | ":method" => at > 1 && part.text.starts_with(':'),
            _ => false,
        };
        parts[at].breaks = match at {
            0 if !part.is_comment() => usize::from(is_forced),
            _ => part.breaks.max(usize::from(is_forced)),
        };
    }
    let widths = parts.iter().map(|part| part.width.filter(|_| part.breaks == 0).map(|width| width + 1));
    let width = widths.sum::<Option<usize>>().map(|width| width.max(1) + 1);
    Item { text: "(", parts, breaks, width }
}

#[derive(Default)]
struct Page {
    text: String,
    line: usize,
    column: usize,
}

impl Page {
    fn write(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += text.chars().count();
    }

    fn break_line(&mut self, count: usize, indent: usize) {
        self.text.push_str(if count > 1 { "\n\n" } else { "\n" });
        (self.line, self.column) = (self.line + 1, 0);
        self.write(&" ".repeat(indent));
    }

    /// The lines inside a list lie to the right of `margin`.
    fn item(&mut self, item: &Item, margin: usize) {
        let (column, first_line) = (self.column, self.line);
        self.write(item.text);
        if !item.is_list() {
            return;
        }
        // With no name at its head, a list's parts are equals, and stand under the first.
        let is_column = |first: &Item| first.breaks == 0 && (first.is_list() || first.text.starts_with('?'));
        let indent = if item.parts.first().is_some_and(is_column) { column + 1 } else { margin + STEP };
        let is_long = item.width.is_some_and(|width| column + width > WIDTH);
        let mut last_line = self.line;
        for (at, part) in item.parts.iter().enumerate() {
            let before = |back: usize| at.checked_sub(back).map(|at| &item.parts[at]);
            let is_value = at > 1
                && before(1).is_some_and(|key| key.text.starts_with(':'))
                && !part.text.starts_with(':');
            let own = if is_value { indent + STEP } else { indent };
            let is_over = |column: usize| column + reach(&item.parts[at..]) > WIDTH;
            let wraps = before(1).is_some_and(|previous| match part.text {
                _ if part.is_comment() || part.text == "-" || previous.text == "-" => false,
                _ if self.line > last_line => true,
                "(" if previous.is_list() => is_long || is_over(self.column + 1),
                _ if is_long && !is_value && before(2).is_some_and(|it| it.text == "-") => true,
                // A list that is too long for any line starts here, and is broken inside.
                _ => is_over(self.column + 1) && !(part.is_list() && is_over(own)),
            });
            let is_broken = part.breaks > 0 || wraps;
            if is_broken {
                self.break_line(part.breaks, own);
            } else if at > 0 || part.is_comment() {
                self.write(" ");
            }
            last_line = self.line;
            let is_tail = at + 1 == item.parts.len() && self.line == first_line && indent != column + 1;
            self.item(
                part,
                if is_broken {
                    own
                } else if is_tail {
                    margin
                } else {
                    indent
                },
            );
        }
        if item.parts.last().is_some_and(Item::is_comment) {
            self.break_line(1, margin);
        }
        self.write(")");
    }
}

/// The width of the first of some parts, with the type that follows it. 0 if it takes several lines anyway.
fn reach(parts: &[Item]) -> usize {
    let width = |item: &Item| item.width.unwrap_or(0);
    match parts {
        [name, dash, of, ..] if dash.text == "-" && !name.is_list() && !of.is_list() => {
            width(name) + 3 + width(of)
        }
        _ => parts.first().map_or(0, width),
    }
}
