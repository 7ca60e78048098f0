use planarium_base::Random;

use crate::support::*;

/// The ticks at which a cue to refill the bowls comes.
fn times(at: u32, every: u32, spread: u32, seed: u32) -> Vec<u32> {
    let script = vec![DogCue { at, every, spread, input: DogInput::Refill }];
    let mut world = DogWorld::new(DogSettings { script, ..furnished() }, seed).unwrap();
    (1..=350).filter(|_| !wait(&mut world, 1).is_empty()).collect()
}

#[test]
fn a_cue_comes_once_or_again_and_again() {
    assert_eq!(times(20, 0, 0, 1), [20]);
    assert_eq!(times(20, 100, 0, 1), [20, 120, 220, 320]);
    assert_eq!(times(20, u32::MAX, u32::MAX, 1), [20]);
}

#[test]
fn a_spread_lengthens_each_wait_by_the_seed() {
    let spread = times(1, 20, 10, 1);
    assert!(spread.len() > 10 && spread.windows(2).all(|pair| (20..=30).contains(&(pair[1] - pair[0]))));
    assert_eq!(spread, times(1, 20, 10, 1));
    assert_ne!(spread, times(1, 20, 10, 2));
}

#[test]
fn a_cue_at_tick_0_is_in_the_first_picture_and_the_scenery_names_it() {
    let script = [DogInput::Thirst(80), DogInput::Start(Rain)].map(|input| DogCue {
        at: 0,
        every: 0,
        spread: 0,
        input,
    });
    let world = yard(DogSettings { script: script.into(), ..DogSettings::default() });
    assert!(world.frame().thirst == 80 && world.frame().rain.is_some());
    assert_eq!((world.scenery().needs, world.scenery().visitors), (vec![DogNeed::Thirst], vec![Rain]));
}

#[test]
fn an_overlong_script_is_refused() {
    let script = vec![DogCue { at: 0, every: 1, spread: 0, input: DogInput::Take }; 201];
    assert_eq!(DogWorld::new(DogSettings { script, ..furnished() }, 0).unwrap_err().name, "script");
}

#[test]
fn whatever_is_done_the_dog_has_one_mouthful_and_all_stays_on_the_lawn() {
    for settings in [furnished(), DogSettings::default()] {
        let (mut world, mut random) = (yard(settings), Random::new(1, 0));
        let lawn = world.scenery();
        for _ in 0..4000 {
            let (thing, visitor) =
                (*random.pick(&DogThing::ALL).unwrap(), *random.pick(&DogVisitor::ALL).unwrap());
            let inputs = [
                DogInput::Start(visitor),
                DogInput::Stop(visitor),
                DogInput::Hunger(u32::MAX),
                DogInput::Take,
                DogInput::Withhold(thing),
                DogInput::Offer(thing),
                DogInput::Offer(Ball),
                DogInput::Game(random.chance(0.5)),
                DogInput::Throw,
            ];
            world.input(random.pick(&inputs).unwrap());
            let (thing, need) = (*random.pick(&DogThing::ALL).unwrap(), *random.pick(&DogNeed::ALL).unwrap());
            let actions = [
                Gather(thing),
                Gather(thing),
                PutAway(thing),
                CatchBall,
                ThrowBall,
                Satisfy(need),
                Chase,
                Sniff,
            ];
            world.command(DOG, random.pick(&actions).copied());
            let ticks = random.below(90);
            wait(&mut world, ticks);
            let frame = world.frame();
            let in_mouth = frame.items.iter().filter(|item| item.place == DogItemPlace::Mouth).count();
            assert!(in_mouth + usize::from(frame.ball.place == DogBallPlace::Dog) <= 1);
            for at in frame.items.iter().map(|item| item.at).chain([frame.dog.at, frame.ball.at]) {
                assert!((0..=lawn.width).contains(&at.x) && (0..=lawn.depth).contains(&at.y));
            }
        }
    }
}
