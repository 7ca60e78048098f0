//! A list that grows in pages. A `Vec` would need three times its size while it doubles.

use std::ops::{Index, IndexMut, Range};

const PAGE: u32 = 1 << 14;

pub struct Log<T> {
    pages: Vec<Vec<T>>,
    length: u32,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), length: 0 }
    }
}

impl<T> Log<T> {
    pub fn len(&self) -> u32 {
        self.length
    }

    pub fn last(&self) -> Option<&T> {
        self.pages.last()?.last()
    }

    /// The first place at which `is_before` is false, given that it is true of all before and none after.
    pub fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> u32 {
        let page = self.pages.partition_point(|page| page.last().is_some_and(&is_before));
        let within = |items: &Vec<T>| page as u32 * PAGE + items.partition_point(&is_before) as u32;
        self.pages.get(page).map_or(self.length, within)
    }

    /// A range as slices, each with the place of its first item. A loop over those is much the fastest.
    pub fn slices(&self, range: Range<u32>) -> impl DoubleEndedIterator<Item = (u32, &[T])> {
        (range.start / PAGE..range.end.div_ceil(PAGE)).map(move |page| {
            let (base, items) = (page * PAGE, &self.pages[page as usize]);
            let (start, end) = (range.start.max(base), range.end.min(base + PAGE));
            (start, &items[(start - base) as usize..(end - base) as usize])
        })
    }

    pub fn push(&mut self, item: T) {
        if self.length.is_multiple_of(PAGE) {
            self.pages.push(Vec::new());
        }
        self.pages[(self.length / PAGE) as usize].push(item);
        self.length += 1;
    }
}

impl<T> Index<u32> for Log<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.pages[(index / PAGE) as usize][(index % PAGE) as usize]
    }
}

impl<T> IndexMut<u32> for Log<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.pages[(index / PAGE) as usize][(index % PAGE) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_and_slices_cross_pages() {
        let mut log = Log::default();
        (0..2 * PAGE).for_each(|item| log.push(item));
        for place in [0, 1, PAGE - 1, PAGE, PAGE + 1, 2 * PAGE] {
            assert_eq!(log.partition_point(|&item| item < place), place);
            for range in [0..place, place..place, place..2 * PAGE] {
                let slices = || log.slices(range.clone());
                assert!(slices().flat_map(|(_, items)| items).copied().eq(range.clone()));
                assert!(slices().all(|(start, items)| items.first().is_none_or(|&first| first == start)));
            }
        }
    }
}
