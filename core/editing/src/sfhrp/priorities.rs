//! Makes room for a rule among the priorities of a plan, and changes few of them.
//!
//! The rule ends up strictly between its neighbours. The others keep their order, and their ties
//! unless it comes between them.

pub(super) struct Room {
    pub priority: i32,
    /// The new priority of each other rule that needs one, by its rank.
    pub shifts: Vec<(usize, i32)>,
}

/// `others` is highest first, and the rule is to come before `others[rank]`. None if numbers run out.
pub(super) fn make_room(others: &[i32], rank: usize, own: Option<i32>) -> Option<Room> {
    let (above, below) = (others[..rank].last().copied(), others.get(rank).copied());
    let candidates = [
        own.or(others.is_empty().then_some(1)),
        above.zip(below).map(|(above, below)| above.midpoint(below)),
        below.and_then(|below| below.checked_add(1)),
        above.and_then(|above| above.checked_sub(1)),
        below.or(above),
    ];
    let rooms = candidates.into_iter().flatten().filter_map(|priority| {
        let mut shifts = Vec::new();
        push(others, (0..rank).rev(), priority, 1, &mut shifts)?;
        push(others, rank..others.len(), priority, -1, &mut shifts)?;
        Some(Room { priority, shifts })
    });
    rooms.min_by_key(|room| {
        let is_negative = room.priority < 0 || room.shifts.iter().any(|&(_, priority)| priority < 0);
        (room.shifts.len() + usize::from(own != Some(room.priority)), is_negative)
    })
}

/// Pushes rules away from a priority, nearest first, until one is already clear.
fn push(
    others: &[i32],
    ranks: impl Iterator<Item = usize>,
    from: i32,
    direction: i32,
    shifts: &mut Vec<(usize, i32)>,
) -> Option<()> {
    let (mut last_old, mut last_new) = (None, from);
    for rank in ranks {
        let old = others[rank];
        if last_old != Some(old) {
            if old.cmp(&last_new) == direction.cmp(&0) {
                break;
            }
            (last_old, last_new) = (Some(old), last_new.checked_add(direction)?);
        }
        shifts.push((rank, last_new));
    }
    Some(())
}
