use planarium_base::ActionStatus::{self, Done, Failed, Running};
use planarium_base::Random;
use planarium_worlds::World;
use planarium_worlds::guard::GuardAction::{self, *};
use planarium_worlds::guard::GuardPlace::{self, *};
use planarium_worlds::guard::GuardThing::{self, Flame, Key, Spear};
use planarium_worlds::guard::{GuardCue, GuardInput, GuardPoint, GuardSettings, GuardThiefPhase, GuardWorld};

struct Night {
    world: GuardWorld,
    /// Each happening's tick and kind.
    told: Vec<(u32, &'static str)>,
    now: u32,
}

impl Night {
    fn new(seed: u32, change: impl FnOnce(&mut GuardSettings)) -> Self {
        let mut settings = GuardSettings::default();
        change(&mut settings);
        Self { world: GuardWorld::new(settings, seed).unwrap(), told: Vec::new(), now: 0 }
    }

    fn pass(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let mut happenings = Vec::new();
            self.world.tick(&mut happenings);
            self.now += 1;
            self.told.extend(happenings.iter().map(|happening| (self.now, happening.kind)));
        }
    }

    fn until(&mut self, is_so: impl Fn(&GuardWorld) -> bool) {
        let limit = self.now + 1000;
        while !is_so(&self.world) {
            assert!(self.now < limit, "it never came about: {:?}", self.told);
            self.pass(1);
        }
    }

    fn start(&mut self, action: GuardAction) {
        self.world.command(GuardWorld::GUARD, Some(action));
    }

    fn perform(&mut self, action: GuardAction) -> ActionStatus {
        self.start(action);
        self.until(|world| world.status(GuardWorld::GUARD) != Running);
        self.world.status(GuardWorld::GUARD)
    }

    fn all(&mut self, actions: &[GuardAction]) {
        for &action in actions {
            assert_eq!(self.perform(action), Done, "{action:?}");
        }
    }

    fn times(&self, kind: &str) -> Vec<u32> {
        self.told.iter().filter(|told| told.1 == kind).map(|told| told.0).collect()
    }

    fn score(&self) -> i32 {
        self.world.score(GuardWorld::GUARD)
    }

    /// He waits at the well, facing the stable, for a thief who comes that way.
    fn ambush(armed: bool, hides: bool) -> Self {
        let mut night = Self::new(1, |it| {
            (it.start, it.dark, it.armed, it.thief_hides) = (Well, vec![Stable], armed, hides);
        });
        night.world.input(&GuardInput::Thief);
        night.until(GuardWorld::sees_thief);
        night
    }
}

#[test]
fn by_default_nothing_happens() {
    let mut night = Night::new(1, |_| {});
    night.pass(3000);
    assert_eq!((night.told.len(), night.world.hunger().hundredths()), (0, 0));
}

#[test]
fn each_walk_takes_the_seconds_that_distance_says_and_a_run_fewer() {
    for (from, to) in GuardPlace::ALL.into_iter().flat_map(|from| GuardPlace::ALL.map(|to| (from, to))) {
        let [walk, run] = [Walk(to), Run(to)].map(|action| {
            let mut night = Night::new(1, |it| it.start = from);
            night.all(&[action]);
            assert_eq!(night.world.place(), to);
            night.now.cast_signed()
        });
        assert!((walk - 10 * GuardWorld::seconds_between(from, to)).abs() <= 9, "{from:?} {to:?} {walk}");
        assert!(run < walk || from == to);
    }
}

#[test]
fn between_places_he_is_at_the_one_he_left_and_can_turn_back_to_act_there() {
    let mut night = Night::new(1, |_| {});
    night.start(Walk(Tower));
    night.pass(20);
    assert_eq!(night.world.place(), Gate);
    assert!(night.world.frame().at.distance(Gate.spot()) > 200);
    night.all(&[Take(Flame)]);
    assert_eq!(night.world.frame().at, Gate.spot());
}

#[test]
fn a_flame_from_the_brazier_lights_one_torch() {
    let mut night = Night::new(1, |it| it.dark = vec![Well, Stable]);
    night.all(&[Take(Flame)]);
    assert_eq!(night.perform(Light(Well)), Failed);
    night.all(&[Walk(Well), Light(Well), Walk(Stable)]);
    assert_eq!(night.perform(Light(Stable)), Failed);
    assert_eq!((night.world.is_lit(Well), night.world.is_lit(Stable), night.score()), (true, false, 1));
}

#[test]
fn the_spear_is_behind_a_door_that_the_key_opens() {
    let mut night = Night::new(1, |it| (it.locked, it.start) = (true, Armoury));
    assert_eq!([night.perform(Take(Spear)), night.perform(Unlock)], [Failed, Failed]);
    night.all(&[Walk(Stable), Take(Key), Walk(Armoury), Unlock, Take(Spear)]);
    assert!(night.world.has(Spear) && !night.world.lies(Spear));
    night.all(&[PutBack(Spear)]);
    assert!(night.world.lies(Spear));
    night.world.input(&GuardInput::Key(false));
    assert!(!night.world.has(Key) && !night.world.lies(Key));
}

#[test]
fn an_action_fails_midway_when_what_it_needs_is_lost() {
    let mut night = Night::new(1, |it| it.dark = vec![Gate]);
    night.all(&[Take(Flame)]);
    night.start(Light(Gate));
    night.pass(5);
    night.world.input(&GuardInput::Snuff);
    night.pass(1);
    assert_eq!((night.world.status(GuardWorld::GUARD), night.world.is_lit(Gate)), (Failed, false));
}

#[test]
fn a_thief_takes_the_darkest_way_and_gets_past_a_dozing_guard() {
    for seed in 0..5 {
        let mut night = Night::new(seed, |it| (it.start, it.dark) = (Well, vec![Stable]));
        night.world.input(&GuardInput::Thief);
        while night.times("GOLD_STOLEN").is_empty() && night.now < 1000 {
            night.start(Doze);
            night.pass(1);
        }
        assert!(night.world.has_heard(Treasury) && night.times("THIEF_SEEN").is_empty());
        assert_eq!(night.score(), -10);
        assert_eq!(night.world.frame().thief.unwrap().rope.x, 320);
    }
}

#[test]
fn only_a_spear_catches_him() {
    for (armed, kind, score) in [(true, "THIEF_CAUGHT", 10), (false, "THIEF_SCARED", 3)] {
        let mut night = Night::ambush(armed, false);
        night.all(&[Chase]);
        assert!(!night.world.sees_thief());
        night.until(|world| world.frame().thief.is_none());
        assert_eq!((night.times(kind).len(), night.score()), (1, score));
    }
}

#[test]
fn a_thief_who_bolts_is_found_again_where_he_was_last_seen() {
    let mut night = Night::ambush(true, true);
    assert_eq!(night.perform(Chase), Failed);
    night.all(&[Run(night.world.last_seen().unwrap())]);
    assert!(night.world.sees_thief() && night.world.last_seen().is_none());
    night.all(&[Chase]);
    assert_eq!(night.score(), 10);
}

#[test]
fn the_bell_scares_off_a_thief_unseen_but_a_shout_does_not() {
    let mut night = Night::new(1, |it| (it.start, it.dark) = (Tower, vec![Stable]));
    night.world.input(&GuardInput::Thief);
    night.all(&[Look, Shout]);
    assert_eq!(night.world.frame().thief.unwrap().phase, GuardThiefPhase::Sneak);
    night.all(&[Ring]);
    assert_eq!((night.times("THIEF_SEEN").len(), night.score()), (0, 3));
}

#[test]
fn the_stable_blocks_the_view() {
    assert!(!Stable.spot().has_in_view(Armoury.spot()));
    assert!(Well.spot().has_in_view(Treasury.spot()));
}

#[test]
fn only_on_arrival_does_he_learn_that_a_noise_is_the_cat() {
    let mut night = Night::new(1, |_| {});
    night.world.input(&GuardInput::Cat);
    let place = GuardPlace::ALL.into_iter().find(|&place| night.world.has_heard(place)).unwrap();
    assert!(!night.world.sees_cat());
    night.all(&[Walk(place)]);
    assert!(night.world.sees_cat());
    night.all(&[Shout]);
    assert!(!night.world.sees_cat() && !night.world.has_heard(place));
}

#[test]
fn a_look_settles_only_the_noise_where_he_is() {
    let mut night = Night::new(1, |_| {});
    night.world.input(&GuardInput::Pebble(Gate));
    night.world.input(&GuardInput::Pebble(Well));
    night.all(&[Look]);
    assert!(!night.world.has_heard(Gate) && night.world.has_heard(Well));
    night.pass(200);
    assert!(!night.world.has_heard(Well));
}

#[test]
fn hunger_rises_slows_him_and_falls_with_each_spoonful() {
    let mut night = Night::new(1, |it| it.hunger_ticks = 500);
    night.pass(500);
    night.all(&[Run(Guardhouse)]);
    assert!(night.now - 500 > 30);
    night.start(Eat);
    night.pass(20);
    assert_eq!(night.world.hunger().hundredths(), 50);
    night.all(&[Eat]);
    assert_eq!(night.world.hunger().hundredths(), 0);
}

#[test]
fn disturbances_keep_to_their_rate_and_to_the_script() {
    let mut night = Night::new(1, |it| {
        it.gust_every = 100;
        it.script = vec![
            GuardCue { at: 5, every: 200, input: GuardInput::Pebble(Well) },
            GuardCue { at: 7, every: 0, input: GuardInput::Pebble(Gate) },
        ];
    });
    night.pass(500);
    assert_eq!(night.times("NOISE"), [5, 7, 205, 405]);
    let gusts = night.times("TORCH_OUT");
    assert!(gusts.len() >= 4 && gusts.windows(2).all(|pair| (75..=125).contains(&(pair[1] - pair[0]))));
}

#[test]
fn a_setting_out_of_range_is_named() {
    let settings = GuardSettings { hunger: 101, ..GuardSettings::default() };
    assert_eq!(GuardWorld::new(settings, 0).unwrap_err().name, "hunger");
}

#[test]
fn whatever_he_does_nobody_enters_a_building_and_every_thief_comes_to_an_end() {
    for seed in 0..20 {
        let mut night = Night::new(seed, |it| (it.thief_every, it.gust_every, it.cat_every) = (60, 200, 150));
        let (blocks, mut random) = (night.world.scenery().blocks, Random::new(seed, 9));
        let is_outside = |GuardPoint { x, y }| {
            blocks.iter().all(|it| x < it.left || x > it.right || y < it.back || y > it.front)
        };
        while night.now < 3000 {
            let (place, thing) =
                (*random.pick(&GuardPlace::ALL).unwrap(), *random.pick(&GuardThing::ALL).unwrap());
            let actions =
                [Walk(place), Run(place), Take(thing), Light(place), Chase, Chase, Look, Ring, Doze];
            night.start(*random.pick(&actions).unwrap());
            for _ in 0..random.below(40) {
                night.pass(1);
                let frame = night.world.frame();
                assert!(is_outside(frame.at), "seed {seed}");
                assert!(
                    frame.thief.iter().all(|thief| is_outside(thief.at) && thief.ticks < 400),
                    "seed {seed}"
                );
            }
        }
        let tally = night.world.frame().tally;
        let open = night.times("THIEF_CAME").len() as i32 - tally.caught - tally.scared - tally.stolen;
        assert!((0..=1).contains(&open) && night.times("THIEF_CAME").len() > 4, "seed {seed}");
    }
}
