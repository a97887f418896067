//! Work that is advanced in slices, so that the caller owns the clock.

use core::task::Poll;

use crate::Solver;

/// An allowance of work. One unit is one search node, or other work of about a microsecond.
#[derive(Clone, Debug)]
pub struct Fuel {
    allowed: u64,
    spent: u64,
}

impl Fuel {
    /// An allowance of `units`.
    pub fn new(units: u64) -> Self {
        Self { allowed: units, spent: 0 }
    }

    /// Whether the allowance is used up.
    pub fn is_empty(&self) -> bool {
        self.spent >= self.allowed
    }

    /// Records work done. It may overdraw the allowance, so that any fuel at all brings progress.
    pub fn spend(&mut self, units: u64) {
        self.spent = self.spent.saturating_add(units);
    }

    /// Runs `work` on at most `units` of what is left, and on one unit even if nothing is.
    pub(crate) fn lend<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self::new(units.min(self.allowed.saturating_sub(self.spent)).max(1));
        let result = work(&mut share);
        self.spend(share.spent);
        result
    }

    /// The work recorded so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }
}

/// Why a task ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// It needs more memory than the solver may use, or an allocation failed.
    #[error("the solver's memory does not suffice")]
    OutOfMemory,
    /// The position is larger than any method of the solver can take.
    #[error("the position is too large to search")]
    TooLarge,
}

/// The state of a task after a slice. `Pending` means that the fuel ran out.
pub type Step<T> = Poll<Result<T, Halt>>;

/// A resumable computation. Dropping it cancels it, and what it proved stays in the solver.
pub trait Task {
    /// The result.
    type Output;

    /// Works until there is a result or `fuel` is empty.
    ///
    /// Every call must be given the same solver. Other tasks may use it in between.
    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Self::Output>;

    /// Works until there is a result, however long that takes.
    fn finish(&mut self, solver: &mut Solver) -> Result<Self::Output, Halt> {
        loop {
            if let Poll::Ready(result) = self.advance(solver, &mut Fuel::new(u64::MAX)) {
                return result;
            }
        }
    }
}

/// Implements `Debug` by the name alone, for types whose insides are tables and stacks.
macro_rules! opaque_debug {
    ($($type:ident),+) => {$(
        impl core::fmt::Debug for crate::$type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($type)).finish_non_exhaustive()
            }
        }
    )+};
}

opaque_debug!(Solver, Analyze, BestMove, Prove, Sequence, GameLengths, ShortestGame, ThreeRowChomp);
