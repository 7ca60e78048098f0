//! An adventure's quests with their names looked up, and the words for its events.

use planarium_pddl::model::quests::{Outcome, Quest};
use planarium_pddl::model::{ActionId, Domain, ObjectId, Problem, Step};

use crate::inspection::capitalised;
use crate::problem::Model;
use crate::problem::pddl::{Pddl, Situation};

pub struct Book {
    /// With every action, the abstract ones too.
    pub model: Pddl,
    pub player: ObjectId,
    /// The first is the main quest.
    pub quests: Vec<Quest>,
    /// By quest: what it may plan with.
    pub actions: Vec<Vec<ActionId>>,
    /// By action: the quest that it stands for.
    pub stands_for: Vec<Option<usize>>,
    /// By action.
    pub phrases: Vec<Option<String>>,
    /// All that the player could ever try.
    pub moves: Vec<Step>,
}

impl Book {
    pub fn player_name(&self) -> &str {
        self.name(self.player)
    }

    fn name(&self, object: ObjectId) -> &str {
        &self.model.problem.objects[object.index()].name.text
    }

    /// In quotes, for a sentence.
    pub fn title(&self, quest: usize) -> String {
        format!("“{}”", capitalised(&self.quests[quest].title))
    }

    pub fn quest_of(&self, step: &Step) -> Option<usize> {
        self.stands_for[step.action.index()]
    }

    /// An event belongs to its first argument.
    pub fn is_players(&self, step: &Step) -> bool {
        step.arguments.first() == Some(&self.player)
    }

    pub fn is_possible(&self, step: &Step, situation: &Situation) -> bool {
        let action = &self.model.domain.actions[step.action.index()];
        let (interpreter, state) = (self.model.interpreter(), &situation.state);
        interpreter.first_false(&action.precondition, &action.scope, &step.arguments, state).is_none()
    }

    pub fn choices<'a>(&'a self, situation: &'a Situation) -> impl Iterator<Item = &'a Step> {
        self.moves.iter().filter(|step| self.is_possible(step, situation))
    }

    /// The first part of a goal that does not hold.
    pub fn lack(&self, Outcome { condition, scope, .. }: &Outcome, situation: &Situation) -> Option<String> {
        let part = self.model.interpreter().first_false(condition, scope, &[], &situation.state)?;
        Some(self.model.printer().condition(part, scope, &[]))
    }

    /// The planning problem of one goal, in a domain that has only these actions, numbered afresh.
    pub fn task(&self, goal: &Outcome, actions: &[ActionId]) -> Pddl {
        let Pddl { domain, problem, .. } = &self.model;
        let actions = actions.iter().map(|action| domain.actions[action.index()].clone()).collect();
        let (scope, goal) = (goal.scope.clone(), goal.condition.clone());
        Pddl::new(
            Domain { actions, ..Domain::clone(domain) },
            Problem { scope, goal, ..Problem::clone(problem) },
        )
    }

    /// An event in the author's words, or else in the domain's.
    pub fn label(&self, step: &Step) -> String {
        let Some(phrase) = &self.phrases[step.action.index()] else {
            let deed = self.model.deed(step).0;
            let own = usize::from(self.is_players(step));
            return [&[deed.name], &deed.arguments[own..]].concat().join(" ");
        };
        let parameters = self.model.domain.actions[step.action.index()].scope.parameters();
        let fill = |word: &str| {
            let slot = variable(word).and_then(|variable| {
                let slot = parameters.iter().position(|it| it.name.text.eq_ignore_ascii_case(variable))?;
                Some(word.replacen(variable, self.name(step.arguments[slot]), 1))
            });
            slot.unwrap_or_else(|| word.into())
        };
        phrase.split(' ').map(fill).collect::<Vec<_>>().join(" ")
    }
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '-' || letter == '_'
}

/// The `?name` that a word of a phrase starts with.
pub fn variable(word: &str) -> Option<&str> {
    let after = word.strip_prefix('?')?.trim_start_matches(is_in_name);
    Some(&word[..word.len() - after.len()]).filter(|name| name.len() > 1)
}
