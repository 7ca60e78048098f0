//! Conditions and what rules do, between their two spellings: XML, and the text of a field.

use std::fmt;

use planarium_base::limits::CONDITION_DEPTH;
use planarium_sfhrp::syntax::Element;

use super::document::exec_type;
use super::elements;
use super::lexer::quoted;

pub(super) fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;")];
    entities.into_iter().fold(text.into(), |text: String, (sign, entity)| text.replace(sign, entity))
}

/// A condition or an action, with its arguments.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Call {
    pub name: String,
    pub arguments: Vec<String>,
}

impl Call {
    /// What is missing is read as empty.
    pub fn read(element: &Element) -> Self {
        let value = |it: &Element| it.text.as_ref().map(|text| text.value.clone()).unwrap_or_default();
        let name = element.child("type").map(value).unwrap_or_default();
        Self { name, arguments: element.all("param").map(value).collect() }
    }

    pub fn xml(&self, tag: &str) -> String {
        let parameters: Vec<_> =
            self.arguments.iter().map(|it| format!("<param>{}</param>", escaped(it))).collect();
        format!("<{tag}><type>{}</type>{}</{tag}>", escaped(&self.name), parameters.concat())
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&quoted(&self.name))?;
        let arguments: Vec<_> = self.arguments.iter().map(|argument| quoted(argument)).collect();
        if arguments.is_empty() { Ok(()) } else { write!(out, "({})", arguments.join(", ")) }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Step {
    Fact(Call),
    Not,
    And,
    Or,
}

/// In postfix order.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Condition(pub Vec<Step>);

/// Infix text, with how tightly its outermost operator binds.
struct Operand {
    text: String,
    binding: u8,
    depth: usize,
}

impl Operand {
    fn at_least(self, binding: u8) -> String {
        if self.binding < binding { format!("({})", self.text) } else { self.text }
    }
}

impl Condition {
    pub fn read(cond: &Element) -> Option<Self> {
        let step = |element: &Element| match element.name {
            "elem" => Some(Step::Fact(Call::read(element))),
            "not" => Some(Step::Not),
            "and" => Some(Step::And),
            "or" => Some(Step::Or),
            _ => None,
        };
        cond.children.iter().map(step).collect::<Option<_>>().map(Self)
    }

    /// With the fewest brackets that give back the same steps. None if the steps do not make one
    /// value, or nest too deeply.
    pub fn infix(&self) -> Option<String> {
        let mut stack: Vec<Operand> = Vec::new();
        for step in &self.0 {
            let operand = match step {
                Step::Fact(call) => Operand { text: call.to_string(), binding: 3, depth: 1 },
                Step::Not => {
                    let only = stack.pop()?;
                    Operand { depth: only.depth + 1, text: format!("not {}", only.at_least(2)), binding: 2 }
                }
                Step::And | Step::Or => {
                    let (word, binding) = if *step == Step::And { ("and", 1) } else { ("or", 0) };
                    let (right, left) = (stack.pop()?, stack.pop()?);
                    let depth = left.depth.max(right.depth) + 1;
                    let text = format!("{} {word} {}", left.at_least(binding), right.at_least(binding + 1));
                    Operand { text, binding, depth }
                }
            };
            stack.push(Some(operand).filter(|operand| operand.depth <= CONDITION_DEPTH)?);
        }
        (stack.len() <= 1).then(|| stack.pop().map(|operand| operand.text).unwrap_or_default())
    }

    /// The children of its `cond`.
    pub fn xml(&self) -> Vec<String> {
        let xml = |step: &Step| match step {
            Step::Fact(call) => call.xml("elem"),
            Step::Not => "<not/>".into(),
            Step::And => "<and/>".into(),
            Step::Or => "<or/>".into(),
        };
        self.0.iter().map(xml).collect()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Exec {
    Actions(Vec<Call>),
    Plan(String),
    Success,
    Fail,
}

impl Exec {
    pub fn read(exec: &Element) -> Option<Self> {
        match exec_type(exec) {
            "action" => Some(Self::sequence(exec)),
            "plan" => exec.text.as_ref().map(|name| Self::Plan(name.value.clone())),
            "success" => Some(Self::Success),
            "fail" => Some(Self::Fail),
            _ => None,
        }
    }

    pub fn sequence(element: &Element) -> Self {
        let bare = element.text.iter().map(|name| Call { name: name.value.clone(), arguments: Vec::new() });
        Self::Actions(bare.chain(element.all("action").map(Call::read)).collect())
    }

    /// The `type` of its `exec`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Actions(_) => "action",
            Self::Plan(_) => "plan",
            Self::Success => "success",
            Self::Fail => "fail",
        }
    }

    /// A new `exec`.
    pub fn element(&self) -> String {
        elements::xml(&format!(r#"exec type="{}""#, self.kind()), &self.xml(true))
    }

    /// The content of its `exec`. With `bare`, a lone action that takes no arguments is just a name.
    pub fn xml(&self, bare: bool) -> Vec<String> {
        match self {
            Self::Actions(calls) => match &calls[..] {
                [only] if bare && only.arguments.is_empty() => vec![escaped(&only.name)],
                _ => calls.iter().map(|call| call.xml("action")).collect(),
            },
            Self::Plan(name) => vec![escaped(name)],
            Self::Success | Self::Fail => Vec::new(),
        }
    }
}

impl fmt::Display for Exec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Actions(calls) => {
                out.write_str(&calls.iter().map(Call::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Plan(name) => write!(out, "plan {}", quoted(name)),
            Self::Success | Self::Fail => out.write_str(self.kind()),
        }
    }
}
