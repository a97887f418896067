//! What solvers that work on one task tell each other.
//!
//! Threads share a table. Solvers that cannot, as in a browser's workers, pass on their facts between
//! slices, and a checkpoint stores the same reports. Either way, each is told which questions the
//! others are working on.

use alloc::vec::Vec;
use core::mem;

use super::finding::{Finding, store};
use super::key::Key;
use crate::Solver;

/// Few enough that the smallest table has room for them.
const FINDINGS_BETWEEN_FITS: usize = 256;

/// Facts that one solver has proved about one game.
#[derive(Clone)]
pub struct Report {
    pub(super) game: Vec<u8>,
    pub(super) findings: Vec<Finding>,
}

/// What a solver that shares has to tell, and has been told.
#[derive(Default)]
pub(crate) struct Exchange {
    /// `None` until they are first asked for.
    reports: Option<Vec<Report>>,
    /// The questions that were open at the end of the last slice.
    pub(super) path: Vec<u32>,
    /// The questions that the next slice should leave to others.
    pub(super) taken: Vec<u32>,
    /// Where work falls into separate questions, each rank begins with others.
    pub(crate) rank: u8,
}

impl Exchange {
    pub(super) fn is_collecting(&self) -> bool {
        self.reports.is_some()
    }

    pub(super) fn outbox(&mut self, game: &[u8]) -> &mut Vec<Finding> {
        let reports = self.reports.get_or_insert_default();
        let index = reports.iter().position(|report| report.game == game).unwrap_or_else(|| {
            reports.push(Report { game: game.to_vec(), findings: Vec::new() });
            reports.len() - 1
        });
        &mut reports[index].findings
    }
}

#[doc(hidden)]
impl Solver {
    /// What has been proved since the last call. The first call starts the collecting.
    pub fn take_reports(&mut self) -> Vec<Report> {
        mem::take(self.exchange.get_or_insert_default().reports.get_or_insert_default())
    }

    /// Takes over what another solver has proved.
    pub fn learn(&mut self, report: &Report) {
        for findings in report.findings.chunks(FINDINGS_BETWEEN_FITS) {
            self.fit_table();
            let (table, space) = self.table.open(&report.game);
            for finding in findings {
                table.warm(Key::new(space, finding.family, finding.bits));
            }
            for &Finding { bits, family, facts, effort, invariant } in findings {
                store(&table, Key::new(space, family, bits), facts, effort, invariant);
            }
        }
    }

    /// Gives this solver its place among those that work on one task.
    pub fn take_rank(&mut self, rank: u8) {
        self.exchange.get_or_insert_default().rank = rank;
    }

    /// Hashes of the questions that the last slice left open.
    pub fn path(&self) -> &[u32] {
        self.exchange.as_ref().map_or(&[], |exchange| &exchange.path)
    }

    /// Asks the next slice to leave the questions on others' [`path`](Self::path)s to them.
    pub fn give_way_to(&mut self, taken: Vec<u32>) {
        self.exchange.get_or_insert_default().taken = taken;
    }
}
