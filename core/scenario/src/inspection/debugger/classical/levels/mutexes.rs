//! What a literal or an action is mutex with, and why.

use planarium_planner::{Deed, Literal, Mutex};
use serde::Serialize;
use ts_rs::TS;

use super::{Extractions, Words};

const MOST_RIVALS: usize = 60;
/// Of the ways to achieve one literal, in a sentence.
const MOST_WAYS: usize = 3;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "MutexRival")]
pub struct Rival {
    pub text: String,
    #[ts(type = r#""inconsistent effects" | "interference" | "competing needs" | "inconsistent support""#)]
    pub reason: &'static str,
    pub why: String,
}

pub fn name(deed: Deed, words: &Words) -> String {
    match deed {
        Deed::Operator(operator) => words.operator(operator),
        Deed::NoOp(literal) => format!("keep {}", words.literal(literal)),
    }
}

impl Extractions {
    pub(super) fn why_apart(&self, level: u32, words: &Words) -> String {
        let goals = self.insight.regress(&[]);
        let mut missing = goals.clone();
        missing.retain(|&goal| self.layers.are_apart(goal, goal, level));
        let mut pairs = goals.iter().flat_map(|&one| goals.iter().map(move |&other| [one, other]));
        match pairs.find(|&[one, other]| self.layers.are_apart(one, other, level)) {
            Some(pair) if missing.is_empty() => {
                format!("At level {level} the goals {} are mutex.", words.list(&pair))
            }
            _ => format!("Level {level} lacks {}, which the goal needs.", words.list(&missing)),
        }
    }

    /// Among these actions, which follow the level.
    pub(super) fn rivals_of_deed(&self, deed: Deed, among: &[Deed], level: u32, words: &Words) -> Vec<Rival> {
        let rival = |&other: &Deed| {
            let (this, text) = (name(deed, words), name(other, words));
            let (reason, why) = match self.layers.mutex(deed, other, level)? {
                Mutex::InconsistentEffects(effect) => {
                    let (adder, deleter) = if effect.is_positive() { (&this, &text) } else { (&text, &this) };
                    let fact = words.literal(effect.with_sign(effect.is_positive()));
                    ("inconsistent effects", format!("{adder} gives {fact}, and {deleter} takes it away."))
                }
                Mutex::Interference(by, need) => {
                    let (by, victim) = if by == deed { (&this, &text) } else { (&text, &this) };
                    ("interference", format!("{by} undoes {}, which {victim} needs.", words.literal(need)))
                }
                Mutex::CompetingNeeds(one, other) => {
                    let needs = words.list(&[one, other]);
                    ("competing needs", format!("They need {needs}, which are mutex at level {level}."))
                }
            };
            Some(Rival { text, reason, why })
        };
        among.iter().filter_map(rival).take(MOST_RIVALS).collect()
    }

    /// Among these literals of the level.
    pub(super) fn rivals_of_literal(
        &self,
        literal: Literal,
        among: &[Literal],
        level: u32,
        words: &Words,
    ) -> Vec<Rival> {
        let ways = |literal: Literal| {
            let ways =
                self.layers.deeds(level - 1).filter(|deed| self.layers.effects(deed).contains(&literal));
            let mut names: Vec<_> = ways.take(MOST_WAYS + 1).map(|deed| name(deed, words)).collect();
            names.iter_mut().skip(MOST_WAYS).for_each(|name| *name = "others".into());
            names.join(" or ")
        };
        let rival = |&other: &Literal| {
            let why = match other == literal.negated() {
                true => "One is the negation of the other.".into(),
                false => format!(
                    "Each way to one, {}, is mutex with each way to the other, {}.",
                    ways(literal),
                    ways(other)
                ),
            };
            Rival { text: words.literal(other), reason: "inconsistent support", why }
        };
        let apart = among.iter().filter(|&&other| self.layers.are_apart(literal, other, level));
        apart.take(MOST_RIVALS).map(rival).collect()
    }
}
