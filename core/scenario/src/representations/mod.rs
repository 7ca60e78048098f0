//! A representation translates between a world and any engine: facts out, actions in. Each word of
//! its descriptor is declared together with its meaning, so the two cannot drift apart.

pub mod blank;
pub mod city;
pub mod cover;
pub mod dog;
pub mod guard;
mod pronouns;
pub mod spy;
mod vocabulary;

pub use vocabulary::{Vocabulary, applied};

use planarium_base::descriptor::{Call, ObjectId, Parameter, TypeId, WordId, WordKind};
use planarium_worlds::{AgentId, World};

/// Takes a word's arguments as the world's own numbers for them.
type Reader<W> = Box<dyn Fn(&W, AgentId, &dyn Fn(usize) -> u32) -> f64>;
type Maker<W> = Box<dyn Fn(&W, AgentId, &dyn Fn(usize) -> u32) -> Option<<W as World>::Action>>;
type Locator<W> = Box<dyn Fn(&W, AgentId) -> Whereabouts>;

enum Meaning<W: World> {
    Reading(Reader<W>),
    Action(Maker<W>),
}

/// Where an object is, for one agent. The least is the best to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whereabouts {
    Held,
    /// At this distance.
    Away(u32),
    OutOfReach,
}

/// How an agent gets and gives up an object, for SF-HRP's initialization and cleanup.
pub struct Handling<W: World> {
    pub object: ObjectId,
    pub whereabouts: Locator<W>,
    pub gather: W::Action,
    pub put_away: W::Action,
}

pub struct Representation<W: World> {
    pub vocabulary: Vocabulary,
    meanings: Vec<Meaning<W>>,
    pub handling: Vec<Handling<W>>,
    pronouns: Vec<pronouns::Pronoun<W>>,
    /// Minds start afresh whenever this changes, and rest while it is none.
    pub episode: fn(&W) -> Option<u32>,
}

impl<W: World + 'static> Representation<W> {
    fn new() -> Self {
        Self {
            vocabulary: Vocabulary::default(),
            meanings: Vec::new(),
            handling: Vec::new(),
            pronouns: Vec::new(),
            episode: |_| Some(0),
        }
    }

    pub fn read(&self, world: &W, agent: AgentId, call: &Call) -> f64 {
        match &self.meanings[call.word.index()] {
            Meaning::Reading(read) => read(world, agent, &|at| {
                self.vocabulary.ordinal(self.referent(world, agent, call.arguments[at]))
            }),
            Meaning::Action(_) => 0.0,
        }
    }

    /// None if the call is no action of this world, or has nothing to aim at.
    pub fn action_for(&self, world: &W, agent: AgentId, call: &Call) -> Option<W::Action> {
        match &self.meanings[call.word.index()] {
            Meaning::Action(make) if self.vocabulary.fits(call) => {
                make(world, agent, &|at| self.vocabulary.ordinal(call.arguments[at]))
            }
            _ => None,
        }
    }

    fn kind(&mut self, name: &str, parent: Option<TypeId>, help: &str) -> TypeId {
        self.vocabulary.descriptor.add_type(name, parent, help)
    }

    fn object(&mut self, name: &str, of: TypeId, ordinal: u32) -> ObjectId {
        self.vocabulary.ordinals.push(ordinal);
        self.vocabulary.descriptor.add_object(name, of, "")
    }

    fn word(
        &mut self,
        kind: WordKind,
        name: &str,
        parameters: &[Parameter],
        help: &str,
        meaning: Meaning<W>,
    ) -> WordId {
        self.meanings.push(meaning);
        self.vocabulary.descriptor.add_word(kind, name, parameters, help)
    }

    /// `help` is a clause that is true when the fact is.
    fn fact<const N: usize>(
        &mut self,
        name: &str,
        types: [TypeId; N],
        help: &str,
        holds: impl Fn(&W, AgentId, [u32; N]) -> bool + 'static,
    ) -> WordId {
        self.number(WordKind::Fact, name, types, help, move |world, me, at| holds(world, me, at).into())
    }

    fn number<const N: usize>(
        &mut self,
        kind: WordKind,
        name: &str,
        types: [TypeId; N],
        help: &str,
        value: impl Fn(&W, AgentId, [u32; N]) -> f64 + 'static,
    ) -> WordId {
        let meaning =
            Meaning::Reading(Box::new(move |world, me, at| value(world, me, std::array::from_fn(at))));
        self.word(kind, name, &types.map(Parameter::Object), help, meaning)
    }

    fn action<const N: usize>(
        &mut self,
        names: (&str, &'static str),
        types: [TypeId; N],
        help: &str,
        make: impl Fn([u32; N]) -> W::Action + 'static,
    ) -> WordId {
        self.aimed_action(names, types, help, move |_, _, at| Some(make(at)))
    }

    /// An action that depends on how things stand when it starts. It fails if `make` gives none.
    fn aimed_action<const N: usize>(
        &mut self,
        (name, phrase): (&str, &'static str),
        types: [TypeId; N],
        help: &str,
        make: impl Fn(&W, AgentId, [u32; N]) -> Option<W::Action> + 'static,
    ) -> WordId {
        let meaning =
            Meaning::Action(Box::new(move |world, me, at| make(world, me, std::array::from_fn(at))));
        let word = self.word(WordKind::Action, name, &types.map(Parameter::Object), help, meaning);
        self.vocabulary.phrases.push((word, phrase));
        word
    }
}
