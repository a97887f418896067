//! What is proved about one part, in sixteen bits.

use crate::{Fact, Goal, Nimber};

/// Either the value of a part, or a set of small values that it does not have.
//
//  1vvvvvvv vvvvvvvv   the value is v
//  0xxxxxxx xxxxxxxx   bit n set: the value is not n
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts(u16);

const SOLVED: u16 = 1 << 15;

impl Facts {
    /// Nothing is known.
    pub const NONE: Self = Self(0);

    /// Only values below this can be recorded as excluded.
    pub const EXCLUDABLE: u32 = 15;

    /// The facts that [`to_bits`](Self::to_bits) wrote.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The facts as a number, for a table to store. It is 0 only for [`NONE`](Self::NONE).
    pub fn to_bits(self) -> u16 {
        self.0
    }

    /// Everything that either knows about the same part.
    pub fn and(self, other: Self) -> Self {
        match (self.value(), other.value()) {
            (Some(_), _) => self,
            (_, Some(_)) => other,
            _ => Self(self.0 | other.0),
        }
    }

    pub fn solved(value: Nimber) -> Self {
        if value.0 < u32::from(SOLVED) { Self(SOLVED | value.0 as u16) } else { Self::NONE }
    }

    pub fn excluding(value: Nimber) -> Self {
        if value.0 < Self::EXCLUDABLE { Self(1 << value.0) } else { Self::NONE }
    }

    /// These facts, which hold no value, and that it is not `value` either, which is excludable.
    #[inline(always)]
    pub fn without(self, value: Nimber) -> Self {
        Self(self.0 | 1 << value.0)
    }

    #[inline(always)]
    pub fn value(self) -> Option<Nimber> {
        (self.0 & SOLVED != 0).then_some(Nimber(u32::from(self.0 & !SOLVED)))
    }

    /// Whether the value is proved not to be `value`.
    #[inline(always)]
    pub fn excludes(self, value: Nimber) -> bool {
        match self.value() {
            Some(known) => known != value,
            None => value.0 < Self::EXCLUDABLE && self.0 >> value.0 & 1 != 0,
        }
    }

    /// The answer to `goal`, if these facts give it.
    #[inline(always)]
    pub fn settle(self, goal: Goal) -> Option<Fact> {
        match (self.value(), goal) {
            (Some(value), _) => Some(Fact::Value(value)),
            (None, Goal::Is(value)) if self.excludes(value) => Some(Fact::IsNot(value)),
            _ => None,
        }
    }

    /// The least value from `from` on that is not excluded, for a part whose value is not known.
    pub fn least_possible(self, from: Nimber) -> Nimber {
        Nimber(from.0 + self.0.checked_shr(from.0).unwrap_or(0).trailing_ones())
    }
}
