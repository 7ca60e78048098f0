//! Reads plans as planners and people write them.

mod chatter;

use crate::model::{ActionId, Domain, Name, ObjectId, Problem, Step};
use crate::read::{Table, count};
use crate::syntax::{Token, tokenize};
use planarium_base::{Diagnostics, SourceId, Span, nearest};

const USAGE: &str = "write each step as `(action object ...)`, and start comments with `;`";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanLine {
    pub span: Span,
    /// The error says why this is no step of the task, which makes the plan invalid.
    pub step: Result<Step, String>,
}

/// The steps in the order of the text. Only broken syntax is a diagnostic.
pub fn read_plan(
    text: &str,
    source: SourceId,
    domain: &Domain,
    problem: &Problem,
    diagnostics: &mut Diagnostics,
) -> Vec<PlanLine> {
    let mut reader = PlanReader {
        domain,
        actions: domain.actions.iter().map(|action| action.name.clone()).collect(),
        objects: problem.objects.iter().map(|object| object.name.clone()).collect(),
        lines: Vec::new(),
        faults: 0,
    };
    let tokens = tokenize(&chatter::steps_alone(text, source, diagnostics), source, diagnostics);
    // A step may run over several lines, as long as no other starts inside it.
    let mut rest = tokens.as_slice();
    while let Some(first) = rest.first() {
        let used = reader.entry(rest).unwrap_or_else(|| {
            let line = on_first_line(rest);
            let message = if first.is_open() && !line.iter().any(Token::is_close) {
                "this step is never closed"
            } else {
                "this is not a step of a plan"
            };
            diagnostics.error(first.span.to(line[line.len() - 1].span), message, USAGE);
            line.len()
        });
        rest = &rest[used..];
    }
    for line in &reader.lines {
        if let Some(span) = reader.step_in_comment(text, line.span) {
            let hint = "`;` starts a comment; put each step on a line of its own";
            diagnostics.warning(span, "this looks like a step, but it is in a comment", hint);
        }
    }
    reader.lines
}

fn on_first_line(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().take_while(|token| token.place.line == tokens[0].place.line).count()]
}

fn is_beside(word: &Token, first: &Token) -> bool {
    !word.word().is_empty() && word.place.line == first.place.line
}

fn is_number(token: &Token) -> bool {
    token.word().starts_with(|first: char| first.is_ascii_digit()) && token.word().parse::<f64>().is_ok()
}

fn leading_words(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().take_while(|token| !token.word().is_empty()).count()]
}

/// The words of a list that holds nothing else.
fn flat_list(tokens: &[Token]) -> Option<&[Token]> {
    let words = leading_words(tokens.split_first().filter(|(open, _)| open.is_open())?.1);
    tokens.get(words.len() + 1)?.is_close().then_some(words)
}

struct PlanReader<'a> {
    domain: &'a Domain,
    actions: Table<Name>,
    objects: Table<Name>,
    lines: Vec<PlanLine>,
    faults: usize,
}

impl PlanReader<'_> {
    /// Reads a step with its number, or the cost after one, and says how many tokens that took.
    fn entry(&mut self, tokens: &[Token]) -> Option<usize> {
        if let Some([cost]) = flat_list(tokens)
            && is_number(cost)
            && !tokens[0].place.starts_line()
        {
            return Some(3);
        }
        let prefix = match tokens {
            [step, number, ..] if step.word() == "step" && is_number(number) && !self.actions.has("step") => {
                2
            }
            [number, close, ..] if is_number(number) && close.is_close() => 2,
            [number, ..] if is_number(number) => 1,
            _ => 0,
        };
        let tokens = &tokens[prefix..];
        let first = tokens.first()?;
        let (name, arguments, used) = if let Some(words) = flat_list(tokens) {
            (words.first()?, &words[1..], words.len() + 2)
        } else if first.word().is_empty() {
            return None;
        } else if let Some(words) = self.call(tokens) {
            (first, words, words.len() + 3)
        } else if prefix > 0 || self.actions.has(first.word()) {
            let line = &tokens[..tokens.iter().take_while(|each| is_beside(each, first)).count()];
            let length = (1..line.len()).find(|&at| self.call(&tokens[at..]).is_some()).unwrap_or(line.len());
            (first, &tokens[1..length], length)
        } else {
            return None;
        };
        // FF reaches a goal with a disjunction by a step of its own.
        if name.word() == "reach-goal" && !self.actions.has(name.word()) {
            return Some(prefix + used);
        }
        let step = self.step(name, arguments);
        self.faults += usize::from(step.is_err());
        self.lines.push(PlanLine { span: first.span.to(tokens[used - 1].span), step });
        Some(prefix + used)
    }

    /// A comment straight after a step that holds another, as in `(a); (b)`.
    fn step_in_comment(&self, text: &str, step: Span) -> Option<Span> {
        let comment = text.get(step.end as usize..)?.trim_start_matches([' ', '\t']).strip_prefix(';')?;
        let start = text.len() - comment.trim_start_matches([' ', '\t']).len();
        let said = text[start..].split([';', '\n', '\r']).next()?.trim_end();
        let first = said.split(')').next()?.to_lowercase();
        let mut words = first.split([' ', '\t', '(', ',', '.', ']']).filter(|word| !word.is_empty());
        let action = &self.domain.actions[self.actions.find(words.next()?)?];
        let arguments: Vec<&str> = words.collect();
        (arguments.len() == action.scope.arity && arguments.iter().all(|word| self.objects.has(word)))
            .then_some(Span { start: start as u32, end: (start + said.len()) as u32, ..step })
    }

    /// The arguments in `Name(a, b)`. A space may follow an action's name, unless a cost or a step comes next.
    fn call<'t>(&self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        let (name, words) = (&tokens[0], flat_list(&tokens[1..])?);
        let first = words.first();
        let is_spaced_call = self.actions.has(name.word())
            && tokens[1].place.line == name.place.line
            && first.is_none_or(|first| self.objects.has(first.word()) || !self.actions.has(first.word()));
        let is_cost = first.is_some_and(|first| is_number(first) && !self.objects.has(first.word()));
        (!is_cost && (tokens[1].span.start == name.span.end || is_spaced_call)).then_some(words)
    }

    fn step(&self, name: &Token, arguments: &[Token]) -> Result<Step, String> {
        let action = self.find(&self.actions, "the domain has no action", name)?;
        let declared = &self.domain.actions[action];
        if arguments.len() != declared.scope.arity {
            return Err(format!(
                "`{}` takes {}, but has {}",
                declared.name,
                count(declared.scope.arity, "argument"),
                arguments.len()
            ));
        }
        let arguments = arguments
            .iter()
            .map(|each| self.find(&self.objects, "the problem has no object", each).map(ObjectId::new));
        Ok(Step { action: ActionId::new(action), arguments: arguments.collect::<Result<_, _>>()? })
    }

    fn find(&self, table: &Table<Name>, lack: &str, name: &Token) -> Result<usize, String> {
        table.find(name.word()).ok_or_else(|| {
            // A suggestion looks at every name, so a long bad plan gets only its first few.
            let near =
                (self.faults < Diagnostics::MOST_KEPT).then(|| nearest(name.word(), table.names())).flatten();
            let suggestion = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            format!("{lack} `{}`{suggestion}", name.spelling())
        })
    }
}
