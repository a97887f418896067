//! Patterns, their values and their periods.

use nimlab::{Fuel, Nimber, Pattern, Sequence, SequenceReport, Solver, Task};

use crate::notation::check_errors;
use crate::{data, naive};

fn report(pattern: &str, count: u32, period_only: bool) -> SequenceReport {
    Sequence::new(pattern, count, period_only, false)
        .unwrap()
        .finish(&mut Solver::default())
        .unwrap()
}

fn period(pattern: &str, count: u32) -> Option<(u32, u32, bool)> {
    let found = report(pattern, count, true).period;
    if count < 10_000 {
        assert_eq!(found, report(pattern, count, false).period, "{pattern}");
    }
    found.map(|period| (period.start, period.length, period.proved))
}

fn listed(row: &[String]) -> Option<(u32, u32, bool)> {
    Some((row[1].parse().unwrap(), row[2].parse().unwrap(), true))
}

#[test]
fn a_period_is_proved_only_if_it_is_the_true_one() {
    for row in [data::rows("subtraction_periods.tsv"), data::rows("octal_periods.tsv")].concat() {
        assert_eq!(period(&row[0], 600), listed(&row), "{}", row[0]);
        for count in 0..150 {
            let found = period(&row[0], count).filter(|&(.., proved)| proved);
            assert!(found.is_none() || found == listed(&row), "{} {count}", row[0]);
        }
    }
}

#[test]
fn the_long_periods() {
    for row in &data::rows("long_periods.tsv")[..6] {
        assert_eq!(period(&row[0], u32::MAX), listed(row), "{}", row[0]);
    }
}

#[test]
fn a_proof_takes_all_the_values_that_its_theorem_asks_for() {
    assert_eq!(period("kayles {n}", 168), Some((71, 12, true)));
    assert_eq!(period("kayles {n}", 167), Some((71, 12, false)));
    assert_eq!(period("subtraction {1,2,3} {n}", 7), Some((0, 4, true)));
    assert_eq!(period("subtraction {1,2,3} {n}", 6), None);
    // Its first values are all 0, which proves nothing: a heap of 2 can be split.
    assert_eq!(period("octal 4.0 {n}", 2), None);
    assert_eq!(period("octal 4.0 {n}", 20), Some((1, 2, true)));
    assert_eq!(period("subtraction {50} {n}", 40), Some((0, 1, false)));
    assert_eq!(period("cram 1x{n+1}", 200), Some((52, 34, false)));
    assert_eq!(period("grundy {n}", 2000), None);
}

#[test]
fn a_period_follows_the_hole() {
    assert_eq!(period("subtraction {1,2,3} {2n+1}", 20), Some((0, 2, true)));
    assert_eq!(period("kayles 3,{n-5} + nim 2", 200), Some((76, 12, true)));
    assert_eq!(period("kayles {12n+4000000000}", 5), Some((0, 1, true)));
    assert_eq!(period("misere subtraction {1,2} {n}", 20), Some((0, 3, true)));
    assert_eq!(period("kayles {n},{n}", 20), Some((0, 1, false)));
}

#[test]
fn every_value_is_that_of_its_position() {
    let patterns = [
        "kayles {n}",
        "misere kayles {n}",
        "misere octal 0.3102 {n}",
        "kayles 1{n}",
        "grundy {10-n},4",
        "octal 0.{n} 6",
        "subtraction {1,{n}} 9",
        "subtraction primes { 2 * n - 3 } + nim 1",
        "misere subtraction {2,3} {n},4",
        "chomp {n},{n},2",
        "cram 2x{m}",
    ];
    for text in patterns {
        let pattern: Pattern = text.parse().unwrap();
        let (mut task, solver) =
            (Sequence::new(text, 9, false, false).unwrap(), &mut Solver::default());
        while task.advance(solver, &mut Fuel::new(1)).is_pending() {}
        let expected: Vec<Option<Nimber>> =
            (0..9).map(|n| pattern.at(n, n).map(|it| naive::value(&it))).collect();
        assert_eq!(task.so_far().values, expected, "{text}");
    }
}

#[test]
fn errors_have_their_place_in_the_pattern() {
    let cases = [
        ("^kayles 5", "needs a hole"),
        ("kayles ^{k}", "needs a hole"),
        ("nim {2n+100} + ^kayls {n}", "Did you mean \"kayles\""),
        ("octal 0.1^8 {n}", "from 0 to 7"),
    ];
    check_errors(&cases, |text| text.parse::<Pattern>().err());
    let refusal = |text, count| Sequence::new(text, count, false, true).unwrap_err().to_string();
    assert!(refusal("nim {n},{m}", 5).ends_with("(at character 9)"));
    assert!(refusal("nim {n}", u32::MAX).contains("limit of 25000000"));
}
