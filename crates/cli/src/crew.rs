//! Threads that work on one task, and the post between them.
//!
//! Each runs the whole task and gives way to those of lower rank, so the leader, of rank 0,
//! searches as it would alone and finds more and more of its questions already answered.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nimlab::search::Report;
use nimlab::{Fuel, Solver, Task};

/// What one thread proved in one slice.
pub type News = Arc<[Report]>;

#[derive(Default)]
struct Mailbox {
    inbox: Vec<News>,
    path: Vec<u32>,
    has_left: bool,
}

pub struct Crew {
    mailboxes: Vec<Mutex<Mailbox>>,
    dismissed: AtomicBool,
}

impl Crew {
    pub fn new(threads: usize) -> Self {
        Self {
            mailboxes: (0..threads).map(|_| Mutex::default()).collect(),
            dismissed: AtomicBool::new(false),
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
    /// Trades news and paths with the others. Returns all the news, this thread's own included.
    pub fn confer(&self, solver: &mut Solver) -> Vec<News> {
        let own = News::from(solver.take_reports());
        let mut taken = Vec::new();
        let mut news = Vec::new();
        for rank in 0..self.crew.mailboxes.len() {
            let mut mailbox = self.crew.mailbox(rank);
            if rank == self.rank {
                solver.path().clone_into(&mut mailbox.path);
                news = mem::take(&mut mailbox.inbox);
            } else if !mailbox.has_left {
                mailbox.inbox.push(Arc::clone(&own));
                if rank < self.rank {
                    taken.extend(&mailbox.path);
                }
            }
        }
        news.iter().flat_map(|reports| reports.iter()).for_each(|report| solver.learn(report));
        solver.give_way_to(taken);
        news.push(own);
        news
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
        *self.crew.mailbox(self.rank) = Mailbox { has_left: true, ..Mailbox::default() };
        if self.rank == 0 {
            self.crew.dismissed.store(true, Ordering::Relaxed);
        }
    }
}
