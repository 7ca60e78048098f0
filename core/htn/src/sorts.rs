//! The objects that an unbound variable may still take: those of a type, or of several at once.

use planarium_base::Meter;
use planarium_pddl::model::{Domain, Object, ObjectId, TypeId};
use std::sync::Arc;

/// The objects of each type, in the order of their declaration.
#[derive(Debug)]
pub struct Types(Vec<Vec<ObjectId>>);

impl Types {
    pub fn new(domain: &Domain, objects: &[Object]) -> Self {
        let mut members = vec![Vec::new(); domain.types.len()];
        for (index, object) in objects.iter().enumerate() {
            let id = ObjectId::new(index);
            let mut open = [&object.types[..], &[TypeId::OBJECT]].concat();
            while let Some(of) = open.pop() {
                if members[of.index()].last() != Some(&id) {
                    members[of.index()].push(id);
                    open.extend(&domain.types[of.index()].parents);
                }
            }
        }
        Self(members)
    }
}

/// A type, or past the last type, an intersection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort(pub u32);

impl From<TypeId> for Sort {
    fn from(of: TypeId) -> Self {
        Self(of.0)
    }
}

/// Intersections are made when a search first needs them, since nearly all are never needed.
#[derive(Clone, Debug)]
pub struct Sorts {
    types: Arc<Types>,
    intersections: Vec<Vec<ObjectId>>,
    known: Vec<([Sort; 2], Sort)>,
    /// Objects looked at and not yet charged for.
    work: u64,
}

impl Sorts {
    pub fn new(types: Arc<Types>) -> Self {
        Self { types, intersections: Vec::new(), known: Vec::new(), work: 0 }
    }

    pub fn members(&self, sort: Sort) -> &[ObjectId] {
        let (types, index) = (&self.types.0, sort.0 as usize);
        types.get(index).unwrap_or_else(|| &self.intersections[index - types.len()])
    }

    pub fn contains(&self, sort: Sort, object: ObjectId) -> bool {
        self.members(sort).binary_search(&object).is_ok()
    }

    /// `None` if no object is of both.
    pub fn intersect(&mut self, left: Sort, right: Sort) -> Option<Sort> {
        let both = if left == right {
            left
        } else if let Some(&(_, both)) = self.known.iter().find(|(pair, _)| *pair == [left, right]) {
            both
        } else {
            self.add_intersection(left, right)
        };
        (!self.members(both).is_empty()).then_some(both)
    }

    fn add_intersection(&mut self, left: Sort, right: Sort) -> Sort {
        let mut members = self.members(left).to_vec();
        self.work += members.len() as u64;
        members.retain(|&object| self.contains(right, object));
        let same = [left, right].into_iter().find(|&sort| self.members(sort).len() == members.len());
        let both = same.unwrap_or_else(|| {
            self.intersections.push(members);
            Sort((self.types.0.len() + self.intersections.len() - 1) as u32)
        });
        self.known.push(([left, right], both));
        both
    }

    /// A sort of just these objects, which are in order.
    pub fn of_objects(&mut self, members: Vec<ObjectId>) -> Sort {
        self.intersections.push(members);
        Sort((self.types.0.len() + self.intersections.len() - 1) as u32)
    }

    pub fn settle(&mut self, meter: &mut Meter) {
        meter.charge(std::mem::take(&mut self.work));
    }
}
