use crate::support::*;

fn visited(visitor: DogVisitor) -> DogWorld {
    let mut world = yard(furnished());
    world.input(&DogInput::Start(visitor));
    world
}

#[test]
fn every_visitor_goes_by_itself_or_when_stopped() {
    for visitor in DogVisitor::ALL {
        let mut world = visited(visitor);
        ticks_until(&mut world, |world| world.is_here(visitor));
        let mut stopped = world.clone();
        stopped.input(&DogInput::Stop(visitor));
        assert!(!stopped.is_here(visitor));
        assert!(ticks_until(&mut world, |world| !world.is_here(visitor)) > 50);
        wait(&mut world, 45);
        let frame = world.frame();
        assert_eq!([frame.squirrel, frame.stranger, frame.rain, frame.wasp], [None; 4]);
    }
}

#[test]
fn the_dog_chases_the_squirrel_up_the_tree() {
    let mut world = visited(Squirrel);
    succeed(&mut world, &[Chase, Wait(20)]);
    let squirrel = world.frame().squirrel.unwrap();
    assert_eq!((squirrel.at, squirrel.height), (DogProp::Tree.at(), 2000));
    assert!(world.frame().dog.at.x > 8000 && world.frame().dog.at.y < 1200);
}

#[test]
fn only_a_bark_at_the_gate_sends_the_stranger_off() {
    let mut world = visited(Stranger);
    succeed(&mut world, &[Bark, GoTo(DogPlace::Prop(DogProp::Gate))]);
    assert!(world.is_here(Stranger));
    succeed(&mut world, &[Bark]);
    assert!(!world.is_here(Stranger));
}

#[test]
fn rain_wets_a_dog_with_no_cover_and_a_shake_dries_it() {
    for (cover, gets_wet) in
        [(Idle, true), (Gather(Raincoat), false), (GoTo(DogPlace::Prop(DogProp::Kennel)), false)]
    {
        let mut world = yard(furnished());
        succeed(&mut world, &[cover]);
        world.input(&DogInput::Start(Rain));
        wait(&mut world, 600);
        assert_eq!(world.is_wet(), gets_wet, "{cover:?}");
        succeed(&mut world, &[Shake]);
        assert_eq!(world.frame().wetness, 0);
    }
}

#[test]
fn the_wasp_stings_after_two_seconds_unless_a_swat_has_begun() {
    for (action, stings) in [(Shake, true), (Swat, false)] {
        let mut world = visited(Wasp);
        assert!(!world.is_here(Wasp));
        ticks_until(&mut world, |world| world.is_here(Wasp));
        wait(&mut world, 58);
        assert_eq!(world.frame().sore_ticks, 0);
        succeed(&mut world, &[action]);
        assert_eq!((world.is_here(Wasp), world.frame().sore_ticks > 0), (false, stings));
    }
}
