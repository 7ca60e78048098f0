/// What a controller's thinking has cost since the run began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Taken from the budget, whatever came of them.
    pub units: u64,
    /// Those that ran to their end.
    pub searches: u32,
    /// The searches that found steps to take, and the units that they took.
    pub plans: u32,
    pub plan_units: u64,
}
