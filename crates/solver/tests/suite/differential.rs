//! The solver against the naive one, with random fuel, memory, interleaving and cancelling.
//!
//! `NIMLAB_POSITIONS` sets the length of the run, and `NIMLAB_SEED` its seed.

use std::task::Poll;

use nimlab::{
    Analysis, Analyze, BestMove, Choice, Fuel, Nimber, Options, Outcome, Position, Solver, Status,
    Task,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::positions::{any_position, seeded};
use crate::{naive, position};

const JOBS_PER_SOLVER: usize = 4;
/// With this much memory, every position here must be solved.
const AMPLE: usize = 16 << 20;

#[derive(Clone, Debug)]
struct Request {
    position: Position,
    options: Options,
    wants_move: bool,
    /// After this many slices the task is dropped, and a new one takes its place.
    cancel_after: usize,
}

enum Job {
    Analyze(Box<Analyze>),
    BestMove(Box<BestMove>),
}

impl Request {
    fn start(&self) -> Job {
        if self.wants_move {
            Job::BestMove(BestMove::new(&self.position, self.options.book).into())
        } else {
            Job::Analyze(Analyze::new(&self.position, self.options).unwrap().into())
        }
    }

    /// Checks all that is claimed so far, and if `is_final`, that nothing is missing.
    fn check(&self, job: &Job, is_final: bool) {
        match job {
            Job::Analyze(task) => self.check_analysis(&task.so_far(), is_final),
            Job::BestMove(task) => self.check_choice(task.so_far(), is_final),
        }
    }

    fn check_analysis(&self, analysis: &Analysis, is_final: bool) {
        let is_done = analysis.status == Status::Done;
        assert!(is_done || !is_final, "{analysis:?}");
        let check = |text: &str, outcome: Option<Outcome>, grundy: Option<Nimber>| {
            let value = naive::value(&position(text));
            assert!(outcome.map_or(!is_done, |outcome| outcome == value.outcome()), "{text}");
            assert!(
                grundy.map_or(!is_done || self.options.outcome_only, |grundy| grundy == value),
                "{text}"
            );
        };
        check(&analysis.position, analysis.outcome, analysis.grundy);
        for option in analysis.moves.iter().flatten() {
            check(&option.position, option.outcome, option.grundy);
        }
    }

    fn check_choice(&self, choice: Option<Choice>, is_final: bool) {
        assert_eq!(choice.is_none(), self.position.is_over());
        let Some(choice) = choice else { return };
        let after = self.position.play(self.position.parse_move(&choice.name).unwrap()).unwrap();
        let outcome = naive::value(&self.position).outcome();
        assert_eq!(after.to_string(), choice.position);
        assert!(choice.outcome.map_or(!is_final, |claimed| claimed == outcome), "{choice:?}");
        assert!(!choice.proved || naive::value(&after) == Nimber::ZERO, "{choice:?}");
        assert!(!is_final || choice.proved == (outcome == Outcome::N), "{choice:?}");
    }
}

fn request() -> impl Strategy<Value = Request> {
    (any_position(), any::<[bool; 3]>(), 0..3, 1..12usize).prop_map(
        |(position, [outcome_only, moves, book], kind, cancel_after)| Request {
            position,
            options: Options::new().outcome_only(outcome_only).moves(moves).book(book),
            wants_move: kind == 0,
            cancel_after,
        },
    )
}

fn run(requests: &[Request], memory: usize, schedule: &[(Index, u64)]) {
    let mut solver = Solver::new(memory);
    let mut running: Vec<_> =
        requests.iter().map(|request| (request, request.start(), 0)).collect();
    for (pick, units) in schedule.iter().cycle().take(10_000_000) {
        if running.is_empty() {
            return;
        }
        let index = pick.index(running.len());
        let (request, job, slices) = &mut running[index];
        let mut fuel = Fuel::new(*units);
        let step = match job {
            Job::Analyze(task) => task.advance(&mut solver, &mut fuel).map_ok(drop),
            Job::BestMove(task) => task.advance(&mut solver, &mut fuel).map_ok(drop),
        };
        *slices += 1;
        if let Poll::Ready(result) = step {
            result.unwrap();
            request.check(job, memory == AMPLE);
            running.swap_remove(index);
        } else if *slices == request.cancel_after {
            request.check(job, false);
            *job = request.start();
        }
    }
    panic!("no end in sight");
}

fn cases() -> u32 {
    let positions = std::env::var("NIMLAB_POSITIONS").map_or(1200, |count| count.parse().unwrap());
    (positions / JOBS_PER_SOLVER) as u32
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn no_schedule_changes_an_answer(
        requests in vec(request(), JOBS_PER_SOLVER),
        memory in select(vec![0, 1 << 10, 1 << 12, 1 << 14, 1 << 17, AMPLE, AMPLE, AMPLE]),
        schedule in vec((any::<Index>(), prop_oneof![1..4u64, 1..100u64, 1..5000u64]), 1..12),
    ) {
        run(&requests, memory, &schedule);
    }
}
