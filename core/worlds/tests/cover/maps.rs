use crate::support::*;

const MAPS: [&str; 3] = ["courtyard", "ruins", "depot"];

#[test]
fn the_three_maps_have_their_sizes_and_only_the_ruins_are_uneven() {
    let shapes = MAPS.map(|name| {
        let CoverScenery { columns, rows, tiles, .. } = start(drawn(name)).scenery();
        let is_mirrored = tiles.chunks(columns as usize).all(|row| row.iter().eq(row.iter().rev()));
        (columns, rows, is_mirrored || tiles.iter().eq(tiles.iter().rev()))
    });
    assert_eq!(shapes, [(10, 10, true), (22, 20, false), (37, 27, true)]);
}

#[test]
fn sight_is_mutual_and_no_spawn_point_sees_one_of_the_other_teams() {
    for name in MAPS {
        let world = start(drawn(name));
        let (map, [red, blue]) = (world.map(), world.scenery().spawns);
        assert!(map.floor().all(|from| map.floor().all(|to| map.sees(from, to) == map.sees(to, from))));
        let sees = |from: u32, to: u32| map.sees(CoverTileId(from), CoverTileId(to));
        assert!(!red.iter().any(|&from| blue.iter().any(|&to| sees(from, to))), "{name}");
    }
}

#[test]
fn moves_between_spots_lead_to_all_cover_and_near_every_tile() {
    for (name, stride) in MAPS.into_iter().flat_map(|name| [(name, 1), (name, 3)]) {
        let world = start(CoverSettings { stride, ..drawn(name) });
        let (map, is_spot) = (world.map(), world.map().spots());
        let (mut reached, mut open) = (Vec::new(), vec![world.body(CoverBodyId(3)).tile]);
        while let Some(spot) = open.pop() {
            if is_spot[spot.index()] && !reached.contains(&spot) {
                reached.push(spot);
                open.extend(map.moves(spot));
            }
        }
        for tile in map.floor() {
            assert!(reached.contains(&tile) || !(is_spot[tile.index()] || map.is_by_cover(tile)), "{name}");
            assert!(reached.iter().any(|&spot| map.distance(spot, tile) <= 2.0), "{name}");
        }
        assert!(stride == 1 || reached.len() < map.floor().count() * 3 / 5, "{name}: {}", reached.len());
    }
}

#[test]
fn a_bad_map_is_refused_with_the_place_of_its_fault() {
    for (map, fault) in [
        ("castle", "`courtyard`, `ruins`, `depot`, or a drawing"),
        ("", "`courtyard`"),
        ("\n", "two or more `r`, where red starts, but it has 0"),
        ("rr..\n..b.", "two or more `b`, where blue starts, but it has 1"),
        ("rr..\n.bb", "a rectangle, but row 1 has 4 tiles and row 2 has 3"),
        ("rr..\n\n..bb", "row 2 has 0"),
        ("rr..\n.ébb", "row 2 has `é` in column 2"),
        ("rr#.\n.#bb", "no walk leads from row 1, column 1 to row 1, column 4"),
        (&format!("rrbb{}", ".".repeat(37)), "at most 40 tiles each way, but it is 41 by 1"),
    ] {
        let error = CoverWorld::new(drawn(map), 0).unwrap_err();
        assert!(error.name == "map" && error.expected.contains(fault), "{map}: {error:?}");
    }
}

#[test]
fn a_number_out_of_range_is_refused() {
    let refused = |settings| CoverWorld::new(settings, 0).unwrap_err().name;
    assert_eq!(refused(CoverSettings { least_damage: 60, ..drawn(FIELD) }), "least-damage");
    assert_eq!(refused(CoverSettings { accuracy: f64::NAN, ..drawn(FIELD) }), "accuracy");
    assert_eq!(refused(CoverSettings { turns: 0, ..drawn(FIELD) }), "turns");
}
