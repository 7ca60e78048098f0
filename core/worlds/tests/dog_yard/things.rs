use crate::support::*;

#[test]
fn a_second_thing_takes_the_place_of_the_first_but_the_raincoat_is_worn() {
    let mut world = yard(furnished());
    succeed(&mut world, &[Gather(Stick), Gather(Raincoat)]);
    assert_eq!([Stick, Raincoat].map(|it| item(&world, it).place), [DogItemPlace::Mouth, DogItemPlace::Worn]);
    succeed(&mut world, &[Gather(Frisbee)]);
    assert_eq!(DogThing::ALL.map(|it| world.holds(it)), [false, false, true, false, true]);
    assert_eq!(item(&world, Stick).place, DogItemPlace::Ground);
    assert!(world.is_near(DogPlace::Thing(Stick)));
}

#[test]
fn what_needs_the_mouth_empties_it_and_nothing_else_does() {
    let needy = [Satisfy(DogNeed::Thirst), Chase, Bark, Drop];
    for action in needy.into_iter().chain([Swat, Shake, Chew, Sniff, Listen, Stretch, GoTo(DogPlace::Player)])
    {
        let mut world = yard(furnished());
        succeed(&mut world, &[Gather(Bone)]);
        world.input(&DogInput::Start(Squirrel));
        succeed(&mut world, &[action]);
        assert_eq!(world.holds(Bone), !needy.contains(&action), "{action:?}");
    }
}

#[test]
fn a_toy_goes_to_the_basket_and_the_bone_into_the_flower_bed_and_both_come_out_again() {
    let mut world = yard(furnished());
    for (thing, place, prop) in
        [(Stick, DogItemPlace::Basket, DogProp::Basket), (Bone, DogItemPlace::Buried, DogProp::FlowerBed)]
    {
        succeed(&mut world, &[Gather(thing), PutAway(thing)]);
        assert_eq!((item(&world, thing).place, item(&world, thing).at), (place, prop.at()));
        assert!(world.is_put_away(thing));
        succeed(&mut world, &[Gather(thing)]);
        assert!(world.holds(thing) && !world.is_put_away(thing));
    }
}

#[test]
fn the_ball_in_the_basket_is_on_the_ground_until_the_player_fetches_it() {
    let mut world = yard(furnished());
    world.input(&DogInput::Throw);
    succeed(&mut world, &[Gather(Ball), PutAway(Ball)]);
    assert!(world.is_put_away(Ball) && world.ball_place() == DogBallPlace::Ground);
    world.input(&DogInput::Game(true));
    ticks_until(&mut world, |world| world.ball_place() == DogBallPlace::Player);
    assert!(!world.is_put_away(Ball));
}

#[test]
fn a_taken_thing_flies_across_the_lawn() {
    for thing in [Ball, Frisbee] {
        let mut world = yard(furnished());
        world.input(&DogInput::Throw);
        succeed(&mut world, &[Gather(thing)]);
        world.input(&DogInput::Take);
        wait(&mut world, 5);
        assert!(world.ball_place() == DogBallPlace::Air || item(&world, Frisbee).place == DogItemPlace::Air);
        assert!(world.in_mouth().is_none() && world.distance_to(thing).unwrap() > 3000);
        succeed(&mut world, &[Gather(thing)]);
    }
}

#[test]
fn a_withheld_thing_is_out_of_reach_until_it_is_offered() {
    for thing in DogThing::ALL {
        let mut world = yard(DogSettings { game_on: true, ..furnished() });
        succeed(&mut world, &[Gather(thing)]);
        world.input(&DogInput::Withhold(thing));
        wait(&mut world, 200);
        assert_eq!((world.holds(thing), world.distance_to(thing)), (false, None));
        assert_eq!(setback(&mut world, Gather(thing)), format!("The {} is out of reach.", thing.name()));
        world.input(&DogInput::Offer(thing));
        succeed(&mut world, &[Gather(thing)]);
    }
}

#[test]
fn the_ball_is_out_of_reach_in_the_hands_of_a_player_who_is_not_playing() {
    let mut world = yard(furnished());
    assert_eq!(world.distance_to(Ball), None);
    world.input(&DogInput::Game(true));
    assert!(world.distance_to(Ball).is_some());
}

#[test]
fn an_action_that_cannot_work_says_why() {
    let mut world = yard(DogSettings::default());
    for (action, why) in [
        (Gather(Stick), "This yard has no stick."),
        (GoTo(DogPlace::Prop(DogProp::FlowerBed)), "This yard has no flower bed."),
        (Satisfy(DogNeed::Tiredness), "This yard has no kennel."),
        (PutAway(Bone), "The dog has no bone."),
        (Chew, "The dog has nothing to chew."),
        (Chase, "There is no squirrel to chase."),
    ] {
        assert_eq!(setback(&mut world, action), why);
    }
    wait(&mut world, 60);
    assert_eq!(world.frame().setback, None);
}

#[test]
fn a_dog_that_keeps_failing_is_reported_once() {
    let mut world = yard(furnished());
    let mut try_again = |_| {
        world.command(DOG, Some(Chew));
        wait(&mut world, 1)
    };
    assert_eq!(Vec::from_iter((0..200).flat_map(&mut try_again)), ["The dog has nothing to chew."]);
}

#[test]
fn a_wait_lasts_its_ticks_and_at_least_one() {
    let mut world = yard(furnished());
    for (asked, taken) in [(45, 45), (0, 1)] {
        world.command(DOG, Some(Wait(asked)));
        assert_eq!(ticks_until(&mut world, |world| world.status(DOG) == Done), taken);
    }
}
