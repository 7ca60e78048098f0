//! The most that Planarium takes. Past each, it refuses with a message or gives up.
//! `docs/reliability.md` lists them, and a test holds its table to [`ALL`].

macro_rules! limits {
    ($($(#[$about:meta])* $name:ident: $kind:ty = $value:expr;)*) => {
        $($(#[$about])* pub const $name: $kind = $value;)*
        pub const ALL: &[(&str, u64)] = &[$((stringify!($name), $name as u64)),*];
    };
}

limits! {
    /// Readers take tens of bytes of memory for each.
    FILE_BYTES: usize = 16 << 20;
    /// Room for the most games that a tournament may have.
    RESULTS_BYTES: usize = 512 << 20;
    /// Of a file that a student hands in, so much is read.
    SUBMITTED_BYTES: usize = 1 << 20;
    /// Of one file.
    ANSWER_BYTES: usize = 256 << 10;
    /// Of the JSON, and of all the files and their hot edits together.
    LINK_BYTES: usize = 8 << 20;
    LINK_FILES: usize = 1000;
    LINK_INPUTS: usize = 100_000;

    /// Like the other depths, it keeps recursion well inside a browser's stack.
    LIST_DEPTH: usize = 100;
    FORMULA_DEPTH: usize = 50;
    TEXTBOOK_DEPTH: usize = 20;
    /// SF-HRP needs 8.
    XML_DEPTH: usize = 32;
    CONDITION_DEPTH: usize = 200;
    /// An agent recurses once for each level.
    PLAN_DEPTH: usize = 64;

    /// The table of subtypes is quadratic in this.
    TYPES: usize = 4096;
    /// In reach at once. Binding them takes their number squared, in steps that cannot be interrupted.
    VARIABLES: usize = 256;
    OBJECTS: usize = 1_000_000;
    /// A picture holds a set of objects for each variable of each action.
    STAGED_OBJECTS: usize = 20_000;
    /// Of each arity from 1. Every one is held against every action.
    PICTURED_PREDICATES: usize = 200;
    STAGED_SEARCH_BYTES: u64 = 384 << 20;
    MIND_BYTES: u64 = 128 << 20;
    /// For the quests' search, or for all of a scene's together.
    STORY_BYTES: u64 = 256 << 20;
    /// A few seconds of the interpreter's time.
    QUANTIFIED_CHOICES: u64 = 20_000_000;
    /// Agents and quests test their formulas within a tick, which nothing can interrupt.
    CHOICES_IN_A_TICK: u64 = 1_000_000;

    STUDENTS: u32 = 10_000;
    TEAMS: usize = 64;
    /// Of a scene. They are looked up one by one.
    ACTORS: usize = 1000;
    QUESTS: usize = 200;
    /// Each is tested whenever the player's choices are shown.
    PLAYER_MOVES: usize = 20_000;
    TICKS: u32 = 1_000_000;
    WORK_PER_TICK: u32 = 10_000_000;
    STOPS: usize = 100;
    ENTRIES: usize = 1000;
    GAMES: u64 = 1_000_000;
}
