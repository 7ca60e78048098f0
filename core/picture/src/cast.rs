//! Everything that a picture can show, and what never changes about it.

use serde::Serialize;
use ts_rs::TS;

use crate::Sprite;
use crate::analysis::{Analysis, members};
use crate::map::Map;
use crate::roles::{Figure, Roles};
use crate::traits::Traits;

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
    /// Where only some things may be stacked on others: how many may go on this one.
    pub size: Option<usize>,
}

#[derive(Debug)]
pub struct Cast {
    pub layout: Layout,
    /// The objects, then what the domain has no object for.
    pub things: Vec<Thing>,
    pub(crate) map: Map,
    /// Where no fact is about any object: each word that changes, and the card that stands for it.
    pub(crate) switches: Vec<(usize, usize)>,
}

impl Cast {
    pub(crate) fn new(analysis: &Analysis, roles: &Roles) -> Self {
        let map = Map::infer(analysis, roles);
        let traits = Traits::of(analysis, roles, &map);
        let mut things: Vec<_> = (0..roles.places.len()).map(|object| traits.thing(object)).collect();
        let mut layout = match (roles.journeys.is_empty(), roles.positions.is_empty()) {
            (false, _) => Layout::Map,
            (_, false) => Layout::Bench,
            _ => Layout::Graph,
        };
        if let Some(floors) = map.floors(analysis, &roles.places) {
            floors.into_iter().for_each(|(place, rank)| things[place].cell = Some([0, -rank]));
            layout = Layout::Floors;
        } else if let Some(cells) = map.grid(analysis, roles).or_else(|| map.lattice(analysis)) {
            members(&roles.places).for_each(|place| things[place].role = Role::Value);
            let mut right = cells.iter().map(|(_, cell)| cell[0] + 2).max().unwrap_or(0);
            for (place, cell) in cells {
                (things[place].role, things[place].cell) = (Role::Place, Some(cell));
            }
            // A place that is in use but has no path stands apart, on the right.
            for place in roles.occupied(analysis).filter(|&place| roles.places[place]) {
                if things[place].cell.is_none() {
                    (things[place].role, things[place].cell) = (Role::Place, Some([right, 0]));
                    right += 2;
                }
            }
            layout = Layout::Grid;
        }
        if let Some((word, place)) = map.region {
            analysis
                .initial(word)
                .for_each(|it| things[it.arguments[place]].region = Some(it.arguments[1 - place]));
        }
        roles.sizes(analysis).into_iter().for_each(|(block, size)| things[block].size = Some(size));
        let new = |name, role, sprite, cell| Thing {
            name,
            kinds: Vec::new(),
            role,
            sprite,
            cell,
            region: None,
            size: None,
        };
        for &(figure, word) in &roles.figures {
            let (name, _) = &analysis.sketch.words[word];
            let (role, sprite) = match figure {
                Figure::Mover => (Role::Mover, Sprite::of_mover(name)),
                Figure::Hand => (Role::Piece, Sprite::Claw),
                Figure::Table => (Role::Piece, Sprite::Slab),
            };
            things.push(new(name.clone(), role, Some(sprite), None));
        }
        let name = |object: usize| &analysis.sketch.objects[object].name;
        for (y, &row) in (0..).zip(&roles.axes[1]) {
            for (x, &column) in (0..).zip(&roles.axes[0]) {
                things.push(new(format!("{} {}", name(column), name(row)), Role::Place, None, Some([x, y])));
                layout = Layout::Grid;
            }
        }
        for thing in things.iter_mut().filter(|_| layout == Layout::Floors) {
            let is_plain =
                thing.sprite == Some(Sprite::Crate) && Sprite::of_piece(&thing.name, &thing.kinds).is_none();
            match thing.role {
                Role::Mover => thing.sprite = Some(Sprite::Lift),
                Role::Piece if is_plain => thing.sprite = Some(Sprite::Person),
                _ => {}
            }
        }
        let mut switches = Vec::new();
        if things.iter().all(|thing| thing.role == Role::Value) {
            for word in analysis.words(0).filter(|&word| analysis.changes(word)) {
                switches.push((word, things.len()));
                things.push(new(analysis.sketch.words[word].0.clone(), Role::Card, None, None));
            }
        }
        Self { layout, things, map, switches }
    }
}
