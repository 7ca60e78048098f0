//! The actions that take the dog somewhere: to a thing, a bowl, the kennel or the squirrel.

use planarium_base::ActionStatus::{Done, Running};

use super::actions::{Obstacle, Progress};
use super::pet::{CARRYING_SPEED, MUZZLE, SPEED};
use super::yard::{DEPTH, WIDTH};
use super::{DogItemPlace, DogNeed, DogPlace, DogPoint, DogPose, DogProp, DogThing, DogVisitor, DogWorld};

/// Of one bite, lap or snore.
const HELPING_TICKS: u32 = 12;

impl DogWorld {
    pub(super) fn must_hold(&self, thing: DogThing) -> Result<(), Obstacle> {
        if self.holds(thing) { Ok(()) } else { Err(("The dog has no {0}.", thing.name())) }
    }

    /// Frees the mouth, for whatever needs it.
    pub(super) fn let_go(&mut self) {
        if let Some(thing) = self.in_mouth() {
            self.set_down(thing, DogItemPlace::Ground, self.pet.mouth());
            self.tell_of_dog("THING_DROPPED", "The dog drops the {0}.", thing.name());
        }
    }

    /// None once the dog is there.
    pub(super) fn go_to(&mut self, place: DogPlace) -> Result<Option<Progress>, Obstacle> {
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

    pub(super) fn gather(&mut self, thing: DogThing) -> Result<Progress, Obstacle> {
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
            self.tell_of_dog("THING_GATHERED", news, thing.name());
        }
        Ok(progress)
    }

    pub(super) fn put_away(&mut self, thing: DogThing) -> Result<Progress, Obstacle> {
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
            self.tell_of_dog("THING_PUT_AWAY", news, thing.name());
        }
        Ok(progress)
    }

    pub(super) fn satisfy(&mut self, need: DogNeed) -> Result<Progress, Obstacle> {
        if let Some(running) = self.go_to(DogPlace::Prop(need.met_at()))? {
            return Ok(running);
        }
        if self.needs.supply(need) == 0 {
            return Err(("The {0} is empty.", need.met_at().name()));
        }
        self.let_go();
        let (pose, verb) = (need.pose(), ["eaten", "drunk", "slept"][need as usize]);
        if self.pet.work(pose, HELPING_TICKS).1 == Done {
            self.needs.relieve(need);
            if self.needs.level(need) == 0 {
                self.tell_of_dog("NEED_MET", "The dog has {0} its fill.", verb);
                return Ok((pose, Done));
            }
        }
        Ok((pose, Running))
    }

    pub(super) fn chase(&mut self) -> Result<Progress, Obstacle> {
        let Some(squirrel) = self.visit(DogVisitor::Squirrel) else {
            let has_chased = self.pet.action_ticks > 1;
            return if has_chased {
                Ok((DogPose::Watch, Done))
            } else {
                Err(("There is no squirrel to chase.", ""))
            };
        };
        self.let_go();
        // It always runs to the right, so this is at its tail.
        Ok((self.pet.approach(squirrel.at.shifted(-1_100, 0), squirrel.at, DogPose::Watch), Running))
    }

    pub(super) fn sniff(&mut self) -> Progress {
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
