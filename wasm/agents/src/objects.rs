use planarium_base::descriptor::{ObjectId, TypeId};
use planarium_sfhrp::Objects;

/// Where an object is for one agent, as the game last said.
#[derive(Clone, Copy)]
pub(crate) struct Whereabouts {
    pub is_held: bool,
    /// Not finite if the object is out of reach.
    pub distance: f32,
}

impl Whereabouts {
    pub const UNKNOWN: Self = Self { is_held: false, distance: f32::INFINITY };
}

/// Both are indexed by object.
pub(crate) struct Surroundings<'a> {
    pub whereabouts: &'a [Whereabouts],
    pub classes: &'a [TypeId],
}

impl Objects for Surroundings<'_> {
    fn holds(&self, object: ObjectId) -> bool {
        self.whereabouts.get(object.index()).is_some_and(|it| it.is_held)
    }

    fn can_get(&self, object: ObjectId) -> bool {
        self.whereabouts.get(object.index()).is_some_and(|it| it.distance.is_finite())
    }

    fn best_of(&self, class: TypeId) -> Option<ObjectId> {
        self.best_of_rest(class, &|_| false)
    }

    fn best_of_rest(&self, class: TypeId, is_taken: &dyn Fn(ObjectId) -> bool) -> Option<ObjectId> {
        let objects = (0..self.classes.len()).map(ObjectId::new);
        let fitting = objects.filter(|&object| self.classes[object.index()] == class && !is_taken(object));
        let distance = |object: &ObjectId| self.whereabouts[object.index()].distance;
        let nearest = fitting.clone().filter(|&object| self.can_get(object));
        (fitting.clone().find(|&object| self.holds(object)))
            .or_else(|| nearest.min_by(|a, b| distance(a).total_cmp(&distance(b))))
    }
}
