//! The predicates and functions of a scenario, whichever world and languages it has.

use std::rc::Rc;

use planarium_base::descriptor::{Parameter, WordId, WordKind};
use planarium_pddl::model::{Domain, Object, PredicateId};

use super::sites::{problem, scene};
use crate::controllers::Controller;
use crate::problem::jshop2::Jshop2;
use crate::problem::pddl::Pddl;
use crate::representations::applied;
use crate::run::simulation::Simulation;

pub struct Word {
    pub name: String,
    /// Its name in the other languages.
    pub synonym: Option<String>,
    pub variables: Vec<String>,
    pub is_number: bool,
    /// Why it is never seen to change.
    pub flaw: Option<&'static str>,
}

impl Word {
    pub fn is_called(&self, name: &str) -> bool {
        self.synonym.iter().chain([&self.name]).any(|each| each.eq_ignore_ascii_case(name))
    }

    pub fn pattern(&self, is_sfhrp: bool) -> String {
        if is_sfhrp {
            return applied(&self.name, &self.variables);
        }
        self.variables.iter().fold(format!("({}", self.name), |text, variable| text + " " + variable) + ")"
    }
}

/// With the objects' names, unless any term can be an argument.
pub fn words(simulation: &Simulation) -> (Vec<Word>, Option<Vec<String>>) {
    let vocabulary = simulation.environment.vocabulary();
    let (descriptor, mut words) = (&vocabulary.descriptor, Vec::new());
    let mut objects: Vec<_> = descriptor.objects.iter().map(|object| object.name.clone()).collect();
    let is_sfhrp = simulation.controllers.iter().any(|each| matches!(each, Controller::Reactive(_)));
    for (id, word) in
        (0..).map(WordId).zip(&descriptor.words).filter(|(_, word)| word.kind != WordKind::Action)
    {
        let variable = |parameter: &Parameter| match parameter {
            Parameter::Object(of) => format!("?{}", descriptor.types[of.index()].name),
            Parameter::Integer => "?n".into(),
        };
        let name = if is_sfhrp { &word.name } else { word.pddl_name() };
        let synonym = word.names().find(|&each| each != name).map(Into::into);
        let (name, variables) = (name.into(), word.parameters.iter().map(variable).collect());
        let flaw = vocabulary.is_fixed(id).then_some("never changes in this world");
        add(&mut words, Word { name, synonym, variables, is_number: word.kind != WordKind::Fact, flaw });
    }
    let mut add_domain = |domain: &Domain, own: &[Object]| {
        let facts = (0..).map(PredicateId).zip(&domain.predicates).map(|(id, each)| (Some(id), each));
        for (id, each) in facts.chain(domain.functions.iter().map(|each| (None, each))) {
            let variables = each.parameters.iter().map(|it| it.name.text.clone()).collect();
            let is_derived = id.is_some_and(|id| domain.rules_of(id).next().is_some());
            let flaw = is_derived.then_some("is derived. Stop on a fact that it follows from");
            add(
                &mut words,
                Word {
                    name: each.name.text.clone(),
                    synonym: None,
                    variables,
                    is_number: id.is_none(),
                    flaw,
                },
            );
        }
        // The rest are the world's.
        let own = if descriptor.objects.is_empty() { own } else { &domain.constants };
        objects.extend(own.iter().map(|object| object.name.text.clone()));
    };
    let mut minds = Vec::new();
    for controller in &simulation.controllers {
        if let Controller::Deliberative(it) = controller
            && !minds.contains(&Rc::as_ptr(&it.mind))
        {
            minds.push(Rc::as_ptr(&it.mind));
            add_domain(&it.mind.domain, &it.mind.binding.objects);
        }
    }
    for team in scene(simulation).iter().flat_map(|it| &it.world.troupe.teams) {
        add_domain(&team.model.domain, &team.model.problem.objects);
    }
    problem::<Pddl>(simulation)
        .inspect(|world| add_domain(&world.model.domain, &world.model.problem.objects));
    let Some(world) = problem::<Jshop2>(simulation) else { return (words, Some(objects)) };
    let initial = world.statements().iter().map(|each| (each.word.as_str(), each.arguments.len()));
    for (name, arity) in initial.chain(world.model.problem.state.domain().changed()) {
        let variables = ('a'..='z').take(arity).map(|letter| format!("?{letter}")).collect();
        add(&mut words, Word { name: name.into(), synonym: None, variables, is_number: false, flaw: None });
    }
    (words, None)
}

fn add(words: &mut Vec<Word>, word: Word) {
    if words.iter().all(|each| !each.is_called(&word.name)) {
        words.push(word);
    }
}
