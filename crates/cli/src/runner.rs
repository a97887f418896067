//! Gives the solver what it lacks: a clock, threads, a checkpoint and a progress display.

use std::io;
use std::path::PathBuf;
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use nimlab::{Fuel, Halt, Solver, Task};

use crate::checkpoint::Checkpoint;
use crate::crew::{Crew, Member};
use crate::progress::Progress;

/// The work between two looks at the clock: some milliseconds.
const SLICE: u64 = 10_000;

/// The same with several threads, which also tell each other that often what they work on.
const SHARED_SLICE: u64 = 250;

/// The flags that bound a run.
#[derive(clap::Args)]
pub struct Resources {
    /// Give up on a position after this long, and print what is proved so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The most memory that the solver's tables may take
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl Resources {
    pub fn bytes(&self) -> usize {
        (self.memory as usize).saturating_mul(1 << 20)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The flags for long searches.
#[derive(clap::Args)]
pub struct Endurance {
    /// Search Cram and posets with this many threads, which share one table
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Save what the search proves in this file as it goes, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

/// Runs tasks one after another on one solver, so that each profits from those before.
pub struct Runner {
    solver: Solver,
    time_limit: Option<Duration>,
    /// When the time began, if all tasks share one limit.
    started: Option<Instant>,
    threads: usize,
    checkpoint: Option<Checkpoint>,
    /// The work of all threads on all tasks so far.
    pub nodes: u64,
}

impl Runner {
    pub fn new(resources: &Resources) -> Self {
        Self::with_threads(resources, 1)
    }

    pub fn enduring(resources: &Resources, endurance: &Endurance) -> io::Result<Self> {
        let mut runner = Self::with_threads(resources, endurance.threads.into());
        if let Some(path) = &endurance.checkpoint {
            runner.checkpoint = Some(Checkpoint::resume(path, &mut runner.solver)?);
        }
        Ok(runner)
    }

    fn with_threads(resources: &Resources, threads: usize) -> Self {
        let (solver, time_limit) = (Solver::new(resources.bytes()), resources.time_limit);
        Self { solver, time_limit, started: None, threads, checkpoint: None, nodes: 0 }
    }

    /// Makes the time limit count from now for all tasks together, and not for each.
    pub fn share_time_limit(&mut self) {
        self.started = Some(Instant::now());
    }

    /// Whether that shared limit has passed.
    pub fn is_late(&self) -> bool {
        self.started.is_some_and(|started| self.is_late_since(started))
    }

    fn is_late_since(&self, started: Instant) -> bool {
        self.time_limit.is_some_and(|limit| started.elapsed() >= limit)
    }

    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// The result of `task`, or `None` if time runs out first. `describe` words its progress.
    pub fn run<T: Task>(
        &mut self,
        task: &mut T,
        describe: impl Fn(&T) -> String,
    ) -> Option<Result<T::Output, Halt>> {
        self.lead(task, describe, None)
    }

    /// As [`run`](Self::run), while the other threads work ahead on copies of the task.
    pub fn run_with_help<T: Task>(
        &mut self,
        task: &mut T,
        describe: impl Fn(&T) -> String,
        copy: impl Fn() -> T + Sync,
    ) -> Option<Result<T::Output, Halt>> {
        if self.threads == 1 {
            return self.run(task, describe);
        }
        let crew = Crew::new(self.threads, self.checkpoint.is_some());
        thread::scope(|scope| {
            let leader = crew.member(0);
            let helpers: Vec<_> = (1..self.threads)
                .map(|rank| {
                    let (member, copy) = (crew.member(rank), &copy);
                    let mut solver = self.solver.helper(thread::yield_now);
                    solver.take_rank(rank as u8);
                    scope.spawn(move || member.help(copy(), solver, SHARED_SLICE))
                })
                .collect();
            let result = self.lead(task, describe, Some(&leader));
            drop(leader);
            self.nodes += helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            result
        })
    }

    fn lead<T: Task>(
        &mut self,
        task: &mut T,
        describe: impl Fn(&T) -> String,
        leader: Option<&Member>,
    ) -> Option<Result<T::Output, Halt>> {
        let (started, mut progress, nodes_before) = (Instant::now(), Progress::start(), self.nodes);
        self.pass_on_news(leader);
        loop {
            let mut fuel = Fuel::new(if leader.is_some() { SHARED_SLICE } else { SLICE });
            let step = task.advance(&mut self.solver, &mut fuel);
            self.nodes += fuel.spent();
            self.pass_on_news(leader);
            if let Poll::Ready(result) = step {
                return Some(result);
            }
            if self.is_late_since(self.started.unwrap_or(started)) {
                return None;
            }
            progress.update(self.nodes - nodes_before, || describe(task));
        }
    }

    fn pass_on_news(&mut self, leader: Option<&Member>) {
        if let Some(leader) = leader {
            leader.confer(&mut self.solver);
        }
        if let Some(checkpoint) = &mut self.checkpoint {
            let reports = leader.map_or_else(|| self.solver.take_reports(), Member::fetch_reports);
            checkpoint.append(reports.iter());
        }
    }
}
