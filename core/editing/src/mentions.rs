//! Finds a renamed name in the texts that have no grammar here: plans, scripts, scene files and quoted formulas.

use std::ops::Range;

use crate::lisp::{Kind, Renaming};
use crate::offsets::Offsets;
use crate::{Change, Declined, Extent, FileChanges};

pub(crate) type Places = Vec<Range<usize>>;

/// None without a place.
pub(crate) fn changes(file: &str, text: &str, mut places: Places, new: &str) -> Option<FileChanges> {
    places.sort_by_key(|place| place.start);
    places.dedup();
    let mut offsets = Offsets::new(text);
    let change = |place| {
        let Extent { from, to } = offsets.extent(place);
        Change { from, to, insert: new.into() }
    };
    let changes: Vec<_> = places.into_iter().map(change).collect();
    (!changes.is_empty()).then(|| FileChanges { file: file.into(), changes })
}

pub(crate) fn words(text: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut at = within.start;
    let is_apart = |each: char| !each.is_alphanumeric() && !"-_?!:".contains(each);
    let word = move |piece: &str| {
        // The `n` of an escaped line end belongs to no word.
        let start = at + usize::from(text[..at].ends_with('\\') && piece.starts_with(['n', 't']));
        let end = at + piece.trim_end_matches(is_apart).len();
        at += piece.len();
        start..end
    };
    text[within].split_inclusive(is_apart).map(word).filter(|word| !word.is_empty())
}

/// Each without its comment.
fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    text.split_inclusive('\n').map(move |line| {
        at += line.len();
        at - line.len()..at - line.len() + line.find(';').unwrap_or(line.len())
    })
}

/// Whether a word heads a list, as in `(sail ada)` and in `sail(ada)`.
fn is_head(text: &str, word: &Range<usize>) -> bool {
    let before = text[..word.start].trim_end().strip_suffix('(');
    text[word.end..].starts_with('(') || before.is_some_and(|it| !it.ends_with(char::is_alphanumeric))
}

pub(crate) fn in_formula(text: &str, within: Range<usize>, renaming: &Renaming) -> Places {
    let fits =
        |word: &Range<usize>| match (is_head(text, word), text[..word.start].trim_end().ends_with(" -")) {
            (true, _) => matches!(renaming.kind, Kind::Predicate | Kind::Function),
            (_, true) => renaming.kind == Kind::Type,
            _ => renaming.kind == Kind::Object,
        };
    words(text, within).filter(|word| renaming.is_old(&text[word.clone()]) && fits(word)).collect()
}

/// Or in a cutscene's script. A step without parentheses starts with its action.
pub(crate) fn in_plan(text: &str, renaming: &Renaming) -> Places {
    let in_line = |line: Range<usize>| {
        let is_name =
            |word: &Range<usize>| text[word.clone()].starts_with(|it: char| it.is_alphabetic() || it == '!');
        let names: Places = words(text, line).filter(is_name).collect();
        let is_bare = !names.iter().any(|word| is_head(text, word));
        let first = names.iter().find(|&word| !text[word.clone()].eq_ignore_ascii_case("step")).cloned();
        names.into_iter().filter(move |word| {
            let fits = match renaming.kind {
                kind if text[..word.start].trim_end().ends_with("->") => kind == Kind::Method,
                kind if is_head(text, word) || (is_bare && Some(word) == first.as_ref()) => {
                    matches!(kind, Kind::Action | Kind::Task)
                }
                kind => kind == Kind::Object,
            };
            fits && renaming.is_old(&text[word.clone()])
        })
    };
    lines(text).flat_map(in_line).collect()
}

/// A line for each team, with its files and goals, among lines that start with a number.
pub(crate) struct SceneFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl<'a> SceneFile<'a> {
    /// It starts with a number on a line of its own.
    pub fn of(name: &'a str, text: &'a str) -> Option<Self> {
        let first = lines(text).map(|line| text[line].trim()).find(|line| !line.is_empty())?;
        first.parse::<u32>().is_ok().then_some(Self { name, text })
    }

    fn is_team(&self, line: &Range<usize>) -> bool {
        self.text[line.clone()].split_whitespace().next().is_some_and(|first| first.parse::<u32>().is_err())
    }

    pub fn files(&self) -> Vec<&'a str> {
        let teams = lines(self.text).filter(|line| self.is_team(line));
        teams.filter_map(|line| self.text[line].split('(').next()).flat_map(str::split_whitespace).collect()
    }

    pub fn mentions(&self, renaming: &Renaming) -> Result<Places, Declined> {
        let (text, mut places) = (self.text, Places::new());
        for line in lines(text) {
            if !self.is_team(&line) {
                let names = words(text, line).filter(|word| renaming.is_old(&text[word.clone()]));
                places.extend(names.filter(|_| renaming.kind == Kind::Object));
                continue;
            }
            let goals = text[line.clone()].find('(').map_or(line.end, |at| line.start + at)..line.end;
            places.extend(in_formula(text, goals.clone(), renaming));
            // Graphplan's form, `(has_Ada_gold)`.
            let is_alone =
                |word: &Range<usize>| is_head(text, word) && text[word.end..].trim_start().starts_with(')');
            for goal in words(text, goals).filter(|word| is_alone(word) && text[word.clone()].contains('_')) {
                let mut at = goal.start;
                for part in text[goal.clone()].split('_') {
                    let kind = if at == goal.start { Kind::Predicate } else { Kind::Object };
                    if renaming.kind == kind && renaming.is_old(part) {
                        if renaming.new.contains('_') {
                            let message = format!("`{}` has a goal in which `_` parts the words", self.name);
                            return Err(Declined::new(
                                message,
                                "write it with spaces, or choose another name",
                            ));
                        }
                        places.push(at..at + part.len());
                    }
                    at += part.len() + 1;
                }
            }
        }
        Ok(places)
    }
}
