//! What each target does with its bytes. Form feeds part them into files, and a file's first line is its name.
//!
//! A finding is a panic, a hang or a flood of memory, a diagnostic that points outside its file, or two parts of the
//! product that disagree.

mod checks;

use planarium::internal::{Act, Link, Playback, import};
use planarium::{Planning, Scenario, SolveOptions, Source, Status, Verdict};
use planarium_editing::Workspace;
use planarium_editing::sfhrp::{self, Edit, Field, Flag, Part, Place};

use checks::{are_located, play};

/// `None` is the default search. One that does not go with a language is refused, which is tested too.
const SEARCHES: [Option<&str>; 8] =
    [None, None, None, None, Some("astar"), Some("backward"), Some("graphplan"), Some("bnb")];

fn files(bytes: &[u8]) -> Vec<Source> {
    let file = |part: &[u8]| {
        let (name, text) =
            part.split_at(part.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        Source::from_bytes(String::from_utf8_lossy(name).trim(), text)
    };
    bytes.split(|&byte| byte == b'\x0c').take(12).map(file).collect()
}

fn named(files: &[Source], name: &str) -> Option<Source> {
    files.iter().find(|file| file.name == name).cloned()
}

fn problem_world(files: &[Source], more: &str) -> Scenario {
    let manifest =
        "format = 1\nworld = \"problem\"\n[[minds]]\nsources = [\"d\", \"p\"]\nwork-per-tick = 5000\n";
    Scenario::from_manifest(Source::new("scenario.toml", format!("{manifest}{more}")), |name| {
        named(files, name)
    })
}

/// Checks it, plans a little, has the validator judge the plan, and plays it.
pub fn task(bytes: &[u8]) {
    let files = files(bytes);
    let task = [Source::new("d", &files[0].text), Source::new("p", files.get(1).map_or("", |it| &it.text))];
    let found = planarium::check(&task);
    are_located(&found, &task);
    if found.iter().any(|each| each.is_error()) {
        return;
    }
    let mut options = SolveOptions::default();
    options.search = SEARCHES[bytes.len() % SEARCHES.len()].map(Into::into);
    let mut planning = Planning::new(&task[0], &task[1], &options);
    planning.step(50_000);
    let mut slices = 0..2;
    let solution = planning.explained(&mut || slices.next().is_some());
    are_located(&solution.diagnostics, &task);
    if let (Status::Solved, Some(text)) = (solution.status, solution.text) {
        let judged = planarium::validate(&task[0], &task[1], &Source::new("plan", text));
        assert_ne!(judged.status, Verdict::Invalid, "the planner's own plan: {:?}", judged.diagnostics);
    }
    play(&problem_world(&task, ""));
}

/// Its name is that of the example which it is for.
pub fn plan(bytes: &[u8]) {
    let plan = files(bytes).swap_remove(0);
    let Ok(example) = Scenario::example(&plan.name) else { return };
    let [_, domain, .., problem] = example.files() else { return };
    let all = [("d", domain), ("p", problem), ("plan", &plan)].map(|(name, it)| Source::new(name, &it.text));
    are_located(&planarium::validate(&all[0], &all[1], &all[2]).diagnostics, &all);
    play(&problem_world(&all, "plan = \"plan\"\n"));
}

pub fn scene(bytes: &[u8]) {
    let files = files(bytes);
    play(&Scenario::from_scene(files[0].clone(), |name| named(&files, name)));
}

/// Plays it in the world that it fits, and has it take over from a running dog.
pub fn behaviour(bytes: &[u8]) {
    let file = [Source::new("agent.xml", files(bytes).swap_remove(0).text)];
    let found = planarium::check(&file);
    are_located(&found, &file);
    if found.iter().any(|each| each.is_error()) {
        return;
    }
    import(&file, None).scenarios.iter().for_each(|titled| play(&titled.scenario));
    let mut playback = Playback::new(&Scenario::example("dog-hierarchy").unwrap()).unwrap();
    playback.seek(5, u64::MAX);
    playback.act(Act::Edit(file[0].clone()));
    playback.seek(10, u64::MAX);
    playback.moment(0);
}

/// As files that are dropped on the page.
pub fn scenario(bytes: &[u8]) {
    for titled in import(&files(bytes), None).scenarios.iter().take(2) {
        are_located(&planarium::check(titled.scenario.files()), titled.scenario.files());
        play(&titled.scenario);
    }
}

/// Whatever opens can be shared again, and is then the same.
pub fn link(bytes: &[u8]) {
    let source = files(bytes).swap_remove(0);
    let Ok(link) = Link::within(&source).unwrap_or_else(|| Link::parse(&source.text)) else { return };
    let content = |Scenario { files, inputs, .. }: &Scenario| (files.clone(), inputs.len());
    if let Ok(fragment) = link.to_fragment() {
        let again = Link::parse(&format!("#{fragment}")).expect("a link that we made");
        assert_eq!(content(&again.scenario), content(&link.scenario));
    }
    if let Ok(text) = link.to_file() {
        let again = Link::from_file(&Source::new("file", text)).expect("a file that we made");
        assert_eq!(content(&again.scenario), content(&link.scenario));
    }
    play(&link.scenario);
}

/// Asks for each service at a few places.
pub fn editing(bytes: &[u8]) {
    let (files, mut workspace) = (files(bytes), Workspace::default());
    files.iter().for_each(|file| workspace.set(&file.name, file.text.clone()));
    // The first is the manifest, which has no services of its own.
    let [_, .., Source { name, text, .. }] = &files[..] else { return };
    _ = workspace.format(name);
    for at in (0..=8).map(|eighth| (text.len() * eighth / 8) as u32) {
        workspace.complete(name, at);
        workspace.hover(name, at);
        sfhrp::complete(text, at, None);
        sfhrp::hover(text, at, None);
        _ = workspace.definition(name, at);
        _ = workspace.rename(name, at, "other");
    }
    if sfhrp::tree(text).is_ok() {
        let (rule, typed) = (text.len() as u32 % 4, || name.clone());
        let place = Place { plan: rule % 2, above: (rule > 1).then_some(0) };
        for edit in [
            Edit::Add { id: String::new(), condition: typed(), does: typed(), place },
            Edit::Remove { rule },
            Edit::Move { rule, place },
            Edit::Wrap { rule },
            Edit::Flag { rule, flag: Flag::Sticky, on: true },
            Edit::Set { part: Part::Rule(rule), field: Field::Condition, typed: typed() },
        ] {
            _ = sfhrp::edit(text, None, &edit);
        }
    }
}
