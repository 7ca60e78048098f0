//! Splits an action's precondition, for each of its effects, into parts that share only given parameters.
//!
//! With an effect's parameters given, the atoms fall into groups that have no other parameter in common. Each
//! group is a part. One that does not fall apart is given another parameter, the one that splits it best.
//! Sets of parameters and of atoms are masks.

use crate::fragment::{Pattern, Schema};
use crate::task::Facts;
use planarium_pddl::model::Term;

/// A pattern, and whether it is asserted.
pub(super) type Signed = (Pattern, bool);

#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    /// The atoms that it covers, and the parameters that it is given.
    key: (u64, u32),
    /// The other parameters of those atoms.
    pub chooses: u32,
    /// The conditions that it tests itself, and the earlier parts that test the rest.
    pub conditions: Vec<usize>,
    pub parts: Vec<usize>,
    /// Empty for a part of another.
    pub effects: Vec<usize>,
}

impl Part {
    pub fn given(&self) -> u32 {
        self.key.1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Decomposition {
    /// Those that actions can change.
    pub conditions: Vec<Signed>,
    pub effects: Vec<Signed>,
    pub parts: Vec<Part>,
    /// The parameters of each condition, and then of each static atom.
    atoms: Vec<u32>,
}

impl Decomposition {
    /// `None` if nothing would be shared.
    pub fn new(schema: &Schema, facts: &Facts) -> Option<Self> {
        let signed = |asserted: &[Pattern], denied: &[Pattern]| -> (Vec<Signed>, Vec<Signed>) {
            let all = asserted.iter().map(|each| (each.clone(), true));
            all.chain(denied.iter().map(|each| (each.clone(), false)))
                .partition(|(pattern, _)| facts.can_change(pattern.relation))
        };
        let (conditions, statics) = signed(&schema.required, &schema.forbidden);
        if schema.witnesses > 0 || schema.width > 32 || conditions.len() + statics.len() > 63 {
            return None;
        }
        // A static atom that is denied is like an inequality, and would tie the parts together for little.
        let atoms = conditions.iter().chain(statics.iter().filter(|each| each.1)).map(parameters).collect();
        let effects = signed(&schema.adds, &schema.deletes).0;
        let mut this = Self { conditions, effects, parts: Vec::new(), atoms };
        let all = (1 << this.atoms.len()) - 1;
        for effect in 0..this.effects.len() {
            let given = parameters(&this.effects[effect]);
            let same =
                this.parts.iter().position(|part| part.key == (all, given) && !part.effects.is_empty());
            let part = same.unwrap_or_else(|| this.split(all, given));
            this.parts[part].effects.push(effect);
        }
        this.parts.iter().any(|part| part.effects.is_empty()).then_some(this)
    }

    fn split(&mut self, atoms: u64, given: u32) -> usize {
        let mut bound = given;
        let groups = loop {
            match self.groups(atoms, bound)[..] {
                // Nothing could share such a group, so it stays in this part.
                [(group, parameters)] if bound & !parameters == 0 => {
                    bound |= self.best(group, parameters, bound)
                }
                ref groups => break groups.to_vec(),
            }
        };
        let mut part = Part { key: (atoms, given), ..Part::default() };
        part.chooses = members(atoms).fold(0, |all, atom| all | self.atoms[atom]) & !given;
        part.conditions = self.settled(atoms, bound).collect();
        for (group, parameters) in groups {
            let key = (group, parameters & bound);
            let same = self.parts.iter().position(|part| part.key == key && part.effects.is_empty());
            part.parts.push(same.unwrap_or_else(|| self.split(key.0, key.1)));
        }
        self.parts.push(part);
        self.parts.len() - 1
    }

    /// The conditions that have no parameter left.
    fn settled(&self, atoms: u64, bound: u32) -> impl Iterator<Item = usize> {
        members(atoms).filter(move |&atom| atom < self.conditions.len() && self.atoms[atom] & !bound == 0)
    }

    /// The atoms and parameters of each group that has a condition.
    fn groups(&self, atoms: u64, bound: u32) -> Vec<(u64, u32)> {
        let mut groups = Vec::<(u64, u32)>::new();
        for atom in members(atoms).filter(|&atom| self.atoms[atom] & !bound != 0) {
            let mut joined = (1 << atom, self.atoms[atom]);
            groups.retain(|group| {
                let is_apart = group.1 & self.atoms[atom] & !bound == 0;
                if !is_apart {
                    joined = (joined.0 | group.0, joined.1 | group.1);
                }
                is_apart
            });
            groups.push(joined);
        }
        groups.retain(|group| (group.0.trailing_zeros() as usize) < self.conditions.len());
        groups
    }

    /// The parameter that leaves the smallest groups, and then settles the most conditions.
    fn best(&self, group: u64, parameters: u32, bound: u32) -> u32 {
        let score = |&parameter: &u32| {
            let sizes = self.groups(group, bound | parameter).into_iter().map(|group| group.1.count_ones());
            (sizes.max(), usize::MAX - self.settled(group, bound | parameter).count())
        };
        let free = members((parameters & !bound).into()).map(|index| 1 << index);
        free.min_by_key(score).expect("a group has a parameter left")
    }
}

fn parameters((pattern, _): &Signed) -> u32 {
    let bit = |term: &Term| if let Term::Variable(slot) = term { 1 << slot.index() } else { 0 };
    pattern.terms.iter().map(bit).fold(0, |all, bit| all | bit)
}

#[inline]
pub(crate) fn members(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
