/// An append-only list of records, each `width` items long.
///
/// It grows by segments: one `Vec` would copy everything when it doubles, which stalls a slice and,
/// in wasm, where memory never shrinks, triples the peak.
#[derive(Clone, Debug)]
pub(crate) struct Arena<T> {
    segments: Vec<Vec<T>>,
    width: usize,
    /// A segment holds `1 << shift` records.
    shift: u32,
    len: usize,
}

const ITEMS_PER_SEGMENT: usize = 1 << 15;

impl<T: Copy + Default> Arena<T> {
    pub fn new(width: usize) -> Self {
        Self { segments: Vec::new(), width, shift: (ITEMS_PER_SEGMENT / width).max(1).ilog2(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds a record for the caller to fill in.
    pub fn push(&mut self) -> &mut [T] {
        let index = self.len >> self.shift;
        if index == self.segments.len() {
            // The first segment starts small, because most searches are.
            self.segments.push(Vec::with_capacity(self.width << if index == 0 { 0 } else { self.shift }));
        }
        self.len += 1;
        let segment = &mut self.segments[index];
        let start = segment.len();
        segment.resize(start + self.width, T::default());
        &mut segment[start..]
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[T] {
        &self.segments[index >> self.shift][self.start(index)..][..self.width]
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> &mut [T] {
        let start = self.start(index);
        &mut self.segments[index >> self.shift][start..][..self.width]
    }

    #[inline]
    fn start(&self, index: usize) -> usize {
        (index & ((1 << self.shift) - 1)) * self.width
    }
}
