//! What programs read and write.

use super::program::{Instruction, Program, Template};
use planarium_base::Span;
use planarium_pddl::model::{Condition, Expression};

impl Program {
    pub fn conjunct_in(&self, span: Span) -> Option<&Condition> {
        self.conjuncts.iter().map(|(_, conjunct)| conjunct).find(|conjunct| conjunct.span == span)
    }

    pub fn effects(&self) -> impl Iterator<Item = &Template> {
        self.instructions.iter().filter_map(|instruction| match instruction {
            Instruction::Emit(template) => Some(template),
            _ => None,
        })
    }

    /// Both sides of each comparison, and the operand of each effect.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let sides = self.instructions.iter().filter_map(|instruction| match instruction {
            Instruction::Compare(_, left, right) => Some([left, right]),
            _ => None,
        });
        sides.flatten().chain(self.effects().filter_map(|effect| effect.operand.as_ref()))
    }
}
