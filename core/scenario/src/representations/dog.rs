//! The yard in the words of the SF-HRP thesis, and in more of the same kind. Planners spell the same
//! words more briefly.

use planarium_base::descriptor::{Law, Parameter, WordId, WordKind};
use planarium_worlds::dog::DogAction::{self, *};
use planarium_worlds::dog::{DogBallPlace, DogNeed, DogPlace, DogProp, DogThing, DogVisitor, DogWorld, FULL};

use super::{Handling, Meaning, Representation, Whereabouts};

/// What a word's parameter is, if it has one.
#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    Number,
    Place,
    Thing,
    Bowl,
}

/// A name, its parameter, its help, and whether it holds of an argument.
type Fact = (&'static str, Takes, &'static str, fn(&DogWorld, u32) -> bool);
/// A name, its parameter, the words in the dog's bubble, its help, and the action for an argument.
type Action = (&'static str, Takes, &'static str, &'static str, fn(u32) -> DogAction);

const BALL_PLACES: [(&str, &str, DogBallPlace); 4] = [
    ("COND_DOG_HAS_BALL", "the dog has the ball", DogBallPlace::Dog),
    ("COND_PLAYER_HAS_BALL", "the player has the ball", DogBallPlace::Player),
    ("COND_BALL_IN_AIR", "the ball is in the air", DogBallPlace::Air),
    ("COND_BALL_ON_GROUND", "the ball is on the ground", DogBallPlace::Ground),
];

/// For each need, the name and help of its threshold, and then of its number.
const NEEDS: [[&str; 4]; 3] = [
    ["COND_HUNGER_ABOVE", "the dog's hunger is above {0}", "HUNGER", "the dog's hunger, from 0 to 100"],
    ["COND_THIRST_ABOVE", "the dog's thirst is above {0}", "THIRST", "the dog's thirst, from 0 to 100"],
    [
        "COND_TIREDNESS_ABOVE",
        "the dog's tiredness is above {0}",
        "TIREDNESS",
        "the dog's tiredness, from 0 to 100",
    ],
];

#[rustfmt::skip]
const FACTS: &[Fact] = &[
    ("COND_DOG_HUNGRY", Takes::Nothing, "the dog is hungry", |yard, _| yard.is_pressing(DogNeed::Hunger)),
    ("COND_DOG_THIRSTY", Takes::Nothing, "the dog is thirsty", |yard, _| yard.is_pressing(DogNeed::Thirst)),
    ("COND_DOG_TIRED", Takes::Nothing, "the dog is tired", |yard, _| yard.is_pressing(DogNeed::Tiredness)),
    ("COND_DOG_HAS", Takes::Thing, "the dog has the {0}", |yard, it| yard.holds(thing(it))),
    ("COND_MOUTH_FULL", Takes::Nothing, "the dog's mouth is full", |yard, _| yard.in_mouth().is_some()),
    ("COND_IN_REACH", Takes::Thing, "the {0} is in reach", |yard, it| yard.distance_to(thing(it)).is_some()),
    ("COND_PUT_AWAY", Takes::Thing, "the {0} is put away", |yard, it| yard.is_put_away(thing(it))),
    ("COND_DOG_NEAR", Takes::Place, "the dog is near the {0}", |yard, it| yard.is_near(place(it))),
    ("COND_BOWL_EMPTY", Takes::Bowl, "the {0} is empty", |yard, it| yard.supply(need_for(it)) == 0),
    ("COND_SQUIRREL", Takes::Nothing, "a squirrel is on the lawn", |yard, _| yard.is_here(DogVisitor::Squirrel)),
    ("COND_STRANGER", Takes::Nothing, "a stranger is at the gate", |yard, _| yard.is_here(DogVisitor::Stranger)),
    ("COND_WASP", Takes::Nothing, "a wasp is at the dog's nose", |yard, _| yard.is_here(DogVisitor::Wasp)),
    ("COND_RAIN", Takes::Nothing, "it is raining", |yard, _| yard.is_here(DogVisitor::Rain)),
    ("COND_DOG_WET", Takes::Nothing, "the dog is wet", |yard, _| yard.is_wet()),
    ("COND_DOG_IN_KENNEL", Takes::Nothing, "the dog is in the kennel", |yard, _| yard.is_sheltered()),
];

#[rustfmt::skip]
const ACTIONS: &[Action] = &[
    ("ACTION_DOG_GET_BALL", Takes::Nothing, "get the ball",
        "run to a loose ball and pick it up, or wait near the player who holds it", |_| Gather(DogThing::Ball)),
    ("ACTION_DOG_CATCH_BALL", Takes::Nothing, "catch",
        "leap for the player's throw, or watch its own", |_| CatchBall),
    ("ACTION_DOG_THROW_BALL", Takes::Nothing, "throw it back", "carry the ball near and toss it", |_| ThrowBall),
    ("ACTION_DOG_IDLE", Takes::Nothing, "wait", "sit and wait", |_| Idle),
    ("ACTION_DOG_REJOICE", Takes::Nothing, "rejoice", "jump for joy", |_| Rejoice),
    ("ACTION_DOG_SHAKE", Takes::Nothing, "shake it off", "shake itself, which dries it", |_| Shake),
    ("ACTION_DOG_GET", Takes::Thing, "get the {0}",
        "pick up, dig up or put on the {0}", |it| Gather(thing(it))),
    ("ACTION_DOG_PUT_AWAY", Takes::Thing, "put the {0} away",
        "take the {0} to the basket, or bury it if it is the bone", |it| PutAway(thing(it))),
    ("ACTION_DOG_BURY", Takes::Nothing, "bury the bone",
        "take the bone to the flower bed and bury it", |_| PutAway(DogThing::Bone)),
    ("ACTION_DOG_DROP", Takes::Nothing, "put it down", "put down what is in its mouth", |_| Drop),
    ("ACTION_DOG_CHEW", Takes::Nothing, "chew", "chew what is in its mouth for two seconds", |_| Chew),
    ("ACTION_DOG_GO_TO", Takes::Place, "go to the {0}", "run to the {0}", |it| GoTo(place(it))),
    ("ACTION_DOG_WAIT", Takes::Number, "wait", "wait for {0} ticks", |it| Wait(it.cast_signed().max(0).cast_unsigned())),
    ("ACTION_DOG_EAT", Takes::Nothing, "eat", "go to the food bowl and eat its fill", |_| Satisfy(DogNeed::Hunger)),
    ("ACTION_DOG_DRINK", Takes::Nothing, "drink",
        "go to the water bowl and drink its fill", |_| Satisfy(DogNeed::Thirst)),
    ("ACTION_DOG_SLEEP", Takes::Nothing, "sleep",
        "go into the kennel and sleep until rested", |_| Satisfy(DogNeed::Tiredness)),
    ("ACTION_DOG_CHASE", Takes::Nothing, "chase", "run after the squirrel until it gets away", |_| Chase),
    ("ACTION_DOG_BARK", Takes::Nothing, "bark", "bark, which near the gate sends a stranger off", |_| Bark),
    ("ACTION_DOG_SWAT", Takes::Nothing, "swat", "drive the wasp off with a paw", |_| Swat),
    ("ACTION_DOG_SNIFF", Takes::Nothing, "sniff about", "stroll to some spot and sniff it", |_| Sniff),
    ("ACTION_DOG_LISTEN", Takes::Nothing, "listen", "stop and prick up its ears", |_| Listen),
    ("ACTION_DOG_STRETCH", Takes::Nothing, "stretch", "have a stretch", |_| Stretch),
];

/// The things, then the props, then the player.
const PLACES: u32 = (DogThing::ALL.len() + DogProp::ALL.len() + 1) as u32;

fn place(ordinal: u32) -> DogPlace {
    let at = ordinal as usize;
    match DogThing::ALL.get(at) {
        Some(&thing) => DogPlace::Thing(thing),
        None => DogProp::ALL.get(at - DogThing::ALL.len()).map_or(DogPlace::Player, |&it| DogPlace::Prop(it)),
    }
}

fn thing(ordinal: u32) -> DogThing {
    DogThing::ALL[ordinal as usize]
}

fn need_for(bowl: u32) -> DogNeed {
    if place(bowl) == DogPlace::Prop(DogProp::FoodBowl) { DogNeed::Hunger } else { DogNeed::Thirst }
}

pub fn represent(_: &DogWorld) -> Representation<DogWorld> {
    let mut words = Representation::<DogWorld>::new();
    let parameters = name_objects(&mut words);

    words.fact("COND_DOG_CATCH_THROW", [], "the game is on", |yard, _, []| yard.game_on());
    let ball = BALL_PLACES
        .map(|(name, help, place)| words.fact(name, [], help, move |yard, _, []| yard.ball_place() == place));
    words.vocabulary.descriptor.laws.push(Law::ExactlyOne(ball.into()));
    words.fact("COND_BALL_COMING", [], "the player's throw is in the air", |yard, _, []| {
        yard.is_ball_coming()
    });
    for (need, [above, clause, number, help]) in DogNeed::ALL.into_iter().zip(NEEDS) {
        let holds = move |yard: &DogWorld, it: u32| yard.level(need).cast_signed() > it.cast_signed();
        let word = add_fact(&mut words, above, Some(Parameter::Integer), clause, holds);
        words.vocabulary.descriptor.laws.push(Law::Above { word, least: 0, most: FULL.cast_signed() });
        words.number(WordKind::Number, number, [], help, move |yard, _, []| yard.level(need).into());
    }
    for &(name, takes, help, holds) in FACTS {
        add_fact(&mut words, name, parameters[takes as usize], help, holds);
    }
    for &(name, takes, phrase, help, make) in ACTIONS {
        let parameter = parameters[takes as usize];
        let meaning = Meaning::Action(Box::new(move |_, _, at| Some(make(parameter.map_or(0, |_| at(0))))));
        let word = words.word(WordKind::Action, name, parameter.as_slice(), help, meaning);
        words.vocabulary.phrases.push((word, phrase));
    }
    for word in &mut words.vocabulary.descriptor.words {
        word.alias = Some(alias(&word.name));
    }
    words
}

/// `COND_DOG_HAS_BALL` is `has-ball`.
fn alias(name: &str) -> String {
    match name {
        "COND_DOG_CATCH_THROW" => "game-on".into(),
        // `put-away` is the action.
        "COND_PUT_AWAY" => "stowed".into(),
        _ => {
            let short = ["COND_", "ACTION_", "DOG_"].into_iter().fold(name, str::trim_start_matches);
            short.chars().map(|it| if it == '_' { '-' } else { it.to_ascii_lowercase() }).collect()
        }
    }
}

/// Returns the parameter for each of [`Takes`].
fn name_objects(words: &mut Representation<DogWorld>) -> [Option<Parameter>; 5] {
    let anywhere = words.kind("place", None, "anything that the dog can go to");
    let portable = words.kind("thing", Some(anywhere), "something to carry or wear");
    let toy = words.kind("toy", Some(portable), "something to fetch");
    let bowl = words.kind("bowl", Some(anywhere), "something to eat or drink from");
    for ordinal in 0..PLACES {
        let of = match place(ordinal) {
            DogPlace::Thing(DogThing::Bone | DogThing::Raincoat) => portable,
            DogPlace::Thing(_) => toy,
            DogPlace::Prop(DogProp::FoodBowl | DogProp::WaterBowl) => bowl,
            _ => anywhere,
        };
        let object = words.object(place(ordinal).name(), of, ordinal);
        let DogPlace::Thing(thing) = place(ordinal) else { continue };
        words.handling.push(Handling {
            object,
            whereabouts: Box::new(move |yard, _| match yard.distance_to(thing) {
                _ if yard.holds(thing) => Whereabouts::Held,
                Some(distance) => Whereabouts::Away(distance),
                None => Whereabouts::OutOfReach,
            }),
            gather: Gather(thing),
            put_away: PutAway(thing),
        });
    }
    let object = |of| Some(Parameter::Object(of));
    [None, Some(Parameter::Integer), object(anywhere), object(portable), object(bowl)]
}

fn add_fact(
    words: &mut Representation<DogWorld>,
    name: &str,
    parameter: Option<Parameter>,
    help: &str,
    holds: impl Fn(&DogWorld, u32) -> bool + 'static,
) -> WordId {
    let meaning =
        Meaning::Reading(Box::new(move |yard, _, at| holds(yard, parameter.map_or(0, |_| at(0))).into()));
    words.word(WordKind::Fact, name, parameter.as_slice(), help, meaning)
}
