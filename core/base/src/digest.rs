use serde::Serialize;

/// A rolling 64-bit FNV-1a hash of values in postcard's encoding.
///
/// `std::hash::Hash` will not do: what it feeds a hasher differs between platforms and compilers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn add<T: Serialize + ?Sized>(&mut self, value: &T) {
        postcard::serialize_with_flavor(value, self).expect("hashed values know their lengths");
    }

    pub fn value(self) -> u64 {
        self.0
    }
}

impl postcard::ser_flavors::Flavor for &mut Digest {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

impl std::fmt::Display for Digest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_fnv_vector() {
        let mut digest = Digest::default();
        digest.add(b"foobar");
        assert_eq!(digest.to_string(), "85944171f73967e8");
    }
}
