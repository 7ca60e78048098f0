//! Words that point instead of naming a room: "here", "an item that I need", "the nearest". SF-HRP has no
//! variables and cannot do without them, but any mind may use them.
//!
//! Invariant: a fact looks at the present only. An action is one action of the game, and a step towards
//! something is chosen by `distance` alone.

use planarium_base::descriptor::TypeId;
use planarium_worlds::AgentId;
use planarium_worlds::spy::{SpyAction, SpyAgent, SpyContents, SpyRoomId as Room, SpyWorld};

use super::{Words, is_bait, item_for, needs, rival, thing_of, trap_of};

pub fn add_facts(words: &mut Words, thing: TypeId, trap: TypeId) {
    words.fact("in-play", [], "a round is being played", |world, _, []| world.in_play());
    words.fact("packed", [], "the spy has every item", |world, me, []| is_packed(world, world.spy(me)));
    words.fact("rival-packed", [], "the rival has every item", |world, me, []| {
        is_packed(world, rival(world, me))
    });
    words.fact("exit-here", [], "the exit is here", |world, me, []| {
        world.spy(me).room == world.house().exit()
    });
    words.fact("rival-here", [], "the rival is here", |world, me, []| {
        world.spy(me).room == rival(world, me).room
    });
    words.fact("trap-here", [], "the spy's room has a trap", |world, me, []| here(world, me).trap.is_some());
    words.fact("can-disarm", [], "the spy has the remover for a trap here", |world, me, []| {
        here(world, me).trap.is_some_and(|trap| world.spy(me).carried.contains(&trap.remover()))
    });
    words.fact("item-here", [], "a needed item is here", |world, me, []| {
        item_for(world, world.spy(me), world.spy(me).room).is_some()
    });
    words.fact("bait-here", [], "an item is here for the rival, and none for the spy", |world, me, []| {
        is_bait(world, me, world.spy(me).room)
    });
    words.fact("safe-here", [thing], "the thing is here, with no trap", |world, me, [what]| {
        offers(world, what)(world.spy(me).room)
    });
    words.fact("safe-somewhere", [thing], "the thing is in a room with no trap", |world, _, [what]| {
        world.house().rooms().any(offers(world, what))
    });
    words.fact("item-safe", [], "a needed item is in a room with no trap", |world, me, []| {
        world.house().rooms().any(has_item(world, me, None))
    });
    words.fact("item-under", [trap], "a needed item is in a room with the trap", |world, me, [kind]| {
        world.house().rooms().any(has_item(world, me, Some(kind)))
    });
}

pub fn add_actions(words: &mut Words, thing: TypeId, trap: TypeId) {
    let help = "picks up a needed item; deadly in a trapped room";
    words.aimed_action(("take-item", "take an item"), [], help, |world, me, []| {
        item_for(world, world.spy(me), world.spy(me).room).map(SpyAction::PickUp)
    });
    let help = "one move towards the nearest room with the thing and no trap";
    words.aimed_action(("towards", "head for the {0}"), [thing], help, |world, me, [what]| {
        towards(world, me, offers(world, what))
    });
    let help = "one move towards the nearest room with a needed item and no trap";
    words.aimed_action(("towards-item", "head for an item"), [], help, |world, me, []| {
        towards(world, me, has_item(world, me, None))
    });
    let help = "one move towards the nearest room with a needed item and this trap";
    words.aimed_action(("towards-trap", "head for a {0}"), [trap], help, |world, me, [kind]| {
        towards(world, me, has_item(world, me, Some(kind)))
    });
    let help = "one move towards the exit";
    words.aimed_action(("towards-exit", "head for the exit"), [], help, |world, me, []| {
        towards(world, me, |room| room == world.house().exit())
    });
    let help = "one move towards the rival";
    words.aimed_action(("towards-rival", "chase the rival"), [], help, |world, me, []| {
        towards(world, me, |room| room == rival(world, me).room)
    });
}

fn here(world: &SpyWorld, me: AgentId) -> &SpyContents {
    world.contents(world.spy(me).room)
}

fn is_packed(world: &SpyWorld, spy: &SpyAgent) -> bool {
    !world.items().iter().any(|&item| needs(world, spy, item))
}

/// Whether a room has the thing and no trap.
fn offers(world: &SpyWorld, thing: u32) -> impl Fn(Room) -> bool {
    move |room| world.contents(room).trap.is_none() && world.contents(room).things.contains(&thing_of(thing))
}

/// Whether a room has an item that the spy needs, and this trap or none.
fn has_item(world: &SpyWorld, me: AgentId, trap: Option<u32>) -> impl Fn(Room) -> bool {
    move |room| {
        world.contents(room).trap == trap.map(trap_of) && item_for(world, world.spy(me), room).is_some()
    }
}

/// The first move of a shortest way to the nearest such room. None if there is none, or the spy is in one.
fn towards(world: &SpyWorld, me: AgentId, is_wanted: impl Fn(Room) -> bool) -> Option<SpyAction> {
    let (house, from) = (world.house(), world.spy(me).room);
    let goal =
        house.rooms().filter(|&room| is_wanted(room)).min_by_key(|&room| house.distance(from, room))?;
    let is_closer = |next: &&Room| house.distance(**next, goal) < house.distance(from, goal);
    house.neighbours(from).iter().find(is_closer).copied().map(SpyAction::Move)
}
