//! Threads that work on one task, and the post between them.
//!
//! They share one table. Each runs the whole task and gives way to those of lower rank, so the leader,
//! of rank 0, searches as it would alone and finds more and more of its questions already answered.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nimlab::search::Report;
use nimlab::{Fuel, Solver, Task};

#[derive(Default)]
struct Mailbox {
    /// What the thread has proved, until the leader fetches it.
    reports: Vec<Report>,
    path: Vec<u32>,
}

pub struct Crew {
    mailboxes: Vec<Mutex<Mailbox>>,
    dismissed: AtomicBool,
    keeps_reports: bool,
}

impl Crew {
    pub fn new(threads: usize, keeps_reports: bool) -> Self {
        Self {
            mailboxes: (0..threads).map(|_| Mutex::default()).collect(),
            dismissed: AtomicBool::new(false),
            keeps_reports,
        }
    }

    pub fn member(&self, rank: usize) -> Member<'_> {
        Member { crew: self, rank }
    }

    fn mailbox(&self, rank: usize) -> MutexGuard<'_, Mailbox> {
        self.mailboxes[rank].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's place in a crew. When the leader's is dropped, the others stop.
pub struct Member<'a> {
    crew: &'a Crew,
    rank: usize,
}

impl Member<'_> {
    /// Tells the others what this thread works on, and has it give way to those before it.
    pub fn confer(&self, solver: &mut Solver) {
        let mut taken = Vec::new();
        (0..self.rank).for_each(|rank| taken.extend(&self.crew.mailbox(rank).path));
        solver.give_way_to(taken);
        let mut mailbox = self.crew.mailbox(self.rank);
        solver.path().clone_into(&mut mailbox.path);
        if self.crew.keeps_reports {
            mailbox.reports.extend(solver.take_reports());
        }
    }

    /// What all threads have proved since the last call, if the crew keeps reports.
    pub fn fetch_reports(&self) -> Vec<Report> {
        let ranks = 0..self.crew.mailboxes.len();
        ranks.flat_map(|rank| mem::take(&mut self.crew.mailbox(rank).reports)).collect()
    }

    /// Works on `task` in slices until it or the leader is done. Returns the work spent.
    pub fn help(self, mut task: impl Task, mut solver: Solver, slice: u64) -> u64 {
        let (mut nodes, mut is_done) = (0, false);
        loop {
            self.confer(&mut solver);
            if is_done || self.crew.dismissed.load(Ordering::Relaxed) {
                return nodes;
            }
            let mut fuel = Fuel::new(slice);
            is_done = task.advance(&mut solver, &mut fuel).is_ready();
            nodes += fuel.spent();
        }
    }
}

impl Drop for Member<'_> {
    fn drop(&mut self) {
        self.crew.mailbox(self.rank).path.clear();
        if self.rank == 0 {
            self.crew.dismissed.store(true, Ordering::Relaxed);
        }
    }
}
