//! Nimbers and outcomes.

use alloc::vec::Vec;
use core::fmt;
use core::ops::{BitXor, BitXorAssign};

/// A Grundy value. Nimbers of games played side by side add by XOR in normal play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Nimber(pub u32);

impl Nimber {
    /// The value of every P-position.
    pub const ZERO: Self = Self(0);

    /// The least nimber that is not among `values`.
    ///
    /// ```
    /// use nimlab::Nimber;
    /// assert_eq!(Nimber::mex([0, 1, 3, 3].map(Nimber)), Nimber(2));
    /// ```
    pub fn mex(values: impl IntoIterator<Item = Self>) -> Self {
        let values: Vec<Self> = values.into_iter().collect();
        let mut present = alloc::vec![false; values.len()];
        for value in values {
            if let Some(slot) = present.get_mut(value.0 as usize) {
                *slot = true;
            }
        }
        Self(present.iter().take_while(|&&seen| seen).count() as u32)
    }

    /// Who wins a position of this value.
    pub fn outcome(self) -> Outcome {
        if self == Self::ZERO { Outcome::P } else { Outcome::N }
    }
}

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for Nimber {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Who wins with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The next player, the one to move, wins.
    N,
    /// The previous player wins: the one to move loses.
    P,
}
