//! The recurrence for three-row Chomp.

use std::collections::HashSet;

use nimlab::{
    BestMove, Fact, Fuel, Goal, Halt, Nimber, Outcome, Solver, Task, ThreeRowCensus, ThreeRowChomp,
    ThreeRowList,
};

use crate::questions::{in_slices, outcome, prove, winning_options};
use crate::{data, position};

fn list(a: u32) -> ThreeRowList {
    in_slices(ThreeRowChomp::new(a), &mut Solver::default()).unwrap()
}

fn lists(count: usize) -> Vec<ThreeRowList> {
    let (mut census, mut solver) = (ThreeRowCensus::default(), Solver::default());
    (0..count).map(|_| census.next_list(&mut solver, &mut Fuel::new(1)).unwrap().clone()).collect()
}

#[test]
fn the_first_lists_are_the_known_ones() {
    let known: [(&[u32], &[u32]); 6] = [
        (&[], &[1]),
        (&[2, 0], &[]),
        (&[], &[2]),
        (&[3, 3, 0], &[]),
        (&[4, 4, 4, 0], &[]),
        (&[5, 3], &[4]),
    ];
    for (a, (differences, cycle)) in (0..).zip(known) {
        assert_eq!(list(a), ThreeRowList { differences: differences.into(), cycle: cycle.into() });
    }
}

#[test]
fn the_first_period_of_two_is_at_120() {
    let list = list(120);
    assert_eq!((120 + list.differences.len(), list.cycle), (170, vec![72, 70]));
}

#[test]
fn the_periods_match_the_published_census() {
    let lists = lists(6542);
    let periodic = lists
        .iter()
        .enumerate()
        .filter(|&(a, list)| list.cycle.len() > 1 && (a <= 3000 || a == 6541));
    let found: Vec<_> =
        periodic.map(|(a, list)| [a.to_string(), list.cycle.len().to_string()]).collect();
    assert_eq!(data::rows("chomp_three_row_periods.tsv"), found);
    assert_eq!(6541 + lists[6541].differences.len(), 9250);
    for list in lists {
        assert_eq!(list.cycle.is_empty(), list.differences.last() == Some(&0));
    }
}

#[test]
fn the_recurrence_agrees_with_the_table_of_values() {
    const LONGEST: u32 = 45;
    let mut solver = Solver::default();
    prove(&format!("chomp 3x{LONGEST}"), Goal::Value, &mut solver).unwrap();
    for (a, list) in (0..).zip(lists(LONGEST as usize + 1)) {
        for b in a..=LONGEST {
            for c in b.max(1)..=LONGEST {
                let fact =
                    prove(&format!("chomp {c},{b},{a}"), Goal::Value, &mut solver).unwrap().fact;
                assert_eq!(
                    list.get((b - a) as usize) == Some(c - b),
                    fact == Fact::Value(Nimber::ZERO)
                );
            }
        }
    }
}

/// The plain sieve knows nothing of horizons or periods, and runs far past them.
#[test]
fn the_proved_cycles_agree_with_a_plain_sieve() {
    const LONGEST: usize = 900;
    let mut columns = vec![vec![false; 2 * LONGEST]; LONGEST];
    let mut diagonal = HashSet::from([0]);
    for (a, list) in lists(430).iter().enumerate() {
        let (mut used, mut ended) = (vec![false; 2 * LONGEST], false);
        diagonal.iter().for_each(|&c| used[c] = true);
        for (b, column) in columns.iter_mut().enumerate().skip(a) {
            let found = (b..).find(|&c| !used[c] && !column[c]).filter(|_| !ended);
            assert_eq!(list.get(b - a), found.map(|c| (c - b) as u32), "({a}, {b})");
            if let Some(c) = found {
                (used[c], column[c], ended) = (true, true, c == b);
                diagonal.extend((b == a).then_some(c));
            }
        }
    }
}

/// A run for one position leaves out all that is longer than it.
#[test]
fn winning_bites_agree_with_the_whole_lists() {
    let lists = lists(701);
    let is_p = |[c, b, a]: [u32; 3]| lists[a as usize].get((b - a) as usize) == Some(c - b);
    for c in (3..80).chain((80..=700).step_by(31)) {
        for [b, a] in [[c, c], [c, c * 2 / 3], [c * 5 / 6, c / 2 + 1], [c / 2 + 1, c / 3 + 1]] {
            let rows = [c, b.max(a), a];
            let bitten = |row: usize, length: u32| {
                std::array::from_fn(|at| if at < row { rows[at] } else { rows[at].min(length) })
            };
            let options = (0..3).flat_map(|row| (0..rows[row]).map(move |length| (row, length)));
            let winning =
                options.skip(1).map(|(row, length)| bitten(row, length)).filter(|&it| is_p(it));
            let text = |[c, b, a]: [u32; 3]| position(&format!("chomp {c},{b},{a}")).to_string();
            let (mut expected, mut found): (Vec<_>, _) =
                (winning.map(text).collect(), winning_options(&text(rows)));
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{rows:?}");
        }
    }
}

#[test]
fn long_bars_are_played_perfectly_either_way_round() {
    let mut solver = Solver::new(4 << 20);
    for bar in ["chomp 3x1000", "chomp 700x3"] {
        let mut now = position(bar);
        while !now.is_over() {
            let choice = BestMove::new(&now, false).finish(&mut solver).unwrap().unwrap();
            assert!(choice.proved, "{now}");
            assert_eq!(outcome(&choice.position), Outcome::P);
            now = position(&choice.position);
            if now.is_over() {
                break;
            }
            // The opponent nibbles, at a row that changes as the bar shrinks.
            let options = now.options().map(|(_, option)| option);
            let small = options.filter(|option| option.move_count() + 60 > now.move_count());
            let small: Vec<_> = small.collect();
            now = small[now.move_count() as usize % small.len()].clone();
            assert!(!now.is_over(), "the opponent had the last bite");
        }
    }
}

#[test]
fn a_top_row_out_of_reach_is_refused() {
    let finish = |a| ThreeRowChomp::new(a).finish(&mut Solver::new(1 << 20));
    assert_eq!(finish(u32::MAX), Err(Halt::TooLarge));
    assert_eq!(finish(100_000), Err(Halt::OutOfMemory));
    assert_eq!(finish(6_000), Err(Halt::OutOfMemory));
}
