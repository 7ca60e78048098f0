use planarium_base::Descriptor;
use planarium_base::descriptor::{Argument, Call, ObjectId, Parameter, WordId};

/// From the ordinal of a fact's first argument, those of all the second arguments with which it holds.
type Links = Box<dyn Fn(u32) -> Vec<u32>>;

/// The part of a representation that is the same for every type of world.
#[derive(Default)]
pub struct Vocabulary {
    pub descriptor: Descriptor,
    /// By object: the world's own number for it.
    pub(super) ordinals: Vec<u32>,
    pub(super) fixed: Vec<WordId>,
    /// For each fixed fact that holds of few among very many pairs of one type.
    pub(super) links: Vec<(WordId, Links)>,
    /// For each action: how a bubble words it, with `{0}` for its first argument.
    pub(super) phrases: Vec<(WordId, &'static str)>,
    /// Each takes the agent to its last argument.
    pub(super) moves: Vec<WordId>,
}

impl Vocabulary {
    /// With nothing to say of its words but their names.
    pub(super) fn of(descriptor: Descriptor) -> Self {
        Self { ordinals: vec![0; descriptor.objects.len()], descriptor, ..Self::default() }
    }

    /// As SF-HRP's tools write it: `COND_NEAR(gate)`.
    pub fn spelling(&self, call: &Call) -> String {
        let arguments: Vec<_> = call.arguments.iter().map(|&argument| self.name(argument)).collect();
        applied(&self.descriptor.word(call.word).name, &arguments)
    }

    /// Whether a word reads the same for every agent, at every tick.
    pub fn is_fixed(&self, word: WordId) -> bool {
        self.fixed.contains(&word)
    }

    pub fn has_pronoun(&self, call: &Call) -> bool {
        let objects = &self.descriptor.objects;
        call.arguments.iter().any(|it| matches!(it, Argument::Object(id) if objects[id.index()].is_pronoun))
    }

    /// An action in plain words: "walk to the sports bar".
    pub fn phrase(&self, call: &Call) -> String {
        let Some(&(_, template)) = self.phrases.iter().find(|(word, _)| *word == call.word) else {
            return self.spelling(call);
        };
        call.arguments.iter().enumerate().fold(template.into(), |text: String, (position, &argument)| {
            text.replace(&format!("{{{position}}}"), &self.name(argument).replace('-', " "))
        })
    }

    /// As PDDL declares it: `(lies ?t - thing ?r - room)`.
    pub fn signature(&self, word: WordId) -> String {
        let word = self.descriptor.word(word);
        let mut text = format!("({}", word.pddl_name());
        for (position, parameter) in word.parameters.iter().enumerate() {
            let of = match parameter {
                Parameter::Object(of) => &self.descriptor.types[of.index()].name,
                Parameter::Integer => "number",
            };
            let repeats = word.parameters[..position].iter().filter(|&each| each == parameter).count();
            let suffix = if repeats == 0 { String::new() } else { (repeats + 1).to_string() };
            text += &format!(" ?{}{suffix} - {of}", &of[..1]);
        }
        text + ")"
    }

    pub fn name(&self, argument: Argument) -> String {
        self.descriptor.name_of(argument)
    }

    /// The place that an action leads to, as the painter numbers it.
    pub fn destination(&self, call: &Call) -> Option<u32> {
        call.arguments.last().filter(|_| self.moves.contains(&call.word)).map(|&last| self.ordinal(last))
    }

    /// A word applied to all the objects that it can take. Of a fact with links, only the true cases.
    pub fn calls(&self, word: WordId) -> Vec<Call> {
        if let Some((_, links)) = self.links.iter().find(|(each, _)| *each == word) {
            return self.linked(word, links);
        }
        let mut calls = vec![Call { word, arguments: Vec::new() }];
        for parameter in &self.descriptor.word(word).parameters {
            let Parameter::Object(of) = *parameter else { return Vec::new() };
            let objects =
                (0..self.ordinals.len()).map(ObjectId::new).filter(|&o| self.descriptor.is_a(o, of));
            let longer = |call: &Call, object| Call {
                word,
                arguments: [&call.arguments[..], &[Argument::Object(object)]].concat(),
            };
            calls =
                calls.iter().flat_map(|call| objects.clone().map(|object| longer(call, object))).collect();
        }
        calls
    }

    fn linked(&self, word: WordId, links: &Links) -> Vec<Call> {
        let Parameter::Object(of) = self.descriptor.word(word).parameters[0] else { return Vec::new() };
        let mut by_ordinal = Vec::new();
        for (object, &ordinal) in (0..).map(ObjectId).zip(&self.ordinals) {
            if self.descriptor.is_a(object, of) {
                by_ordinal.resize(by_ordinal.len().max(ordinal as usize + 1), None);
                by_ordinal[ordinal as usize] = Some(Argument::Object(object));
            }
        }
        let mut calls = Vec::new();
        for &from in by_ordinal.iter().flatten() {
            let targets = links(self.ordinal(from)).into_iter().filter_map(|to| by_ordinal[to as usize]);
            calls.extend(targets.map(|to| Call { word, arguments: vec![from, to] }));
        }
        calls
    }

    /// Whether each argument is of its parameter's type.
    pub fn fits(&self, call: &Call) -> bool {
        let parameters = &self.descriptor.word(call.word).parameters;
        parameters.len() == call.arguments.len()
            && parameters.iter().zip(&call.arguments).all(|pair| match pair {
                (&Parameter::Object(of), &Argument::Object(object)) => self.descriptor.is_a(object, of),
                (parameter, argument) => {
                    matches!((parameter, argument), (Parameter::Integer, Argument::Integer(_)))
                }
            })
    }

    pub(super) fn ordinal(&self, argument: Argument) -> u32 {
        match argument {
            Argument::Object(object) => self.ordinals[object.index()],
            Argument::Integer(value) => value.cast_unsigned(),
        }
    }
}

pub fn applied(name: &str, arguments: &[String]) -> String {
    if arguments.is_empty() { name.into() } else { format!("{name}({})", arguments.join(", ")) }
}
