//! Subtraction games, which are also where the exhaustive search is put to work.

use std::task::Poll;

use nimlab::{
    Analyze, BestMove, Fuel, GameLengths, Goal, Halt, Merge, Nimber, Outcome, Position, Prove,
    ShortestGame, Solver, Status, Task,
};

use crate::notation::check_errors;
use crate::{NO_BOOK, analyze, data, position};

fn value(text: &str, solver: &mut Solver) -> u32 {
    analyze(&position(text), NO_BOOK, solver).grundy.expect(text).0
}

/// The values of the first heaps, by the definition.
fn plain_values(amounts: &[usize], misere: bool, count: usize) -> Vec<u32> {
    let mut values = Vec::new();
    for heap in 0..count {
        let takes = amounts.iter().take_while(|&&amount| amount <= heap);
        let mex = Nimber::mex(takes.map(|amount| Nimber(values[heap - amount])));
        values.push(if heap < amounts[0] { u32::from(misere) } else { mex.0 });
    }
    values
}

#[test]
fn the_reference_values() {
    let solver = &mut Solver::default();
    let rows = data::rows("subtraction.tsv");
    assert!(rows.len() > 20);
    for row in rows {
        assert_eq!(value(&row[0], solver).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn a_proved_period_reaches_the_largest_heap() {
    for row in data::rows("subtraction_periods.tsv") {
        let set = row[0].split(['{', '}']).nth(1).unwrap();
        let amounts: Vec<usize> = set.split(',').map(|amount| amount.parse().unwrap()).collect();
        let [start, period] = [1, 2].map(|column| row[column].parse::<u32>().unwrap());
        let values = plain_values(&amounts, false, (start + period) as usize);
        let solver = &mut Solver::new(1 << 16);
        for heap in (0..=period).map(|less| u32::MAX - less).chain([1_000_000]) {
            let expected = values[(start + (heap - start) % period) as usize];
            assert_eq!(value(&row[0].replace("{n}", &heap.to_string()), solver), expected);
        }
    }
}

#[test]
fn every_heap_has_the_value_of_the_definition() {
    const COUNT: usize = 2_000;
    let squares = (1..50).map(|root| root * root).collect();
    let primes = (2..COUNT).filter(|&n| (2..n).all(|factor| n % factor > 0)).collect();
    let sets: [(&str, Vec<usize>); 5] = [
        ("squares", squares),
        ("primes", primes),
        ("{2,4,7}", vec![2, 4, 7]),
        ("{4,14,15}", vec![4, 14, 15]),
        ("{90,301}", vec![90, 301]),
    ];
    let solver = &mut Solver::default();
    for (set, amounts) in sets {
        for rule in ["", "misere"] {
            for (heap, &expected) in
                plain_values(&amounts, rule == "misere", COUNT).iter().enumerate()
            {
                let text = format!("{rule} subtraction {set} {heap}");
                assert_eq!(value(&text, solver), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_million_is_solved_in_slices_and_played() {
    for text in ["subtraction primes 1000000,7", "subtraction {1,3,4} 4294967295 + nim 2"] {
        let (start, solver) = (position(text), &mut Solver::default());
        let mut task = BestMove::new(&start, false);
        let choice = loop {
            let mut fuel = Fuel::new(1_000);
            let step = task.advance(solver, &mut fuel);
            assert!(fuel.spent() < 5_000);
            if let std::task::Poll::Ready(choice) = step {
                break choice.unwrap().unwrap();
            }
        };
        assert!(choice.proved, "{text}");
        assert_eq!(value(&choice.position, solver), 0);
    }
}

#[test]
fn what_does_not_fit_in_memory_is_not_known_and_harms_no_later_task() {
    let solver = &mut Solver::new(1 << 20);
    for text in ["subtraction {1,4000000000} 4000000001", "misere subtraction {1,3} 900000,900000"]
    {
        let analysis = analyze(&position(text), NO_BOOK, solver);
        assert_eq!((analysis.status, analysis.outcome), (Status::OutOfMemory, None));
        assert_eq!(value("misere subtraction {5,8} 18,21", solver), 1);
    }
    let mut shortest = ShortestGame::new(&position("subtraction {1,2} 4000000000"));
    assert_eq!(shortest.finish(solver), Err(Halt::OutOfMemory));
    assert!(GameLengths::new(&position("subtraction {1,2} 1000000")).is_err());
}

#[test]
fn the_exhaustive_search_gives_way_to_the_next_task() {
    // Each fits alone, and the graph of them all does not.
    let solver = &mut Solver::new(1 << 18);
    for amount in 2..40 {
        let text = format!("misere subtraction {{1,{amount}}} 30,25");
        assert_eq!(value(&text, solver), value(&text, &mut Solver::default()));
    }
}

#[test]
fn a_misere_sum_of_any_games_is_searched_a_little_at_a_time() {
    let start = position("misere subtraction {2,3} 9,4 + cram 2x3 + poset a<b, a<c + nim 2");
    let (mut task, solver) =
        (Analyze::new(&start, NO_BOOK.moves(true)).unwrap(), &mut Solver::default());
    while task.advance(solver, &mut Fuel::new(1)).is_pending() {}
    assert_eq!(task.so_far().grundy, Some(crate::naive::value(&start)));
    assert_eq!(task.so_far().outcome == Some(Outcome::P), task.winning_moves().next().is_none());
}

#[test]
fn lengths_can_have_gaps() {
    let mut task = GameLengths::new(&position("subtraction {1,5} 10 + nim 2")).unwrap();
    assert_eq!(task.finish(&mut Solver::default()), Ok(vec![3, 4, 7, 8, 11, 12]));
}

#[test]
fn heaps_in_another_order_are_twins_and_other_sets_are_not() {
    let key = |text: &str| position(text).key(Merge::Symmetry);
    assert_eq!(key("subtraction {2,3} 9,1,4"), key("subtraction {2,3} 4,9,0"));
    assert_ne!(key("subtraction {2,3} 9,4"), key("subtraction {2,4} 9,4"));
}

#[test]
fn it_is_read_as_people_type_it() {
    for text in [
        "Subtraction S = {1, 3, 4} 21, 8",
        "S = {1, 3, 4}, heaps 21 and 8.",
        "subtraction game with $S=\\{1,3,4\\}$ on piles of 21, 8",
        "subtraction S(4,3,1,3): n = 21; 8",
        "subtraction [1 3 4] (21, 8)",
        "subtraction{1,3-4}21 8",
        "subtraction {1, 3 – 4,}\n21\n8",
        "subtraction {1,3..4} 21,8",
    ] {
        assert_eq!(position(text).to_string(), "subtraction {1,3,4} 21,8", "{text}");
    }
    assert_eq!(position("subtraction {1, 2, …, 4} 9"), position("subtraction {1,2,3,4} 9"));
    assert_eq!(position("Subtraction Squares: 30").to_string(), "subtraction squares 30");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("subtraction ^1,3,4 21", "a set such as {1,3,4}"),
        ("subtraction {^} 5", "a number"),
        ("subtraction {1,^0} 5", "from 1 to"),
        ("subtraction {1, ^-3} 5", "negative"),
        ("subtraction {1 ^-3} 5", "negative"),
        ("subtraction {^1.5} 5", "whole number"),
        ("subtraction {^4294967296} 5", "limit of 4294967295"),
        ("subtraction {^5-2} 5", "upwards"),
        ("subtraction {1,4,9,^...} 5", "dots are ambiguous"),
        ("subtraction {1,3,^…,9} 5", "dots are ambiguous"),
        ("subtraction {1-^4000000000} 5", "limit of 1000 amounts"),
        ("subtraction ^{1,3 5", "never closed"),
        ("subtraction {1,3}^", "a number for the heap"),
        ("subtraction primes ^10000000", "limit of 1000000"),
        ("^substraction {1} 5", "Did you mean \"subtraction\""),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
    let start = position("subtraction {2,5,9} 7,1");
    let moves =
        [("h1-^3", "this heap: 2, 5 "), ("h1-^9", "this heap: 2, 5 "), ("h2-^1", "too small")];
    check_errors(&moves, |name| start.parse_move(name).err());
}

#[test]
fn a_huge_heap_without_an_early_period_is_given_up() {
    let squares: Vec<_> = (1..=1000).map(|root| (root * root).to_string()).collect();
    let huge = position(&format!("subtraction {{{}}} 10000000", squares.join(",")));
    let mut task = Prove::new(&huge, Goal::Value, false);
    let step = task.advance(&mut Solver::default(), &mut Fuel::new(500_000));
    assert_eq!(step, Poll::Ready(Err(Halt::TooLarge)));
}
