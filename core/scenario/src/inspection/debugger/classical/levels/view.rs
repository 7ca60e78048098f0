//! Graphplan at one step: some of its levels, the choices of its extraction, and the picked member's mutexes.

use planarium_planner::{Deed, Literal};
use serde::Serialize;
use ts_rs::TS;

use super::super::code::{Code, Line, code};
use super::mutexes::{Rival, name};
use super::{Extractions, Look, NONE, What, Words};

/// The levels drawn on either side of the one in hand.
const REACH: u32 = 4;
/// In a column, besides goals and choices.
const MOST_MEMBERS: usize = 40;
/// A task of more facts shows only the negations that something needs.
const FEW_FACTS: usize = 6;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchLevels")]
pub struct Levels {
    pub code: Code,
    /// Literals and actions by turns, from literals to literals.
    pub columns: Vec<Column>,
    /// The level in hand, and the last one so far.
    pub level: u32,
    pub last: u32,
    /// The id of the action being tried.
    pub current: Option<u32>,
    /// The extraction's stack, in the order of a plan.
    pub frames: Vec<Frame>,
    pub picked: Option<Picked>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LevelColumn")]
pub struct Column {
    /// Actions have the number of the literals that they give.
    pub level: u32,
    pub is_actions: bool,
    pub members: Vec<Member>,
    pub more: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LevelMember")]
pub struct Member {
    pub id: u32,
    pub text: String,
    /// The members of the column before that an action needs, or that give a literal.
    pub from: Vec<u32>,
    /// The same literal a level before, from which a no-op carries it.
    pub kept_from: Option<u32>,
    /// A goal of its level, or a chosen action.
    pub is_chosen: bool,
    /// Whether its no-op is chosen.
    pub is_kept: bool,
    /// With the picked member.
    pub is_mutex: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LevelFrame")]
pub struct Frame {
    pub level: u32,
    pub goals: String,
    /// Those chosen so far, without the no-ops.
    pub actions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LevelPick")]
pub struct Picked {
    pub id: u32,
    pub text: String,
    pub level: u32,
    pub rivals: Vec<Rival>,
}

/// A level of the extraction: its goals, and the actions chosen for them.
type Choices = (u32, Vec<Literal>, Vec<Deed>);

impl Extractions {
    pub(super) fn view(&self, step: u32, look: &Look, words: &Words) -> Levels {
        let (last, stack) = (self.level(step), self.stack(step));
        let level = look.around.or(stack.first().map(|frame| frame.0)).unwrap_or(last).min(last);
        let first = level.saturating_sub(REACH).min(last.saturating_sub(2 * REACH));
        let (mut columns, mut picked) = (Vec::new(), None);
        let mut earlier = Vec::new();
        for level in first..=last.min(first + 2 * REACH) {
            let top = (level, if level == last { self.insight.regress(&[]) } else { Vec::new() }, Vec::new());
            let (_, goals, chosen) = stack.iter().find(|frame| frame.0 == level).unwrap_or(&top);
            let mut deeds = Vec::new();
            if level > first {
                let all = self.layers.deeds(level - 1).filter(|&deed| match deed {
                    Deed::Operator(_) => true,
                    Deed::NoOp(literal) => earlier.contains(&literal),
                });
                let all: Vec<_> = all.collect();
                let operators = all.iter().copied().filter(|deed| matches!(deed, Deed::Operator(_)));
                let more;
                (deeds, more) = some(operators, chosen);
                let pick = deeds.iter().copied().find(|&deed| look.picked == Some(self.deed_id(deed, level)));
                let member = |&deed: &Deed| {
                    let needs = self.layers.needs(&deed).iter().filter(|need| earlier.contains(need));
                    Member {
                        id: self.deed_id(deed, level),
                        text: name(deed, words),
                        from: needs.map(|&need| self.literal_id(need, level - 1)).collect(),
                        kept_from: None,
                        is_chosen: chosen.contains(&deed),
                        is_kept: false,
                        is_mutex: pick.is_some_and(|pick| self.layers.mutex(pick, deed, level - 1).is_some()),
                    }
                };
                columns.push(Column {
                    level,
                    is_actions: true,
                    members: deeds.iter().map(member).collect(),
                    more,
                });
                if let Some(deed) = pick {
                    let rivals = self.rivals_of_deed(deed, &all, level - 1, words);
                    picked = Some(Picked {
                        id: self.deed_id(deed, level),
                        text: name(deed, words),
                        level,
                        rivals,
                    });
                }
            }
            let all = self.shown_literals(level);
            let (literals, more) = some(all.iter().copied(), goals);
            let pick =
                literals.iter().copied().find(|&each| look.picked == Some(self.literal_id(each, level)));
            let member = |&literal: &Literal| {
                let givers = deeds.iter().filter(|deed| self.layers.effects(deed).contains(&literal));
                Member {
                    id: self.literal_id(literal, level),
                    text: words.literal(literal),
                    from: givers.map(|&deed| self.deed_id(deed, level)).collect(),
                    kept_from: earlier.contains(&literal).then(|| self.literal_id(literal, level - 1)),
                    is_chosen: goals.contains(&literal),
                    is_kept: chosen.contains(&Deed::NoOp(literal)),
                    is_mutex: pick.is_some_and(|pick| self.layers.are_apart(pick, literal, level)),
                }
            };
            columns.push(Column {
                level,
                is_actions: false,
                members: literals.iter().map(member).collect(),
                more,
            });
            if let Some(literal) = pick {
                let (id, rivals) =
                    (self.literal_id(literal, level), self.rivals_of_literal(literal, &all, level, words));
                picked = Some(Picked { id, text: words.literal(literal), level, rivals });
            }
            earlier = literals;
        }
        let current = match (self.entries[step].what, stack.first()) {
            (What::Tries(deed, _), Some(frame)) => Some(self.deed_id(deed, frame.0)),
            _ => None,
        };
        let frames = stack.iter().map(|(level, goals, chosen)| {
            let operators = chosen.iter().filter(|deed| matches!(deed, Deed::Operator(_)));
            Frame {
                level: *level,
                goals: words.list(goals),
                actions: operators.map(|&deed| name(deed, words)).collect(),
            }
        });
        let code = code(&self.insight, self.line(step));
        Levels { code, columns, level, last, current, frames: frames.collect(), picked }
    }

    /// The lowest level first.
    fn stack(&self, mut step: u32) -> Vec<Choices> {
        let (mut stack, mut chosen) = (Vec::new(), Vec::new());
        while step != NONE {
            match self.entries[step].what {
                What::Tries(deed, _) => chosen.insert(0, deed),
                What::Seeks(level, first, end) => {
                    stack.push((level, self.goals(first, end), std::mem::take(&mut chosen)))
                }
                _ => {}
            }
            step = self.entries[step].under;
        }
        stack
    }

    fn shown_literals(&self, level: u32) -> Vec<Literal> {
        let (goals, is_small) = (self.insight.regress(&[]), self.insight.task.fact_count() <= FEW_FACTS);
        let matters = |&each: &Literal| {
            is_small || each.is_positive() || self.layers.is_needed(each) || goals.contains(&each)
        };
        self.layers.literals(level).filter(matters).collect()
    }

    /// A level has an id for each literal, and then for each operator.
    fn literal_id(&self, literal: Literal, level: u32) -> u32 {
        level
            .wrapping_mul(self.literal_ids() + self.insight.task.operator_count() as u32)
            .wrapping_add(literal.0)
    }

    fn literal_ids(&self) -> u32 {
        2 * (self.insight.task.fact_count() as u32 + 1)
    }

    /// A no-op goes by the literal that it gives.
    fn deed_id(&self, deed: Deed, level: u32) -> u32 {
        match deed {
            Deed::Operator(operator) => self.literal_id(Literal(self.literal_ids() + operator.0), level),
            Deed::NoOp(literal) => self.literal_id(literal, level),
        }
    }

    fn line(&self, step: u32) -> Line {
        match self.entries[step].what {
            What::Level(_) | What::LevelledOff(_) => Line::Grow,
            What::Apart => Line::Apart,
            What::Seeks(..) => Line::Seek,
            What::Tries(..) => Line::Choose,
            What::Failed(_) => Line::Fail,
            What::FailedBefore(_) => Line::Drop,
            What::NoNewFailure(_) => Line::NoPlan,
            What::Extracted(_) => Line::Goal,
        }
    }
}

/// The first few and those that are wanted, and how many that leaves out.
fn some<T: PartialEq>(all: impl Iterator<Item = T>, wanted: &[T]) -> (Vec<T>, u32) {
    let (mut shown, mut more) = (Vec::new(), 0);
    for each in all {
        if shown.len() < MOST_MEMBERS || wanted.contains(&each) { shown.push(each) } else { more += 1 }
    }
    (shown, more)
}
