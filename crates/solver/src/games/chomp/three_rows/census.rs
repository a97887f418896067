//! The lists of P-positions as tasks.

use super::ThreeRowList;
use super::recurrence::Recurrence;
use crate::{Fuel, Halt, Solver, Step, Task};

/// Past this top row the columns would need terabytes.
const LONGEST_TOP_ROW: u32 = 10_000_000;

/// Finds the P-positions of three-row Chomp whose top row has `a` squares.
///
/// Time and memory grow as the square of `a`.
///
/// ```
/// use nimlab::{Solver, Task, ThreeRowChomp};
///
/// let list = ThreeRowChomp::new(5).finish(&mut Solver::default())?;
/// assert_eq!((list.differences, list.cycle), (vec![5, 3], vec![4]));
/// # Ok::<(), nimlab::Halt>(())
/// ```
pub struct ThreeRowChomp {
    a: u32,
    census: ThreeRowCensus,
}

impl ThreeRowChomp {
    /// The task for a top row of `a` squares.
    pub fn new(a: u32) -> Self {
        Self { a, census: ThreeRowCensus::default() }
    }

    /// The top rows finished, and the number needed: `a + 1`.
    pub fn progress(&self) -> (u32, u32) {
        (self.census.0.a as u32, self.a.saturating_add(1))
    }
}

impl Task for ThreeRowChomp {
    type Output = ThreeRowList;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<ThreeRowList> {
        if self.a > LONGEST_TOP_ROW {
            return Step::Ready(Err(Halt::TooLarge));
        }
        let recurrence = &mut self.census.0;
        if recurrence.a == 0 {
            // The columns will take more than a^2 / 40 bytes. If that cannot fit, say so now.
            solver.lease(usize::try_from(u64::from(self.a).pow(2) / 40).unwrap_or(usize::MAX))?;
        }
        while recurrence.a <= self.a as usize {
            recurrence.step(solver, fuel)?;
            if fuel.is_empty() && recurrence.a <= self.a as usize {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(recurrence.list.clone()))
    }
}

/// The lists for a = 0, 1, 2, ... in turn, for the command line's census.
pub struct ThreeRowCensus(Recurrence);

impl ThreeRowCensus {
    /// The list for the next top row. An error ends the census.
    pub fn next_list(
        &mut self,
        solver: &mut Solver,
        fuel: &mut Fuel,
    ) -> Result<&ThreeRowList, Halt> {
        self.0.step(solver, fuel)?;
        Ok(&self.0.list)
    }
}

impl Default for ThreeRowCensus {
    fn default() -> Self {
        Self(Recurrence::new([u32::MAX; 2]))
    }
}
