//! The house as one spy sees it. Both see everything.

mod pointing;

use planarium_base::descriptor::{TypeId, WordKind};
use planarium_worlds::AgentId;
use planarium_worlds::spy::{SpyAction, SpyAgent, SpyDeed, SpyRoomId as Room, SpyThing, SpyTrap, SpyWorld};

use super::Representation;

type Words = Representation<SpyWorld>;

const THINGS: [SpyThing; 8] = {
    use SpyThing::*;
    [Key, Passport, Money, Plans, Film, Cutters, Umbrella, Mallet]
};

fn thing_of(ordinal: u32) -> SpyThing {
    THINGS[ordinal as usize]
}

fn trap_of(ordinal: u32) -> SpyTrap {
    SpyTrap::ALL[ordinal as usize]
}

fn rival(world: &SpyWorld, me: AgentId) -> &SpyAgent {
    world.spy(AgentId(1 - me.0))
}

fn needs(world: &SpyWorld, spy: &SpyAgent, thing: SpyThing) -> bool {
    world.items().contains(&thing) && !spy.carried.contains(&thing)
}

/// The first thing in the room that the spy needs.
fn item_for(world: &SpyWorld, spy: &SpyAgent, room: Room) -> Option<SpyThing> {
    world.contents(room).things.iter().copied().find(|&thing| needs(world, spy, thing))
}

fn is_bait(world: &SpyWorld, me: AgentId, room: Room) -> bool {
    item_for(world, rival(world, me), room).is_some() && item_for(world, world.spy(me), room).is_none()
}

pub fn represent(world: &SpyWorld) -> Words {
    let mut words = Words::new();
    words.episode = |world| world.in_play().then(|| world.round());
    let room = words.kind("room", None, "a room of the house");
    let thing = words.kind("thing", None, "a kind of thing to carry; there may be several of each");
    let trap = words.kind("trap", None, "a kind of trap");
    for each in world.house().rooms() {
        words.object(world.house().name(each), room, each.0);
    }
    for (ordinal, each) in (0..).zip(THINGS) {
        words.object(each.name(), thing, ordinal);
    }
    for (ordinal, each) in (0..).zip(SpyTrap::ALL) {
        words.object(each.name(), trap, ordinal);
    }
    add_house(&mut words, [room, thing, trap]);
    add_spies(&mut words, [room, thing, trap]);
    add_actions(&mut words, [room, thing, trap]);
    pointing::add_facts(&mut words, thing, trap);
    pointing::add_actions(&mut words, thing, trap);
    words
}

fn add_house(words: &mut Words, [room, thing, trap]: [TypeId; 3]) {
    words.vocabulary.fixed = vec![
        words.fact("door", [room, room], "a door or a ladder links the rooms", |world, _, [from, to]| {
            world.house().neighbours(Room(from)).contains(&Room(to))
        }),
        words.fact("exit", [room], "the exit is in the room", |world, _, [at]| world.house().exit().0 == at),
        words.fact("removes", [thing, trap], "the thing disarms the trap", |_, _, [tool, kind]| {
            trap_of(kind).remover() == thing_of(tool)
        }),
        words.number(
            WordKind::Number,
            "distance",
            [room, room],
            "the fewest moves",
            |world, _, [from, to]| world.house().distance(Room(from), Room(to)).into(),
        ),
    ];
    words.fact("lies", [thing, room], "the thing lies in the room", |world, _, [what, at]| {
        world.contents(Room(at)).things.contains(&thing_of(what))
    });
    words.fact("trapped", [room, trap], "the trap is set in the room", |world, _, [at, kind]| {
        world.contents(Room(at)).trap == Some(trap_of(kind))
    });
    words.fact("safe", [room], "the room has no trap", |world, _, [at]| {
        world.contents(Room(at)).trap.is_none()
    });
}

fn add_spies(words: &mut Words, [room, thing, trap]: [TypeId; 3]) {
    words.fact("at", [room], "the spy is in the room", |world, me, [at]| world.spy(me).room.0 == at);
    words.fact("has", [thing], "the spy carries the thing", |world, me, [what]| {
        world.spy(me).carried.contains(&thing_of(what))
    });
    words.fact("needs", [thing], "the spy cannot escape without it, and lacks it", |world, me, [what]| {
        needs(world, world.spy(me), thing_of(what))
    });
    words.fact("can-set", [trap], "the spy has such a trap left to set", |world, me, [kind]| {
        world.spy(me).traps.contains(&trap_of(kind))
    });
    words.fact("escaped", [], "the spy has escaped", |world, me, []| world.spy(me).deed == SpyDeed::Escaped);
    words.fact("rival-at", [room], "the rival is in the room", |world, me, [at]| {
        rival(world, me).room.0 == at
    });
    words.fact("rival-has", [thing], "the rival carries the thing", |world, me, [what]| {
        rival(world, me).carried.contains(&thing_of(what))
    });
    words.fact(
        "bait",
        [room],
        "the room has an item for the rival, and none for the spy",
        |world, me, [at]| is_bait(world, me, Room(at)),
    );
    words.fact("rival-down", [], "the rival has just died", |world, me, []| rival(world, me).death.is_some());
}

fn add_actions(words: &mut Words, [room, thing, trap]: [TypeId; 3]) {
    let help = "from the spy's room to one next to it";
    let walk =
        words.action(("move", "go to the {1}"), [room, room], help, |[_, to]| SpyAction::Move(Room(to)));
    words.vocabulary.moves.push(walk);
    words.action(("pick-up", "take the {0}"), [thing], "deadly in a trapped room", |[what]| {
        SpyAction::PickUp(thing_of(what))
    });
    words.action(("disarm", "disarm the trap"), [], "spends the trap's remover", |[]| SpyAction::Disarm);
    words.action(("set-trap", "set a {0}"), [trap], "in the spy's room, if it is safe", |[kind]| {
        SpyAction::SetTrap(trap_of(kind))
    });
    words
        .action(("attack", "swing the mallet"), [], "spends the mallet, hit or miss", |[]| SpyAction::Attack);
    words
        .action(("escape", "escape"), [], "from the exit room, needing nothing more", |[]| SpyAction::Escape);
}
