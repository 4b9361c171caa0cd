//! A value that can be sorted quickly.

/// A value, as an integer that sorts the same way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(i32);

impl Score {
    #[inline(always)]
    pub fn of(value: f32) -> Self {
        Self(negatives_reversed(value.to_bits() as i32))
    }

    #[inline(always)]
    pub fn value(self) -> f32 {
        f32::from_bits(negatives_reversed(self.0) as u32)
    }
}

/// The bits of negative floats sort backwards. Reversing them twice changes nothing.
#[inline(always)]
fn negatives_reversed(bits: i32) -> i32 {
    bits ^ (bits >> 31 & i32::MAX)
}
