use crate::support::*;

#[test]
fn each_need_rises_at_its_rate_and_stops_at_100() {
    let mut world = yard(DogSettings { hunger_rate: 60, thirst_rate: 7, ..furnished() });
    wait(&mut world, 1800);
    assert_eq!(DogNeed::ALL.map(|need| world.level(need)), [60, 7, 0]);
    wait(&mut world, 1800);
    assert_eq!(DogNeed::ALL.map(|need| world.level(need)), [100, 14, 0]);
    assert_eq!(world.scenery().needs, [DogNeed::Hunger, DogNeed::Thirst]);
}

#[test]
fn each_need_is_met_in_its_own_place() {
    let mut world = yard(furnished());
    for input in [DogInput::Hunger(40), DogInput::Thirst(u32::MAX), DogInput::Tiredness(70)] {
        world.input(&input);
    }
    for (need, prop, levels) in [
        (DogNeed::Hunger, DogProp::FoodBowl, [0, 100, 70]),
        (DogNeed::Thirst, DogProp::WaterBowl, [0, 0, 70]),
        (DogNeed::Tiredness, DogProp::Kennel, [0, 0, 0]),
    ] {
        succeed(&mut world, &[Satisfy(need)]);
        assert!(world.is_near(DogPlace::Prop(prop)));
        assert_eq!(DogNeed::ALL.map(|need| world.level(need)), levels);
    }
    let frame = world.frame();
    assert_eq!((frame.food, frame.water, frame.sheltered), (80, 50, true));
}

#[test]
fn a_meal_goes_bite_by_bite() {
    let mut world = yard(furnished());
    world.input(&DogInput::Hunger(50));
    world.command(DOG, Some(Satisfy(DogNeed::Hunger)));
    ticks_until(&mut world, |world| world.level(DogNeed::Hunger) == 40);
    assert_eq!(ticks_until(&mut world, |world| world.level(DogNeed::Hunger) == 30), 12);
}

#[test]
fn a_bowl_holds_two_full_meals_until_it_is_refilled() {
    let mut world = yard(furnished());
    for _ in 0..2 {
        succeed(&mut world, &[Satisfy(DogNeed::Tiredness)]);
        world.input(&DogInput::Hunger(100));
        succeed(&mut world, &[Satisfy(DogNeed::Hunger)]);
    }
    assert_eq!(setback(&mut world, Satisfy(DogNeed::Hunger)), "The food bowl is empty.");
    world.input(&DogInput::Refill);
    succeed(&mut world, &[Satisfy(DogNeed::Hunger)]);
}

#[test]
fn the_fastest_need_can_still_be_met_and_a_faster_one_is_refused() {
    let mut world = yard(DogSettings { tiredness_rate: 1000, ..furnished() });
    world.input(&DogInput::Tiredness(100));
    succeed(&mut world, &[Satisfy(DogNeed::Tiredness)]);
    let error = DogWorld::new(DogSettings { thirst_rate: 1001, ..furnished() }, 0).unwrap_err();
    assert_eq!(error.name, "thirst-rate");
}
