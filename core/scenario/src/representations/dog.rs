//! The yard in the words of the SF-HRP thesis.

use planarium_worlds::dog::{DogAction, DogBallPlace, DogWorld};

use super::{Handling, Representation, Whereabouts};

pub fn represent(_: &DogWorld) -> Representation<DogWorld> {
    let mut words = Representation::<DogWorld>::new();
    let toy = words.kind("toy", None, "something to fetch");
    let ball = words.object("ball", toy, 0);
    words.handling.push(Handling {
        object: ball,
        whereabouts: Box::new(|yard, _| match yard.ball_place() {
            DogBallPlace::Dog => Whereabouts::Held,
            _ => Whereabouts::Away(0),
        }),
        gather: DogAction::GetBall,
        put_away: DogAction::DropBall,
    });

    words.fact("COND_DOG_CATCH_THROW", [], "the game is on", |yard, _, []| yard.game_on());
    for (name, help, place) in [
        ("COND_DOG_HAS_BALL", "the dog has the ball", DogBallPlace::Dog),
        ("COND_PLAYER_HAS_BALL", "the player has the ball", DogBallPlace::Player),
        ("COND_BALL_IN_AIR", "the ball is in the air", DogBallPlace::Air),
        ("COND_BALL_ON_GROUND", "the ball is on the ground", DogBallPlace::Ground),
    ] {
        words.fact(name, [], help, move |yard, _, []| yard.ball_place() == place);
    }

    let get = "run to a loose ball and pick it up, or wait near the player who holds it";
    for (name, phrase, help, action) in [
        ("ACTION_DOG_GET_BALL", "get the ball", get, DogAction::GetBall),
        (
            "ACTION_DOG_CATCH_BALL",
            "catch",
            "leap for the player's throw, or watch its own",
            DogAction::CatchBall,
        ),
        ("ACTION_DOG_THROW_BALL", "throw it back", "carry the ball near and toss it", DogAction::ThrowBall),
        ("ACTION_DOG_IDLE", "wait", "sit and wait", DogAction::Idle),
        ("ACTION_DOG_REJOICE", "rejoice", "jump for joy", DogAction::Rejoice),
        ("ACTION_DOG_SHAKE", "shake it off", "shake itself", DogAction::Shake),
    ] {
        words.action((name, phrase), [], help, move |[]| action);
    }
    words
}
