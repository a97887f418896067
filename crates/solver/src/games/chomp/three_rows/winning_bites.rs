//! The outcomes of one three-row position and of all its options, from one run of the recurrence.

use alloc::vec::Vec;

use super::recurrence::Recurrence;
use crate::games::chomp::shape::Shape;
use crate::games::chomp::survey::{Survey, outcome_fact};
use crate::{Fact, Fuel, Goal, Halt, Solver, Step};

/// Rows as [a, b, c], top row first.
type Rows = [u32; 3];

/// Keeping every list up to a = 30,000 would take hundreds of megabytes, and a new run takes
/// seconds at most. So only the few P-positions that matter to `parent` are kept.
pub(in crate::games::chomp) struct WinningBites {
    parent: Rows,
    /// The P-positions among the parent and its options, with top rows below `done`.
    found: Vec<Rows>,
    done: u32,
    /// Dropped, with its memory, once it is past the parent or has failed.
    recurrence: Result<Recurrence, Halt>,
}

fn rows_of(shape: &Shape) -> Option<Rows> {
    (shape.rows().len() <= 3).then(|| [shape.row(2), shape.row(1), shape.row(0)])
}

/// Whether `rows` is `parent` or one of its options.
fn within_a_bite([a, b, c]: Rows, rows: Rows) -> bool {
    let [top, middle, bottom] = rows;
    rows == [top.min(a), b, c]
        || rows == [a.min(middle), middle.min(b), c]
        || rows == [a.min(bottom), b.min(bottom), bottom.min(c)]
}

impl WinningBites {
    /// A survey that settles `shape`, which has three rows, and if it can the rest of `parent`.
    pub(in crate::games::chomp) fn serving(shape: &Shape, parent: &Shape) -> Self {
        let rows = rows_of(shape).unwrap_or_default();
        let parent = rows_of(parent).filter(|&parent| within_a_bite(parent, rows)).unwrap_or(rows);
        let recurrence = Ok(Recurrence::new([parent[1], parent[2]]));
        Self { parent, found: Vec::new(), done: 0, recurrence }
    }

    /// The work of a run to the end.
    pub(in crate::games::chomp) fn whole_work(&self) -> u64 {
        self.work_to(self.parent[0])
    }

    fn work_to(&self, a: u32) -> u64 {
        self.recurrence.as_ref().map_or(0, |recurrence| recurrence.work_left(a as usize))
    }

    fn step(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Result<(), Halt> {
        let recurrence = self.recurrence.as_mut().map_err(|halt| *halt)?;
        if let Err(halt) = recurrence.step(solver, fuel) {
            self.recurrence = Err(halt);
            return Err(halt);
        }
        let ([last, middle, _], a) = (self.parent, self.done);
        // A shorter top row goes with the whole middle row, or with one cut flush.
        let stride = if a == last { 1 } else { (middle - a) as usize };
        for b in (a..=middle).step_by(stride) {
            let rows =
                recurrence.list.get((b - a) as usize).map(|difference| [a, b, b + difference]);
            self.found.extend(rows.filter(|&rows| within_a_bite(self.parent, rows)));
        }
        self.done += 1;
        if a == last {
            self.recurrence = Err(Halt::TooLarge);
        }
        Ok(())
    }
}

impl Survey for WinningBites {
    fn work_left(&self, shape: &Shape, goal: Goal) -> Option<u64> {
        let rows = rows_of(shape)?;
        (goal == Goal::OUTCOME && within_a_bite(self.parent, rows)).then(|| self.work_to(rows[0]))
    }

    fn reach(&mut self, shape: &Shape, solver: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        let rows = rows_of(shape).ok_or(Halt::TooLarge)?;
        while self.done <= rows[0] {
            self.step(solver, fuel)?;
            if fuel.is_empty() && self.done <= rows[0] {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(outcome_fact(self.found.contains(&rows))))
    }
}
