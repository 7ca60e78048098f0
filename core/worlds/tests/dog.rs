use planarium_base::{ActionStatus, Digest, Random};
use planarium_worlds::dog::DogAction::{self, *};
use planarium_worlds::dog::{
    DogBallPlace as Place, DogDirection, DogInput, DogPoint, DogSettings, DogThing, DogWorld,
};
use planarium_worlds::{Happening, World};

const GET_BALL: DogAction = Gather(DogThing::Ball);
/// On a bare lawn there is no basket to take it to.
const DROP_BALL: DogAction = PutAway(DogThing::Ball);

fn yard(settings: DogSettings) -> DogWorld {
    DogWorld::new(settings, 1).unwrap()
}

fn sure_hands() -> DogSettings {
    DogSettings { catch_rate: 1.0, dog_catch_rate: 1.0, ..DogSettings::default() }
}

fn wait(world: &mut DogWorld, ticks: u32) {
    (0..ticks).for_each(|_| world.tick(&mut Vec::new()));
}

fn wait_until(world: &mut DogWorld, reached: impl Fn(&DogWorld) -> bool) -> u32 {
    let ticks = (1..600).find(|_| {
        wait(world, 1);
        reached(world)
    });
    ticks.expect("it happens within 20 seconds")
}

fn wait_for(world: &mut DogWorld, place: Place) -> u32 {
    wait_until(world, |world| world.ball_place() == place)
}

/// How the action ends, and after how many ticks.
fn perform(world: &mut DogWorld, action: DogAction) -> (ActionStatus, u32) {
    world.command(DogWorld::DOG, Some(action));
    assert_eq!(world.status(DogWorld::DOG), ActionStatus::Running);
    let ticks = wait_until(world, |world| world.status(DogWorld::DOG) != ActionStatus::Running);
    (world.status(DogWorld::DOG), ticks)
}

/// Plays 3,000 ticks. `mind` is given the place of the ball, the last action and whether that still runs.
fn play(world: &mut DogWorld, mind: fn(Place, DogAction, bool) -> DogAction) -> Vec<Happening> {
    let (mut happenings, mut action) = (Vec::new(), Shake);
    for _ in 0..3000 {
        let running = world.status(DogWorld::DOG) == ActionStatus::Running;
        let next = mind(world.ball_place(), action, running);
        if next != action || !running {
            world.command(DogWorld::DOG, Some(next));
        }
        action = next;
        world.tick(&mut happenings);
    }
    happenings
}

fn reactive(place: Place, _: DogAction, _: bool) -> DogAction {
    match place {
        Place::Air => CatchBall,
        Place::Dog => ThrowBall,
        Place::Player | Place::Ground => GET_BALL,
    }
}

fn phased(place: Place, last: DogAction, running: bool) -> DogAction {
    match (last, place) {
        (GET_BALL | Rejoice | Shake, _) if running => last,
        (Rejoice | Shake, _) => GET_BALL,
        (_, Place::Dog) => ThrowBall,
        (_, Place::Player) => Rejoice,
        (_, Place::Ground) => Shake,
        (_, Place::Air) => Idle,
    }
}

fn count(happenings: &[Happening], kind: &str, by_dog: bool) -> usize {
    happenings
        .iter()
        .filter(|happening| happening.kind == kind && happening.agent.is_some() == by_dog)
        .count()
}

#[test]
fn a_reactive_dog_and_the_player_both_catch_and_miss() {
    for seed in 0..100 {
        let mut world = DogWorld::new(DogSettings::default(), seed).unwrap();
        for _ in 0..2 {
            let happenings = play(&mut world, reactive);
            for kind in ["BALL_THROWN", "BALL_CAUGHT", "BALL_MISSED"] {
                assert!(count(&happenings, kind, true) > 0, "seed {seed}: no {kind} by the dog");
                assert!(count(&happenings, kind, false) > 0, "seed {seed}: no {kind} by the player");
            }
        }
    }
}

#[test]
fn a_dog_that_gathers_and_throws_has_cause_to_rejoice_and_to_shake() {
    for seed in 0..100 {
        let mut world = DogWorld::new(DogSettings::default(), seed).unwrap();
        for _ in 0..2 {
            let happenings = play(&mut world, phased);
            assert!(count(&happenings, "BALL_CAUGHT", false) >= 5, "seed {seed}");
            assert!(count(&happenings, "BALL_MISSED", false) >= 2, "seed {seed}");
        }
    }
}

#[test]
fn catch_rates_of_one_and_nought_are_certain() {
    let happenings = play(&mut yard(sure_hands()), reactive);
    assert_eq!(count(&happenings, "BALL_MISSED", false), 0);
    let clumsy = DogSettings { catch_rate: 0.0, dog_catch_rate: 0.0, ..DogSettings::default() };
    let happenings = play(&mut yard(clumsy), reactive);
    assert_eq!(count(&happenings, "BALL_CAUGHT", false) + count(&happenings, "BALL_CAUGHT", true), 0);
}

#[test]
fn the_score_counts_balls_that_reach_the_player_from_the_dog() {
    let mut world = yard(sure_hands());
    let happenings = play(&mut world, reactive);
    assert!(world.score(DogWorld::DOG) > 10);
    assert_eq!(world.score(DogWorld::DOG) as usize, count(&happenings, "BALL_CAUGHT", false));
}

#[test]
fn the_first_throw_comes_within_half_a_second() {
    assert!(wait_for(&mut yard(DogSettings::default()), Place::Air) <= 15);
}

#[test]
fn impossible_actions_fail_after_one_tick() {
    for action in [CatchBall, ThrowBall, DROP_BALL] {
        assert_eq!(perform(&mut yard(DogSettings::default()), action), (ActionStatus::Failed, 1));
    }
}

#[test]
fn gestures_end_by_themselves_and_stay_done() {
    let mut world = yard(DogSettings::default());
    for action in [Idle, Rejoice, Shake] {
        assert_eq!(perform(&mut world, action).0, ActionStatus::Done);
        wait(&mut world, 5);
        assert_eq!(world.status(DogWorld::DOG), ActionStatus::Done);
    }
}

#[test]
fn a_catch_is_done_and_a_fumble_fails() {
    for (dog_catch_rate, status, place) in
        [(1.0, ActionStatus::Done, Place::Dog), (0.0, ActionStatus::Failed, Place::Ground)]
    {
        let mut world = yard(DogSettings { dog_catch_rate, ..DogSettings::default() });
        wait_for(&mut world, Place::Air);
        assert_eq!(perform(&mut world, CatchBall).0, status);
        assert_eq!(world.ball_place(), place);
    }
}

#[test]
fn a_dog_with_time_to_spare_faces_the_ball_that_it_catches() {
    for x in [7000, 9500] {
        let mut world = yard(sure_hands());
        world.input(&DogInput::Tap(DogPoint { x, y: 2400 }));
        wait_for(&mut world, Place::Air);
        assert_eq!(perform(&mut world, CatchBall).0, ActionStatus::Done);
        assert!(world.frame().dog.faces_left, "thrown to {x}");
    }
}

#[test]
fn the_dog_only_watches_its_own_throw() {
    let mut world = yard(sure_hands());
    perform(&mut world, GET_BALL);
    assert_eq!(perform(&mut world, ThrowBall).0, ActionStatus::Done);
    let spot = world.frame().dog.at;
    assert_eq!(perform(&mut world, CatchBall).0, ActionStatus::Done);
    assert_eq!((world.frame().dog.at, world.ball_place()), (spot, Place::Player));
}

#[test]
fn with_the_game_off_the_player_keeps_the_ball_and_the_dog_waits_near() {
    let mut world = yard(DogSettings::default());
    world.input(&DogInput::Game(false));
    world.command(DogWorld::DOG, Some(GET_BALL));
    wait(&mut world, 300);
    let frame = world.frame();
    assert!(!world.game_on() && (frame.dog.at.x - frame.player.at.x).abs() < 3000);
    assert_eq!((world.ball_place(), world.status(DogWorld::DOG)), (Place::Player, ActionStatus::Running));
    world.input(&DogInput::Game(true));
    wait_for(&mut world, Place::Dog);
}

#[test]
fn the_player_collects_a_ball_that_the_dog_put_down() {
    let mut world = yard(DogSettings::default());
    perform(&mut world, GET_BALL);
    assert_eq!(perform(&mut world, DROP_BALL).0, ActionStatus::Done);
    assert_eq!(world.ball_place(), Place::Ground);
    wait_for(&mut world, Place::Player);
    assert_eq!(world.score(DogWorld::DOG), 1);
}

#[test]
fn a_tapped_throw_arcs_to_the_spot_then_bounces_and_comes_to_rest() {
    let mut world = yard(DogSettings { game_on: false, ..DogSettings::default() });
    world.input(&DogInput::Tap(DogPoint { x: 6000, y: 1000 }));
    wait_until(&mut world, |world| world.frame().ball.height > 3000);
    wait_for(&mut world, Place::Ground);
    let landing = world.frame().ball.at;
    assert!((landing.x - 6000).abs() < 200 && (landing.y - 1000).abs() < 200, "{landing:?}");
    wait_until(&mut world, |world| world.frame().ball.height > 200);
    wait(&mut world, 200);
    let resting = world.frame().ball;
    wait(&mut world, 10);
    assert!(resting.at.x > landing.x && resting.height == 0);
    assert_eq!(world.frame().ball, resting);
}

#[test]
fn the_user_catches_by_running_under_the_ball_and_misses_by_running_away() {
    for (runs_under, place) in [(true, Place::Player), (false, Place::Ground)] {
        let mut world = yard(DogSettings { catch_rate: 0.0, ..DogSettings::default() });
        perform(&mut world, GET_BALL);
        perform(&mut world, ThrowBall);
        let landing = world.frame().ball.landing.unwrap();
        world.input(&DogInput::Tap(if runs_under { landing } else { DogPoint { x: 11_000, y: 0 } }));
        wait_until(&mut world, |world| world.ball_place() != Place::Air);
        assert_eq!(world.ball_place(), place);
    }
}

#[test]
fn the_automatic_player_takes_over_from_a_silent_user() {
    let mut world = yard(DogSettings { takeover_seconds: 2, ..DogSettings::default() });
    let start = world.frame().player.at;
    world.input(&DogInput::Step(DogDirection::Up));
    assert_eq!(wait_until(&mut world, |world| world.frame().automatic), 60);
    assert!(world.frame().player.at.y < start.y && world.ball_place() == Place::Player);
    wait_for(&mut world, Place::Air);
}

#[test]
fn switched_off_the_automatic_player_stays_out_until_switched_on() {
    let mut world = yard(DogSettings::default());
    world.input(&DogInput::Automatic(false));
    wait(&mut world, 1000);
    assert!(!world.frame().automatic && world.ball_place() == Place::Player);
    world.input(&DogInput::Aim(DogDirection::Up));
    world.input(&DogInput::Automatic(true));
    assert!(wait_for(&mut world, Place::Air) <= 15);
    assert_eq!(world.frame().sight, None);
}

#[test]
fn the_user_can_carry_the_ball_and_then_throw_it_at_the_sight() {
    let mut world = yard(DogSettings::default());
    let spot = DogPoint { x: 500, y: 500 };
    world.input(&DogInput::Run(spot));
    wait_until(&mut world, |world| world.frame().ball.at == spot);
    assert_eq!(world.ball_place(), Place::Player);
    for direction in [DogDirection::Right, DogDirection::Right, DogDirection::Down] {
        world.input(&DogInput::Aim(direction));
    }
    world.input(&DogInput::Throw);
    wait_for(&mut world, Place::Ground);
    let landing = world.frame().ball.at;
    assert!((landing.x - 6900).abs() < 200 && (landing.y - 3500).abs() < 200, "{landing:?}");
}

#[test]
fn wild_inputs_keep_everything_on_the_lawn_and_replay_alike() {
    let digest = |seed: u32| {
        let (mut world, mut random) = (yard(DogSettings::default()), Random::new(seed, 0));
        let lawn = world.scenery();
        for _ in 0..2000 {
            let mut coordinate = || *random.pick(&[i32::MIN, -1, 0, 3000, 11_000, i32::MAX]).unwrap();
            let at = DogPoint { x: coordinate(), y: coordinate() };
            let (step, aim) = (DogInput::Step(DogDirection::Left), DogInput::Aim(DogDirection::Down));
            world.input(
                random.pick(&[DogInput::Tap(at), DogInput::Run(at), DogInput::Throw, step, aim]).unwrap(),
            );
            let actions = [GET_BALL, CatchBall, ThrowBall, DROP_BALL, Shake];
            world.command(DogWorld::DOG, actions.get(random.below(6) as usize).copied());
            wait(&mut world, random.below(40));
            let frame = world.frame();
            for at in [frame.dog.at, frame.player.at, frame.ball.at] {
                assert!((0..=lawn.width).contains(&at.x) && (0..=lawn.depth).contains(&at.y));
            }
        }
        let mut digest = Digest::default();
        digest.add(&world);
        digest
    };
    assert_eq!(digest(1), digest(1));
    assert_ne!(digest(1), digest(2));
}

#[test]
fn a_setting_out_of_range_is_named() {
    for catch_rate in [-0.1, 1.1, f64::NAN] {
        let error = DogWorld::new(DogSettings { catch_rate, ..DogSettings::default() }, 0).unwrap_err();
        assert_eq!((error.name, error.expected.as_str()), ("catch-rate", "from 0 to 1"));
    }
}
