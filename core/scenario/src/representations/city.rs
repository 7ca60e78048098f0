//! The town as one student sees it.

use planarium_base::descriptor::WordKind::{Degree, Number};
use planarium_base::descriptor::{ObjectId, TypeId};
use planarium_worlds::city::{City, CityAction, CityPlaceId as Place, CityPlaceKind};

use super::Representation;

type Stay = fn(Place) -> CityAction;

/// A venue is crowded above this traffic, in hundredths.
const CROWDED: u32 = 50;

/// The places are the first objects, in the world's order.
fn object(place: Place) -> ObjectId {
    ObjectId(place.0)
}

fn degree(hundredths: u32) -> f64 {
    f64::from(hundredths) / 100.0
}

pub fn represent(city: &City) -> Representation<City> {
    let mut words = Representation::<City>::new();
    let place = words.kind("place", None, "a building");
    let home = words.kind("home", Some(place), "a blue house");
    let restaurant = words.kind("restaurant", Some(place), "a red building");
    let school = words.kind("school", Some(place), "a yellow building");
    let workplace = words.kind("workplace", Some(place), "a pink building");
    let venue = words.kind("venue", Some(place), "an orange building, for free time");
    for (ordinal, each) in (0..).zip(city.places()) {
        let of = match each.kind {
            CityPlaceKind::Home => home,
            CityPlaceKind::Restaurant => restaurant,
            CityPlaceKind::School => school,
            CityPlaceKind::Workplace => workplace,
            CityPlaceKind::Venue => venue,
        };
        words.object(each.name, of, ordinal);
    }
    words.pronoun("my-home", home, "where the student lives", |city, me| object(city.home(me)));
    words.pronoun("my-job", workplace, "where the student works", |city, me| object(city.job(me)));
    words.pronoun("my-school", school, "where the student studies", |city, me| object(city.school(me)));
    words.pronoun("nearest-restaurant", restaurant, "the one with the shortest walk", |city, me| {
        object(city.nearest_restaurant(me))
    });
    words.pronoun("favourite-venue", venue, "the open venue that the student likes best", |city, me| {
        object(city.favourite_venue(me))
    });

    words
        .fact("at", [place], "the student is inside {0}", |city, me, [at]| city.place(me) == Some(Place(at)));
    words.fact("lives-at", [home], "the student lives at {0}", |city, me, [at]| city.home(me).0 == at);
    words.fact("works-at", [workplace], "the student works at {0}", |city, me, [at]| city.job(me).0 == at);
    words
        .fact("studies-at", [school], "the student studies at {0}", |city, me, [at]| city.school(me).0 == at);
    words.fact("frequents", [place], "{0} is public, or the student's own", |city, me, [at]| {
        city.frequents(me, Place(at))
    });
    words.fact("can-eat-at", [place], "the student can get a meal at {0}", |city, me, [at]| {
        city.can_eat_at(me, Place(at))
    });
    words.fact("hungry", [], "the student is hungry", |city, me, []| city.is_hungry(me));
    words.fact("due-at-work", [], "it is time for the student's shift", |city, me, []| {
        city.is_due_at_work(me)
    });
    words.fact("due-in-class", [], "it is time for class", |city, me, []| city.is_due_in_class(me));
    words.fact("bedtime", [], "it is the student's night", |city, me, []| city.is_bedtime(me));
    words.fact("open", [venue], "{0} is open", |city, _, [at]| city.is_open(Place(at)));
    words.fact("enough-time", [venue], "the student has time for {0}", |city, me, [at]| {
        city.has_time_for(me, Place(at))
    });
    words.fact("paid", [place], "the student has paid for this visit to {0}", |city, me, [at]| {
        city.has_paid(me, Place(at))
    });

    add_comparisons(&mut words, place, venue);

    words.number(Number, "money", [], "what the student has", |city, me, []| city.money(me).into());
    let price = words.number(Number, "price", [place], "of a visit or a meal", |city, _, [at]| {
        city.price(Place(at)).into()
    });
    let walking_time = words.number(
        Number,
        "walking-time",
        [place, place],
        "the minutes between them",
        |city, _, [from, to]| city.minutes_between(Place(from), Place(to)).into(),
    );
    words.vocabulary.fixed.extend([price, walking_time]);
    words.number(Number, "distance", [place], "the minutes to walk there", |city, me, [at]| {
        city.walking_minutes(me, Place(at)).into()
    });
    words.number(Degree, "traffic", [venue], "how busy it is", |city, _, [at]| {
        degree(city.traffic(Place(at)))
    });
    words.number(
        Degree,
        "preference",
        [place],
        "how much the student likes a venue, or home",
        |city, me, [at]| degree(city.preference(me, Place(at))),
    );

    let walk = words
        .action(("walk", "walk to the {0}"), [place], "from anywhere", |[to]| CityAction::Walk(Place(to)));
    words.vocabulary.moves.push(walk);
    let stays: [(_, _, _, Stay); 5] = [
        (("eat", "eat at the {0}"), place, "at home, or at a restaurant for its price", CityAction::Eat),
        (("work", "work at the {0}"), workplace, "until the shift ends", CityAction::Work),
        (("study", "study at the {0}"), school, "until the class ends", CityAction::Study),
        (("enjoy", "enjoy the {0}"), venue, "for a while, paying once a visit", CityAction::Enjoy),
        (("rest", "rest at home"), home, "for a while", CityAction::Rest),
    ];
    for (names, of, help, action) in stays {
        words.action(names, [of], help, move |[at]| action(Place(at)));
    }
    words
}

/// Facts about the numbers, for SF-HRP and the classical planner, which cannot read those as they change.
fn add_comparisons(words: &mut Representation<City>, place: TypeId, venue: TypeId) {
    words.fact("can-afford", [place], "the student can afford {0}", |city, me, [at]| {
        city.can_afford(me, Place(at))
    });
    words
        .fact("crowded", [venue], "{0} is over half full", |city, _, [at]| city.traffic(Place(at)) > CROWDED);
    words.fact("likes", [venue], "the student likes {0} more than home", |city, me, [at]| {
        city.preference(me, Place(at)) > city.preference(me, city.home(me))
    });
    words.fact("near", [place], "no place is nearer than {0}", |city, me, [at]| {
        city.is_nearest(me, Place(at))
    });
    words.fact("nearer", [place, place], "{0} is nearer than {1}", |city, me, [one, other]| {
        city.walking_minutes(me, Place(one)) < city.walking_minutes(me, Place(other))
    });
}
