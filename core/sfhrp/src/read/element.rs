//! XML as a tree, with positions.

use std::ops::RangeInclusive;

use planarium_base::{Diagnostics, Span};

use super::hints;

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: &'a str,
    /// The opening tag.
    pub span: Span,
    pub extent: Span,
    pub attributes: Vec<Attribute<'a>>,
    pub children: Vec<Element<'a>>,
    /// None if it is all white space.
    pub text: Option<Text>,
    /// An error has been reported that may explain whatever it lacks.
    pub damaged: bool,
}

#[derive(Debug)]
pub struct Attribute<'a> {
    pub name: &'a str,
    pub value: Text,
}

/// Trimmed, and with its entities replaced.
#[derive(Debug)]
pub struct Text {
    pub value: String,
    pub span: Span,
}

impl Element<'_> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.all(name).next()
    }

    pub fn child_text(&self, name: &str) -> Option<&Text> {
        self.child(name)?.text.as_ref()
    }

    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| &attribute.value)
    }

    pub fn id(&self) -> Option<&Text> {
        self.attribute("id")
    }
}

impl Text {
    pub fn integer(&self, range: RangeInclusive<i32>, diagnostics: &mut Diagnostics) -> Option<i32> {
        let number = self.value.parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            let digits = self.value.strip_prefix(['-', '+']).unwrap_or(&self.value);
            if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
                let hint = format!("use a number from {} to {}", range.start(), range.end());
                diagnostics.error(self.span, format!("{} is out of range", self.value), hint);
            } else {
                let message = format!("`{}` is not a whole number", self.value);
                diagnostics.error(self.span, message, "write it in digits and without a point, such as 3");
            }
        }
        number
    }

    pub fn one_of(&self, words: &[&'static str], diagnostics: &mut Diagnostics) -> Option<&'static str> {
        let word = words.iter().copied().find(|&word| word == self.value);
        if word.is_none() {
            let hint = hints::instead_of(&self.value, words.iter().copied(), "values");
            diagnostics.error(self.span, format!("`{}` is not a value of this attribute", self.value), hint);
        }
        word
    }

    pub fn is_true(&self, diagnostics: &mut Diagnostics) -> bool {
        self.one_of(&["true", "false"], diagnostics) == Some("true")
    }
}
