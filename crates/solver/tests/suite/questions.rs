//! Short ways to put one question to the solver.

use std::task::Poll;

use nimlab::{
    Analyze, Fact, Fuel, Goal, Halt, Nimber, Options, Outcome, Position, Proof, Prove, Solver,
    Status, Task,
};

use crate::{NO_BOOK, analyze, naive, position};

/// Runs `task` with so little fuel at a time that it is interrupted wherever it can be.
pub fn in_slices<T: Task>(mut task: T, solver: &mut Solver) -> Result<T::Output, Halt> {
    loop {
        if let Poll::Ready(result) = task.advance(solver, &mut Fuel::new(1)) {
            return result;
        }
    }
}

pub fn prove(text: &str, goal: Goal, solver: &mut Solver) -> Result<Proof, Halt> {
    Prove::new(&position(text), goal, false).finish(solver)
}

pub fn value(text: &str) -> u32 {
    prove(text, Goal::Value, &mut Solver::default()).unwrap().fact.value().unwrap().0
}

pub fn outcome(text: &str) -> Outcome {
    prove(text, Goal::OUTCOME, &mut Solver::default()).unwrap().fact.outcome().unwrap()
}

/// The positions that the winning moves leave.
pub fn winning_options(text: &str) -> Vec<String> {
    let options = NO_BOOK.outcome_only(true).moves(true);
    let analysis = analyze(&position(text), options, &mut Solver::default());
    assert_eq!(analysis.status, Status::Done, "{text}");
    let moves = analysis.moves.unwrap().into_iter();
    moves
        .filter(|option| option.outcome == Some(Outcome::P))
        .map(|option| option.position)
        .collect()
}

/// Asks each kind of question afresh, since each may take another method, then for all options.
pub fn assert_agrees_with_naive(position: &Position) {
    let expected = naive::value(position);
    for goal in
        [Goal::Value, Goal::OUTCOME, Goal::Is(Nimber(1)), Goal::Is(Nimber(2)), Goal::Is(expected)]
    {
        let proof = in_slices(Prove::new(position, goal, false), &mut Solver::new(1 << 20));
        match proof.unwrap_or_else(|halt| panic!("{position}: {halt}")).fact {
            Fact::Value(value) => assert_eq!(value, expected, "{position}"),
            Fact::IsNot(value) => {
                assert!(goal == Goal::Is(value) && value != expected, "{position}")
            }
        }
    }
    for outcome_only in [true, false] {
        let task = Analyze::new(
            position,
            Options::new().outcome_only(outcome_only).moves(true).book(false),
        )
        .unwrap();
        let moves = in_slices(task, &mut Solver::default()).unwrap().moves.unwrap();
        for (found, (_, option)) in moves.iter().zip(position.options()) {
            let expected = naive::value(&option);
            assert_eq!(found.outcome, Some(expected.outcome()), "{position} to {option}");
            assert!(outcome_only || found.grundy == Some(expected), "{position} to {option}");
        }
    }
}
