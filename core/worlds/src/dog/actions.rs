//! What the dog can be told to do, and how each action goes. An action that cannot work says why.

use planarium_base::ActionStatus::{self, Done, Failed, Running};
use serde::Serialize;

use super::pet::{CARRYING_SPEED, MUZZLE, SPEED};
use super::yard::{DEPTH, WIDTH};
use super::{
    DogItemPlace, DogNeed, DogPlace, DogPoint, DogPose, DogProp, DogThing, DogVisitor, DogWorld, fill,
};
use DogAction::*;

/// Of one bite, lap or snore.
const HELPING_TICKS: u32 = 12;
/// How long the picture shows why an action failed.
const SETBACK_TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DogAction {
    /// Picks it up, digs it up or puts it on. While the player holds the ball, comes near and waits.
    Gather(DogThing),
    /// Buries the bone, or takes anything else to the basket. With nowhere to go, puts it down.
    PutAway(DogThing),
    /// Leaps for the player's throw, or watches its own.
    CatchBall,
    /// Carries the ball within range of the player and tosses it.
    ThrowBall,
    Drop,
    Chew,
    GoTo(DogPlace),
    /// Eats, drinks or sleeps until the need is gone.
    Satisfy(DogNeed),
    Chase,
    Bark,
    Swat,
    /// Strolls to some spot, and sniffs it.
    Sniff,
    Wait(u32),
    Idle,
    Rejoice,
    Shake,
    Listen,
    Stretch,
}

pub(super) type Progress = (DogPose, ActionStatus);
/// A sentence, and the name that stands for its `{0}`.
type Obstacle = (&'static str, &'static str);

impl DogWorld {
    pub(super) fn move_dog(&mut self) {
        self.setback_ticks = self.setback_ticks.saturating_sub(1);
        let progress = match self.pet.begin_tick() {
            Some(action) => self.perform(action).unwrap_or_else(|obstacle| self.give_up(obstacle)),
            None => (self.rest(), self.pet.status),
        };
        self.pet.end_tick(progress, &mut self.ball);
    }

    fn perform(&mut self, action: DogAction) -> Result<Progress, Obstacle> {
        let progress = match action {
            Gather(thing) => self.gather(thing)?,
            PutAway(thing) => self.put_away(thing)?,
            CatchBall => {
                if self.ball.flies_to(super::Side::Dog) {
                    self.let_go();
                }
                self.pet.catch(&mut self.ball, &mut self.random)
            }
            ThrowBall => {
                self.must_hold(DogThing::Ball)?;
                self.pet.throw(&mut self.ball, self.player.figure.at, &mut self.random)
            }
            Drop if self.in_mouth().is_none() => (self.rest(), Done),
            Chew if self.in_mouth().is_none() => return Err(("The dog has nothing to chew.", "")),
            Drop => self.pet.work(DogPose::Stoop, 10),
            Chew => self.pet.work(DogPose::Chew, 60),
            GoTo(place) => self.go_to(place)?.unwrap_or_else(|| (self.rest(), Done)),
            Satisfy(need) => self.satisfy(need)?,
            Chase => self.chase()?,
            Bark => {
                self.let_go();
                let visits = [DogVisitor::Stranger, DogVisitor::Squirrel].map(|it| self.visits[it as usize]);
                if let Some(visit) = visits[0].or(visits[1]) {
                    self.pet.figure.face(visit.at);
                }
                self.pet.work(DogPose::Bark, 36)
            }
            Sniff => self.sniff(),
            Wait(ticks) => (self.rest(), self.pet.work(DogPose::Sit, ticks).1),
            Idle => return self.perform(Wait(30)),
            Swat => self.pet.work(DogPose::Swat, 24),
            Rejoice => self.pet.work(DogPose::Rejoice, 42),
            Shake => self.pet.work(DogPose::Shake, 32),
            Listen => self.pet.work(DogPose::Listen, 20),
            Stretch => self.pet.work(DogPose::Stretch, 30),
        };
        if progress.1 == Done {
            match action {
                Drop => self.let_go(),
                Shake => self.wetness = 0,
                Swat if self.is_here(DogVisitor::Wasp) => self.dismiss(DogVisitor::Wasp),
                Bark if self.is_near(DogPlace::Prop(DogProp::Gate)) => self.dismiss(DogVisitor::Stranger),
                _ => {}
            }
        }
        Ok(progress)
    }

    /// A dog that keeps trying is reported once.
    fn give_up(&mut self, (sentence, name): Obstacle) -> Progress {
        let text = fill(sentence, name);
        if self.setback_ticks == 0 || text != self.setback {
            self.tell("ACTION_FAILED", sentence, name);
        }
        (self.setback, self.setback_ticks) = (text, SETBACK_TICKS);
        (self.rest(), Failed)
    }

    fn rest(&mut self) -> DogPose {
        if self.is_sheltered() {
            self.pet.figure.faces_left = false;
            return DogPose::Lie;
        }
        self.pet.rest(&self.ball, self.player.figure.at)
    }

    fn must_hold(&self, thing: DogThing) -> Result<(), Obstacle> {
        if self.holds(thing) { Ok(()) } else { Err(("The dog has no {0}.", thing.name())) }
    }

    /// Frees the mouth, for whatever needs it.
    fn let_go(&mut self) {
        if let Some(thing) = self.in_mouth() {
            self.set_down(thing, DogItemPlace::Ground, self.pet.mouth());
            self.tell("THING_DROPPED", "The dog drops the {0}.", thing.name());
        }
    }

    /// None once the dog is there.
    fn go_to(&mut self, place: DogPlace) -> Result<Option<Progress>, Obstacle> {
        let at = self.locate(place).ok_or(("This yard has no {0}.", place.name()))?;
        let gap = match place {
            DogPlace::Thing(thing) if self.holds(thing) => return Ok(None),
            DogPlace::Prop(DogProp::Kennel) => 0,
            DogPlace::Player | DogPlace::Prop(DogProp::Gate | DogProp::Tree) => 1_200,
            _ => MUZZLE,
        };
        let speed = if self.in_mouth().is_some() { CARRYING_SPEED } else { SPEED };
        let dog = &mut self.pet.figure;
        if dog.run(at.beside(dog.at, gap), speed) {
            return Ok(Some((DogPose::Run, Running)));
        }
        dog.face(at);
        Ok(None)
    }

    fn gather(&mut self, thing: DogThing) -> Result<Progress, Obstacle> {
        if self.holds(thing) {
            return Ok((DogPose::Sit, Done));
        }
        let item = self.item(thing).map(|item| (item.place, item.flight));
        if matches!(item, Some((DogItemPlace::Fence, _))) || (thing == DogThing::Ball && self.ball.kept) {
            return Err(("The {0} is out of reach.", thing.name()));
        }
        if thing == DogThing::Ball {
            self.let_go();
            return Ok(self.pet.get(&mut self.ball));
        }
        if let Some(running) = self.go_to(DogPlace::Thing(thing))? {
            return Ok(running);
        }
        let (pose, ticks, place, news) = match item {
            Some((_, 1..)) => return Ok((DogPose::Watch, Running)),
            Some((DogItemPlace::Buried, _)) => {
                (DogPose::Dig, 45, DogItemPlace::Mouth, "The dog digs up the {0}.")
            }
            _ if thing == DogThing::Raincoat => {
                (DogPose::Stoop, 14, DogItemPlace::Worn, "The dog puts on the {0}.")
            }
            _ => (DogPose::Stoop, 8, DogItemPlace::Mouth, "The dog picks up the {0}."),
        };
        if place == DogItemPlace::Mouth {
            self.let_go();
        }
        let progress = self.pet.work(pose, ticks);
        if progress.1 == Done {
            self.set_down(thing, place, self.pet.mouth());
            self.tell("THING_GATHERED", news, thing.name());
        }
        Ok(progress)
    }

    fn put_away(&mut self, thing: DogThing) -> Result<Progress, Obstacle> {
        self.must_hold(thing)?;
        let (home, pose, ticks, place, news) = match thing {
            DogThing::Bone => {
                (DogProp::FlowerBed, DogPose::Dig, 45, DogItemPlace::Buried, "The dog buries the {0}.")
            }
            _ => (
                DogProp::Basket,
                DogPose::Stoop,
                10,
                DogItemPlace::Basket,
                "The dog puts the {0} in the basket.",
            ),
        };
        let (progress, place, at, news) = match self.go_to(DogPlace::Prop(home)) {
            Ok(Some(running)) => return Ok(running),
            Ok(None) => (self.pet.work(pose, ticks), place, home.at(), news),
            Err(_) => (
                self.pet.work(DogPose::Stoop, 10),
                DogItemPlace::Ground,
                self.pet.mouth(),
                "The dog puts the {0} down.",
            ),
        };
        if progress.1 == Done {
            self.set_down(thing, place, at);
            self.tell("THING_PUT_AWAY", news, thing.name());
        }
        Ok(progress)
    }

    fn satisfy(&mut self, need: DogNeed) -> Result<Progress, Obstacle> {
        if let Some(running) = self.go_to(DogPlace::Prop(need.met_at()))? {
            return Ok(running);
        }
        if self.needs.supply(need) == 0 {
            return Err(("The {0} is empty.", need.met_at().name()));
        }
        self.let_go();
        let (pose, verb) =
            [(DogPose::Eat, "eaten"), (DogPose::Drink, "drunk"), (DogPose::Sleep, "slept")][need as usize];
        if self.pet.work(pose, HELPING_TICKS).1 == Done {
            self.needs.relieve(need);
            if self.needs.level(need) == 0 {
                self.tell("NEED_MET", "The dog has {0} its fill.", verb);
                return Ok((pose, Done));
            }
        }
        Ok((pose, Running))
    }

    fn chase(&mut self) -> Result<Progress, Obstacle> {
        let Some(squirrel) = self.visit(DogVisitor::Squirrel) else {
            let has_chased = self.pet.action_ticks > 1;
            return if has_chased {
                Ok((DogPose::Watch, Done))
            } else {
                Err(("There is no squirrel to chase.", ""))
            };
        };
        self.let_go();
        Ok((
            self.pet.approach(squirrel.at.beside(self.pet.figure.at, 1_100), squirrel.at, DogPose::Watch),
            Running,
        ))
    }

    fn sniff(&mut self) -> Progress {
        if self.pet.action_ticks == 1 {
            let DogPoint { x, y } = self.pet.figure.at;
            let x = (x + self.random.between(-2_400, 2_400)).clamp(3_400, WIDTH - 2_600);
            self.pet.scent =
                DogPoint { x, y: (y + self.random.between(-1_600, 1_600)).clamp(1_400, DEPTH - 600) };
        }
        if self.pet.figure.run(self.pet.scent, 65) {
            return (DogPose::Walk, Running);
        }
        self.pet.work(DogPose::Sniff, 30)
    }
}
