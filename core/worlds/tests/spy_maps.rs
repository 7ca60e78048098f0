use std::collections::{BTreeSet, VecDeque};

use planarium_base::Random;
use planarium_worlds::World;
use planarium_worlds::spy::SpyThing::{self, Key};
use planarium_worlds::spy::SpyTool::{Demolish, Empty, Place};
use planarium_worlds::spy::SpyTrap::{Bomb, Bucket};
use planarium_worlds::spy::{SpyAction, SpyMap, SpyPiece, SpySettings, SpyWorld};

const FLAT: &str = "\
# Upstairs
attic study  .
hall  lounge vault  # downstairs

vault: black
attic: white
study: key bomb # guarded
hall: exit cutters
";

fn drawn(map: &str, items: u32, steps: u32) -> SpyWorld {
    let house = Some(map.into());
    SpyWorld::new(SpySettings { house, item_kinds: Some(items), steps, ..SpySettings::default() }, 0).unwrap()
}

/// Each finding, and the rooms that it points at.
fn verdict(map: &str, items: u32) -> Vec<String> {
    let world = drawn(map, items, 30);
    let names =
        |rooms: &[_]| rooms.iter().map(|&room| world.house().name(room)).collect::<Vec<_>>().join(" ");
    world.verdict().iter().map(|it| format!("{} [{}]", it.message, names(&it.rooms))).collect()
}

/// White's, by breadth-first search through the world's own rules.
fn fewest_steps(world: &SpyWorld) -> Option<u32> {
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([(world.clone(), 1)]));
    while let Some((world, steps)) = queue.pop_front() {
        for offer in world.offers(SpyWorld::WHITE).into_iter().filter(|offer| !offer.kills) {
            match offer.action {
                SpyAction::Escape => return Some(steps),
                SpyAction::SetTrap(_) => continue,
                _ => {}
            }
            let mut next = world.clone();
            next.command(SpyWorld::WHITE, Some(offer.action));
            next.tick(&mut Vec::new());
            let contents: Vec<_> = next.frame().contents.into_iter().map(|it| (it.things, it.trap)).collect();
            if seen.insert((next.spy(SpyWorld::WHITE).room, contents)) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

#[test]
fn a_drawn_house_is_the_same_in_every_round_but_for_the_starts() {
    let mut world = drawn(FLAT, 1, 30);
    let (scenery, first) = (world.scenery(), world.frame());
    let cells: Vec<_> = scenery.rooms.iter().map(|room| (&*room.name, room.column, room.row)).collect();
    assert_eq!(cells, [("attic", 0, 0), ("study", 1, 0), ("hall", 0, 1), ("lounge", 1, 1), ("vault", 2, 1)]);
    assert_eq!((scenery.exit, first.spies.each_ref().map(|spy| spy.room.0)), (2, [0, 4]));
    assert_eq!((&first.contents[1].things[..], first.contents[1].trap), (&[Key][..], Some(Bomb)));
    world.command(SpyWorld::WHITE, Some(SpyAction::SetTrap(Bomb)));
    (0..35).for_each(|_| world.tick(&mut Vec::new()));
    let second = world.frame();
    assert_eq!((second.round, second.contents), (2, first.contents));
    assert_eq!(second.spies.map(|spy| spy.room.0), [4, 0]);
}

#[test]
fn each_mistake_in_a_map_is_blamed_on_its_word() {
    let wide = format!("{}far", ". ".repeat(10));
    let cases = [
        ("attic study ", "Attic study ", "Attic", "cannot be the name"),
        ("lounge", "key", "key", "`key` goes in a room"),
        ("lounge", "attic", "attic", "two rooms are called `attic`"),
        ("# Upstairs", &wide, "far", "outside the grid"),
        ("vault: black", "valt: black", "valt", "no room `valt`"),
        ("key bomb", "kye bomb", "kye", "cannot hold `kye`"),
        ("key bomb", "key bomb bucket", "bucket", "has a trap already"),
        ("key bomb", "key white", "white", "has `white` already"),
        ("attic: white", "attic white", "attic white", "no colon"),
        ("exit ", "", "", "has no exit"),
        (FLAT, "# . .", "", "has no rooms"),
    ];
    for (old, new, word, message) in cases {
        let text = FLAT.replacen(old, new, 1);
        let fault = SpyMap::read(&text).unwrap_err().remove(0);
        assert_eq!(fault.place.map_or("", |place| &text[place]), word, "{text}");
        assert!(fault.message.contains(message) && !fault.hint.text.is_empty(), "{}", fault.message);
    }
}

#[test]
fn a_map_has_limits_and_any_text_is_harmless() {
    let row = |row| (0..9).map(|column| format!("r{row}{column} ")).collect::<String>() + "\n";
    let first = |text: &str| SpyMap::read(text).unwrap_err().remove(0).message;
    assert_eq!(first(&(0..8).map(row).collect::<String>()), "the r77 is a room too many");
    assert_eq!(first(&format!("a\na: {}", "key ".repeat(101))), "this is a thing too many");
    assert_eq!(SpyMap::read(&"é :\u{0} ?\n? ?\n".repeat(10_000)).unwrap_err().len(), 20);
    for cut in 0..FLAT.len() {
        if SpyMap::read(&FLAT[..cut]).is_ok() {
            assert!(!verdict(&FLAT[..cut], 1).is_empty());
        }
    }
}

#[test]
fn a_house_that_can_be_won_says_in_how_many_steps() {
    let expected =
        ["White can escape from the attic in 9 steps []", "Black can escape from the vault in 10 steps []"];
    assert_eq!(verdict(FLAT, 1), expected);
}

#[test]
fn a_house_that_cannot_be_won_says_why() {
    let cases = [
        ("a: white black key\nd: exit", 1, "the exit, in the d, is cut off [d]"),
        ("a: white black exit key", 2, "no room has the passport []"),
        ("a: white black exit\nd: key", 1, "there is no way to the key in the d [d]"),
        ("b: key bomb", 1, "a bomb guards the key in the b, and no room has the cutters to disarm it [b]"),
        (
            "b: key bucket\nc: key bomb",
            1,
            "every copy of the key is trapped; a bucket guards the key in the b, and no room has the umbrella to \
             disarm it [b c]",
        ),
        (
            "b: key bomb\nd: cutters",
            1,
            "a bomb guards the key in the b, and there is no way to the cutters in the d [b d]",
        ),
        (
            "b: key bomb\nc: cutters bucket",
            1,
            "a bomb guards the key in the b, and another trap guards the cutters in the c [b c]",
        ),
        (
            "b: key cutters bomb",
            1,
            "a bomb guards the key in the b, and also the cutters that would disarm it [b b]",
        ),
        (
            "a: cutters\nb: key bomb\nc: passport bomb",
            2,
            "there are too few removers for the traps in the b and the c [b c]",
        ),
    ];
    for (contents, items, why) in cases {
        let marks = if contents.contains("white") { "" } else { "a: white black exit" };
        let found = verdict(&format!("a b c . d\n{contents}\n{marks}"), items);
        assert_eq!(found, [format!("neither spy can escape: {why}")]);
    }
}

#[test]
fn each_start_has_its_own_verdict() {
    let expected = [
        "White can escape from the a in 2 steps []",
        "Black cannot escape from the b: the exit, in the a, is cut off [a]",
    ];
    assert_eq!(verdict("a . b\na: white exit key\nb: black key", 1), expected);

    let row = |name: char| (0..10).map(|column| format!("{name}{column} ")).collect::<String>();
    let horseshoe = format!("{}\n{}bend\n{}\n", row('a'), ". ".repeat(9), row('b'));
    let expected = [
        "White cannot escape from the a0: it takes 42 steps, and a round has 30 [a0 a0]",
        "Black can escape from the b0 in 22 steps []",
    ];
    assert_eq!(verdict(&(horseshoe + "a0: white exit\nb0: black key"), 1), expected);
}

#[test]
fn the_verdict_agrees_with_a_search_through_the_rules() {
    let words =
        ["key", "passport", "key", "passport", "cutters", "cutters", "umbrella", "umbrella", "black", "exit"];
    let (mut random, mut won) = (Random::new(1, 0), 0);
    for _ in 0..150 {
        let mut map = String::from("a b c\nd . e\nf g .\na: white\n");
        let rooms = ["a", "b", "c", "d", "e", "f", "g"];
        words.iter().for_each(|word| map += &format!("{}: {word}\n", random.pick(&rooms).unwrap()));
        for room in rooms {
            map += &format!("{room}: {}\n", random.pick(&["bomb", "bucket", "bomb", ""]).unwrap());
        }
        let world = drawn(&map, 2, 1000);
        let said = world.verdict().remove(0).message;
        match fewest_steps(&world) {
            Some(steps) => assert_eq!(said, format!("White can escape from the a in {steps} steps"), "{map}"),
            None => assert!(said.starts_with("neither spy can escape"), "{said}\n{map}"),
        }
        won += u32::from(said.starts_with("White can "));
    }
    assert!((30..120).contains(&won), "{won}");
}

#[test]
fn a_search_that_gives_up_does_not_call_a_house_hopeless() {
    // Every remover lies behind a trap, so that disarming never gains one, and the two items need two.
    let name = |room: u32| format!("r{room}");
    let mut map: String = (0..64).map(|room| name(room) + if room % 8 == 7 { "\n" } else { " " }).collect();
    map += "r0: white black exit cutters\nr1: key bomb\nr2: passport bomb\n";
    map.extend((3..64).map(|room| format!("{}: cutters bomb\n", name(room))));
    let said = drawn(&map, 2, 1000).verdict().remove(0).message;
    assert_eq!(said, "the spies may be unable to escape: there are too many ways to try");
}

#[test]
fn every_generated_house_can_be_written_read_and_won() {
    for (rooms, seed) in [4, 15, 30, 70].into_iter().flat_map(|rooms| (0..10).map(move |seed| (rooms, seed)))
    {
        let world = SpyWorld::new(SpySettings { rooms, ..SpySettings::default() }, seed).unwrap();
        let copy = drawn(&SpyMap::of(world.clone(), 1).write(""), world.items().len() as u32, 100);
        assert_eq!((copy.scenery(), copy.frame()), (world.scenery(), world.frame()));
        let findings = copy.verdict();
        assert!(
            findings.iter().all(|it| it.hint.is_none() && !it.message.contains("at most")),
            "{findings:?}"
        );
    }
}

#[test]
fn edits_keep_comments_and_the_order_of_lines() {
    let mut map = SpyMap::read(FLAT).unwrap();
    assert_eq!(map.write(FLAT), FLAT);
    let edits = [
        (Place(SpyPiece::Trap(Bucket)), [1, 0], "Put the bucket in the study."),
        (Place(SpyPiece::Thing(Key)), [1, 0], "Took the key out of the study."),
        (Demolish, [2, 1], "Move Black's start out of the vault first."),
        (Place(SpyPiece::Black), [1, 1], "Put Black's start in the lounge."),
        (Demolish, [2, 1], "Removed the vault."),
        (Empty, [0, 1], "Emptied the hall."),
        (Empty, [-1, 2], "Built the parlour."),
        (Empty, [10, 0], "A house is at most 10 rooms wide and 10 high."),
    ];
    for (tool, cell, expected) in edits {
        assert_eq!(map.edit(tool, cell).map_or_else(|refusal| refusal, |(said, _)| said), expected);
    }
    let expected = "# Upstairs\n.       attic study\n.       hall  lounge  # downstairs\nparlour .     .\n\n\
                    attic: white\nstudy: bucket # guarded\nhall: exit\nlounge: black\n";
    assert_eq!(map.write(FLAT), expected);
}

#[test]
fn any_run_of_edits_leaves_a_map_that_reads_back() {
    let marks = [SpyPiece::White, SpyPiece::Black, SpyPiece::Exit, SpyPiece::Trap(Bomb)];
    let pieces = marks.into_iter().chain(SpyThing::ALL.map(SpyPiece::Thing));
    let tools: Vec<_> = pieces.map(Place).chain([Empty, Demolish, Demolish]).collect();
    let (mut random, mut text) = (Random::new(2, 0), FLAT.to_owned());
    let mut map = SpyMap::read(FLAT).unwrap();
    for far in [i32::MIN, i32::MAX] {
        assert!(map.edit(Empty, [far, far]).is_err());
    }
    for _ in 0..800 {
        let (before, cell) = (map.clone(), [(); 2].map(|()| random.below(12) as i32 - 1));
        if map.edit(*random.pick(&tools).unwrap(), cell).is_err() {
            assert_eq!(map, before);
        }
        text = map.write(&text);
        assert_eq!(SpyMap::read(&text).unwrap(), map);
    }
    assert!(["# Upstairs", "# downstairs", "# guarded"].iter().all(|comment| text.contains(comment)));
}
