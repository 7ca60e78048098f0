use planarium_base::ActionStatus::{self, Done, Failed};
use planarium_worlds::spy::SpyAction::{self, *};
use planarium_worlds::spy::SpyThing::{self, Cutters, Key, Mallet, Umbrella};
use planarium_worlds::spy::SpyTrap::{Bomb, Bucket};
use planarium_worlds::spy::{SpyOutcome, SpyRoomId, SpySettings, SpyWorld};
use planarium_worlds::{AgentId, World};

const WHITE: AgentId = SpyWorld::WHITE;
const BLACK: AgentId = SpyWorld::BLACK;

/// A game with no dealt traps, time to spare, and free steps so that rewards are easy to read.
struct Game {
    world: SpyWorld,
    /// Of the last step.
    told: Vec<&'static str>,
}

impl Game {
    fn new(seed: u32, hit_chance: f64) -> Self {
        let settings = SpySettings {
            trap_chance: Some(0.0),
            rare_chance: 0.0,
            steps: 1000,
            step_cost: 0,
            hit_chance,
            ..SpySettings::default()
        };
        Self { world: SpyWorld::new(settings, seed).unwrap(), told: Vec::new() }
    }

    fn step(&mut self, commands: &[(AgentId, SpyAction)]) -> [ActionStatus; 2] {
        let mut happenings = Vec::new();
        commands.iter().for_each(|&(spy, action)| self.world.command(spy, Some(action)));
        self.world.tick(&mut happenings);
        self.told = happenings.iter().map(|happening| happening.kind).collect();
        [WHITE, BLACK].map(|spy| self.world.status(spy))
    }

    fn act(&mut self, spy: AgentId, action: SpyAction) -> ActionStatus {
        self.step(&[(spy, action)])[spy.index()]
    }

    fn walk(&mut self, spy: AgentId, goal: SpyRoomId) {
        while self.world.spy(spy).room != goal {
            let house = self.world.house();
            let doors = house.neighbours(self.world.spy(spy).room);
            let next = *doors.iter().min_by_key(|&&room| house.distance(room, goal)).unwrap();
            assert_eq!(self.act(spy, Move(next)), Done);
        }
    }

    fn find(&self, thing: SpyThing) -> SpyRoomId {
        self.world.house().rooms().find(|&room| self.world.contents(room).things.contains(&thing)).unwrap()
    }

    fn fetch(&mut self, spy: AgentId, thing: SpyThing) {
        self.walk(spy, self.find(thing));
        assert_eq!(self.act(spy, PickUp(thing)), Done);
    }

    fn meet_at(&mut self, thing: SpyThing) -> SpyRoomId {
        let room = self.find(thing);
        self.walk(WHITE, room);
        self.walk(BLACK, room);
        room
    }

    fn prepare_escape(&mut self, spy: AgentId) {
        self.world.items().iter().for_each(|&item| self.fetch(spy, item));
        self.walk(spy, self.world.house().exit());
    }
}

#[test]
fn illegal_actions_fail_and_change_nothing() {
    let mut game = Game::new(1, 1.0);
    let before = game.world.frame();
    let here = before.spies[0].room;
    let far = game.world.house().rooms().find(|&room| game.world.house().distance(here, room) == 2).unwrap();
    for action in [Move(far), Move(here), Move(SpyRoomId(u32::MAX)), PickUp(Key), Disarm, Attack, Escape] {
        assert_eq!(game.act(WHITE, action), Failed, "{action:?}");
        assert_eq!(
            (game.world.frame().contents, game.world.spy(WHITE).room),
            (before.contents.clone(), here)
        );
    }
}

#[test]
fn a_spy_carries_one_thing_of_each_kind() {
    let mut game = Game::new(1, 1.0);
    let first = game.find(Key);
    game.fetch(WHITE, Key);
    assert!(!game.world.contents(first).things.contains(&Key));
    game.walk(WHITE, game.find(Key));
    assert_eq!(game.act(WHITE, PickUp(Key)), Failed);
    assert_eq!(game.world.spy(WHITE).carried, [Key]);
}

#[test]
fn a_trap_kills_once_and_the_victim_drops_all_but_unset_traps() {
    let mut game = Game::new(1, 1.0);
    game.fetch(WHITE, Mallet);
    let room = game.meet_at(Key);
    assert_eq!(game.act(WHITE, SetTrap(Bomb)), Done);
    assert_eq!(game.act(WHITE, PickUp(Key)), Failed);
    assert_eq!(game.told, ["KILLED"]);
    let white = game.world.spy(WHITE);
    assert_eq!((white.room, white.reward), (white.start, -50));
    assert!(white.carried.is_empty() && white.traps == [Bucket]);
    assert_eq!([game.act(BLACK, PickUp(Key)), game.act(BLACK, PickUp(Mallet))], [Done, Done]);
    assert_eq!(game.world.contents(room).trap, None);
}

#[test]
fn a_room_holds_one_trap_and_a_spy_runs_out_of_them() {
    let mut game = Game::new(1, 1.0);
    assert_eq!([game.act(WHITE, SetTrap(Bomb)), game.act(WHITE, SetTrap(Bucket))], [Done, Failed]);
    game.walk(WHITE, game.world.house().exit());
    assert_eq!([game.act(WHITE, SetTrap(Bomb)), game.act(WHITE, SetTrap(Bucket))], [Failed, Done]);
}

#[test]
fn only_its_own_remover_disarms_a_trap_and_is_spent() {
    let mut game = Game::new(1, 1.0);
    game.fetch(WHITE, Umbrella);
    game.fetch(BLACK, Cutters);
    game.meet_at(Key);
    game.act(WHITE, SetTrap(Bomb));
    assert_eq!([game.act(WHITE, Disarm), game.act(BLACK, Disarm)], [Failed, Done]);
    assert_eq!(game.act(BLACK, PickUp(Key)), Done);
    assert_eq!([&game.world.spy(WHITE).carried, &game.world.spy(BLACK).carried], [&[Umbrella], &[Key]]);
}

#[test]
fn an_attack_needs_the_same_room_and_spends_the_weapon_even_on_a_miss() {
    let mut game = Game::new(1, 0.0);
    game.fetch(WHITE, Mallet);
    assert_eq!(game.act(WHITE, Attack), Failed);
    assert_eq!(game.world.spy(WHITE).carried, [Mallet]);
    game.meet_at(Key);
    assert_eq!(game.act(WHITE, Attack), Failed);
    assert_eq!(game.told, ["ATTACK_MISSED"]);
    assert!(game.world.spy(WHITE).carried.is_empty());
}

#[test]
fn an_attack_comes_before_every_other_action() {
    let mut ready = Game::new(1, 1.0);
    ready.fetch(BLACK, Mallet);
    let room = ready.meet_at(Key);
    for action in [SetTrap(Bomb), PickUp(Key), Move(ready.world.house().neighbours(room)[0])] {
        let mut game = Game { world: ready.world.clone(), told: Vec::new() };
        assert_eq!(game.step(&[(WHITE, action), (BLACK, Attack)]), [Failed, Done]);
        assert_eq!(game.told, ["KILLED"]);
    }
}

#[test]
fn two_spies_can_kill_each_other() {
    let mut game = Game::new(1, 1.0);
    game.fetch(WHITE, Mallet);
    game.fetch(BLACK, Mallet);
    game.meet_at(Key);
    game.step(&[(WHITE, Attack), (BLACK, Attack)]);
    assert_eq!([game.world.score(WHITE), game.world.score(BLACK)], [-50, -50]);
}

#[test]
fn disarming_comes_before_setting_and_setting_before_picking_up() {
    for seed in 0..10 {
        let mut game = Game::new(seed, 1.0);
        game.fetch(BLACK, Cutters);
        game.meet_at(Key);
        game.step(&[(WHITE, PickUp(Key)), (BLACK, SetTrap(Bucket))]);
        assert_eq!(game.told, ["TRAP_SET", "KILLED"]);
        game.meet_at(Key);
        game.act(WHITE, SetTrap(Bomb));
        assert_eq!(game.step(&[(WHITE, SetTrap(Bucket)), (BLACK, Disarm)]), [Done, Done]);
    }
}

#[test]
fn a_coin_decides_who_gets_a_contested_thing() {
    let contest = |seed| {
        let mut game = Game::new(seed, 1.0);
        game.meet_at(Key);
        game.step(&[(WHITE, PickUp(Key)), (BLACK, PickUp(Key))])
    };
    let results: Vec<_> = (0..20).map(contest).collect();
    assert!(results.contains(&[Done, Failed]) && results.contains(&[Failed, Done]));
    assert!(results.iter().all(|[white, black]| white != black));
}

#[test]
fn escaping_takes_every_item_and_the_exit_room() {
    let mut game = Game::new(1, 1.0);
    game.fetch(BLACK, Key);
    game.walk(BLACK, game.world.house().exit());
    assert_eq!(game.act(BLACK, Escape), Failed);
    game.prepare_escape(WHITE);
    game.walk(WHITE, game.world.spy(WHITE).start);
    assert_eq!(game.act(WHITE, Escape), Failed);
    game.walk(WHITE, game.world.house().exit());
    assert_eq!(game.act(WHITE, Escape), Done);
    assert_eq!((game.world.score(WHITE), game.world.spy(WHITE).wins), (150, 1));
    assert_eq!(game.world.frame().outcome, Some(SpyOutcome::WhiteEscaped));
}

#[test]
fn escaping_together_rewards_both_and_is_no_win() {
    let mut game = Game::new(1, 1.0);
    game.prepare_escape(WHITE);
    game.prepare_escape(BLACK);
    game.step(&[(WHITE, Escape), (BLACK, Escape)]);
    assert_eq!(game.world.frame().spies.map(|spy| (spy.reward, spy.wins)), [(150, 0); 2]);
}

#[test]
fn after_a_pause_the_next_round_is_dealt_afresh_with_the_starts_swapped() {
    let mut game = Game::new(1, 1.0);
    let (scenery, first) = (game.world.scenery(), game.world.frame());
    game.prepare_escape(WHITE);
    game.act(WHITE, Escape);
    for tick in 0..5 {
        assert!(!game.world.in_play());
        assert_eq!(game.world.frame().ticks_since_outcome, tick);
        assert_eq!(game.act(BLACK, SetTrap(Bomb)), Failed);
    }
    assert_eq!((game.world.round(), game.told.as_slice()), (2, ["ROUND_STARTED"].as_slice()));
    let second = game.world.frame();
    assert_eq!([second.spies[1].room, second.spies[0].room], first.spies.map(|spy| spy.room));
    assert!(second.contents != first.contents && second.spies[0].carried.is_empty());
    assert_eq!((game.world.scenery(), game.world.score(WHITE)), (scenery, 150));
}

#[test]
fn a_round_times_out_after_a_hundred_steps_that_each_cost_one() {
    let mut game = Game { world: SpyWorld::new(SpySettings::default(), 1).unwrap(), told: Vec::new() };
    for _ in 0..100 {
        assert!(game.world.in_play());
        game.step(&[]);
    }
    assert_eq!(game.told, ["TIMED_OUT"]);
    game.step(&[]);
    assert_eq!((game.world.in_play(), game.world.score(BLACK)), (false, -100));
}

#[test]
fn walking_through_a_trapped_room_is_safe_but_picking_up_anything_there_kills() {
    for thing in [Key, Cutters, Mallet] {
        let mut game = Game::new(1, 1.0);
        let room = game.find(thing);
        game.walk(WHITE, room);
        game.act(WHITE, SetTrap(Bomb));
        game.walk(BLACK, room);
        assert_eq!((game.world.score(BLACK), game.world.contents(room).trap), (0, Some(Bomb)));
        game.act(BLACK, PickUp(thing));
        assert_eq!((game.told.as_slice(), game.world.score(BLACK)), (["KILLED"].as_slice(), -50));
    }
}

#[test]
fn three_attacks_in_ten_kill() {
    let mut game = Game::new(1, SpySettings::default().hit_chance);
    game.fetch(WHITE, Mallet);
    game.meet_at(Key);
    let kills = |_: &u32| {
        // Two commands toss a coin, so each attack has other dice.
        game.step(&[(WHITE, Disarm), (BLACK, Disarm)]);
        Game { world: game.world.clone(), told: Vec::new() }.act(WHITE, Attack) == Done
    };
    let hits = (0..900).filter(kills).count();
    assert!((230..310).contains(&hits), "{hits} of 900");
}

#[test]
fn a_spy_killed_by_a_mallet_drops_what_it_carries_and_is_at_once_at_its_start() {
    let mut game = Game::new(1, 1.0);
    game.fetch(WHITE, Mallet);
    game.fetch(BLACK, Cutters);
    let room = game.meet_at(Key);
    game.act(WHITE, Attack);
    let black = game.world.spy(BLACK);
    assert_eq!((black.room, black.carried.len(), &black.traps[..]), (black.start, 0, &[Bomb, Bucket][..]));
    assert_eq!(game.world.contents(room).things.last(), Some(&Cutters));
    assert!(game.world.spy(WHITE).carried.is_empty());
    assert_eq!(game.act(BLACK, SetTrap(Bomb)), Done);
}

#[test]
fn an_attack_comes_before_disarming_and_before_escaping() {
    let mut ready = Game::new(1, 1.0);
    ready.fetch(BLACK, Mallet);
    ready.fetch(WHITE, Cutters);
    ready.prepare_escape(WHITE);
    ready.walk(BLACK, ready.world.house().exit());
    ready.act(BLACK, SetTrap(Bomb));
    for action in [Disarm, Escape] {
        let copy = || Game { world: ready.world.clone(), told: Vec::new() };
        assert_eq!(copy().act(WHITE, action), Done);
        assert_eq!(copy().step(&[(WHITE, action), (BLACK, Attack)]), [Failed, Done]);
    }
}

#[test]
fn picking_up_comes_before_moving_and_escaping() {
    for seed in 0..10 {
        let house = Some("hall\nhall: white black exit key mallet".into());
        let settings = SpySettings { house, item_kinds: Some(1), ..SpySettings::default() };
        let mut game = Game { world: SpyWorld::new(settings, seed).unwrap(), told: Vec::new() };
        game.act(WHITE, PickUp(Key));
        // A move tells nothing, but has the rank of an escape.
        game.step(&[(WHITE, Escape), (BLACK, PickUp(Mallet))]);
        assert_eq!(game.told, ["PICKED_UP", "ESCAPED"]);
    }
}
