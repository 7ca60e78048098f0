use std::collections::BTreeSet;

use planarium::internal::{Design, Game, Tournament, entries_of_files, presets};
use planarium::{Run, Scenario, Source};

const FILE: &str = r#"format = 1
world = "spy"
speeds = [2000, 200000]
seeds = 2

[[maps]]
name = "small"
settings = { rooms = 6, steps = 30 }

[[entries]]
name = "Planner"
mind = "PDDL"

[[entries]]
name = "Tasks"
mind = "HTN"

[[entries]]
name = "Rules"
mind = "SF-HRP"
"#;

fn design(text: &str) -> Design {
    Design::read(&Source::new("cup.toml", text), |_| None).unwrap()
}

fn tournament(design: Design) -> Tournament {
    Tournament::new(design).unwrap_or_else(|faults| panic!("{faults:?}"))
}

fn all_games(tournament: &Tournament) -> Vec<Game> {
    (0..tournament.count()).map(|index| tournament.play(index)).collect()
}

/// The first error, with its file and line.
fn error(text: &str, sources: &[Source]) -> String {
    let file = Source::new("cup.toml", text);
    let found = match Design::read(&file, |name| sources.iter().find(|it| it.name == name).cloned()) {
        Err(errors) => errors,
        Ok(design) => {
            Tournament::new(design).err().unwrap().iter().map(|fault| fault.placed_in(&file)).collect()
        }
    };
    let first = found.iter().find(|each| each.is_error()).unwrap();
    let place = first.location.as_ref().unwrap();
    format!("{}:{} {}", place.file, place.line, first.message)
}

#[test]
fn the_presets_check_and_follow_the_papers_designs() {
    let mut counts = Vec::new();
    for (id, design) in presets() {
        let names: Vec<_> = design.entries.iter().map(|entry| entry.name.clone()).collect();
        assert!(
            design.published.iter().flat_map(|row| &row.entries).all(|name| names.contains(name)),
            "{id}"
        );
        let rows = design.published.len();
        let tournament = tournament(design);
        assert_eq!(tournament.warnings(), [], "{id}");
        counts.push((id, tournament.count(), rows));
    }
    assert_eq!(counts[..2], [("spy-paper", 810, 3), ("cover-paper", 720, 15)]);
    assert_eq!(counts.len(), 4);
}

#[test]
fn every_pair_plays_both_sides_of_every_seed() {
    let games = all_games(&tournament(design(FILE)));
    let key = |game: &Game, [white, black]: [usize; 2]| {
        (game.seed, game.speed, game.sides[white].entry.clone(), game.sides[black].entry.clone())
    };
    let played: BTreeSet<_> = games.iter().map(|game| key(game, [0, 1])).collect();
    assert_eq!(played.len(), 3 * 2 * 2 * 2);
    assert_eq!(played, games.iter().map(|game| key(game, [1, 0])).collect());
    assert_eq!(games.iter().map(|game| game.seed).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_game_plays_the_same_as_its_scenario_and_its_link() {
    let tournament = tournament(design(FILE));
    for game in [0, 3, 11].map(|index| tournament.play(index)) {
        let mut run = Run::new(&tournament.scenario(game.index)).unwrap();
        run.skip_to(run.length());
        assert_eq!((run.tick(), run.digest()), (game.ticks, game.digest));
        assert_eq!(run.scores(), game.sides.map(|side| (side.agent, side.reward)));
    }
}

#[test]
fn a_small_budget_leaves_a_planner_idle() {
    let tournament = tournament(design(&FILE.replace("2000,", "50,")));
    let report = tournament.report(&all_games(&tournament));
    let [slow, fast] = [0, 1].map(|at| {
        let found = report.by_speed[at].standings.iter().find(|it| it.entry == "Planner").unwrap();
        (found.idle, found.units_per_tick)
    });
    assert!(slow.0 > 0.8 && fast.0 < 0.5, "{slow:?} {fast:?}");
    assert!(slow.1 <= 52.0 && slow.1 > 40.0, "{slow:?}");
}

#[test]
fn families_do_not_meet_and_a_leaderboard_is_against_the_fixed() {
    let met = |text: String| {
        let tournament = tournament(design(&text.replace("seeds = 2", "seeds = 1")));
        let pairs = tournament.report(&all_games(&tournament)).overall.pairs;
        pairs
            .iter()
            .map(|pair| format!("{} {}", pair.sides[0].entry, pair.sides[1].entry))
            .collect::<Vec<_>>()
    };
    let with = |text: &str, mind: &str, line: &str| {
        text.replace(&format!("\"{mind}\""), &format!("\"{mind}\"\n{line}"))
    };
    let kin = with(&with(FILE, "PDDL", "family = 'a'"), "HTN", "family = 'a'");
    assert_eq!(met(kin), ["Planner Rules", "Tasks Rules"]);
    assert_eq!(met(with(FILE, "PDDL", "fixed = true")), ["Tasks Planner", "Rules Planner"]);
}

/// Two entries' games, with the rewards that `reward` gives each entry on each side.
fn rigged(text: &str, reward: impl Fn(&str, usize, u32) -> i32) -> (Tournament, Vec<Game>) {
    let mut design = design(text);
    design.entries.remove(0);
    let tournament = tournament(design);
    let mut games = all_games(&tournament);
    for Game { sides, seed, .. } in &mut games {
        (0..2).for_each(|side| sides[side].reward = reward(&sides[side].entry, side, *seed));
    }
    (tournament, games)
}

#[test]
fn an_advantage_of_one_side_is_no_finding() {
    let (tournament, games) = rigged(&FILE.replace("seeds = 2", "seeds = 5"), |_, side, _| 100 * side as i32);
    let pair = &tournament.report(&games).overall.pairs[0];
    assert_eq!(
        (pair.sides[0].wins, pair.sides[0].losses, pair.p_wins, pair.is_significant),
        (10, 10, 1.0, false)
    );
    assert_eq!(pair.finding, "Tasks won 10 of 20 games against Rules and lost 10, so neither leads.");
}

#[test]
fn a_seed_counts_once_however_many_games_it_has() {
    let always = |entry: &str, _, seed| if entry == "Rules" { seed as i32 } else { 0 };
    let (apart, games) = rigged(&FILE.replace("seeds = 2", "seeds = 4"), always);
    let report = apart.report(&games);
    // Eight heads in a row, or eight tails.
    assert_eq!((report.overall.pairs[0].p_wins, report.overall.pairs[0].is_significant), (2.0 / 256.0, true));
    // Four at each speed, and two speeds to correct for.
    assert_eq!(report.by_speed[0].pairs[0].p_wins, 2.0 * 2.0 / 16.0);
    assert_eq!(report.overall.standings[0].entry, "Rules");

    let (shared, games) = rigged(&FILE.replace("seeds = 2", "seeds = 4\nsame-seeds = true"), always);
    let pair = &shared.report(&games).overall.pairs[0];
    assert_eq!((pair.sides[0].games, pair.sides[0].seeds, pair.p_wins), (16, 4, 2.0 / 16.0));
    // As SciPy's ttest_1samp([-1, -2, -3, -4], 0) has it.
    assert_eq!((pair.p_reward, pair.lead_interval), (Some(0.0304663), Some([-4.55426, -0.44574])));
    assert_eq!(shared.report(&games[..5]).counted, 4);
}

#[test]
fn a_fault_is_placed_in_the_file_or_the_source_that_has_it() {
    for (old, new, expected) in [
        ("\"spy\"", "\"dog\"", "cup.toml:2 there is no world `dog` with two sides"),
        ("2000, ", "0, ", "cup.toml:3 these speeds cannot be played"),
        ("seeds = 2", "seeds = 999999", "cup.toml:4 this tournament has 11999988 games"),
        ("seeds = 2", "sedes = 2", "cup.toml:4 there is no key `sedes` here"),
        ("rooms = 6", "rooms = 600", "cup.toml:8 in the map `small`, `rooms` is out of range"),
        ("\"HTN\"", "\"HNT\"", "cup.toml:16 this world has no mind `HNT`"),
        ("\"Rules\"", "\"tasks\"", "cup.toml:19 two entries are called `tasks`"),
        ("mind = \"HTN\"", "sources = [\"lost.xml\"]", "cup.toml:16 there is no file `lost.xml`"),
        ("mind = \"HTN\"", "", "cup.toml:15 this entry needs one mind"),
        (
            "mind = \"PDDL\"",
            "mind = \"PDDL\"\nsearch = \"x\"",
            "cup.toml:13 in the entry `Planner`, the search `x` is not",
        ),
        ("mind = \"HTN\"", "sources = [\"ada/spy.pddl\"]", "ada/spy.pddl:2 "),
    ] {
        let found = error(&FILE.replace(old, new), &[Source::new("ada/spy.pddl", "\n(define (domain")]);
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_design_is_written_as_files_that_read_back_the_same() {
    let mut designs: Vec<_> = presets().into_iter().map(|(_, design)| design).collect();
    designs.push(design(
        &FILE.replace("Tasks", "../=\\\"É\\n").replace("steps = 30", "a.b = [1, 0.5], c = \"x\\ny\""),
    ));
    for mut design in designs {
        let files = design.files();
        assert!(files.iter().all(|file| !file.name.contains("..")));
        let mut read =
            Design::read(&files[0], |name| files.iter().find(|it| it.name == name).cloned()).unwrap();
        let sources =
            [&mut design, &mut read].into_iter().flat_map(|it| &mut it.entries).flat_map(|it| &mut it.files);
        sources.for_each(|file| file.name.clear());
        assert_eq!(read, design);
    }
}

#[test]
fn a_class_hands_in_folders_files_and_links() {
    let bundled = Design::bundled_entries("spy");
    let text = |mind: &str, at: usize| &bundled.iter().find(|it| it.name == mind).unwrap().files[at].text;
    let mut scenario = Scenario::example("spy-vs-spy").unwrap();
    let edited = format!("; Mine.\n{}", text("HTN", 0));
    scenario.files.iter_mut().find(|file| file.text == *text("HTN", 0)).unwrap().text.clone_from(&edited);
    let link = planarium::internal::Link::new(scenario).to_fragment().unwrap();
    let (entries, refusals) = entries_of_files(&[
        Source::new("b/work/spy.pddl", text("PDDL", 0)),
        Source::new("b/work/goals.pddl", text("PDDL", 1)),
        Source::new("b/essay.txt", "On spies"),
        Source::new("a.xml", text("SF-HRP", 0)),
        Source::new("c-goals.hddl", text("HTN", 1)),
        Source::new("c.hddl", text("HTN", 0)),
        Source::new("d.txt", format!("https://example.org/#{link}")),
        Source::new("e/essay.txt", "On spies"),
        Source::new("__MACOSX/a.xml", ""),
    ]);
    let sizes: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.files.len())).collect();
    assert_eq!(sizes, [("a", 1), ("b", 2), ("c", 2), ("d", 2)]);
    assert_eq!(entries[3].files[0].text, edited);
    assert_eq!(
        refusals.iter().map(|it| &it.message).collect::<Vec<_>>(),
        ["`e` makes no entry: it holds no mind"]
    );
    assert_eq!(tournament(Design { entries, ..design(FILE) }).count(), 6 * 8);
}

#[test]
fn two_entries_keep_their_own_files_of_one_name() {
    let mut design = design(FILE);
    design.entries.truncate(2);
    design.entries.iter_mut().for_each(|entry| entry.files[0].name = "spy.txt".into());
    let [same, renamed] = [tournament(design), tournament(self::design(FILE))].map(|it| it.play(1).digest);
    assert_eq!(same, renamed);
}

#[test]
fn no_name_in_a_table_is_a_formula() {
    let tournament = tournament(design(
        &FILE.replace("Tasks", "=1+1").replace("small", "@x").replace("seeds = 2", "seeds = 1"),
    ));
    let results = tournament.results(all_games(&tournament));
    for table in [results.games_csv(), results.standings_csv(), results.pairs_csv()] {
        let rows: Vec<Vec<_>> = table.lines().map(|line| line.split(',').collect()).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        let cells = rows.concat();
        assert!(cells.contains(&"'=1+1") && cells.contains(&"'@x"));
        assert!(!cells.iter().any(|cell| cell.starts_with(['=', '@'])));
    }
}
