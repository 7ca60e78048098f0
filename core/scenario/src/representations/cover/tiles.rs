//! Words about tiles, for minds that plan each move.

use std::sync::Arc;

use planarium_base::descriptor::WordKind;
use planarium_worlds::cover::{CoverMap, CoverTileId as Tile};

use super::{Types, Words, body_of, tile_of};

pub fn add(words: &mut Words, Types { body, enemy, tile, .. }: Types, map: Arc<CoverMap>) {
    let reach = words.fact("reach", [tile, tile], "{1} is one move from {0}", |world, _, [from, to]| {
        world.map().is_one_move(Tile(from), Tile(to))
    });
    words
        .vocabulary
        .links
        .push((reach, Box::new(move |from| map.moves(Tile(from)).map(|to| to.0).collect())));
    let by_cover = words.fact("by-cover", [tile], "{0} has cover beside it", |world, _, [at]| {
        world.map().is_by_cover(Tile(at))
    });
    words.vocabulary.fixed.extend([reach, by_cover]);

    words.fact("at", [body, tile], "{0} is on {1}", |world, me, [it, at]| tile_of(world, me, it).0 == at);
    words.fact("taken", [tile], "{0} has a body on it", |world, me, [at]| {
        (0..4).any(|it| tile_of(world, me, it).0 == at)
    });
    words.fact("safe", [tile], "{0} is hidden or covered from both enemies", |world, me, [at]| {
        !world.is_exposed(body_of(me, 0), Tile(at))
    });
    words.fact("overlooks", [tile, enemy], "{0} has {1} in sight", |world, me, [at, it]| {
        world.map().sees(tile_of(world, me, it), Tile(at))
    });
    words.fact("flanks", [tile, enemy], "{0} has a clear shot at {1}", |world, me, [at, it]| {
        world.has_clear_shot(Tile(at), tile_of(world, me, it))
    });
    words.number(WordKind::Number, "distance", [body, tile], "on foot, in tiles", |world, me, [it, at]| {
        world.map().distance(tile_of(world, me, it), Tile(at))
    });
}
