use crate::model::Name;
use planarium_base::Span;

/// A word, or a list in parentheses.
#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub kind: NodeKind,
}

#[derive(Clone, Debug)]
pub enum NodeKind {
    Word(Word),
    List(Vec<Node>),
}

#[derive(Clone, Debug)]
pub struct Word {
    lower: Box<str>,
    /// Only where it differs.
    spelling: Option<Box<str>>,
}

impl Word {
    pub fn new(text: &str) -> Self {
        if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
            return Self { lower: text.into(), spelling: None };
        }
        let lower = text.to_lowercase();
        Self { spelling: (lower != text).then(|| text.into()), lower: lower.into() }
    }

    pub fn lower(&self) -> &str {
        &self.lower
    }

    pub fn spelling(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.lower)
    }
}

/// A list that starts with a word.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub span: Span,
    pub head: &'a Node,
    /// The head, in lower case.
    pub key: &'a str,
    pub arguments: &'a [Node],
}

impl Node {
    pub fn new_word(text: &str, span: Span) -> Self {
        Self { span, kind: NodeKind::Word(Word::new(text)) }
    }

    /// In lower case.
    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Word(word) => Some(word.lower()),
            NodeKind::List(_) => None,
        }
    }

    pub fn list(&self) -> Option<&[Node]> {
        match &self.kind {
            NodeKind::Word(_) => None,
            NodeKind::List(items) => Some(items),
        }
    }

    pub fn form(&self) -> Option<Form<'_>> {
        let (head, arguments) = self.list()?.split_first()?;
        Some(Form { span: self.span, head, key: head.word()?, arguments })
    }

    /// The arguments, if this is a list that starts with `key`.
    pub fn arguments_of(&self, key: &str) -> Option<&[Node]> {
        self.form().filter(|form| form.key == key).map(|form| form.arguments)
    }

    pub fn is_empty_list(&self) -> bool {
        self.list().is_some_and(<[Node]>::is_empty)
    }

    pub fn starts_with(&self, sigil: char) -> bool {
        self.word().is_some_and(|word| word.starts_with(sigil))
    }

    pub fn number(&self) -> Option<f64> {
        self.word()?.parse().ok().filter(|value: &f64| value.is_finite())
    }

    pub fn name(&self) -> Name {
        let text = match &self.kind {
            NodeKind::Word(word) => word.spelling().into(),
            NodeKind::List(_) => self.to_string(),
        };
        Name { text, span: self.span }
    }
}

/// Short enough for a message: a list shows only its head.
impl std::fmt::Display for Node {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.kind {
            NodeKind::Word(word) => write!(f, "{:.80}", word.spelling()),
            NodeKind::List(items) => match items.as_slice() {
                [] => f.write_str("()"),
                [only] => write!(f, "({only})"),
                [head, ..] => write!(f, "({head} ...)"),
            },
        }
    }
}
