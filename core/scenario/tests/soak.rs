//! A user who plays on and on, and meanwhile seeks, meddles, edits and looks inside. A program of its own, as it
//! replaces the allocator. `make soak` runs the long one.

use allocation_counter::measure;
use planarium::internal::{Act, Playback, Steer, examples};
use planarium::{Run, Scenario, Source};
use planarium_base::Random;
use serde_json::{Value, json};

const MOST_BYTES: u64 = 128 << 20;

struct User {
    example: &'static str,
    scenario: Scenario,
    playback: Playback,
    random: Random,
    deeds: u32,
}

impl User {
    fn new(example: &'static str, seed: u32) -> Self {
        let scenario = Scenario::example(example).unwrap();
        let playback = Playback::new(&scenario).unwrap();
        Self { example, scenario, playback, random: Random::new(seed, 0), deeds: 0 }
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.below(options.len() as u32) as usize].clone()
    }

    fn input(&mut self) -> Value {
        let (number, is_on) = (self.random.below(100), self.random.below(2) == 0);
        let set = |word, arguments: &[&str]| json!({ "set": [{ "word": word, "arguments": arguments, "value": is_on }] });
        let drag = |thing, onto| json!({ "drag": { "thing": thing, "onto": [onto] } });
        let options = match self.example {
            "dog-day" => [json!("throw"), json!({ "hunger": number }), json!({ "start": "rain" })],
            "spy-vs-spy" => [json!({ "take-over": 0 }), json!({ "go": "left" }), json!("hand-back")],
            "city" => [
                json!({ "traffic": [0, number] }),
                json!({ "traffic": [0, null] }),
                json!({ "preference": [number % 60, 0, number] }),
            ],
            "guard-interrupt" => [json!("thief"), json!("gust"), json!({ "lock": is_on })],
            "blank" => [json!({ "switch": ["ON_DUTY", is_on] }), json!("finish"), json!("fail")],
            "blocks" => [drag("A", "C"), drag("B", "A"), drag("C", "B")],
            "couriers" => [drag("books", "mill"), drag("van", "farm"), set("road", &["mill", "farm"])],
            "taxi" => [set("taxi", &["cab1"]), drag("ada", "station"), drag("cab2", "home")],
            "treasure" => [
                json!({ "take": "key" }),
                json!({ "put-back": "key" }),
                json!({ "move": { "thing": "Ada", "to": "cave" } }),
            ],
            "quest" => {
                [json!({ "automatic": true }), json!({ "automatic": is_on }), json!({ "do": "(wait)" })]
            }
            // The Cover Game has no inputs.
            _ => return Value::Null,
        };
        self.pick(&options)
    }

    /// One line goes, is doubled, or has its digits changed. Many such edits are errors.
    fn edited(&mut self, file: &Source) -> Source {
        let mut lines: Vec<String> = file.text.lines().map(Into::into).collect();
        let at = self.random.below(lines.len() as u32) as usize;
        lines[at] = match self.random.below(3) {
            0 => String::new(),
            1 => lines[at].repeat(2),
            _ => lines[at].replace(|it: char| it.is_ascii_digit(), &self.random.below(10).to_string()),
        };
        Source::new(&file.name, lines.join("\n"))
    }

    /// SF-HRP takes over in the running world. Any other source is played again from the start, as in the page.
    fn edit(&mut self) {
        let original = self.pick(&Scenario::example(self.example).unwrap().files[1..]);
        let edit = self.edited(&original);
        if self.playback.outline().behaviours.contains(&edit.name) {
            return self.playback.act(Act::Edit(edit));
        }
        let mut scenario = self.logged();
        scenario.replace(&edit.name, &edit.text).unwrap();
        if let Ok(playback) = Playback::new(&scenario) {
            (self.scenario, self.playback) = (scenario, playback);
        }
    }

    fn logged(&self) -> Scenario {
        let mut scenario = self.scenario.clone();
        scenario.inputs = self.playback.inputs().into();
        scenario
    }

    /// Does one thing, and looks at the result.
    fn meddle(&mut self) {
        let (now, agent) = (self.playback.tick(), self.random.below(4));
        match self.random.below(40) {
            0 => self.edit(),
            1 => self.playback.act(Act::CancelSearch(agent)),
            2 => self.playback.act(Act::Steer(Steer::HandBack)),
            3..=5 if self.scenario.files[1].name.ends_with(".xml") => {
                let edit = self.edited(&self.scenario.files[1].clone());
                self.playback.act(Act::Edit(edit));
            }
            3..=10 => _ = self.playback.thinking(now, agent).record(20_000),
            11..=20 => _ = self.playback.seek(self.random.below(now + 1), u64::MAX),
            21..=24 => _ = self.playback.look_ahead(50_000),
            _ => {
                let input = self.input();
                self.playback.act(Act::World(input));
            }
        }
        self.playback.moment(agent);
        self.playback.timeline(agent);
        self.deeds += 1;
    }

    /// Meddles about every `gap` ticks. What it sees at the end is what its scenario plays from the start.
    fn play_to(&mut self, last: u32, gap: u32) {
        let mut tick = 0;
        while tick < last {
            self.meddle();
            tick = last.min(tick + self.random.below(2 * gap));
            assert!(self.playback.seek(tick, u64::MAX));
        }
        let mut run = Run::new(&self.logged()).unwrap();
        run.skip_to(last);
        assert_eq!(run.digest(), self.playback.digest(), "{}", self.example);
    }
}

fn soak(example: &'static str, ticks: impl Fn(u32) -> u32, deeds: u32) {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut last, mut done) = (0, 0);
    let memory = measure(|| {
        let mut user = User::new(example, seed);
        last = ticks(user.playback.outline().ticks_per_second);
        user.play_to(last, last / deeds);
        done = user.deeds;
    });
    println!("| `{example}` | {last} | {done} | {:.1} MB |", memory.bytes_max as f64 / 1e6);
    assert!(memory.bytes_max < MOST_BYTES, "{example} took {} bytes", memory.bytes_max);
    // A cycle of references would outlive the run, and pile up with every edit.
    assert!(memory.bytes_current < 1 << 16, "{example} left {} bytes behind", memory.bytes_current);
}

macro_rules! soaks {
    ($($name:ident: $example:literal,)*) => {
        const SOAKED: &[&str] = &[$($example),*];
        $(
        mod $name {
            #[test]
            fn a_short_while() {
                super::soak($example, |_| 160, 40);
            }

            #[test]
            #[ignore = "it takes minutes"]
            fn an_hour() {
                super::soak($example, |each_second| 3600 * each_second, 360);
            }
        }
    )*};
}

#[test]
fn every_world_is_soaked() {
    let manifest = |id| Scenario::example(id).unwrap().files[0].text.clone();
    let world = |id| toml::from_str::<Value>(&manifest(id)).unwrap()["world"].clone();
    let soaked: Vec<_> = SOAKED.iter().copied().map(world).collect();
    for example in examples() {
        assert!(soaked.contains(&world(example.id)), "add `{}` to `soaks!`", example.id);
    }
}

// An example for each world, and for each engine that plays a problem.
soaks! {
    dog: "dog-day",
    spy: "spy-vs-spy",
    cover: "cover-game",
    city: "city",
    guard: "guard-interrupt",
    blank: "blank",
    pddl: "blocks",
    hddl: "couriers",
    jshop2: "taxi",
    scene: "treasure",
    quest: "quest",
}
