//! Binds a domain to a world by name. What the world knows, it supplies; the rest is the agent's memory.

use planarium_base::Diagnostics;
use planarium_base::descriptor::{self as world, Argument, Call, Parameter, WordId, WordKind};
use planarium_pddl::model::*;

use crate::representations::Vocabulary;
use crate::source::respell;

/// For one function.
const MOST_REMEMBERED: usize = 10_000;

/// A fact or a number, in the domain's terms.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Fact(Fact),
    Number(GroundFluent),
}

impl Cell {
    /// One of its values, as a sentence has it.
    pub fn word(&self, value: f64) -> String {
        match self {
            Self::Fact(_) => (value != 0.0).to_string(),
            Self::Number(_) => planarium_pddl::format_number(value),
        }
    }
}

pub struct Binding {
    /// The domain's constants, then the world's other objects.
    pub objects: Vec<Object>,
    /// By object of the domain: which of the world's it is.
    outside: Vec<Option<world::ObjectId>>,
    /// By object of the world: which of the domain's it is. A pronoun is one only as a constant.
    inside: Vec<Option<ObjectId>>,
    /// By action: the world's word, and how many of the parameters it takes.
    actions: Vec<(WordId, usize)>,
    /// Sorted.
    pub changeable: Vec<(Cell, Call)>,
    pub fixed: Vec<(Cell, Call)>,
    /// The numbers that the world does not know. They start at 0.
    pub remembered: Vec<GroundFluent>,
    /// By predicate, and by function: whether the world supplies it.
    pub supplied_predicates: Vec<bool>,
    pub supplied_functions: Vec<bool>,
}

struct Binder<'a> {
    domain: &'a Domain,
    vocabulary: &'a Vocabulary,
    diagnostics: &'a mut Diagnostics,
    binding: Binding,
}

impl Binding {
    /// Only its objects are of use if an error was reported.
    pub fn new(domain: &Domain, vocabulary: &Vocabulary, diagnostics: &mut Diagnostics) -> Self {
        let mut binder =
            Binder { domain, vocabulary, diagnostics, binding: Self::of_objects(domain, vocabulary) };
        for (index, predicate) in domain.predicates.iter().enumerate() {
            let cell = |arguments| Cell::Fact(Fact { predicate: PredicateId::new(index), arguments });
            let is_supplied = binder.bind_reading(predicate, &[WordKind::Fact], cell);
            binder.binding.supplied_predicates.push(is_supplied);
            if let Some(rule) = domain.rules_of(PredicateId::new(index)).next().filter(|_| is_supplied) {
                let message =
                    format!("the world says when `{}` holds, so it cannot be derived", predicate.name);
                binder.diagnostics.error(rule.span, message, "give the derived predicate another name");
            }
        }
        for (index, function) in domain.functions.iter().enumerate() {
            let cell = |arguments| Cell::Number(GroundFluent { function: FunctionId::new(index), arguments });
            let is_supplied = binder.bind_reading(function, &[WordKind::Number, WordKind::Degree], cell);
            binder.binding.supplied_functions.push(is_supplied);
            if !is_supplied {
                binder.remember(FunctionId::new(index));
            }
        }
        domain.actions.iter().for_each(|action| binder.bind_action(action));
        binder.binding.changeable.sort();
        super::slips::warn(domain, &binder.binding, &vocabulary.descriptor, binder.diagnostics);
        binder.binding
    }

    /// The world's action for a step. With an object that the world lacks it is cut short, and fails.
    pub fn call(&self, step: &Step) -> Call {
        let (word, arity) = self.actions[step.action.index()];
        let arguments = step.arguments[..arity].iter().map_while(|object| self.outside[object.index()]);
        Call { word, arguments: arguments.map(Argument::Object).collect() }
    }

    /// How many of an action's parameters are the world's.
    pub fn arity(&self, action: usize) -> usize {
        self.actions[action].1
    }

    pub fn is_supplied(&self, cell: &Cell) -> bool {
        match cell {
            Cell::Fact(fact) => self.supplied_predicates[fact.predicate.index()],
            Cell::Number(fluent) => self.supplied_functions[fluent.function.index()],
        }
    }

    /// An object has those of its world's types that the domain declares.
    fn of_objects(domain: &Domain, vocabulary: &Vocabulary) -> Self {
        let descriptor = &vocabulary.descriptor;
        let mut objects = domain.constants.clone();
        let (mut outside, mut inside) = (vec![None; objects.len()], Vec::new());
        for (id, object) in descriptor.objects.iter().enumerate() {
            let id = world::ObjectId::new(id);
            let declared = |of: world::TypeId| {
                let name = &descriptor.types[of.index()].name;
                domain
                    .types
                    .iter()
                    .position(|each| each.name.text.eq_ignore_ascii_case(name))
                    .map(TypeId::new)
            };
            let constant =
                domain.constants.iter().position(|each| each.name.text.eq_ignore_ascii_case(&object.name));
            if object.is_pronoun && constant.is_none() {
                inside.push(None);
                continue;
            }
            let index = constant.unwrap_or_else(|| {
                let name = Name { text: object.name.clone(), span: domain.name.span };
                objects.push(Object { name, types: Vec::new() });
                outside.push(None);
                objects.len() - 1
            });
            for of in descriptor.types_of(id).filter_map(declared).chain([TypeId::OBJECT]) {
                if !domain.is_a(&objects[index], of) {
                    objects[index].types.push(of);
                }
            }
            outside[index] = Some(id);
            inside.push(Some(ObjectId::new(index)));
        }
        let (changeable, fixed, remembered, actions) = Default::default();
        let (supplied_predicates, supplied_functions) = Default::default();
        Self {
            objects,
            outside,
            inside,
            actions,
            changeable,
            fixed,
            remembered,
            supplied_predicates,
            supplied_functions,
        }
    }
}

impl Binder<'_> {
    /// Whether the world has a word of this name.
    fn bind_reading(
        &mut self,
        own: &Signature,
        kinds: &[WordKind],
        cell: impl Fn(Vec<ObjectId>) -> Cell,
    ) -> bool {
        let descriptor = &self.vocabulary.descriptor;
        let find =
            |kinds: &[WordKind]| kinds.iter().find_map(|&kind| descriptor.find_word(kind, &own.name.text));
        let Some(word) = find(kinds) else {
            let Some(other) = find(&[WordKind::Fact, WordKind::Number, WordKind::Degree]) else {
                return false;
            };
            let is_fact = descriptor.word(other).kind == WordKind::Fact;
            let (kind, section) = if is_fact { ("fact", ":predicates") } else { ("number", ":functions") };
            let message = format!("in this world `{}` is a {kind}", own.name);
            self.diagnostics.error(own.name.span, message, format!("declare it under `{section}`"));
            return true;
        };
        if !self.agrees(&own.name, &own.parameters, word) {
            return true;
        }
        for call in self.vocabulary.calls(word) {
            let inside = |argument: &Argument| match *argument {
                Argument::Object(object) => self.binding.inside[object.index()],
                Argument::Integer(_) => None,
            };
            let Some(arguments) = call.arguments.iter().map(inside).collect::<Option<Vec<_>>>() else {
                continue;
            };
            if arguments
                .iter()
                .zip(&own.parameters)
                .all(|(&object, parameter)| self.is_a(object, parameter.of))
            {
                let Binding { fixed, changeable, .. } = &mut self.binding;
                let is_fixed = self.vocabulary.is_fixed(word) && !self.vocabulary.has_pronoun(&call);
                if is_fixed { fixed } else { changeable }.push((cell(arguments), call));
            }
        }
        true
    }

    /// An action starts with the world's parameters, and may add its own.
    fn bind_action(&mut self, action: &Action) {
        let descriptor = &self.vocabulary.descriptor;
        let Some(word) = descriptor.find_word(WordKind::Action, &action.name.text) else {
            let names = descriptor.words_of(WordKind::Action).map(|(_, word)| word.pddl_name());
            let message = format!("this world has no action `{}`", action.name);
            return self.diagnostics.error(action.name.span, message, respell(&action.name.text, names));
        };
        let (own, arity) = (action.scope.parameters(), descriptor.word(word).parameters.len());
        self.agrees(&action.name, &own[..own.len().min(arity)], word);
        self.binding.actions.push((word, arity));
    }

    /// Whether there are as many parameters as the word has, and each can take one of its objects.
    fn agrees(&mut self, name: &Name, own: &[Variable], word: WordId) -> bool {
        let descriptor = &self.vocabulary.descriptor;
        let theirs = &descriptor.word(word).parameters;
        let overlap = |(own, theirs): &(&Variable, &Parameter)| {
            let is_theirs = |id| matches!(**theirs, Parameter::Object(of) if descriptor.is_a(id, of));
            let mut objects = self.binding.inside.iter().enumerate();
            objects.any(|(id, object)| {
                is_theirs(world::ObjectId::new(id)) && object.is_some_and(|it| self.is_a(it, own.of))
            })
        };
        let (span, message) = match own.iter().zip(theirs).find(|pair| !overlap(pair)) {
            _ if own.len() != theirs.len() => {
                (name.span, format!("in this world `{name}` has other parameters"))
            }
            Some((own, _)) => {
                (own.name.span, format!("`{}` is not of the type that `{name}` takes here", own.name))
            }
            None => return true,
        };
        self.diagnostics.error(span, message, format!("the world has `{}`", self.vocabulary.signature(word)));
        false
    }

    fn remember(&mut self, function: FunctionId) {
        let Signature { name, parameters } = &self.domain.functions[function.index()];
        let mut tuples = vec![Vec::new()];
        for parameter in parameters {
            let objects = (0..self.binding.objects.len()).map(ObjectId::new);
            let objects: Vec<_> = objects.filter(|&object| self.is_a(object, parameter.of)).collect();
            if tuples.len().saturating_mul(objects.len()) > MOST_REMEMBERED {
                let message =
                    format!("`{name}` stands for over {MOST_REMEMBERED} numbers, too many to remember");
                return self.diagnostics.error(
                    name.span,
                    message,
                    "give it fewer parameters, or narrower types",
                );
            }
            let longer = |tuple: &[ObjectId], object| [tuple, &[object]].concat();
            tuples =
                tuples.iter().flat_map(|tuple| objects.iter().map(|&object| longer(tuple, object))).collect();
        }
        self.binding
            .remembered
            .extend(tuples.into_iter().map(|arguments| GroundFluent { function, arguments }));
    }

    fn is_a(&self, object: ObjectId, of: TypeId) -> bool {
        self.domain.is_a(&self.binding.objects[object.index()], of)
    }
}
