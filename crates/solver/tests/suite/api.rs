//! What a Rust program needs beside text: sums built from parts, typed moves, threads and serde.

use std::fmt::Debug;
use std::thread;

use nimlab::{
    Analyze, Bar, BestMove, Fuel, GameLengths, Heaps, Move, Nimber, Options, Part, Play, Position,
    Prove, Rule, ShortestGame, Solver, Task, ThreeRowChomp, limits,
};

use crate::{NO_BOOK, position};

#[test]
fn a_sum_is_built_from_parts_under_the_limits_of_the_notation() {
    let heap = Part::Nim(Heaps::new(vec![3]).unwrap());
    let bar = Part::Chomp(Bar::rectangle(2, 2).unwrap());
    assert_eq!(Position::from(heap.clone()), position("nim 3"));
    let both = [heap.clone(), bar];
    assert_eq!(Position::sum(Rule::Normal, both.clone()), Some(position("nim 3 + chomp 2x2")));
    assert_eq!(Position::sum(Rule::Misere, both), None);
    assert_eq!(Position::sum(Rule::Normal, []), None);
    assert!(Position::sum(Rule::Misere, vec![heap.clone(); limits::PARTS]).is_some());
    assert_eq!(Position::sum(Rule::Normal, std::iter::repeat(heap)), None);
    let wide = position("cram 100x100").parts()[0].clone();
    assert_eq!(Position::sum(Rule::Normal, vec![wide; 30]), None);
}

#[test]
fn tasks_give_their_moves_as_values() {
    let (start, solver) = (position("chomp 1x2 + nim 5"), &mut Solver::default());
    let win = Move { part: 1, play: Play::Take { heap: 0, count: 4 } };
    let mut best = BestMove::new(&start, true);
    assert_eq!(best.finish(solver).unwrap().unwrap().name, start.move_name(win));
    assert_eq!(best.chosen_move(), Some(win));
    let mut analysis = Analyze::new(&start, Options::new().moves(true)).unwrap();
    analysis.finish(solver).unwrap();
    assert_eq!(analysis.winning_moves().collect::<Vec<_>>(), [win]);
}

#[test]
fn a_search_goes_on_in_another_thread() {
    fn sent<T: Send + Debug>() {}
    let _ = [sent::<BestMove>, sent::<Prove>, sent::<GameLengths>, sent::<ShortestGame>];
    let _ = [sent::<ThreeRowChomp>, sent::<Analyze>, sent::<Solver>];

    let mut solver = Solver::default();
    let mut task = Analyze::new(&position("cram 4x7"), NO_BOOK).unwrap();
    assert!(task.advance(&mut solver, &mut Fuel::new(50)).is_pending());
    let analysis = thread::spawn(move || task.finish(&mut solver)).join().unwrap().unwrap();
    assert_eq!(analysis.grundy, Some(Nimber(3)));
}

#[cfg(feature = "serde")]
#[test]
fn positions_and_answers_come_back_from_json() {
    use serde_json::{from_str, to_string};

    let start = position("misere nim 1,2");
    assert_eq!(to_string(&start).unwrap(), "\"misere nim 1,2\"");
    assert_eq!(from_str::<Position>("\"Misère Nim 1 2\"").unwrap(), start);
    assert!(from_str::<Position>("\"nim -1\"").unwrap_err().to_string().contains("negative"));
    for moves in [false, true] {
        let analysis = crate::analyze(&start, NO_BOOK.moves(moves), &mut Solver::default());
        assert_eq!(from_str::<nimlab::Analysis>(&to_string(&analysis).unwrap()).unwrap(), analysis);
    }
}
