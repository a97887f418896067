//! Questions about a value, and their proved answers.

use alloc::boxed::Box;

use crate::{Fuel, Nimber, Outcome, Solver, Step, Task};

/// What to find out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Its value.
    Value,
    /// Whether it has this value, which is much cheaper to settle.
    Is(Nimber),
}

impl Goal {
    /// Who wins: whether the value is 0.
    pub const OUTCOME: Self = Self::Is(Nimber::ZERO);

    /// The question left for one part of a sum whose other parts add up to `rest`.
    pub(crate) fn beside(self, rest: Nimber) -> Self {
        match self {
            Self::Value => Self::Value,
            Self::Is(value) => Self::Is(value ^ rest),
        }
    }
}

/// The answer to a [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The position has this value. Either goal may end so.
    Value(Nimber),
    /// The position does not have the value that [`Goal::Is`] asked about.
    IsNot(Nimber),
}

impl Fact {
    /// The value, if the fact gives it.
    pub fn value(self) -> Option<Nimber> {
        match self {
            Self::Value(value) => Some(value),
            Self::IsNot(_) => None,
        }
    }

    /// Who wins, if the fact settles it.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Value(value) => Some(value.outcome()),
            Self::IsNot(Nimber::ZERO) => Some(Outcome::N),
            Self::IsNot(_) => None,
        }
    }

    /// The fact about a sum of this position and others that add up to `rest`.
    pub(crate) fn beside(self, rest: Nimber) -> Self {
        match self {
            Self::Value(value) => Self::Value(value ^ rest),
            Self::IsNot(value) => Self::IsNot(value ^ rest),
        }
    }
}

/// What a result rests on. A result made of several takes the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Basis {
    /// A theorem alone.
    Theorem,
    /// A search made just now.
    Search,
    /// A stored result of an earlier search.
    Book,
}

/// A fact, with what it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// What was proved.
    pub fact: Fact,
    /// How.
    pub basis: Basis,
}

/// A task that settles a [`Goal`] for one position.
pub(crate) type Prover = Box<dyn Task<Output = Proof> + Send>;

/// A proof that needs no work is a task that is ready at once.
#[doc(hidden)]
impl Task for Proof {
    type Output = Self;

    fn advance(&mut self, _: &mut Solver, _: &mut Fuel) -> Step<Self> {
        Step::Ready(Ok(*self))
    }
}
