//! Deals things and traps into the rooms, so that a lone spy can escape in time from either start.
//!
//! A deal is kept only if a greedy spy solves it without dying. After every few rejections the room
//! furthest from the exit is left empty. At worst everything lies in the exit room, which is never
//! trapped, so dealing always ends.

use planarium_base::Random;

use super::things::take;
use super::{SpyContents, SpyHouse, SpyRoomId, SpySettings, SpyThing};

const TRIES_BEFORE_SHRINKING: u32 = 8;

pub(super) fn deal(house: &SpyHouse, settings: &SpySettings, random: &mut Random) -> Vec<SpyContents> {
    let mut rooms: Vec<_> = house.rooms().filter(|room| !house.starts.contains(room)).collect();
    rooms.sort_by_key(|&room| house.distance(house.exit(), room));
    loop {
        for _ in 0..TRIES_BEFORE_SHRINKING {
            let contents = spread(house, rooms.clone(), settings, random);
            let in_time = |&start: &SpyRoomId| {
                greedy_escape(house, contents.clone(), settings.items(), start)
                    .is_some_and(|steps| steps <= settings.steps)
            };
            if house.starts.iter().all(in_time) {
                return contents;
            }
        }
        rooms.pop();
    }
}

/// Goes round `rooms` in a random order, as one deals cards, so that none is crowded.
fn spread(
    house: &SpyHouse,
    mut rooms: Vec<SpyRoomId>,
    settings: &SpySettings,
    random: &mut Random,
) -> Vec<SpyContents> {
    random.shuffle(&mut rooms);
    let mut contents = vec![SpyContents::default(); house.cells.len()];
    let mut turns = rooms.iter().cycle();

    let rare = if random.chance(settings.rare_chance) { random.pick(settings.items()) } else { None };
    for item in settings.items() {
        let copies = if rare == Some(item) { 1 } else { settings.copies };
        for &room in turns.by_ref().take(copies as usize) {
            let inside = &mut contents[room.index()];
            inside.things.push(*item);
            if room != house.exit() && random.chance(settings.chance_of_trap()) {
                inside.trap = random.pick(settings.usable_traps()).copied();
            }
        }
    }

    let mut traps: Vec<_> = contents.iter().filter_map(|inside| inside.trap).collect();
    traps.extend(settings.starting_traps().repeat(2));
    let percent = (settings.removers_per_trap * 100.0).round() as usize;
    let removers = traps.iter().map(|trap| trap.remover()).cycle().take((traps.len() * percent + 50) / 100);
    let weapons = std::iter::repeat_n(SpyThing::WEAPON, settings.weapon_count() as usize);
    for (thing, room) in removers.chain(weapons).zip(turns) {
        contents[room.index()].things.push(thing);
    }
    contents
}

/// The way to one item.
struct Errand {
    steps: u32,
    item: SpyThing,
    room: SpyRoomId,
    /// Where to fetch a remover first, and which.
    detour: Option<(SpyRoomId, SpyThing)>,
}

/// How many steps it takes to escape by always fetching the nearest missing item.
pub(super) fn greedy_escape(
    house: &SpyHouse,
    mut contents: Vec<SpyContents>,
    items: &[SpyThing],
    start: SpyRoomId,
) -> Option<u32> {
    let (mut at, mut steps, mut missing) = (start, 0, items.to_vec());
    while !missing.is_empty() {
        let errands = house.rooms().filter_map(|room| errand(house, &contents, &missing, at, room));
        let nearest = errands.min_by_key(|errand| errand.steps)?;
        if let Some((store, remover)) = nearest.detour {
            take(&mut contents[store.index()].things, remover);
            contents[nearest.room.index()].trap = None;
        }
        take(&mut missing, nearest.item);
        at = nearest.room;
        steps += nearest.steps;
    }
    Some(steps + house.distance(at, house.exit()) + 1)
}

fn errand(
    house: &SpyHouse,
    contents: &[SpyContents],
    missing: &[SpyThing],
    from: SpyRoomId,
    room: SpyRoomId,
) -> Option<Errand> {
    let inside = &contents[room.index()];
    let item = *inside.things.iter().find(|thing| missing.contains(thing))?;
    let Some(trap) = inside.trap else {
        return Some(Errand { steps: house.distance(from, room) + 1, item, room, detour: None });
    };
    let moves_by = |store: SpyRoomId| house.distance(from, store) + house.distance(store, room);
    let offers_remover = |store: &SpyRoomId| {
        let inside = &contents[store.index()];
        inside.trap.is_none() && inside.things.contains(&trap.remover())
    };
    let store = house.rooms().filter(offers_remover).min_by_key(|&store| moves_by(store))?;
    // Besides moving: pick up the remover, disarm, pick up the item.
    Some(Errand { steps: moves_by(store) + 3, item, room, detour: Some((store, trap.remover())) })
}
