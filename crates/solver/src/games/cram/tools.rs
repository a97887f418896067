//! What the examples need of the Cram search's insides.

use alloc::sync::Arc;

pub use super::cost::Weights;
use super::game::Tables;
use crate::Solver;

/// The table of small regions.
pub mod small_regions {
    pub use super::super::small::build::{LARGEST, build, check};
}

/// A solver that orders Cram's moves by `weights`.
pub fn solver_with(weights: Weights) -> Solver {
    let mut solver = Solver::default();
    *solver.cache() = Arc::new(Tables::new(weights));
    solver
}
