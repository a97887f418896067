//! Wythoff's game and coin turning, past the sizes that the laws reach.

use nimlab::{Analyze, BestMove, Fuel, Nimber, Outcome, Position, Solver, Status, Task};

use crate::notation::check_errors;
use crate::{NO_BOOK, analyze, data, position};

fn outcome(text: &str) -> Option<Outcome> {
    analyze(&position(text), NO_BOOK.outcome_only(true), &mut Solver::default()).outcome
}

/// The winning move exists exactly where the position is N, and leaves a P-position.
fn check_play(text: &str) {
    let choice = BestMove::new(&position(text), false).finish(&mut Solver::default()).unwrap();
    let Some(choice) = choice else { return };
    assert_eq!(choice.proved, outcome(text) == Some(Outcome::N), "{text}");
    assert_eq!(choice.proved, outcome(&choice.position) == Some(Outcome::P), "{text}");
}

#[test]
fn the_reference_values() {
    let (rows, solver) = (data::rows("wythoff_and_coins.tsv"), &mut Solver::default());
    assert!(rows.len() > 40);
    for row in rows {
        let value = analyze(&position(&row[0]), NO_BOOK, solver).grundy.unwrap();
        assert_eq!(value.0.to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn the_golden_ratio_and_the_table_agree_with_the_definition() {
    const SIDE: usize = 90;
    for rule in ["", "misere"] {
        let (mut values, solver) = ([[Nimber(0); SIDE]; SIDE], &mut Solver::default());
        for (a, b) in (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)) {
            let lines = (0..a).map(|x| values[x][b]).chain((0..b).map(|y| values[a][y]));
            let mex = Nimber::mex(lines.chain((1..=a.min(b)).map(|by| values[a - by][b - by])));
            values[a][b] = if a + b == 0 { Nimber(u32::from(rule == "misere")) } else { mex };
            let text = format!("{rule} wythoff {a},{b}");
            assert_eq!(analyze(&position(&text), NO_BOOK, solver).grundy, Some(values[a][b]));
        }
    }
}

#[test]
fn the_largest_heaps_have_an_outcome_and_a_move_and_no_guessed_value() {
    // The 46th and 47th Fibonacci numbers, whose ratio is within 10^-18 of the golden one.
    assert_eq!(outcome("wythoff 1836311903,2971215073"), Some(Outcome::P));
    let heaps = [0, 1, 2, 3, 1836311902, 1836311903, 2654435769, 2971215073, u32::MAX];
    for (a, b) in heaps.into_iter().flat_map(|a| heaps.map(|b| (a, b))) {
        check_play(&format!("wythoff {a},{b}"));
        check_play(&format!("misere wythoff {a},{b}"));
    }
    let solver = &mut Solver::default();
    assert!(analyze(&position("wythoff 1000,999"), NO_BOOK, solver).grundy.is_some());
    let large = analyze(&position("wythoff 5000,4999"), NO_BOOK, solver);
    assert_eq!(
        (large.outcome, large.grundy, large.status),
        (Some(Outcome::N), None, Status::TooLarge)
    );
}

#[test]
fn a_thousand_coins_are_played_and_their_misere_search_comes_in_slices() {
    for kind in ["turtles", "mock-turtles", "ruler"] {
        for period in [1, 2, 3, 7, 64, 333, 999] {
            let row: String =
                (1..=1000).map(|at| if at % period == 0 { 'H' } else { 'T' }).collect();
            check_play(&format!("coins {kind} {row}"));
        }
        let misere = position(&format!("misere coins {kind} {}", "H".repeat(1000)));
        let (mut task, mut fuel) = (Analyze::new(&misere, NO_BOOK).unwrap(), Fuel::new(1000));
        let _ = task.advance(&mut Solver::default(), &mut fuel);
        assert!(fuel.spent() < 200_000 && task.so_far().grundy.is_none());
    }
}

#[test]
fn they_are_read_as_people_type_them() {
    for (text, clean) in [
        ("Wythoff's game: (3, 5).", "wythoff 3,5"),
        ("wythoff 3 and 5", "wythoff 3,5"),
        ("coins turtles h t t h", "coins turtles HTTH"),
        ("Coins: Turning Turtles (H, T, T, H).", "coins turtles HTTH"),
        ("coins Mock Turtles heads, tails", "coins mock-turtles HT"),
        ("coins ruler\nHT\nTH", "coins ruler HTTH"),
    ] {
        assert_eq!(position(text).to_string(), clean);
    }
    let cases = [
        ("wythoff ^3,5,7", "exactly two heaps"),
        ("coins ^HTTH", "\"mock-turtles\""),
        ("coins ruler HT^X", "H for heads"),
        ("coins ruler^", "H for heads"),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
    let (queen, coins) = (position("wythoff 3,5"), position("coins turtles HTHT"));
    check_errors(&[("both-^4", "at most 3")], |name| queen.parse_move(name).err());
    let moves = [("^c1-c2", "must show heads"), ("c^5", "1 to 4"), ("c1-c2-c^3", "at most 2")];
    check_errors(&moves, |name| coins.parse_move(name).err());
    assert_eq!(coins.parse_move("3-1"), coins.parse_move("c1-c3"));
}
