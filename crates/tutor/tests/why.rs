//! Each argument that the pages give is held against values computed from the definition.

mod oracle;

use nimlab::reasons::Advice;
use nimlab::{GameLengths, Position, Solver, Task, Value};
use nimlab_tutor::why::{advice, reasons};
use oracle::{Oracle, after, position, reachable};

fn advise(position: &Position, strategy: &str) -> Option<Advice> {
    advice(position).into_iter().find(|advice| advice.strategy == strategy)
}

fn kinds(text: &str) -> Vec<usize> {
    reasons(&position(text)).terms.iter().map(|term| term.kind).collect()
}

#[test]
fn a_position_with_terms_is_lost_exactly_when_they_cancel() {
    let mut oracle = Oracle::default();
    for start in ["nim 3,3,5,7", "misere nim 1,3,5,7", "nim 2 + chomp 2x3", "cram ....#..."] {
        let mut explained = 0;
        for now in reachable(start) {
            let terms = reasons(&now).terms;
            let mut total = 0;
            for term in &terms {
                let value = oracle.value(&position(&term.position));
                assert!(term.value.is_none_or(|given| given == value), "{now}");
                total ^= value;
            }
            if !terms.is_empty() {
                assert_eq!(total == 0, oracle.value(&now) == 0, "{now}");
                explained += 1;
            }
        }
        assert!(explained > 10, "{start}");
    }
}

#[test]
fn misere_nim_is_played_as_usual_until_one_heap_alone_exceeds_one() {
    let mut oracle = Oracle::default();
    for nim in reachable("misere nim 1,3,5,7").iter().filter(|nim| !nim.is_over()) {
        match &reasons(nim).sentences[..] {
            [stage] if stage.key == "nim.asUsual" => assert_eq!(reasons(nim).terms.len(), 4),
            [stage] => assert_eq!((stage.key, oracle.value(nim)), ("nim.singles", 0), "{nim}"),
            [_, correction] => {
                let [(_, Value::Text(name))] = &correction.values[..] else { panic!("{nim}") };
                let next = after(nim, name);
                assert_eq!(oracle.value(&next), 0, "{nim}");
                assert_eq!(reasons(&next).sentences[0].key, "nim.singles");
            }
            _ => panic!("{nim}"),
        }
    }
}

#[test]
fn the_top_move_wins_or_its_winning_reply_can_be_stolen() {
    let bars =
        (2..=4).flat_map(|rows| (2..=6).map(move |columns| format!("chomp {rows}x{columns}")));
    let orders = ["divisors 60", "subsets 3", "a<c, b<c", "a<d, b<d, c<d", "chain 2"];
    let posets =
        orders.iter().flat_map(|order| [format!("poset {order}"), format!("misere poset {order}")]);
    let mut oracle = Oracle::default();
    let mut top_wins = [0, 0];
    for start in bars.chain(posets).map(|text| position(&text)) {
        assert_ne!(oracle.value(&start), 0, "{start}");
        let rest = after(&start, &reasons(&start).theft.unwrap().top);
        top_wins[usize::from(oracle.value(&rest) == 0)] += 1;
        for (reply, left) in rest.options() {
            assert_eq!(after(&start, &rest.move_name(reply)), left);
        }
    }
    assert!(top_wins[0] > 0 && top_wins[1] > 0);
}

#[test]
fn nothing_is_stolen_without_a_greatest_element() {
    for text in
        ["chomp 1", "chomp 3,2", "poset a<b, a<c", "misere poset a", "poset empty", "cram 2x2"]
    {
        assert!(reasons(&position(text)).theft.is_none(), "{text}");
    }
    assert_eq!(reasons(&position("poset a")).theft.unwrap().top, "a");
}

#[test]
fn a_named_strategy_is_right_wherever_it_speaks_and_never_falls_silent() {
    let mut oracle = Oracle::default();
    for start in ["chomp 5x5", "cram 4x4", "cram 3x4", "cram 3x3", "cram .../.#./...", "cram 1x8"] {
        for now in reachable(start) {
            for Advice { strategy, r#move, .. } in advice(&now) {
                assert_eq!(r#move.is_none(), oracle.value(&now) == 0, "{now}");
                let balanced = r#move.map_or(now.clone(), |name| after(&now, &name));
                assert_eq!(advise(&balanced, strategy).unwrap().r#move, None, "{now}");
                for (_, upset) in balanced.options() {
                    assert!(advise(&upset, strategy).unwrap().r#move.is_some(), "{upset}");
                }
            }
        }
    }
}

#[test]
fn named_strategies_open_as_the_books_say_at_any_size() {
    for (text, strategy, first) in [
        ("chomp 50x50", "equal-arms", Some("b2")),
        ("chomp 2x7", "staircase", Some("g2")),
        ("chomp 7x2", "staircase", Some("b7")),
        ("chomp 9,8", "staircase", None),
        ("cram 32x32", "half-turn", None),
        ("cram 4x5", "half-turn", Some("c2-c3")),
    ] {
        let advice = advise(&position(text), strategy).unwrap();
        assert_eq!(advice.r#move.as_deref(), first, "{text}");
    }
    for text in ["cram 5x5", "misere cram 4x4", "cram 4x4 no-mirror", "chomp 3x4"] {
        assert_eq!(advice(&position(text)), [], "{text}");
    }
}

#[test]
fn regions_add_by_xor_and_answers_keep_pairs_similar() {
    let mut oracle = Oracle::default();
    let (mut unlike_pairs, mut two_wins) = (0, [0, 0]);
    for cram in ["cram ..#.../..#.../.##.#.", "cram ....#..."].into_iter().flat_map(reachable) {
        let reasons = reasons(&cram);
        let terms = &reasons.terms;
        let regions: Vec<Position> = terms.iter().map(|term| position(&term.position)).collect();
        let values: Vec<u32> = regions.iter().map(|region| oracle.value(region)).collect();
        assert_eq!(values.iter().fold(0, |sum, value| sum ^ value), oracle.value(&cram), "{cram}");
        if matches!(values[..], [one, other] if one > 0 && other > 0) {
            two_wins[usize::from(oracle.value(&cram) == 0)] += 1;
        }
        let mut paired_moves = 0;
        for kind in 0..terms.len() {
            let similar: Vec<usize> =
                (0..terms.len()).filter(|&at| terms[at].kind == kind).collect();
            assert!(similar.iter().all(|&at| values[at] == values[similar[0]]), "{cram}");
            for &[one, other] in similar.as_chunks().0 {
                unlike_pairs += usize::from(terms[one].spots.len() != terms[other].spots.len());
                paired_moves += regions[one].move_count() + regions[other].move_count();
            }
        }
        assert_eq!(reasons.answers.len() as u64, paired_moves, "{cram}");
        for [first, answer] in &reasons.answers {
            let answered = after(&after(&cram, first), answer);
            assert_eq!(oracle.value(&answered), oracle.value(&cram), "{cram}");
        }
    }
    assert!(unlike_pairs > 0, "regions of different shapes can be similar");
    assert!(two_wins[0] > 0 && two_wins[1] > 0, "N + N can be either");
}

#[test]
fn congruent_regions_are_similar_at_any_size_and_in_any_number() {
    let row = format!("{0}#{0}#{0}", ".".repeat(9));
    let board = format!("cram {}", [row.as_str(); 9].join("/"));
    assert_eq!(kinds(&board), [0, 0, 0]);
    assert_eq!(reasons(&position(&board)).answers.len(), 2 * 144);
}

#[test]
fn equal_labels_do_not_make_regions_similar() {
    let label = |region| GameLengths::new(region).unwrap().finish(&mut Solver::default()).unwrap();
    let (block, strip) = (position("cram 2x3"), position("cram 1x6"));
    assert_eq!([label(&block), label(&strip)], [[2, 3], [2, 3]]);
    assert_eq!(kinds("cram ...#....../...#######"), [0, 1]);
    assert_eq!(kinds("cram ....#....../###.#######/###.#######"), [0, 0]);
}

#[test]
fn sums_are_split_only_where_values_add() {
    assert_eq!(kinds("nim 3 + chomp 2x3"), [0, 1]);
    for text in ["misere nim 3 + cram 2x2", "misere cram ..#..", "cram 4x4 no-mirror"] {
        let reasons = reasons(&position(text));
        assert_eq!((reasons.sentences[0].key, reasons.terms.len()), ("why.entangled", 0), "{text}");
    }
}
