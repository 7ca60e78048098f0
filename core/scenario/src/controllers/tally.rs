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
    /// The searches that the world overtook, even if only as they ended.
    pub dropped: u32,
    /// The turns that it has had while a game was on, and those that left it with no action under way.
    pub ticks: u32,
    pub idle: u32,
}

impl Tally {
    pub fn count_turn(&mut self, is_acting: bool) {
        self.ticks += 1;
        self.idle += u32::from(!is_acting);
    }
}
