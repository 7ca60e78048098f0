//! Rules 15 to 18: gathering objects and putting them away.

use crate::game::{OBJECTS, Yard};

/// The objects that a plan is after.
#[derive(Default)]
pub struct Errand {
    /// Lists before this one have proved impossible.
    list: usize,
    /// One for each entry of the list. Empty until a list is chosen.
    pub objects: Vec<usize>,
    /// How many entries are dealt with.
    done: usize,
}

pub enum Next {
    Get(usize),
    Ready,
    NoList,
}

/// The object for the entry after those that `earlier` meet. No object meets two class entries.
fn object_for(list: &str, earlier: &[usize], yard: &Yard) -> Option<usize> {
    let entry = list.split(' ').nth(earlier.len())?;
    let fits = |&object: &usize| match entry {
        "toy" => object < 2 && !earlier.contains(&object) && !list.contains(OBJECTS[object]),
        name => name == OBJECTS[object],
    };
    let fitting = || (0..OBJECTS.len()).filter(fits);
    fitting().find(|&object| yard.held[object]).or(fitting().find(|&object| !yard.gone[object]))
}

pub fn objects_for(list: &str, yard: &Yard) -> Option<Vec<usize>> {
    let mut objects = Vec::new();
    for _ in list.split(' ') {
        objects.push(object_for(list, &objects, yard)?);
    }
    Some(objects)
}

impl Errand {
    fn choose(lists: &[&str], first: usize, yard: &Yard) -> Self {
        let possible = |list| Some(Self { list, objects: objects_for(lists[list], yard)?, done: 0 });
        (first..lists.len()).find_map(possible).unwrap_or(Self { list: lists.len(), ..Self::default() })
    }

    pub fn lacks_something(&self, yard: &Yard) -> bool {
        self.objects.iter().any(|&object| !yard.held[object])
    }

    pub fn next(&mut self, lists: &[&str], yard: &Yard) -> Next {
        if self.objects.is_empty() {
            *self = Self::choose(lists, self.list, yard);
        }
        while let Some(list) = lists.get(self.list) {
            match object_for(list, &self.objects[..self.done], yard) {
                Some(object) => {
                    self.objects[self.done] = object;
                    if !yard.held[object] {
                        return Next::Get(object);
                    }
                    self.done += 1;
                }
                None if self.done == self.objects.len() && !self.lacks_something(yard) => return Next::Ready,
                None => *self = Self::choose(lists, self.list + 1, yard),
            }
        }
        if lists.is_empty() { Next::Ready } else { Next::NoList }
    }

    pub fn gathering_ended(&mut self, is_done: bool, lists: &[&str], yard: &Yard) {
        match is_done {
            true => self.done += 1,
            false => *self = Self::choose(lists, self.list + 1, yard),
        }
    }
}

/// Gathered objects, oldest first, each with its plan unless that has left it behind.
#[derive(Default)]
pub struct Gathered(Vec<(usize, Option<usize>)>);

impl Gathered {
    pub fn add(&mut self, object: usize, top: usize) {
        let owner = self.0.iter().find_map(|&(each, owner)| owner.filter(|_| each == object));
        self.remove(object);
        self.0.push((object, Some(owner.unwrap_or(top))));
    }

    pub fn remove(&mut self, object: usize) {
        self.0.retain(|&(each, _)| each != object);
    }

    pub fn to_put_away(&self, top: usize, needed: &[usize], yard: &Yard) -> Option<usize> {
        let own = self.0.iter().filter(|(_, owner)| [None, Some(top)].contains(owner));
        own.map(|&(object, _)| object).rfind(|object| yard.held[*object] && !needed.contains(object))
    }

    pub fn plan_finished(&mut self, top: usize, keeps: bool, yard: &Yard) {
        self.0.retain(|&(_, owner)| !(keeps && owner == Some(top)));
        self.0.iter_mut().filter(|(_, owner)| *owner == Some(top)).for_each(|(_, owner)| *owner = None);
        self.0.retain(|&(object, owner)| owner.is_some() || yard.held[object]);
    }
}
