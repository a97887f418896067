//! Passing proved facts between solvers, for threads and for checkpoints.
//!
//! Each thread has a table of its own, which it reads without locks. Between slices the caller
//! carries new facts from one to the others, and tells each which questions are being worked on.

use alloc::vec::Vec;
use core::mem;

use super::finding::{Finding, store};
use super::key::Key;
use crate::Solver;

/// Facts that one solver has proved about one game.
#[derive(Clone)]
pub struct Report {
    pub(super) game: Vec<u8>,
    pub(super) findings: Vec<Finding>,
}

/// What a solver that shares has to tell, and has been told.
#[derive(Default)]
pub(crate) struct Exchange {
    reports: Vec<Report>,
    /// The questions that were open at the end of the last slice.
    pub(super) path: Vec<u32>,
    /// The questions that the next slice should leave to others.
    pub(super) taken: Vec<u32>,
    /// Where work falls into separate questions, each rank begins with others.
    pub(crate) rank: u8,
}

impl Exchange {
    pub(super) fn outbox(&mut self, game: &[u8]) -> &mut Vec<Finding> {
        if self.reports.last().is_none_or(|report| report.game != game) {
            self.reports.push(Report { game: game.to_vec(), findings: Vec::new() });
        }
        let last = self.reports.len() - 1;
        &mut self.reports[last].findings
    }
}

#[doc(hidden)]
impl Solver {
    /// What has been proved since the last call. The first call starts the collecting.
    pub fn take_reports(&mut self) -> Vec<Report> {
        mem::take(&mut self.exchange.get_or_insert_default().reports)
    }

    /// Takes over what another solver has proved.
    pub fn learn(&mut self, report: &Report) {
        let space = self.open_space(&report.game);
        for finding in &report.findings {
            let key = Key::new(space, finding.family, finding.bits);
            store(
                &mut self.table,
                &mut self.hints,
                key,
                finding.facts,
                finding.effort,
                finding.invariant,
            );
        }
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
