//! The vocabulary of a world. Sources of every language bind to it by name, once; after that,
//! facts and actions cross as ids.

use serde::{Deserialize, Serialize};

crate::ids! {
    /// Indexes [`Descriptor::types`].
    #[derive(Serialize, Deserialize)]
    TypeId,
    /// Indexes [`Descriptor::objects`].
    #[derive(Serialize, Deserialize)]
    ObjectId,
    /// Indexes [`Descriptor::words`].
    #[derive(Serialize, Deserialize)]
    WordId,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Descriptor {
    pub types: Vec<Type>,
    pub objects: Vec<Object>,
    pub words: Vec<Word>,
    pub laws: Vec<Law>,
    /// The world takes whatever names its sources use.
    pub is_open: bool,
}

/// What a world promises of its facts. It lets a checker see that a condition can never hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Law {
    /// Exactly one of these facts holds. They have no parameters.
    ExactlyOne(Vec<WordId>),
    /// The fact has one integer parameter, and holds when a quantity in this range is above it.
    Above { word: WordId, least: i32, most: i32 },
}

/// A kind of object. SF-HRP calls it a class.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Type {
    pub name: String,
    pub parent: Option<TypeId>,
    pub help: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Object {
    pub name: String,
    pub of: TypeId,
    pub help: String,
    /// It stands for another object, and for which depends on the agent and the moment, as `my-home` does.
    #[serde(default)]
    pub is_pronoun: bool,
}

/// Something that a source can ask of the world, or ask it to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Word {
    pub kind: WordKind,
    pub name: String,
    /// How PDDL and HDDL spell it, where `name` would look foreign there. Any source may use either.
    #[serde(default)]
    pub alias: Option<String>,
    pub parameters: Vec<Parameter>,
    /// `{0}` stands for the first argument.
    pub help: String,
}

impl Word {
    pub fn pddl_name(&self) -> &str {
        self.alias.as_deref().unwrap_or(&self.name)
    }

    /// Its name, and then any alias.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.alias).map(String::as_str)
    }

    pub fn help_with(&self, arguments: &[String]) -> String {
        let fill =
            |text: String, (at, argument): (usize, &String)| text.replace(&format!("{{{at}}}"), argument);
        arguments.iter().enumerate().fold(self.help.clone(), fill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordKind {
    /// True or false. SF-HRP calls it a condition.
    Fact,
    Number,
    /// A number from 0 to 1.
    Degree,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parameter {
    Object(TypeId),
    Integer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Argument {
    Object(ObjectId),
    Integer(i32),
}

/// A word with its arguments: one fact, one number or one action.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Call {
    pub word: WordId,
    pub arguments: Vec<Argument>,
}

impl Descriptor {
    pub fn add_type(&mut self, name: &str, parent: Option<TypeId>, help: &str) -> TypeId {
        self.types.push(Type { name: name.into(), parent, help: help.into() });
        TypeId::new(self.types.len() - 1)
    }

    pub fn add_object(&mut self, name: &str, of: TypeId, help: &str) -> ObjectId {
        self.objects.push(Object { name: name.into(), of, help: help.into(), is_pronoun: false });
        ObjectId::new(self.objects.len() - 1)
    }

    pub fn add_word(&mut self, kind: WordKind, name: &str, parameters: &[Parameter], help: &str) -> WordId {
        let (name, parameters, help) = (name.into(), parameters.into(), help.into());
        self.words.push(Word { kind, name, alias: None, parameters, help });
        WordId::new(self.words.len() - 1)
    }

    pub fn word(&self, id: WordId) -> &Word {
        &self.words[id.index()]
    }

    /// What to call each parameter of a word when no argument is given: `N`, or its type in capitals.
    pub fn placeholders(&self, word: &Word) -> Vec<String> {
        let name = |parameter: &Parameter| match parameter {
            Parameter::Object(of) => self.types[of.index()].name.to_ascii_uppercase(),
            Parameter::Integer => "N".into(),
        };
        word.parameters.iter().map(name).collect()
    }

    pub fn name_of(&self, argument: Argument) -> String {
        match argument {
            Argument::Object(object) => self.objects[object.index()].name.clone(),
            Argument::Integer(value) => value.to_string(),
        }
    }

    pub fn words_of(&self, kind: WordKind) -> impl Iterator<Item = (WordId, &Word)> {
        let numbered = self.words.iter().enumerate().map(|(index, word)| (WordId::new(index), word));
        numbered.filter(move |(_, word)| word.kind == kind)
    }

    /// Names ignore case, here and in the other look-ups.
    pub fn find_word(&self, kind: WordKind, name: &str) -> Option<WordId> {
        let is_it = |word: &Word| word.names().any(|each| each.eq_ignore_ascii_case(name));
        self.words_of(kind).find(|(_, word)| is_it(word)).map(|(id, _)| id)
    }

    pub fn find_type(&self, name: &str) -> Option<TypeId> {
        self.types.iter().position(|each| each.name.eq_ignore_ascii_case(name)).map(TypeId::new)
    }

    pub fn find_object(&self, name: &str) -> Option<ObjectId> {
        self.objects.iter().position(|each| each.name.eq_ignore_ascii_case(name)).map(ObjectId::new)
    }

    /// An object's own type, then each type above it.
    pub fn types_of(&self, object: ObjectId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(self.objects[object.index()].of), |of| self.types[of.index()].parent)
    }

    pub fn is_a(&self, object: ObjectId, of: TypeId) -> bool {
        self.types_of(object).any(|each| each == of)
    }
}
