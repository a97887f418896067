//! Octal games, Kayles and Grundy's game.

use std::task::Poll;

use nimlab::picture::{Meaning, Spot, targets};
use nimlab::{BestMove, Fuel, Goal, Halt, Move, Position, Prove, Sequence, Solver, Status, Task};
use proptest::prelude::*;

use crate::notation::check_errors;
use crate::positions::{seeded, splitting};
use crate::{NO_BOOK, analyze, data, position};

fn value(text: &str, solver: &mut Solver) -> u32 {
    analyze(&position(text), NO_BOOK, solver).grundy.expect(text).0
}

/// The values of the first heaps, by the definition.
fn plain_values(code: &str, are_unequal: bool, count: usize) -> Vec<u32> {
    let digits: Vec<u32> = code.chars().filter_map(|char| char.to_digit(8)).collect();
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..count {
        let mut seen = vec![false; 4096];
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest] as usize] = true;
            }
            for left in (1..=rest / 2).filter(|left| !(are_unequal && 2 * left == rest)) {
                if digit & 4 != 0 {
                    seen[(values[left] ^ values[rest - left]) as usize] = true;
                }
            }
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u32);
    }
    values
}

fn values(pattern: &str, count: usize) -> Vec<u32> {
    let report =
        Sequence::new(pattern, count as u32, false, false).unwrap().finish(&mut Solver::default());
    report.unwrap().values.iter().map(|value| value.unwrap().0).collect()
}

#[test]
fn the_reference_values() {
    let solver = &mut Solver::default();
    let rows = [data::rows("splitting.tsv"), data::rows("course_sums.tsv")].concat();
    assert!(rows.len() > 50);
    for row in rows {
        assert_eq!(value(&row[0], solver).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn every_short_code_has_the_values_of_the_definition() {
    for number in 0..0o2000 {
        let code = format!("{}.{:03o}", number / 0o1000 * 4, number % 0o1000);
        assert_eq!(
            values(&format!("octal {code} {{n}}"), 330),
            plain_values(&code, false, 330),
            "{code}"
        );
    }
}

/// These reach values past a byte, many rare heaps, and several changes of the mask.
#[test]
fn so_have_long_runs() {
    for code in
        ["0.127", "0.376", "0.007", "0.6", "0.064", "4.045", "0.0000000000000000000000000004007"]
    {
        assert_eq!(
            values(&format!("octal {code} {{n}}"), 4000),
            plain_values(code, false, 4000),
            "{code}"
        );
    }
    assert_eq!(values("grundy {n}", 4000), plain_values("4", true, 4000));
}

#[test]
fn large_heaps_are_solved_in_slices_and_played() {
    for text in [
        "kayles 4294967295,1000000",
        "octal 0.16 4294967295 + nim 40",
        "grundy 30000,8 + nim 300",
        "octal 4.3 4294967294",
    ] {
        let (mut task, solver) = (BestMove::new(&position(text), false), &mut Solver::default());
        let choice = loop {
            let mut fuel = Fuel::new(1_000);
            let step = task.advance(solver, &mut fuel);
            assert!(fuel.spent() < 20_000);
            if let std::task::Poll::Ready(choice) = step {
                break choice.unwrap().unwrap();
            }
        };
        assert!(choice.proved, "{text}");
        assert_eq!(value(&choice.position, solver), 0, "{text}");
    }
}

#[test]
fn a_huge_heap_without_a_period_is_given_up() {
    let solver = &mut Solver::default();
    let huge = position("octal 0.007 10000000");
    let step = Prove::new(&huge, Goal::Value, false).advance(solver, &mut Fuel::new(300_000));
    assert_eq!(step, Poll::Ready(Err(Halt::TooLarge)));
    let analysis = analyze(&huge, NO_BOOK, solver);
    assert_eq!((analysis.status, analysis.outcome), (Status::TooLarge, None));
    // This period, of 144 from the heap 326,640, is the slowest that is waited for.
    assert_eq!(value("octal 0.56 1440400000", solver), value("octal 0.56 400000", solver));
    assert_eq!(value("octal 0.007 15", solver), plain_values("0.007", false, 16)[15]);
}

#[test]
fn it_is_read_as_people_type_it() {
    for text in [
        "octal .137 20,3",
        "Octal ·137: 20, 3",
        "·137 20 3",
        "0.1370 on heaps of 20 and 3.",
        "octal game $\\cdot 137$, n = 20, 3",
        "octal ０．１３７ 20,3",
    ] {
        assert_eq!(position(text).to_string(), "octal 0.137 20,3", "{text}");
    }
    assert_eq!(position("octal 4 9").to_string(), "octal 4.0 9");
    assert_eq!(position("Grundy’s game with a heap of 10").to_string(), "grundy 10");
    assert_eq!(position("Kayles: 1, 11").to_string(), "kayles 1,11");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("octal ^137 20", "a code such as 0.137"),
        ("octal ^2.3 20", "0 or 4 before its point"),
        ("octal ^0,137 20", "a code such as 0.137"),
        ("octal 0.1^9 20", "from 0 to 7"),
        ("octal 0.137^", "a number for the heap"),
        ("grundy 4,^1000001", "limit of 1000000"),
        ("kayles ^4294967296", "limit of 4294967295"),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
    let start = position("kayles 7,0");
    let moves = [
        ("h1-^3", "takes 3 and leaves 4 and 0"),
        ("h1-^2/6", "only 7"),
        ("h^2-1", "empty"),
        ("h1^", "such as"),
    ];
    check_errors(&moves, |name| start.parse_move(name).err());
}

/// The moves that pointing can end in, after `picks`.
fn pointed(start: &Position, picks: &[Spot], found: &mut Vec<Move>) {
    for target in targets(start, picks) {
        let next = match target.meaning {
            Meaning::Play(play) => {
                found.push(Move { part: 0, play });
                0..0
            }
            Meaning::Pick { play, .. } => {
                found.extend(play.map(|play| Move { part: 0, play }));
                0..24
            }
            Meaning::Amount { most, .. } => 1..most as usize + 1,
            Meaning::Refusal(_) => 0..0,
        };
        next.for_each(|column| {
            pointed(start, &[picks, &[Spot::new(picks[0].row, column)]].concat(), found)
        });
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// In a bundle, a move that leaves one heap takes from the end, so it is the results that count.
    #[test]
    fn pointing_reaches_every_option_and_no_other(text in splitting(70)) {
        let (start, mut found) = (position(&text), Vec::new());
        for (heap, column) in (0..6).flat_map(|heap| (0..24).map(move |column| (heap, column))) {
            pointed(&start, &[Spot::new(heap, column)], &mut found);
        }
        let reached: Vec<_> = found.iter().map(|&step| start.play(step).unwrap()).collect();
        prop_assert!(start.options().all(|(_, option)| reached.contains(&option)));
    }
}
