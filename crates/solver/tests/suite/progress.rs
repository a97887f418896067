//! What an analysis says when it cannot prove everything.

use nimlab::{Analysis, Analyze, Basis, Fuel, Nimber, Options, Outcome, Solver, Status, Task};

use crate::{NO_BOOK, analyze, position};

fn after(units: u64, text: &str, options: Options) -> Analysis {
    let mut task = Analyze::new(&position(text), options).unwrap();
    let _ = task.advance(&mut Solver::default(), &mut Fuel::new(units));
    task.so_far()
}

#[test]
fn the_outcome_comes_before_the_value() {
    let analysis = after(20_000, "cram 8x9", NO_BOOK);
    assert_eq!((analysis.outcome, analysis.grundy), (Some(Outcome::N), None));
    assert_eq!((analysis.basis, analysis.status), (Some(Basis::Theorem), Status::Running));
}

#[test]
fn a_hard_move_does_not_hide_an_easy_one() {
    let analysis = after(200_000, "cram 8x9", NO_BOOK.moves(true));
    let moves = analysis.moves.unwrap();
    let centre = moves.iter().find(|option| option.name == "e4-e5").unwrap();
    assert_eq!((centre.outcome, centre.grundy), (Some(Outcome::P), Some(Nimber::ZERO)));
    assert_eq!(moves[0].outcome, None);
}

#[test]
fn every_move_from_p_is_n_without_a_search() {
    let analysis = after(1_000, "cram 20x20", NO_BOOK.moves(true).outcome_only(true));
    assert!(analysis.moves.unwrap().iter().all(|option| option.outcome == Some(Outcome::N)));
}

#[test]
fn a_sum_asks_its_hardest_part_as_little_as_it_can() {
    for (text, outcome) in [
        ("chomp 50x49 + cram 60x60", Outcome::N),
        ("cram 3x3 + cram 20x21 + chomp 50,49", Outcome::N),
        ("cram 15x15 + nim 1000", Outcome::N),
        ("cram 15x15 + nim 1,1 + cram 15x15", Outcome::P),
    ] {
        let analysis = after(100_000, text, NO_BOOK.outcome_only(true));
        assert_eq!((analysis.outcome, analysis.status), (Some(outcome), Status::Done), "{text}");
    }
}

#[test]
fn the_status_says_why_a_value_is_missing() {
    let analysis = analyze(&position("cram 31x31"), NO_BOOK, &mut Solver::default());
    assert_eq!((analysis.outcome, analysis.basis, analysis.status), (None, None, Status::TooLarge));
    let analysis = analyze(&position("chomp 12x12"), NO_BOOK, &mut Solver::new(1 << 16));
    assert_eq!((analysis.outcome, analysis.grundy), (Some(Outcome::N), None));
    assert_eq!(analysis.status, Status::OutOfMemory);
}
