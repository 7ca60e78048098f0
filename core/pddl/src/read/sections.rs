//! The sections of a definition, such as `(:action ...)`, and their properties, such as `:effect`.

use super::Reader;
use super::report::Report;
use crate::model::{Domain, Name};
use crate::syntax::{DOMAIN_SECTIONS, Form, Node, PROBLEM_SECTIONS};
use planarium_base::{Hint, nearest};

/// In any order. A misspelt section is filed under what it meant, so its names are still declared.
pub struct Sections<'a>(Vec<Form<'a>>);

impl<'a> Sections<'a> {
    pub fn all(&self, key: &str) -> impl Iterator<Item = Form<'a>> {
        self.0.iter().copied().filter(move |section| section.key == key)
    }

    /// The contents of every section with this key.
    pub fn items(&self, key: &str) -> impl Iterator<Item = &'a Node> {
        self.all(key).flat_map(|section| section.arguments)
    }

    pub fn single(&self, key: &str, report: &mut Report) -> Option<Form<'a>> {
        for extra in self.all(key).skip(1) {
            report.error(extra.head.span, format!("there is a second `{key}` section"), "keep only one");
        }
        self.all(key).next()
    }
}

pub struct Properties<'a> {
    entries: Vec<Property<'a>>,
}

#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub key: &'static str,
    pub keyword: &'a Node,
    pub value: Option<&'a Node>,
}

impl<'a> Properties<'a> {
    pub fn find(&self, key: &str) -> Option<Property<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.find(key)?.value
    }
}

fn refused(key: &str) -> Option<(&'static str, &'static str)> {
    Some(match key {
        ":axiom" => ("the axioms of PDDL 1.2", "write `(:derived (NAME ?x - type) CONDITION)`"),
        ":durative-action" => ("durative actions", "use `:action`, and model the duration as a cost"),
        ":constraints" => ("trajectory constraints", "move them into the preconditions or the goal"),
        ":process" | ":event" => ("processes and events", "use `:action`"),
        _ => return None,
    })
}

fn listed(keys: &[&str]) -> String {
    keys.iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(", ")
}

/// The keyword that `word` is, or is a slip for.
fn keyword(word: &Node, allowed: &[&'static str], report: &mut Report) -> Option<&'static str> {
    let key = word.word()?;
    if let Some(exact) = allowed.iter().find(|&&each| each == key) {
        return Some(exact);
    }
    let meant = meant(key, allowed);
    let hint = meant.map_or_else(
        || format!("expected one of {}", listed(allowed)).into(),
        |near| Hint::did_you_mean(key, near),
    );
    report.error(word.span, format!("`{word}` is not a keyword that can stand here"), hint);
    meant
}

/// `:params` and `:pre` are too short to be near what they mean, but start like it.
fn meant(key: &str, allowed: &[&'static str]) -> Option<&'static str> {
    const STEM: usize = 4;
    let key = format!(":{}", key.trim_matches(':'));
    let shares_stem = |each: &&str| key.get(..STEM).is_some_and(|stem| each.starts_with(stem));
    nearest(&key, allowed.iter().copied()).or_else(|| allowed.iter().copied().find(shares_stem))
}

impl<'a> Reader<'a> {
    pub(super) fn sections(&mut self, allowed: &[&'static str]) -> Sections<'a> {
        let definition = self.definition;
        Sections(definition.sections.iter().filter_map(|node| self.section(node, allowed)).collect())
    }

    fn section(&mut self, node: &'a Node, allowed: &[&'static str]) -> Option<Form<'a>> {
        let Some(form) = node.form() else {
            return self.report.expected(
                "a section",
                node,
                format!("a section is a list that starts with one of {}", listed(allowed)),
            );
        };
        if let Some((features, hint)) = refused(form.key) {
            return self.report.refuse(form.head.span, features, hint);
        }
        let home = [(DOMAIN_SECTIONS, "domain"), (PROBLEM_SECTIONS, "problem")]
            .into_iter()
            .find(|(keys, _)| keys.contains(&form.key));
        if let Some((_, home)) = home.filter(|_| !allowed.contains(&form.key)) {
            let hint = match form.key {
                ":objects" if allowed.contains(&":constants") => {
                    Hint::from("a domain declares its objects in `:constants`")
                        .replacing(form.head.span, ":constants")
                }
                ":constants" if allowed.contains(&":objects") => {
                    Hint::from("a problem declares them in `:objects`").replacing(form.head.span, ":objects")
                }
                _ => format!("move it to the {home}").into(),
            };
            return self.report.fail(form.head.span, format!("`{}` belongs in a {home}", form.head), hint);
        }
        Some(Form { key: keyword(form.head, allowed, &mut self.report)?, ..form })
    }

    /// Reads `NAME :key value ...`. A part without a name takes its keyword for one.
    pub(super) fn named(
        &mut self,
        section: Form<'a>,
        allowed: &[&'static str],
    ) -> (&'a Node, Properties<'a>) {
        match section.arguments.split_first() {
            Some((name, rest)) if !name.starts_with(':') => {
                self.report.new_name(name, &format!("the {}", &section.key[1..]));
                (name, self.properties(rest, allowed))
            }
            _ => {
                let hint = format!("write `({} NAME ...)`", section.key);
                self.report.error(section.head.span, format!("this {} has no name", &section.key[1..]), hint);
                (section.head, self.properties(section.arguments, allowed))
            }
        }
    }

    pub(super) fn properties(&mut self, items: &'a [Node], allowed: &[&'static str]) -> Properties<'a> {
        let is_key = |node: &Node| {
            node.starts_with(':')
                || node
                    .word()
                    .is_some_and(|word| allowed.iter().any(|key| key[1..] == *word.trim_end_matches(':')))
        };
        let is_wrapped = |node: &Node| node.form().is_some_and(|form| form.head.starts_with(':'));
        let mut properties = Properties { entries: Vec::new() };
        for group in items.chunk_by(|last, next| !is_key(next) && !is_wrapped(next) && !is_wrapped(last)) {
            let (word, values) = match group[0].form() {
                Some(form) if is_wrapped(&group[0]) => {
                    let hint = format!("write `{} (...)`, with no `(` before the keyword", form.head);
                    self.report.error(
                        form.head.span,
                        format!("`{}` must not be in parentheses", form.head),
                        hint,
                    );
                    (form.head, form.arguments)
                }
                _ if is_key(&group[0]) => (&group[0], &group[1..]),
                _ => {
                    self.report.expected::<()>(
                        "a keyword",
                        &group[0],
                        format!(
                            "a name has no spaces, and each part after it starts with one of {}",
                            listed(allowed)
                        ),
                    );
                    continue;
                }
            };
            let Some(key) = keyword(word, allowed, &mut self.report) else { continue };
            if properties.find(key).is_some() {
                self.report.error(word.span, format!("`{key}` is given twice"), "merge the two into one");
            } else {
                let value = self.value(key, word, values);
                properties.entries.push(Property { key, keyword: word, value });
            }
        }
        properties
    }

    fn value(&mut self, key: &str, word: &Node, values: &'a [Node]) -> Option<&'a Node> {
        match values {
            [] => self.report.fail(
                word.span,
                format!("nothing follows `{key}`"),
                "give it a value, or remove it",
            ),
            [value] => Some(value),
            [first, ..] if first.word().is_some() => self.report.fail(
                first.span,
                format!("`{key}` takes one value, but has {}", values.len()),
                format!("put them in parentheses: `({first} ...)`"),
            ),
            [first, second, ..] => {
                let hint = match key {
                    ":parameters" => "put all the variables in one list, as in `(?x - type ?y - type)`",
                    _ => "join them with `(and ...)`, or check that a `)` has not come too early",
                };
                self.report.error(
                    second.span,
                    format!("`{key}` takes one value, and `{second}` is a second"),
                    hint,
                );
                Some(first)
            }
        }
    }

    /// Checks the `(:domain NAME)` of a problem or of goals.
    pub(super) fn domain_reference(&mut self, sections: &Sections<'a>, domain: Option<&Domain>) {
        let name = domain.map(|domain| &domain.name);
        let hint = format!("write `(:domain {})`", name.map_or("NAME", |Name { text, .. }| text));
        let Some(section) = sections.single(":domain", &mut self.report) else {
            return self.report.warning(self.definition.name.span, "there is no `:domain` section", hint);
        };
        if let Some([written]) = self.report.operands(section, "(:domain NAME)")
            && let Some(name) = name
            && written.word() != Some(&name.text.to_lowercase())
        {
            self.report.warning(
                written.span,
                format!("this is for the domain `{written}`, but is read with `{name}`"),
                Hint::from(hint).replacing(written.span, &name.text),
            );
        }
    }
}
