//! The words that a world offers its sources, and their values at a tick.

use planarium_base::ActionStatus;
use planarium_base::descriptor::{self, Argument, Call, Parameter, WordId, WordKind};
use serde::Serialize;
use ts_rs::TS;

use super::Subject;
use super::facts::{FactEntry, FactGroup};
use crate::controllers::Controller;
use crate::environment::Command;
use crate::representations::{Vocabulary, applied};

/// A word with more combinations of arguments than this shows only those that a behaviour uses.
const MOST_CALLS: usize = 400;

/// The words of one kind.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Section {
    pub heading: &'static str,
    pub words: Vec<Word>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Word {
    /// Of its values.
    pub key: String,
    pub usage: String,
    pub help: String,
}

/// A condition and an action may have the same name.
fn key(word: &descriptor::Word) -> String {
    format!("{} {}", word.kind as u8, word.name)
}

/// In SF-HRP's terms, or else in PDDL's.
pub fn sections(vocabulary: &Vocabulary, is_sfhrp: bool) -> Vec<Section> {
    let descriptor = &vocabulary.descriptor;
    let words = |kind| {
        let entry = |(id, word): (WordId, &descriptor::Word)| {
            let placeholders = descriptor.placeholders(word);
            let usage = if is_sfhrp {
                applied(&word.name, &placeholders)
            } else if placeholders.is_empty() {
                word.pddl_name().into()
            } else {
                vocabulary.signature(id)
            };
            Word { key: key(word), usage, help: word.help_with(&placeholders) }
        };
        // PDDL cannot pass a number.
        let is_usable = |word: &descriptor::Word| is_sfhrp || !word.parameters.contains(&Parameter::Integer);
        descriptor.words_of(kind).filter(|(_, word)| is_usable(word)).map(entry).collect()
    };
    let types = descriptor.types.iter().enumerate().map(|(index, of)| {
        let members = descriptor.objects.iter().filter(|it| it.of.index() == index && !it.is_pronoun);
        let members: Vec<&str> = members.map(|object| object.name.as_str()).collect();
        let parent = of.parent.map(|parent| format!(" - {}", descriptor.types[parent.index()].name));
        let colon = if members.is_empty() || of.help.is_empty() { "" } else { ": " };
        Word {
            key: String::new(),
            usage: format!("{}{}", of.name, parent.unwrap_or_default()),
            help: format!("{}{colon}{}", of.help, members.join(", ")),
        }
    });
    let pronouns = descriptor.objects.iter().filter(|object| object.is_pronoun).map(|object| Word {
        key: String::new(),
        usage: format!("{} - {}", object.name, descriptor.types[object.of.index()].name),
        help: object.help.clone(),
    });
    let all: [(_, Vec<Word>); 6] = [
        (if is_sfhrp { "Conditions" } else { "Facts" }, words(WordKind::Fact)),
        ("Numbers", words(WordKind::Number)),
        ("Degrees, from 0 to 1", words(WordKind::Degree)),
        ("Actions", words(WordKind::Action)),
        (if is_sfhrp { "Classes and their objects" } else { "Types and their objects" }, types.collect()),
        ("Objects that depend on the agent", pronouns.collect()),
    ];
    let filled = all.into_iter().filter(|(_, words)| !words.is_empty());
    filled.map(|(heading, words)| Section { heading, words }).collect()
}

impl Subject<'_> {
    /// A group for each word, named by its key. Of a fact's objects, only those for which it holds are listed.
    pub fn values(&self, controller: &Controller) -> Vec<FactGroup> {
        let vocabulary = self.environment.vocabulary();
        let (used, running): (Vec<&Call>, _) = match controller {
            Controller::Reactive(it) => {
                (it.agent.behaviour().leaves().map(|leaf| leaf.1).collect(), it.command())
            }
            Controller::Deliberative(it) => (
                Vec::new(),
                it.running.as_ref().map(|running| Command::Perform(it.mind.binding.call(&running.step))),
            ),
            Controller::Absent | Controller::Executor(_) | Controller::Actor => (Vec::new(), None),
        };
        let group = |(index, word): (usize, &descriptor::Word)| {
            let id = WordId::new(index);
            let entries = match &running {
                Some(Command::Perform(call)) if call.word == id => vec![self.progress(call)],
                _ if word.kind == WordKind::Action => Vec::new(),
                _ if is_listable(vocabulary, word) => {
                    let mut all = vocabulary.calls(id);
                    all.retain(|call| !vocabulary.has_pronoun(call) || used.contains(&call));
                    let worth_listing = |call: &&Call| call.arguments.is_empty() || self.read(call) != 0.0;
                    let listed: Vec<_> =
                        all.iter().filter(worth_listing).map(|call| self.value(call)).collect();
                    let none =
                        FactEntry { text: "none".into(), holds: false, stands_out: false, changed: false };
                    if listed.is_empty() { vec![none] } else { listed }
                }
                _ => used
                    .iter()
                    .filter(|call| call.word == id)
                    .take(MOST_CALLS)
                    .map(|call| self.value(call))
                    .collect(),
            };
            FactGroup { name: key(word), entries }
        };
        vocabulary.descriptor.words.iter().enumerate().map(group).collect()
    }

    fn read(&self, call: &Call) -> f64 {
        self.environment.read(self.agent, call)
    }

    /// The arguments, then the value.
    pub(super) fn value(&self, call: &Call) -> FactEntry {
        let value = self.read(call);
        match self.environment.vocabulary().descriptor.word(call.word).kind {
            WordKind::Fact => self.entry(call, (value != 0.0).to_string(), value != 0.0),
            _ => self.entry(call, planarium_pddl::format_number(value), true),
        }
    }

    fn progress(&self, call: &Call) -> FactEntry {
        let status = match self.environment.status(self.agent) {
            ActionStatus::Running => "running",
            ActionStatus::Done => "done",
            ActionStatus::Failed => "failed",
        };
        self.entry(call, status.into(), true)
    }

    fn entry(&self, call: &Call, value: String, holds: bool) -> FactEntry {
        let name = |&argument: &Argument| match argument {
            Argument::Integer(value) => format!("N = {value}"),
            Argument::Object(_) => self.environment.vocabulary().name(argument),
        };
        let names: Vec<_> = call.arguments.iter().map(name).collect();
        let text = if names.is_empty() { value } else { format!("{}: {value}", names.join(", ")) };
        let is_flag = matches!(
            self.environment.vocabulary().descriptor.word(call.word).kind,
            WordKind::Fact | WordKind::Action
        );
        FactEntry { text, holds, stands_out: holds && is_flag, changed: false }
    }
}

fn is_listable(vocabulary: &Vocabulary, word: &descriptor::Word) -> bool {
    let descriptor = &vocabulary.descriptor;
    let choices = word.parameters.iter().map(|parameter| match *parameter {
        Parameter::Object(of) => (0..descriptor.objects.len())
            .filter(|&at| descriptor.is_a(descriptor::ObjectId::new(at), of))
            .count(),
        Parameter::Integer => usize::MAX,
    });
    choices.fold(1, usize::saturating_mul) <= MOST_CALLS
}
