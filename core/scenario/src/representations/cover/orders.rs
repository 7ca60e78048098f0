//! The game's own actions, and the roles. Every mind may use both.

use planarium_worlds::cover::CoverManner::{Careful, Reckless};
use planarium_worlds::cover::CoverOrder::{Act, Assign};
use planarium_worlds::cover::{CoverAction, CoverRole, CoverTileId as Tile};

use super::{Types, Words, place_of};

pub fn add(words: &mut Words, Types { ally, enemy, place, tile, .. }: Types) {
    words.action(("move", "have {0} move to {1}"), [ally, tile], "to a tile in reach", |[it, to]| {
        Act(it, CoverAction::Move(Tile(to)))
    });
    words.action(("shoot", "have {0} shoot {1}"), [ally, enemy], "at an enemy in sight", |[it, at]| {
        Act(it, CoverAction::Shoot(at % 2))
    });
    let help = "spoils the aim of an enemy in sight, for this turn";
    words.action(("suppress", "have {0} suppress {1}"), [ally, enemy], help, |[it, at]| {
        Act(it, CoverAction::Suppress(at % 2))
    });
    let help = "by cover, until it moves or fires";
    words.action(("take-full-cover", "have {0} take full cover"), [ally], help, |[it]| {
        Act(it, CoverAction::TakeFullCover)
    });
    words.action(("wait", "have {0} wait"), [ally], "for a turn", |[it]| Act(it, CoverAction::Wait));

    let help = "a role: run to a safe tile, and take full cover";
    words.action(("defend", "have {0} defend"), [ally], help, |[it]| Assign(it, CoverRole::Defend));
    let help = "a role: suppress the partner's worst threat, or else shoot";
    words
        .action(("overwatch", "put {0} on overwatch"), [ally], help, |[it]| Assign(it, CoverRole::Overwatch));
    for (name, phrase, help, manner) in [
        (
            "attack-carefully",
            "have {0} attack {1} carefully",
            "a role: find cover, and shoot from it",
            Careful,
        ),
        (
            "attack-recklessly",
            "have {0} attack {1} recklessly",
            "a role: close in, and shoot on sight",
            Reckless,
        ),
    ] {
        let make = move |[it, at]: [u32; 2]| Assign(it, CoverRole::Attack(at % 2, manner));
        words.action((name, phrase), [ally, enemy], help, make);
    }
    for (name, phrase, help, manner) in [
        (
            "move-carefully",
            "have {0} creep to {1}",
            "a role: go there by the safest tiles on the way",
            Careful,
        ),
        ("move-recklessly", "have {0} run to {1}", "a role: go there by the shortest way", Reckless),
    ] {
        let make = move |[it, to]: [u32; 2]| Assign(it, CoverRole::Move(place_of(to), manner));
        words.action((name, phrase), [ally, place], help, make);
    }
}
