//! Any bytes are refused, or prove a claim that the solver does not contradict.

#![no_main]

use nimlab::{Fuel, Goal, Nimber, Outcome, Position, Prove, Solver, Step, Task};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(claim) = nimlab_check::check(bytes) else { return };
    let (text, verdict) = claim.rsplit_once(" = ").or(claim.rsplit_once(" is ")).unwrap();
    let Ok(position) = text.parse::<Position>() else { return };
    let mut task = Prove::new(&position, Goal::Value, false);
    let step = task.advance(&mut Solver::new(1 << 20), &mut Fuel::new(10_000));
    let Step::Ready(Ok(proof)) = step else { return };
    match verdict {
        "N" => assert_eq!(proof.fact.outcome(), Some(Outcome::N)),
        "P" => assert_eq!(proof.fact.outcome(), Some(Outcome::P)),
        value => assert_eq!(proof.fact.value(), value.parse().ok().map(Nimber)),
    }
});
