/// A stack whose room is set aside at birth. Unlike a `Vec`, its clones keep that room, so a
/// decision allocates nothing even in an agent restored from a checkpoint.
#[derive(Clone, Debug)]
pub(super) struct Stack<T> {
    slots: Box<[T]>,
    len: usize,
}

impl<T: Copy + Default> Stack<T> {
    pub fn with_room(room: usize) -> Self {
        Self { slots: vec![T::default(); room].into(), len: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.len == self.slots.len()
    }

    pub fn push(&mut self, item: T) {
        self.slots[self.len] = item;
        self.len += 1;
    }

    pub fn pop(&mut self) {
        self.len -= 1;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Keeps the items that pass, in order. The test may change them.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for index in 0..std::mem::take(&mut self.len) {
            let mut item = self.slots[index];
            if keep(&mut item) {
                self.push(item);
            }
        }
    }
}

impl<T> std::ops::Deref for Stack<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}
