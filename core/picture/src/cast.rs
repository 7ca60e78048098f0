//! Everything that a picture can show, and what never changes about it.

use serde::Serialize;
use ts_rs::TS;

use crate::Sprite;
use crate::analysis::{Analysis, Set, include, members};
use crate::map::Map;
use crate::roles::{Figure, Manner, Position, Roles};
use crate::sketch::of_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PictureLayout")]
pub enum Layout {
    /// Places, and perhaps paths or regions.
    Map,
    Grid,
    Floors,
    /// Stacks, with no places.
    Bench,
    /// Nothing has a position, so objects are cards, and facts label and join them.
    Graph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PictureRole")]
pub enum Role {
    Place,
    Mover,
    /// It can be at, in or on something, or can hold what is.
    Piece,
    /// It has no position, but facts about it change.
    Card,
    /// It appears only as a word: a level, a direction, a region.
    Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PictureThing")]
pub struct Thing {
    pub name: String,
    /// Its types and the fixed facts that act as types, the narrowest first.
    pub kinds: Vec<String>,
    pub role: Role,
    pub sprite: Option<Sprite>,
    /// Where a place lies, if that is known.
    pub cell: Option<[i32; 2]>,
    pub region: Option<usize>,
}

#[derive(Debug)]
pub struct Cast {
    pub layout: Layout,
    /// The objects, then what the domain has no object for.
    pub things: Vec<Thing>,
    pub(crate) map: Map,
}

impl Cast {
    pub(crate) fn new(analysis: &Analysis, roles: &Roles) -> Self {
        let map = Map::infer(analysis, roles);
        let mut things = objects(analysis, roles, &map);
        let mut layout = match (roles.journeys.is_empty(), roles.positions.is_empty()) {
            (false, _) => Layout::Map,
            (_, false) => Layout::Bench,
            _ => Layout::Graph,
        };
        if let Some(floors) = map.floors(analysis, &roles.places) {
            floors.into_iter().for_each(|(place, rank)| things[place].cell = Some([0, -rank]));
            layout = Layout::Floors;
        } else if let Some(cells) = map.grid(analysis, roles) {
            members(&roles.places).for_each(|place| things[place].role = Role::Value);
            for (place, cell) in cells {
                (things[place].role, things[place].cell) = (Role::Place, Some(cell));
            }
            layout = Layout::Grid;
        }
        if let Some((word, place)) = map.region {
            analysis
                .initial(word)
                .for_each(|it| things[it.arguments[place]].region = Some(it.arguments[1 - place]));
        }
        let new =
            |name, role, sprite, cell| Thing { name, kinds: Vec::new(), role, sprite, cell, region: None };
        for &(figure, word) in &roles.figures {
            let (role, sprite) = match figure {
                Figure::Mover => (Role::Mover, Sprite::Robot),
                Figure::Hand => (Role::Piece, Sprite::Claw),
                Figure::Table => (Role::Piece, Sprite::Slab),
            };
            things.push(new(analysis.sketch.words[word].0.clone(), role, Some(sprite), None));
        }
        let name = |object: usize| &analysis.sketch.objects[object].name;
        for (y, &row) in (0..).zip(&roles.axes[1]) {
            for (x, &column) in (0..).zip(&roles.axes[0]) {
                things.push(new(format!("{} {}", name(column), name(row)), Role::Place, None, Some([x, y])));
                layout = Layout::Grid;
            }
        }
        for mover in things.iter_mut().filter(|it| it.role == Role::Mover && layout == Layout::Floors) {
            mover.sprite = Some(Sprite::Lift);
        }
        Self { layout, things, map }
    }
}

fn objects(analysis: &Analysis, roles: &Roles, map: &Map) -> Vec<Thing> {
    let set = |manner, pick: fn(&Position) -> _| {
        roles.objects(analysis, |it| (it.manner == manner).then(|| pick(it)))
    };
    let [placed, carried, stacked] =
        [Manner::At, Manner::In, Manner::On].map(|manner| set(manner, |it| it.subject));
    let [holders, bases] = [Manner::In, Manner::On].map(|manner| set(manner, |it| it.holder));
    let unloads = roles.objects(analysis, |it| analysis.comes_and_goes(it.word).then_some(it.holder));
    let Travellers { moving, driving, bound } = Travellers::of(analysis, roles, map);
    let cards = cards(analysis, roles);
    let is_type = |&word: &usize| !analysis.changes(word);
    let thing = |(index, object): (usize, &crate::Object)| {
        let mut guards: Vec<_> =
            analysis.words(1).filter(is_type).filter(|&it| analysis.columns[it][0][index]).collect();
        guards.sort_by_key(|&word| analysis.initial(word).count());
        let guards = guards.into_iter().map(|word| analysis.sketch.words[word].0.clone());
        let kinds: Vec<_> = object.kinds.iter().cloned().chain(guards).collect();
        let named =
            |usual| kinds.iter().chain([&object.name]).find_map(|it| Sprite::named(it)).or(Some(usual));
        let is_vehicle = holders[index] && unloads[index];
        let (role, sprite) = match () {
            _ if roles.places[index] => (Role::Place, None),
            _ if stacked[index] => (Role::Piece, Some(Sprite::Block)),
            _ if bases[index] => (Role::Piece, Some(Sprite::Slab)),
            _ if driving[index] && !roles.axes[0].is_empty() => (Role::Piece, named(Sprite::Block)),
            _ if driving[index] && !is_vehicle => (Role::Mover, named(Sprite::Person)),
            _ if driving[index] && map.region.is_some() && !bound[index] => {
                (Role::Mover, named(Sprite::Plane))
            }
            _ if driving[index] => (Role::Mover, named(Sprite::Truck)),
            _ if holders[index] && placed[index] => (Role::Piece, named(Sprite::Crane)),
            _ if holders[index] => (Role::Piece, Some(Sprite::Claw)),
            _ if moving[index] || carried[index] => (Role::Piece, named(Sprite::Crate)),
            _ if placed[index] => (Role::Piece, named(Sprite::Pawn)),
            _ if cards[index] => (Role::Card, named(Sprite::Pawn)),
            _ => (Role::Value, None),
        };
        Thing { name: object.name.clone(), kinds, role, sprite, cell: None, region: None }
    };
    analysis.sketch.objects.iter().enumerate().map(thing).collect()
}

struct Travellers {
    moving: Set,
    /// Those that move by themselves, and are not just pushed.
    driving: Set,
    /// Those that a region confines.
    bound: Set,
}

impl Travellers {
    fn of(analysis: &Analysis, roles: &Roles, map: &Map) -> Self {
        let mut all =
            Self { moving: analysis.nothing(), driving: analysis.nothing(), bound: analysis.nothing() };
        for (journey, subject) in roles.journeys.iter().filter_map(|it| Some((it, it.subject?))) {
            for action in journey.shifts.iter().map(|shift| &analysis.sketch.actions[shift.action]) {
                let is_journey = |word| roles.journeys.iter().any(|it| it.word == word);
                let is_alone = action.adds.iter().filter(|atom| is_journey(atom.word)).count() == 1;
                let is_bound =
                    map.region.is_some_and(|(word, _)| of_word(&action.needs, word).next().is_some());
                for atom in of_word(&action.adds, journey.word) {
                    let sets =
                        [(&mut all.moving, true), (&mut all.driving, is_alone), (&mut all.bound, is_bound)];
                    for (set, _) in sets.into_iter().filter(|(_, applies)| *applies) {
                        include(set, &action.ranges[atom.arguments[subject]]);
                    }
                }
            }
        }
        all
    }
}

/// What changing facts are about: their first argument, unless the picture has another of them already.
fn cards(analysis: &Analysis, roles: &Roles) -> Set {
    let (mut cards, mut shown) =
        (analysis.nothing(), roles.objects(analysis, |position| Some(position.subject)));
    include(&mut shown, &roles.places);
    for (word, columns) in analysis
        .columns
        .iter()
        .enumerate()
        .filter(|(word, _)| analysis.changes(*word) && !roles.is_vacancy(*word))
    {
        let is_level =
            columns.len() == 1 && analysis.initial(word).count() == 1 && !roles.journeys.is_empty();
        let has_subject = columns.iter().any(|column| members(column).any(|object| shown[object]));
        if let Some(first) = columns.first().filter(|_| !has_subject && !is_level) {
            include(&mut cards, first);
        }
    }
    cards
}
