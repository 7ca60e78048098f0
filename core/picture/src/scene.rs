//! One state as a picture: where each piece is, and the facts that are left over.

use serde::Serialize;
use ts_rs::TS;

use crate::analysis::members;
use crate::cast::{Layout, Role};
use crate::roles::Manner;
use crate::{Atom, Picture, Sprite};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "PictureScene")]
pub struct Scene {
    /// A thing that is in two places has two, and one that is used up or not yet made has none.
    pub pieces: Vec<Piece>,
    pub paths: Vec<Path>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PicturePiece")]
pub struct Piece {
    pub thing: usize,
    /// None if it is nowhere.
    pub holder: Option<usize>,
    pub manner: Manner,
    /// Its seat among those that its holder has, which it keeps for as long as it stays.
    pub slot: usize,
    /// The holder that it had before this one. A mover stands with its back to that.
    pub origin: Option<usize>,
}

/// Between two places, or in a graph between two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PicturePath")]
pub struct Path {
    pub from: usize,
    pub to: usize,
    pub word: usize,
    /// No action changes it.
    pub is_fixed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PictureTag")]
pub struct Tag {
    /// None if it is about nothing that is drawn.
    pub thing: Option<usize>,
    pub text: String,
    /// Of a number.
    pub value: Option<String>,
}

impl Picture {
    /// A number comes with its value in words. Pieces that have not moved keep their slots from `before`.
    pub fn scene<'a>(
        &self,
        state: impl Iterator<Item = (&'a Atom, Option<&'a str>)>,
        before: &Scene,
    ) -> Scene {
        let mut scene = Scene { paths: self.cast.map.legs.clone(), ..Scene::default() };
        let mut found = vec![Vec::new(); self.cast.things.len()];
        self.roles.parts.iter().for_each(|&(part, owner)| found[part] = vec![(owner, Manner::In)]);
        let (mut riders, mut is_tagged) = (Vec::new(), vec![None; self.sketch().words.len()]);
        for (fact, value) in state {
            if let Some(rider) = self.roles.ride.as_ref().and_then(|ride| ride.placing(fact, &self.analysis))
            {
                riders.push(rider);
            } else if let Some((thing, holder, manner)) = self.placing(fact) {
                found[thing].push((holder, manner));
            } else if let Some(path) = self.path(fact).filter(|_| value.is_none()) {
                scene.paths.push(path);
                if self.sketch().mutual.contains(&fact.word) {
                    scene.paths.push(Path { from: path.to, to: path.from, ..path });
                }
            } else if *is_tagged[fact.word].get_or_insert_with(|| self.is_worth_a_tag(fact.word))
                && (self.analysis.changes(fact.word) || self.roles.places[fact.arguments[0]])
                && !self.roles.is_regional(fact.word, &fact.arguments)
            {
                scene.tags.push(self.tag(fact, value));
            }
        }
        riders.into_iter().for_each(|(rider, holder, manner)| found[rider] = vec![(holder, manner)]);
        let is_circular = circles(&found);
        scene.pieces = (0..found.len()).flat_map(|thing| self.pieces(thing, &found, &is_circular)).collect();
        self.seat(&mut scene.pieces, &before.pieces);
        scene
    }

    /// `found` has each thing's holders.
    fn pieces(&self, thing: usize, found: &[Vec<(usize, Manner)>], is_circular: &[bool]) -> Vec<Piece> {
        let piece = |holder, manner| Piece { thing, holder, manner, slot: 0, origin: None };
        let mut pieces = Vec::new();
        for &(holder, manner) in &found[thing] {
            // A crate on a pallet is at the pallet's place too, which needs no second crate.
            let is_implied = found[thing].iter().any(|&(it, _)| it != holder && is_within(it, holder, found));
            let is_only = found[thing].len() == 1;
            let is_circle = if is_only { is_circular[thing] } else { is_within(holder, thing, found) };
            if !is_implied && !is_circle {
                pieces.push(piece(Some(holder), manner));
            }
        }
        let is_missed = match self.cast.things[thing].role {
            Role::Mover => true,
            Role::Piece => self.roles.fleeting.get(thing) != Some(&true),
            Role::Place | Role::Card | Role::Value => false,
        };
        if pieces.is_empty() && is_missed {
            pieces.push(piece(None, Manner::At));
        }
        pieces
    }

    /// As much of a scene as the goal asks for.
    pub fn goal(&self) -> Scene {
        let mut goal = self.scene(self.sketch().goal.iter().map(|fact| (fact, None)), &Scene::default());
        goal.pieces
            .retain(|piece| piece.holder.is_some() && self.roles.parts.iter().all(|it| it.0 != piece.thing));
        goal.paths.drain(..self.cast.map.legs.len());
        goal
    }

    /// The paths that an action may open, so that the map can leave room for them.
    pub fn openings(&self) -> Vec<Path> {
        let is_place = |end: usize| self.cast.things[end].role == Role::Place;
        let paths = self.cast.map.openings(&self.analysis).into_iter();
        paths.filter(|path| path.from != path.to && is_place(path.from) && is_place(path.to)).collect()
    }

    /// The thing, its holder and the manner, if that is what a fact says.
    pub(crate) fn placing(&self, fact: &Atom) -> Option<(usize, usize, Manner)> {
        let position = self.roles.position(fact.word)?;
        let (thing, holder) =
            (self.roles.thing(position.subject, fact)?, self.roles.thing(position.holder, fact)?);
        let role = |thing: usize| self.cast.things[thing].role;
        let is_drawn = matches!(role(thing), Role::Mover | Role::Piece) && role(holder) != Role::Value;
        is_drawn.then_some((thing, holder, position.manner))
    }

    fn path(&self, fact: &Atom) -> Option<Path> {
        let (ends, role) = match self.cast.map.way(fact.word) {
            Some(way) => ([way.from, way.to], Role::Place),
            None if self.cast.layout == Layout::Graph && fact.arguments.len() == 2 => ([0, 1], Role::Card),
            None => return None,
        };
        let [from, to] = ends.map(|at| fact.arguments[at]);
        let is_joined = from != to && [from, to].iter().all(|&end| self.cast.things[end].role == role);
        is_joined.then_some(Path { from, to, word: fact.word, is_fixed: !self.analysis.changes(fact.word) })
    }

    /// Of what never changes, only what sets a few places apart is: an airport, or a target.
    fn is_worth_a_tag(&self, word: usize) -> bool {
        if self.analysis.changes(word) {
            return !self.roles.is_vacancy(word);
        }
        let [column] = &self.analysis.columns[word][..] else { return false };
        let places = || members(&self.roles.places);
        // A landmark says as much as the word that chose it.
        let is_shown = Sprite::of_place(&self.sketch().words[word].0, &[]).is_some();
        !is_shown && 2 * places().filter(|&place| column[place]).count() <= places().count()
    }

    fn tag(&self, Atom { word, arguments }: &Atom, value: Option<&str>) -> Tag {
        if let Some(&(_, card)) = self.cast.switches.iter().find(|(own, _)| own == word) {
            let text = if value.is_some() { "is" } else { "true" };
            return Tag { thing: Some(card), text: text.into(), value: value.map(Into::into) };
        }
        let role = |at: &usize| self.cast.things[arguments[*at]].role;
        let about = (0..arguments.len()).find(|at| role(at) != Role::Value);
        let others = (0..arguments.len()).filter(|&at| Some(at) != about);
        let words = others.map(|at| &*self.cast.things[arguments[at]].name);
        let text = words.fold(self.sketch().words[*word].0.clone(), |text, next| text + " " + next);
        Tag { thing: about.map(|at| arguments[at]), text, value: value.map(Into::into) }
    }

    /// Gives each piece a slot: the one it had, if it has stayed. Movers have a row of their own, so their
    /// slots are counted apart.
    pub fn seat(&self, pieces: &mut [Piece], before: &[Piece]) {
        let row = |piece: &Piece| match piece.holder {
            Some(holder) => {
                let is_parked =
                    self.cast.things[piece.thing].role == Role::Mover && piece.manner == Manner::At;
                2 * holder + 1 + usize::from(is_parked)
            }
            None => 0,
        };
        let mut rows = vec![Row::default(); 2 * self.cast.things.len() + 2];
        let mut newcomers = Vec::new();
        for piece in pieces {
            let own = before[before.partition_point(|old| old.thing < piece.thing)..].iter();
            let mut own = own.take_while(|old| old.thing == piece.thing).peekable();
            piece.origin = own.peek().and_then(|old| old.holder);
            match own.find(|old| old.holder == piece.holder) {
                Some(old) if rows[row(old)].take(old.slot) => {
                    (piece.slot, piece.origin) = (old.slot, old.origin)
                }
                _ => newcomers.push(piece),
            }
        }
        for piece in newcomers {
            piece.slot = rows[row(piece)].take_first();
        }
    }
}

/// The slots of one holder.
#[derive(Clone, Default)]
struct Row {
    is_taken: Vec<bool>,
    /// None before this one is free.
    first: usize,
}

impl Row {
    /// Whether it was free.
    fn take(&mut self, slot: usize) -> bool {
        self.is_taken.resize(self.is_taken.len().max(slot + 1), false);
        !std::mem::replace(&mut self.is_taken[slot], true)
    }

    fn take_first(&mut self) -> usize {
        while !self.take(self.first) {
            self.first += 1;
        }
        self.first
    }
}

fn holder(thing: usize, found: &[Vec<(usize, Manner)>]) -> Option<usize> {
    found[thing].iter().max_by_key(|(_, manner)| manner).map(|&(holder, _)| holder)
}

/// By thing, whether it lies in itself. No walk goes where an earlier one has been.
fn circles(found: &[Vec<(usize, Manner)>]) -> Vec<bool> {
    let (mut is_circular, mut walk_of) = (vec![false; found.len()], vec![None; found.len()]);
    for walk in 0..found.len() {
        let mut next = Some(walk);
        while let Some(thing) =
            next.filter(|&it| walk_of[it].is_none_or(|own| own == walk && !is_circular[it]))
        {
            is_circular[thing] = walk_of[thing].replace(walk).is_some();
            next = holder(thing, found);
        }
    }
    is_circular
}

/// Whether `inner` is `outer`, or lies in it however deeply. A wrong model may have circles.
fn is_within(inner: usize, outer: usize, found: &[Vec<(usize, Manner)>]) -> bool {
    std::iter::successors(Some(inner), |&thing| holder(thing, found))
        .take(found.len())
        .any(|each| each == outer)
}
