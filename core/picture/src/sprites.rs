//! What things look like. A name that says what a thing is gets the matching sprite.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Sprite {
    Ball,
    Block,
    Boat,
    Book,
    Car,
    Chest,
    Claw,
    Crane,
    Crate,
    Dragon,
    Fire,
    Food,
    Gem,
    Gold,
    Key,
    Knight,
    Lens,
    Lift,
    Logs,
    Monster,
    Pawn,
    Person,
    Plane,
    Potion,
    Robot,
    Rock,
    Satellite,
    Shield,
    Slab,
    Smith,
    Sword,
    Torch,
    Tray,
    Truck,
    Wizard,
    // The landmarks of places.
    Airport,
    Bridge,
    Castle,
    Cave,
    City,
    Depot,
    Forest,
    Forge,
    House,
    Lake,
    Mill,
    Mountain,
    Room,
    School,
    Shop,
    Street,
    Tower,
    Village,
}

/// Each sprite with the nouns that ask for it.
type Nouns = [(Sprite, &'static str)];

const PIECES: &Nouns = &[
    (Sprite::Ball, "ball"),
    (Sprite::Boat, "boat ferry raft ship"),
    (Sprite::Book, "book map scroll spell"),
    (Sprite::Car, "cab car taxi"),
    (Sprite::Chest, "chest"),
    (Sprite::Crane, "crane hoist"),
    (Sprite::Crate, "box cargo crate package parcel"),
    (Sprite::Dragon, "dragon"),
    (Sprite::Fire, "fire flame"),
    (Sprite::Food, "apple food fruit meal sandwich"),
    (Sprite::Gem, "crystal diamond gem jewel"),
    (Sprite::Gold, "coin coins gold money treasure"),
    (Sprite::Key, "key"),
    (Sprite::Knight, "guard knight soldier warrior"),
    (Sprite::Lens, "lens"),
    (Sprite::Logs, "firewood logs"),
    (Sprite::Monster, "enemy goblin monster ogre orc troll"),
    (Sprite::Person, "agent character child driver hero npc passenger person player thief"),
    (Sprite::Plane, "aircraft airplane plane"),
    (Sprite::Potion, "bottle elixir potion"),
    (Sprite::Robot, "robot rover"),
    (Sprite::Rock, "ore rock"),
    (Sprite::Satellite, "satellite"),
    (Sprite::Shield, "armor armour shield"),
    (Sprite::Smith, "blacksmith smith"),
    (Sprite::Sword, "blade sword weapon"),
    (Sprite::Torch, "lamp lantern torch"),
    (Sprite::Tray, "cart tray trolley"),
    (Sprite::Truck, "lorry truck van"),
    (Sprite::Wizard, "mage witch wizard"),
];

const PLACES: &Nouns = &[
    (Sprite::Airport, "airfield airport"),
    (Sprite::Bridge, "bridge"),
    (Sprite::Castle, "castle fort palace"),
    (Sprite::Cave, "cave dungeon lair mine"),
    (Sprite::City, "city town"),
    (Sprite::Depot, "depot distributor factory warehouse"),
    (Sprite::Forest, "forest garden park wood woods"),
    (Sprite::Forge, "forge smithy"),
    (Sprite::House, "cottage home house hut inn"),
    (Sprite::Lake, "lake pond river swamp"),
    (Sprite::Mill, "mill windmill"),
    (Sprite::Mountain, "hill mountain"),
    (Sprite::Room, "bedroom hall kitchen office room"),
    (Sprite::School, "library museum school station temple theatre"),
    (Sprite::Shop, "bakery cafe market shop store"),
    (Sprite::Street, "road square street"),
    (Sprite::Tower, "tower"),
    (Sprite::Village, "farm village"),
];

impl Sprite {
    /// Its own name says most, as in `dragon - enemy`. Only the last word counts: a `truck-key` is a key.
    pub fn of_piece(name: &str, kinds: &[String]) -> Option<Self> {
        let mut names = [name].into_iter().chain(kinds.iter().map(String::as_str));
        names.find_map(|name| look_up(PIECES, words(name).next()?))
    }

    /// A name that is a noun says most, as in `street - room`. Otherwise its kind does, as in `city-1 - airport`.
    pub fn of_place(name: &str, kinds: &[String]) -> Option<Self> {
        let names = kinds.iter().map(String::as_str).chain([name]);
        [name].into_iter().chain(names.flat_map(words)).find_map(|word| look_up(PLACES, word))
    }

    /// Of a mover that is no object, by the predicate that places it, such as `at-ferry`.
    pub(crate) fn of_mover(predicate: &str) -> Self {
        words(predicate).find_map(|word| look_up(PIECES, word)).unwrap_or(Self::Robot)
    }
}

/// The runs of letters, the last first.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn look_up(table: &Nouns, word: &str) -> Option<Sprite> {
    let found = table.iter().find(|(_, nouns)| nouns.split(' ').any(|noun| noun.eq_ignore_ascii_case(word)));
    found.map(|&(sprite, _)| sprite)
}
