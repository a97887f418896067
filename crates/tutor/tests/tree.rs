//! Merging joins the positions that it should, and never two of different values.

mod oracle;

use std::collections::{BTreeSet, HashMap};

use nimlab_tutor::tree::{Merge, branches};
use oracle::{Oracle, after, position, reachable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn first_move_values(text: &str, merge: Merge) -> Vec<u32> {
    let mut oracle = Oracle::default();
    let by_key: HashMap<_, _> = branches(&position(text), Some(merge), 0, usize::MAX)
        .into_iter()
        .map(|branch| (branch.key, oracle.value(&position(&branch.position))))
        .collect();
    let mut values: Vec<u32> = by_key.into_values().collect();
    values.sort();
    values
}

fn merged(one: &str, other: &str, merge: Merge) -> bool {
    position(one).key(merge) == position(other).key(merge)
}

#[test]
fn the_three_by_three_board_has_two_first_moves_and_five_without_a_corner() {
    for merge in [Merge::Symmetry, Merge::Shape] {
        assert_eq!(first_move_values("cram 3x3", merge), [1, 1]);
        assert_eq!(first_move_values("cram #../.../...", merge), [0, 1, 3, 3, 3]);
    }
}

#[test]
fn branches_come_in_pages() {
    let start = position("nim 4294967295");
    let page = branches(&start, None, 5, 2);
    assert_eq!(page.len(), 2);
    for branch in page {
        assert_eq!(after(&start, &branch.r#move).to_string(), branch.position);
        assert_eq!(branch.key, "");
    }
}

#[test]
fn images_merge_either_way() {
    for (one, other) in [
        ("cram ##./.../...", "cram .../..#/..#"),
        ("nim 1,2,0", "nim 0,2,1"),
        ("chomp 4,2,1", "chomp 3,2,1,1"),
        ("poset a<b, a<c, d", "poset z<y, z<x, a"),
        ("nim 2 + chomp 2,1", "chomp 2,1 + nim 2"),
        (
            "cram ##../..../..../.... no-mirror ban c1-d1",
            "cram ..../..../..../..## no-mirror ban a4-b4",
        ),
    ] {
        assert!(merged(one, other, Merge::Symmetry), "{one}");
        assert!(merged(one, other, Merge::Shape), "{one}");
    }
}

#[test]
fn twins_merge_by_shape_alone() {
    for (one, other) in [
        ("cram ...#/####/.#..", "cram .#.#/.#.#/.###"),
        ("misere cram ..#.#", "misere cram #..##"),
        ("nim 1,2 + nim 3", "nim 3,1 + nim 2"),
    ] {
        assert!(!merged(one, other, Merge::Symmetry), "{one}");
        assert!(merged(one, other, Merge::Shape), "{one}");
    }
}

#[test]
fn other_positions_stay_apart() {
    for (one, other) in [
        ("cram ...", "cram ../.#"),
        ("nim 1,11", "nim 11,11"),
        ("poset a<b, a<c", "poset b<a, c<a"),
        ("cram ..### no-mirror", "cram #..## no-mirror"),
        ("cram ##../.... no-mirror ban c1-d1", "cram ##../.... no-mirror"),
    ] {
        assert!(!merged(one, other, Merge::Shape), "{one}");
    }
}

/// A poset on `names` with those relations from earlier to later ones whose bits are set.
fn poset_text(names: &[usize], mut relations: u64) -> String {
    let mut items: Vec<String> = names.iter().map(|name| format!("e{name}")).collect();
    for (index, high) in names.iter().enumerate() {
        for low in &names[..index] {
            if relations & 1 == 1 {
                items.push(format!("e{low}<e{high}"));
            }
            relations >>= 1;
        }
    }
    format!("poset {}", items.join(", "))
}

#[test]
fn posets_of_five_elements_fall_into_their_63_classes() {
    let orders = (0..1 << 10).map(|relations| position(&poset_text(&[0, 1, 2, 3, 4], relations)));
    assert_eq!(orders.map(|order| order.key(Merge::Symmetry)).collect::<BTreeSet<_>>().len(), 63);
}

#[test]
fn the_moves_of_a_large_symmetric_poset_merge() {
    let different = |text| {
        let all = branches(&position(text), Some(Merge::Symmetry), 0, usize::MAX);
        all.into_iter().map(|branch| branch.key).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(different("poset subsets 6"), 7);
    assert_eq!(different("poset antichain 128"), 1);
}

fn small_game() -> impl Strategy<Value = String> {
    let part = || {
        prop_oneof![
            "nim [0-3],[0-3]",
            "cram [.#][.][.]/[.][.#][.]",
            (0..64_u64).prop_map(|relations| poset_text(&[0, 1, 2, 3], relations)),
        ]
    };
    prop_oneof![
        "(misere )?nim [0-5],[0-5],[0-4]",
        "chomp [3-5],[23],[0-2]",
        "(misere )?cram [.#][.]{3}/[.][.#][.]{2}/[.]{3}[.#]( no-mirror)?",
        ("(misere )?", any::<u64>())
            .prop_map(|(rule, bits)| rule + &poset_text(&[0, 1, 2, 3, 4, 5, 6], bits & bits >> 21)),
        ("(misere )?", part(), part())
            .prop_map(|(rule, one, other)| format!("{rule}{one} + {other}")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn merged_positions_have_the_same_options_and_value(text in small_game()) {
        let mut oracle = Oracle::default();
        let positions = reachable(&text);
        for merge in [Merge::Symmetry, Merge::Shape] {
            let mut classes = HashMap::new();
            for position in &positions {
                let options: BTreeSet<_> = position.options().map(|(_, option)| option.key(merge)).collect();
                let facts = (oracle.value(position), options);
                let known = classes.entry(position.key(merge)).or_insert_with(|| facts.clone());
                prop_assert_eq!(&*known, &facts, "{}", position);
            }
        }
    }

    #[test]
    fn a_poset_keeps_its_key_under_other_names(
        names in Just((0..11).collect::<Vec<usize>>()).prop_shuffle(),
        bits in any::<[u64; 3]>(),
    ) {
        let relations = bits[0] & bits[1] & bits[2];
        let plain = position(&poset_text(&(0..11).collect::<Vec<_>>(), relations));
        prop_assert_eq!(plain.key(Merge::Symmetry), position(&poset_text(&names, relations)).key(Merge::Symmetry));
    }
}
