//! Words about bodies. They name no tile, so they are all that roles need, and SF-HRP can use each.

use planarium_base::descriptor::WordKind::{Degree, Number};
use planarium_worlds::AgentId;
use planarium_worlds::cover::{CoverAction, CoverWorld};

use super::{Types, Words, body_of, place_of, tile_of};

fn has_full_cover(world: &CoverWorld, team: AgentId, ordinal: u32) -> bool {
    let body = world.body(body_of(team, ordinal));
    if ordinal < 2 { body.will_have_full_cover() } else { body.is_in_full_cover }
}

pub fn add(words: &mut Words, types: Types) {
    add_states(words, types);
    add_relations(words, types);
    add_numbers(words, types);
}

fn add_states(words: &mut Words, Types { body, ally, enemy, .. }: Types) {
    words.fact("has-order", [ally], "{0} has its order for this turn", |world, me, [it]| {
        world.body(body_of(me, it)).has_order
    });
    words.fact("wounded", [body], "{0} is one hit from death", |world, me, [it]| {
        world.is_wounded(body_of(me, it))
    });
    words.fact("seen", [ally], "{0} is in an enemy's sight", |world, me, [it]| {
        world.is_seen(body_of(me, it), tile_of(world, me, it))
    });
    words.fact("exposed", [ally], "{0} is open to an enemy's fire", |world, me, [it]| {
        world.is_exposed(body_of(me, it), tile_of(world, me, it))
    });
    words.fact("in-full-cover", [body], "{0} is in full cover", |world, me, [it]| {
        has_full_cover(world, me, it)
    });
    words.fact("can-suppress", [ally], "{0} is ready to suppress", |world, me, [it]| {
        world.body(body_of(me, it)).can_suppress()
    });
    words.fact("suppressed", [enemy], "{0} is to be suppressed in this turn", |world, me, [it]| {
        (0..2).any(|ally| world.body(body_of(me, ally)).action == Some(CoverAction::Suppress(it % 2)))
    });
}

fn add_relations(words: &mut Words, Types { body, ally, enemy, position, .. }: Types) {
    let partner = words.fact("partner", [body, body], "{0} is the partner of {1}", |_, _, [a, b]| a ^ 1 == b);
    words.vocabulary.fixed.push(partner);
    words.fact("sees", [ally, enemy], "{0} has {1} in sight", |world, me, [it, other]| {
        world.map().sees(tile_of(world, me, it), tile_of(world, me, other))
    });
    words.fact("clear-shot", [body, body], "{0} has a clear shot at {1}", |world, me, [it, other]| {
        it / 2 != other / 2 && world.has_clear_shot(tile_of(world, me, it), tile_of(world, me, other))
    });
    words.fact("target", [ally, enemy], "{1} is the best target for {0}", |world, me, [it, other]| {
        world.target(body_of(me, it)) == body_of(me, other)
    });
    words.fact("near", [ally, position], "{0} is within a move of a {1}", |world, me, [it, place]| {
        world.find(body_of(me, it), place_of(place), 1).is_some()
    });
}

fn add_numbers(words: &mut Words, Types { body, .. }: Types) {
    words.number(Number, "health", [body], "what is left of it", |world, me, [it]| {
        world.body(body_of(me, it)).health.into()
    });
    words.number(Number, "lead", [], "kills less deaths in this game", |world, me, []| world.lead(me).into());
    words.number(Number, "turns-left", [], "in this game", |world, _, []| world.turns_left().into());
    let help = "that {0} would hit {1}, if not suppressed";
    words.number(Degree, "hit-chance", [body, body], help, |world, me, [it, other]| {
        let (from, to) = (tile_of(world, me, it), tile_of(world, me, other));
        if it / 2 == other / 2 { 0.0 } else { world.chance(from, to, has_full_cover(world, me, other)) }
    });
}
