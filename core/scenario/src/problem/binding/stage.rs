//! The pieces of a picture, as verbs move them and tests see them. Errors are clauses that say what is in the way.

use planarium_picture::{Layout, Manner, Path, Picture, Piece, Role, Sprite};

use super::{Test, Verb};

pub struct Stage<'a> {
    pub picture: &'a Picture,
    pub paths: &'a [Path],
    pub pieces: Vec<Piece>,
    /// What is between two places, and so at neither.
    pub travelling: Option<usize>,
}

/// A thing and its new holder. Without one, it leaves the stage.
pub type Shift = (usize, Option<usize>);

impl Stage<'_> {
    pub fn name(&self, thing: usize) -> &str {
        &self.picture.cast.things[thing].name
    }

    fn is_place(&self, thing: usize) -> bool {
        self.picture.cast.things[thing].role == Role::Place
    }

    /// A wrong model may give it several.
    pub fn holders(&self, thing: usize) -> impl Iterator<Item = usize> {
        self.pieces.iter().filter(move |piece| piece.thing == thing).filter_map(|piece| piece.holder)
    }

    /// The thing, and all that it is at, in or on, however deeply.
    fn around(&self, thing: usize) -> Vec<usize> {
        let mut found = vec![thing];
        for next in 0.. {
            let Some(&inner) = found.get(next) else { break };
            let new: Vec<_> = self.holders(inner).filter(|holder| !found.contains(holder)).collect();
            found.extend(new);
        }
        found
    }

    fn places(&self, thing: usize) -> Vec<usize> {
        let mut around = self.around(thing);
        let is_travelling = self.travelling.is_some_and(|it| around.contains(&it));
        around.retain(|&each| self.is_place(each) && !is_travelling);
        around
    }

    /// A bench is all one place.
    fn meet(&self, one: usize, other: usize) -> bool {
        let is_there = |thing| self.pieces.iter().any(|piece| piece.thing == thing);
        (self.picture.cast.layout == Layout::Bench && is_there(one) && is_there(other))
            || self.places(one).iter().any(|place| self.places(other).contains(place))
    }

    fn holds(&self, holder: usize, thing: usize) -> bool {
        self.around(thing)[1..].contains(&holder)
    }

    /// Such as "at street" or "held by mia".
    pub fn position(&self, thing: usize) -> String {
        let mut own = self.pieces.iter().filter(|piece| piece.thing == thing);
        match (
            own.find_map(|piece| Some((piece.manner, piece.holder?))),
            self.picture.cast.things[thing].role,
        ) {
            (Some((Manner::At, holder)), _) => format!("at {}", self.name(holder)),
            (Some((Manner::In, holder)), _) => format!("held by {}", self.name(holder)),
            (Some((Manner::On, holder)), _) => format!("on {}", self.name(holder)),
            (None, Role::Place) => "a place".into(),
            (None, _) => "nowhere".into(),
        }
    }

    /// Such as "mia is at street".
    pub fn whereabouts(&self, thing: usize) -> String {
        format!("{} is {}", self.name(thing), self.position(thing))
    }

    pub fn passes(&self, test: Test, things: &[usize]) -> bool {
        match (test, things) {
            (Test::IsAt, &[thing, other]) => self.meet(thing, other),
            (Test::IsOn, &[thing, holder]) => {
                self.travelling != Some(thing) && self.holders(thing).any(|each| each == holder)
            }
            (Test::Holds, &[holder, thing]) => !self.is_place(holder) && self.holds(holder, thing),
            (Test::IsGone, &[thing]) => !self.is_place(thing) && self.holders(thing).next().is_none(),
            _ => false,
        }
    }

    /// What a verb comes to, in order. A walk has a shift for each path, and none if the walker is there already.
    pub fn shifts(&self, verb: Verb, things: &[usize]) -> Result<Vec<Shift>, String> {
        let (actor, thing) = match *things {
            [actor, thing, ..] => (actor, thing),
            _ => return Ok(Vec::new()),
        };
        let require = |is_so: bool, thing| if is_so { Ok(()) } else { Err(self.whereabouts(thing)) };
        require(!self.is_place(actor), actor)?;
        let holder = match verb {
            Verb::Walks | Verb::Flies => {
                require(self.holders(actor).any(|holder| self.is_place(holder)), actor)?;
                require(!self.places(thing).is_empty(), thing)?;
                let route = self.route(actor, thing, verb == Verb::Flies)?;
                return Ok(route.into_iter().map(|place| (actor, Some(place))).collect());
            }
            Verb::Takes | Verb::Removes => {
                require(!self.is_place(thing), thing)?;
                self.reach(actor, thing)?;
                (verb == Verb::Takes).then_some(actor)
            }
            Verb::Drops => {
                require(self.holds(actor, thing), thing)?;
                let place = self.places(actor).first().copied();
                Some(place.ok_or("there is no place to drop it at, so put it on something")?)
            }
            Verb::Puts => {
                require(self.holds(actor, thing), thing)?;
                self.reach(actor, things[2])?;
                Some(things[2])
            }
            Verb::Waits => return Ok(Vec::new()),
        };
        if holder.is_some_and(|holder| self.around(holder).contains(&thing)) {
            return Err(format!("{} would hold itself", self.name(thing)));
        }
        let load = self.pieces.iter().find(|piece| piece.holder == Some(thing) && piece.manner == Manner::On);
        load.map_or(Ok(vec![(thing, holder)]), |load| Err(self.whereabouts(load.thing)))
    }

    fn reach(&self, actor: usize, thing: usize) -> Result<(), String> {
        if self.meet(actor, thing) {
            return Ok(());
        }
        Err(match self.places(thing).first() {
            _ if self.is_place(thing) => self.whereabouts(actor),
            Some(&far) => {
                format!("{} is at {}, and {}", self.name(thing), self.name(far), self.whereabouts(actor))
            }
            None => self.whereabouts(thing),
        })
    }

    /// The places on a shortest way, by breadth-first search. A path can be walked either way.
    fn route(&self, actor: usize, target: usize, is_straight: bool) -> Result<Vec<usize>, String> {
        let (starts, mut queue) = (self.places(actor), self.places(target));
        if self.meet(actor, target) {
            return Ok(Vec::new());
        } else if is_straight || self.paths.is_empty() {
            return Ok(vec![queue[0]]);
        }
        // It searches from the end, so that each place knows the next.
        let mut onward = vec![None; self.picture.cast.things.len()];
        let (mut around, ends) = (vec![Vec::new(); onward.len()], queue.clone());
        for &Path { from, to, .. } in self.paths {
            around[from].push(to);
            around[to].push(from);
        }
        for next in 0.. {
            let Some(&place) = queue.get(next) else { break };
            if starts.contains(&place) {
                return Ok(std::iter::successors(onward[place], |&each: &usize| onward[each]).collect());
            }
            for &neighbour in &around[place] {
                if onward[neighbour].is_none() && !ends.contains(&neighbour) {
                    onward[neighbour] = Some(place);
                    queue.push(neighbour);
                }
            }
        }
        Err(format!("no path leads from {} to {}", self.name(starts[0]), self.name(ends[0])))
    }

    pub fn shift(&mut self, (thing, holder): Shift) {
        let before = self.pieces.clone();
        self.pieces.retain(|piece| piece.thing != thing);
        if let Some(holder) = holder {
            let manner = match self.picture.cast.things[holder].sprite {
                _ if self.is_place(holder) => Manner::At,
                Some(Sprite::Block | Sprite::Slab) => Manner::On,
                _ => Manner::In,
            };
            let at = self.pieces.partition_point(|piece| piece.thing < thing);
            self.pieces.insert(at, Piece { thing, holder: Some(holder), manner, slot: 0, origin: None });
        }
        self.picture.seat(&mut self.pieces, &before);
    }
}
