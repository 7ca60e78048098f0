//! The list of worlds. `docs/adding-a-world.md` says how to add one.

use planarium_base::Diagnostics;
use planarium_worlds::blank::BlankFrame;
use planarium_worlds::city::{City, CityFrame, CityPortrait, CityScenery};
use planarium_worlds::cover::{CoverFrame, CoverScenery};
use planarium_worlds::dog::{DogFrame, DogScenery};
use planarium_worlds::guard::{GuardFrame, GuardScenery};
use planarium_worlds::spy::{SpyFrame, SpyScenery};
use planarium_worlds::{AgentId, World};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::document::house;
use crate::document::manifest::{self, Manifest};
use crate::environment::{Environment, Inhabited, Views};
use crate::problem::view::{ProblemFrame, ProblemScenery};
use crate::quest::view::QuestFrame;
use crate::representations::blank::Blank;
use crate::representations::{Representation, city, cover, dog, guard, spy};
use crate::scene::view::{SceneFrame, SceneScenery};
use crate::source::respell;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "world", content = "data", rename_all = "kebab-case")]
pub enum Scenery {
    Dog(DogScenery),
    Spy(SpyScenery),
    Cover(CoverScenery),
    City(CityScenery),
    Guard(GuardScenery),
    Blank(()),
    Problem(ProblemScenery),
    Quest(ProblemScenery),
    Scene(SceneScenery),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Frame {
    Dog(DogFrame),
    Spy(SpyFrame),
    Cover(Box<CoverFrame>),
    City(CityFrame),
    Guard(GuardFrame),
    Blank(BlankFrame),
    Problem(ProblemFrame),
    Quest(QuestFrame),
    Scene(SceneFrame),
}

/// One agent as its world sees it, for a world that brings its own panel to the inspector.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Portrait {
    City(CityPortrait),
}

impl Portrait {
    pub(crate) fn of(environment: &dyn Environment, agent: AgentId) -> Option<Self> {
        environment.world().downcast_ref().map(|city: &City| Self::City(city.portrait(agent)))
    }
}

pub struct Builder<'a> {
    pub manifest: &'a Manifest,
    pub text: &'a str,
    pub seed: u32,
    pub diagnostics: &'a mut Diagnostics,
}

type Built = Option<Box<dyn Environment>>;

/// Each is built by the function of its name, so that a kit can leave it out.
macro_rules! worlds {
    ($($name:ident),+) => {
        pub fn build(self) -> Built {
            match self.manifest.world.get_ref().as_str() {
                $(stringify!($name) => self.$name(),)+
                other => {
                    let hint = respell(other, [$(stringify!($name),)+ "problem", "scene", "quest"]);
                    let span = manifest::span(self.manifest.world.span());
                    self.diagnostics.error(span, format!("there is no world `{other}`"), hint);
                    None
                }
            }
        }
    };
}

impl Builder<'_> {
    worlds!(dog, spy, cover, city, guard, blank);

    #[inline(never)]
    fn dog(self) -> Built {
        self.inhabit(dog::represent, Views { scenery: Scenery::Dog, frame: Frame::Dog })
    }

    #[inline(never)]
    fn spy(self) -> Built {
        house::review(self.text, self.diagnostics)?;
        self.inhabit(spy::represent, Views { scenery: Scenery::Spy, frame: Frame::Spy })
    }

    #[inline(never)]
    fn cover(self) -> Built {
        let frame = |frame| Frame::Cover(Box::new(frame));
        self.inhabit(cover::represent, Views { scenery: Scenery::Cover, frame })
    }

    #[inline(never)]
    fn city(self) -> Built {
        self.inhabit(city::represent, Views { scenery: Scenery::City, frame: Frame::City })
    }

    #[inline(never)]
    fn guard(self) -> Built {
        self.inhabit(guard::represent, Views { scenery: Scenery::Guard, frame: Frame::Guard })
    }

    #[inline(never)]
    fn blank(self) -> Built {
        Some(Box::new(Blank::new(self.world()?)))
    }

    fn inhabit<W: World<Input: DeserializeOwned> + 'static>(
        self,
        represent: fn(&W) -> Representation<W>,
        views: Views<W>,
    ) -> Built {
        let world = self.world()?;
        Some(Box::new(Inhabited::new(represent(&world), world, views)))
    }

    fn world<W: World>(self) -> Option<W> {
        match W::new(manifest::settings(self.text, self.diagnostics)?, self.seed) {
            Ok(world) => Some(world),
            Err(error) => {
                self.manifest.refuse_setting(error, self.diagnostics);
                None
            }
        }
    }
}
