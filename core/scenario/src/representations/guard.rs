//! The castle yard as the guard knows it. No word changes at every step, so a mind that thinks again
//! whenever something changes is left in peace on a quiet walk.

use planarium_base::descriptor::TypeId;
use planarium_base::descriptor::WordKind::{Degree, Number};
use planarium_worlds::guard::{GuardAction, GuardNeed, GuardPlace, GuardThing, GuardWorld};

use super::Representation;

type Words = Representation<GuardWorld>;

fn place_of(ordinal: u32) -> GuardPlace {
    GuardPlace::ALL[ordinal as usize]
}

fn thing_of(ordinal: u32) -> GuardThing {
    GuardThing::ALL[ordinal as usize]
}

/// In steps of 0.05.
fn degree(need: GuardNeed) -> f64 {
    f64::from(need.hundredths() / 5) / 20.0
}

pub fn represent(_: &GuardWorld) -> Words {
    let mut words = Words::new();
    let place = words.kind("place", None, "a place in the yard, with a torch");
    let thing = words.kind("thing", None, "something to carry");
    for (ordinal, each) in (0..).zip(GuardPlace::ALL) {
        words.object(each.name(), place, ordinal);
    }
    for (ordinal, each) in (0..).zip(GuardThing::ALL) {
        words.object(each.name(), thing, ordinal);
    }
    add_yard(&mut words, place, thing);
    add_guard(&mut words, place, thing);
    add_actions(&mut words, place, thing);
    words
}

fn add_yard(words: &mut Words, place: TypeId, thing: TypeId) {
    words.vocabulary.fixed = vec![
        words.fact(
            "next",
            [place, place],
            "the second follows the first on the round",
            |_, _, [from, to]| place_of(from).next() == place_of(to),
        ),
        words.number(Number, "distance", [place, place], "the seconds to walk it", |_, _, [from, to]| {
            GuardWorld::seconds_between(place_of(from), place_of(to)).into()
        }),
    ];
    words.fact("lit", [place], "the torch there burns", |world, _, [at]| world.is_lit(place_of(at)));
    words.fact("lies", [thing, place], "the thing is there to take", |world, _, [what, at]| {
        world.lies(thing_of(what)) && thing_of(what).home() == place_of(at)
    });
    words.fact("locked", [place], "the place is locked, as only the armoury can be", |world, _, [at]| {
        world.is_locked() && place_of(at) == GuardPlace::Armoury
    });
}

fn add_guard(words: &mut Words, place: TypeId, thing: TypeId) {
    words.fact("at", [place], "it is where the guard last arrived", |world, _, [at]| {
        world.place() == place_of(at)
    });
    words.fact("has", [thing], "the guard carries the thing", |world, _, [what]| world.has(thing_of(what)));
    words.fact("noise", [place], "the guard heard a noise there, and has not looked", |world, _, [at]| {
        world.has_heard(place_of(at))
    });
    words.fact("sees-thief", [], "the guard sees the thief", |world, _, []| world.sees_thief());
    words.fact("last-seen", [place], "the guard lost sight of the thief there", |world, _, [at]| {
        world.last_seen() == Some(place_of(at))
    });
    words.fact("sees-cat", [], "the cat is beside the guard", |world, _, []| world.sees_cat());
    words.fact("hungry", [], "the guard's hunger is 0.7 or more", |world, _, []| world.hunger().presses());
    words.fact("tired", [], "the guard's tiredness is 0.7 or more", |world, _, []| {
        world.tiredness().presses()
    });
    words.number(Degree, "hunger", [], "at 1 he can only trudge", |world, _, []| degree(world.hunger()));
    words
        .number(Degree, "tiredness", [], "at 1 he can only trudge", |world, _, []| degree(world.tiredness()));
}

fn add_actions(words: &mut Words, place: TypeId, thing: TypeId) {
    words.vocabulary.moves = vec![
        words.action(("walk", "walk to the {0}"), [place], "from anywhere", |[to]| {
            GuardAction::Walk(place_of(to))
        }),
        words.action(("run", "run to the {0}"), [place], "nearly twice as fast", |[to]| {
            GuardAction::Run(place_of(to))
        }),
    ];
    words.action(("take", "take the {0}"), [thing], "where it lies, unless that is locked", |[what]| {
        GuardAction::Take(thing_of(what))
    });
    words.action(
        ("put-back", "put the {0} back"),
        [thing],
        "where it lay, unless that is locked",
        |[what]| GuardAction::PutBack(thing_of(what)),
    );
    words.action(("light", "light the torch"), [place], "where he is; spends the flame", |[at]| {
        GuardAction::Light(place_of(at))
    });
    for (names, help, action) in [
        (("unlock", "unlock the armoury"), "at the armoury, with the key", GuardAction::Unlock),
        (("look", "look around"), "a full turn, which settles a noise where he is", GuardAction::Look),
        (("chase", "chase the thief"), "while he sees him; only a spear catches him", GuardAction::Chase),
        (("shout", "shout"), "scares off a thief or a cat that he sees", GuardAction::Shout),
        (("ring", "ring the bell"), "at the tower; scares off a thief anywhere", GuardAction::Ring),
        (("eat", "eat some stew"), "at the guardhouse, until he is full", GuardAction::Eat),
        (("doze", "doze"), "on the bench at the well, seeing nothing, until rested", GuardAction::Doze),
    ] {
        words.action(names, [], help, move |[]| action);
    }
}
