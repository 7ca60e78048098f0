//! The fewest steps in which a lone spy escapes without dying.
//!
//! A* (Hart, Nilsson and Raphael) over errands: walk to a room, and there pick up one thing or disarm its
//! trap. The estimate is the exact cost in the same house without traps, so it is consistent, and the first
//! state with every item is the best. Spent removers make the states exponential in number, so it can give up.

use crate::spy::{SpyContents, SpyHouse, SpyRoomId, SpyThing, SpyTrap};

/// Counts states made and states compared. They take 5 MB at most.
const MOST_WORK: usize = 2_000_000;
const WORK_PER_STATE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    Takes(u32),
    Impossible,
    /// It takes at least this many.
    GaveUp(u32),
}

#[derive(Clone, Copy)]
struct State {
    room: SpyRoomId,
    steps: u32,
    /// A bit for each kind of thing. The items come first.
    carried: u8,
    /// A bit for each of the house's things that is a remover and has been taken.
    taken: u128,
    /// A bit for each room.
    disarmed: u128,
}

fn bit(thing: SpyThing) -> u8 {
    1 << thing as u8
}

struct Search<'a> {
    house: &'a SpyHouse,
    contents: &'a [SpyContents],
    /// The items and the removers, and where they lie.
    things: Vec<(SpyThing, SpyRoomId)>,
    all_items: u8,
    /// By the items carried, and then by room.
    estimates: Vec<Vec<u32>>,
}

pub(super) fn shortest_escape(
    house: &SpyHouse,
    contents: &[SpyContents],
    items: &[SpyThing],
    start: SpyRoomId,
) -> Escape {
    let search = Search::new(house, contents, items);
    let first = State { room: start, steps: 0, carried: 0, taken: 0, disarmed: 0 };
    let least = search.total(&first);
    if least >= SpyHouse::CUT_OFF {
        return Escape::Impossible;
    }
    // By how far their totals exceed the least, and by room and things carried.
    let mut open = vec![vec![first]];
    let mut closed = vec![Vec::new(); contents.len() << 7];
    let (mut excess, mut work) = (0, 0);
    while let Some(bucket) = open.get_mut(excess) {
        let Some(state) = bucket.pop() else {
            excess += 1;
            continue;
        };
        if state.carried & search.all_items == search.all_items {
            return Escape::Takes(least + excess as u32);
        }
        let alike = &mut closed[state.room.index() << 7 | usize::from(state.carried)];
        work += alike.len();
        if work > MOST_WORK {
            return Escape::GaveUp(least + excess as u32);
        }
        if alike.contains(&(state.taken, state.disarmed)) {
            continue;
        }
        alike.push((state.taken, state.disarmed));
        for next in search.errands(state) {
            let place = (search.total(&next) - least) as usize;
            open.resize(open.len().max(place + 1), Vec::new());
            open[place].push(next);
            work += WORK_PER_STATE;
        }
    }
    Escape::Impossible
}

impl<'a> Search<'a> {
    fn new(house: &'a SpyHouse, contents: &'a [SpyContents], items: &[SpyThing]) -> Self {
        let all_items = items.iter().fold(0, |bits, &item| bits | bit(item));
        let useful = SpyTrap::ALL.iter().fold(all_items, |bits, trap| bits | bit(trap.remover()));
        let mut things = Vec::new();
        for room in house.rooms() {
            let inside = contents[room.index()].things.iter().filter(|&&thing| bit(thing) & useful != 0);
            things.extend(inside.map(|&thing| (thing, room)));
        }
        let mut estimates = vec![Vec::new(); usize::from(all_items) + 1];
        for carried in (0..=all_items).rev() {
            let estimate = |from| {
                let missing = things.iter().filter(|&&(thing, _)| bit(thing) & all_items & !carried != 0);
                let by_way_of = |&(item, room): &(SpyThing, SpyRoomId)| {
                    house.distance(from, room) + 1 + estimates[usize::from(carried | bit(item))][room.index()]
                };
                let leaving = (carried == all_items).then(|| house.distance(from, house.exit()) + 1);
                missing.map(by_way_of).min().or(leaving).unwrap_or(SpyHouse::CUT_OFF)
            };
            estimates[usize::from(carried)] = house.rooms().map(estimate).collect();
        }
        Self { house, contents, things, all_items, estimates }
    }

    fn total(&self, state: &State) -> u32 {
        state.steps + self.estimates[usize::from(state.carried & self.all_items)][state.room.index()]
    }

    fn errands(&self, state: State) -> impl Iterator<Item = State> {
        let trap = move |room: SpyRoomId| {
            self.contents[room.index()].trap.filter(|_| state.disarmed >> room.0 & 1 == 0)
        };
        // A remover is worth taking only while a trap of its kind still guards something.
        let guards = self.things.iter().filter_map(|&(_, room)| trap(room));
        let wanted = guards.fold(self.all_items & !state.carried, |bits, trap| bits | bit(trap.remover()));
        self.things.iter().enumerate().filter_map(move |(index, &(thing, room))| {
            let distance = self.house.distance(state.room, room);
            if bit(thing) & wanted == 0 || state.taken >> index & 1 == 1 || distance == SpyHouse::CUT_OFF {
                return None;
            }
            let mut next = State { room, steps: state.steps + distance + 1, ..state };
            match trap(room).map(|trap| bit(trap.remover())) {
                Some(remover) if state.carried & remover != 0 => {
                    next.carried &= !remover;
                    next.disarmed |= 1 << room.0;
                }
                None if state.carried & bit(thing) == 0 => {
                    next.carried |= bit(thing);
                    next.taken |= u128::from(bit(thing) & self.all_items == 0) << index;
                }
                _ => return None,
            }
            Some(next)
        })
    }
}
