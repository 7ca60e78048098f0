//! An SF-HRP condition as an infix expression, with the value of every part.

use planarium_sfhrp::{Agent, ConditionId, NodeId, NodeKind};
use serde::Serialize;
use ts_rs::TS;

/// A condition with more parts than this is cut short.
const MOST_PARTS: usize = 60;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Expression {
    /// A fact, or else `not`, `and` or `or`.
    pub text: String,
    pub holds: bool,
    /// A chain of one operator is one list.
    pub operands: Vec<Expression>,
}

impl Expression {
    pub fn of(condition: ConditionId, agent: &Agent) -> Self {
        Self::part(agent.behaviour()[condition].root, agent, &mut { MOST_PARTS })
    }

    fn part(node: NodeId, agent: &Agent, room: &mut usize) -> Self {
        let behaviour = agent.behaviour();
        let (text, parts): (&str, &[NodeId]) = match behaviour[node].kind {
            NodeKind::True => ("always", &[]),
            NodeKind::Leaf(leaf) => (&behaviour[leaf].name, &[]),
            _ if *room == 0 => ("…", &[]),
            NodeKind::Not(operand) => ("not", &[operand]),
            NodeKind::And(left, right) => ("and", &[left, right]),
            NodeKind::Or(left, right) => ("or", &[left, right]),
        };
        *room = room.saturating_sub(1);
        let mut operands = Vec::new();
        for part in parts.iter().map(|&part| Self::part(part, agent, room)) {
            match part.text == text && part.operands.len() > 1 {
                true => operands.extend(part.operands),
                false => operands.push(part),
            }
        }
        Self { text: text.strip_prefix("COND_").unwrap_or(text).into(), holds: agent.value(node), operands }
    }
}
