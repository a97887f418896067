//! Poset games, and Nim and Chomp written as posets.

use nimlab::{Basis, Fuel, Goal, Outcome, Part, Prove, Solver, Task};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::positions::{joined, poset, seeded};
use crate::questions::{assert_agrees_with_naive, outcome, prove, value};
use crate::{naive, position};

/// Chains of these lengths, side by side, or each on top of the one before as in a bar.
fn rows_as_poset(lengths: &[usize], stacked: bool) -> String {
    let mut items = Vec::new();
    for (row, &length) in lengths.iter().enumerate() {
        for column in 0..length {
            items.push(format!("s{row}_{column}"));
            items.extend((column > 0).then(|| format!("s{row}_{}<s{row}_{column}", column - 1)));
            items.extend(
                (stacked && row > 0).then(|| format!("s{}_{column}<s{row}_{column}", row - 1)),
            );
        }
    }
    format!("poset {}", items.join(", "))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn orders_agree_with_the_naive_solver(text in poset(20), misere: bool) {
        assert_agrees_with_naive(&position(&format!("{}{text}", if misere { "misere " } else { "" })));
    }

    #[test]
    fn symmetric_orders_agree_with_the_naive_solver(
        copies in 2..4usize,
        links in vec((0..3usize, 0..3usize, 0..3usize), 3..8),
    ) {
        // Turning the ring of copies keeps every relation.
        let mut items = Vec::new();
        for (one, other, turn) in links {
            let (low, high) = (one.min(other), one.max(other) + 1);
            let relation = |copy| format!("x{low}_{copy}<x{high}_{}", (copy + turn) % copies);
            items.extend((0..copies).map(relation));
        }
        assert_agrees_with_naive(&position(&format!("poset {}", items.join(", "))));
    }

    #[test]
    fn chomp_is_a_grid_in_misere_play(mut rows in vec(1..7usize, 1..6)) {
        rows.sort_unstable_by(|one, other| other.cmp(one));
        let (bar, grid) = (format!("chomp {}", joined(&rows)), rows_as_poset(&rows, true));
        assert_eq!(outcome(&format!("misere {grid}")), outcome(&bar));
        assert_eq!(value(&grid), value(&bar) + 1);
    }

    #[test]
    fn the_theorems_on_least_and_greatest_elements_hold_in_the_naive_solver(text in poset(10)) {
        let Part::Poset(order) = position(&text).parts()[0].clone() else { unreachable!() };
        let names: Vec<_> = (0..order.len()).map(|element| order.name(element)).collect();
        let capped = format!("{text}, {}<top", names.join("<top, "));
        let rooted = format!("{text}, root<{}", names.join(", root<"));
        for text in [format!("misere {capped}"), capped, rooted] {
            assert_eq!(naive::value(&position(&text)).outcome(), Outcome::N, "{text}");
        }
    }

    #[test]
    fn a_forest_of_128_elements_needs_no_search(picks in vec(any::<Index>(), 128)) {
        // A tree is worth one more than the XOR of the trees on its root.
        let (mut branches, mut forest, mut edges) = ([0; 128], 0, Vec::new());
        for (child, pick) in picks.iter().enumerate().rev() {
            let (parent, tree) = (pick.index(child + 1), branches[child] + 1);
            *(if parent == child { &mut forest } else { &mut branches[parent] }) ^= tree;
            edges.push(format!("n{parent}<=n{child}"));
        }
        let text = format!("poset {}", edges.join(", "));
        let proof = prove(&text, Goal::Value, &mut Solver::default()).unwrap();
        assert_eq!((proof.fact.value().unwrap().0, proof.basis), (forest, Basis::Theorem));
    }
}

#[test]
fn nim_is_chains_side_by_side() {
    for heaps in [&[1, 3, 5, 7][..], &[1, 1, 1], &[1, 1], &[60, 40, 28], &[128]] {
        for rule in ["", "misere "] {
            let nim = value(&format!("{rule}nim {}", joined(heaps)));
            assert_eq!(value(&format!("{rule}{}", rows_as_poset(heaps, false))), nim);
        }
    }
}

#[test]
fn a_least_or_a_greatest_element_decides_without_a_search() {
    for text in [
        "poset subsets 7",
        "misere poset subsets 7",
        "misere poset grid 5x5x5",
        "poset z<a<c, z<b<c, b<d",
    ] {
        let proof = prove(text, Goal::OUTCOME, &mut Solver::default()).unwrap();
        assert_eq!(
            (proof.fact.outcome(), proof.basis),
            (Some(Outcome::N), Basis::Theorem),
            "{text}"
        );
    }
    assert_eq!(outcome("poset a"), Outcome::N);
    assert_eq!(outcome("misere poset a"), Outcome::P);
}

#[test]
fn generated_orders_agree_with_the_naive_solver() {
    for text in ["misere poset subsets 5", "poset divisors 360", "misere poset grid 2x2x3"] {
        assert_agrees_with_naive(&position(text));
    }
}

#[test]
fn symmetries_and_pairs_spare_the_search_its_nodes() {
    // An N that is topped by a chain, with two leaves that cancel on each of its links.
    let pairs = (0..15).map(|at| format!("s{at}<s{}, s{at}<u{at}, s{at}<v{at}", at + 1));
    let spine = format!("poset x<s0, x<y, z<y, {}", pairs.collect::<Vec<_>>().join(", "));
    for (text, most) in [("poset grid 2x2x2x4", 3_000), ("poset grid 3x3x5", 25_000), (&spine, 200)]
    {
        let (mut task, mut fuel) =
            (Prove::new(&position(text), Goal::Value, false), Fuel::new(most));
        assert!(task.advance(&mut Solver::default(), &mut fuel).is_ready(), "{text}");
    }
}
