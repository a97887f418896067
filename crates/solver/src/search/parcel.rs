//! Sharing between solvers that have no memory in common, such as those of a browser's workers.
//!
//! ```text
//! parcel   the sender's rank: u8, its path: run of u32, reports       all little-endian
//! report   the game's name: run of bytes, findings as in a checkpoint: run of 24 bytes
//! run      length in bytes: u32, bytes
//! ```
//!
//! Parcels pass between instances of one program and are never stored, so they have no version.

use alloc::vec::Vec;

use super::finding::Finding;
use super::sharing::Report;
use crate::Solver;

/// A newcomer is told only the facts that took at least 2 to this power of nodes.
const LEAST_RECALLED: u8 = 4;

/// One of several solvers that each run the same task, and give way to those of lower rank.
///
/// A parcel may come late or never: that costs time, and changes no answer.
pub struct Partner {
    rank: u8,
    /// The latest path of each lower rank.
    paths: Vec<Vec<u32>>,
}

impl Partner {
    /// Has `solver` collect its news, which begin with the costlier facts that it already holds.
    pub fn join(rank: u8, solver: &mut Solver) -> Self {
        solver.take_rank(rank);
        let exchange = solver.exchange.get_or_insert_default();
        solver.table.change(&mut |table| {
            table.recall(LEAST_RECALLED, |game, finding| exchange.outbox(game).push(finding));
        });
        Self { rank, paths: (0..rank).map(|_| Vec::new()).collect() }
    }

    /// Ends the collecting.
    pub fn leave(self, solver: &mut Solver) {
        solver.exchange = None;
    }

    /// What `solver` has proved since the last parcel, and what it is working on.
    pub fn write(&self, solver: &mut Solver) -> Vec<u8> {
        let mut parcel = Vec::from([self.rank]);
        put_run(&mut parcel, solver.path(), u32::to_le_bytes);
        for Report { game, findings } in &solver.take_reports() {
            put_run(&mut parcel, game, u8::to_le_bytes);
            put_run(&mut parcel, findings, Finding::to_bytes);
        }
        self.give_way(solver);
        parcel
    }

    /// Takes in another partner's parcel.
    pub fn read(&mut self, parcel: &[u8], solver: &mut Solver) {
        let Some((&sender, mut rest)) = parcel.split_first() else { return };
        let Some(path) = take_run(&mut rest) else { return };
        if let Some(known) = self.paths.get_mut(usize::from(sender)) {
            *known = path.as_chunks().0.iter().map(|&hash| u32::from_le_bytes(hash)).collect();
        }
        while let Some((game, findings)) = take_run(&mut rest).zip(take_run(&mut rest)) {
            let findings = findings.as_chunks().0.iter().map(Finding::from_bytes).collect();
            solver.learn(&Report { game: game.to_vec(), findings });
        }
        self.give_way(solver);
    }

    fn give_way(&self, solver: &mut Solver) {
        solver.give_way_to(self.paths.concat());
    }
}

fn put_run<T: Copy, const N: usize>(parcel: &mut Vec<u8>, items: &[T], bytes: fn(T) -> [u8; N]) {
    parcel.extend_from_slice(&((N * items.len()) as u32).to_le_bytes());
    items.iter().for_each(|&item| parcel.extend_from_slice(&bytes(item)));
}

fn take_run<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let run;
    (run, *bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some(run)
}
