//! Green Hackenbush and tokens on a digraph.

use nimlab::picture::{History, Meaning, Style, targets};
use nimlab::reasons::reasons_of;
use nimlab::{Basis, BestMove, Merge, Move, Position, Rule, Solver, Task, Value};
use proptest::prelude::*;

use crate::notation::check_errors;
use crate::positions::{digraph, hackenbush, seeded};
use crate::{NO_BOOK, analyze, data, naive, position};

fn value(text: &str) -> u32 {
    analyze(&position(text), NO_BOOK, &mut Solver::default()).grundy.expect(text).0
}

fn listed(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

fn stalk(edges: usize) -> String {
    format!("hackenbush {}", listed(edges, |n| format!("{n}-{}", n + 1)))
}

/// Taking one or two from a heap.
fn ladder(vertices: usize) -> String {
    let arrows = listed(vertices - 2, |n| format!("{0}->{n}, {0}->{1}", n + 2, n + 1));
    format!("digraph 1->0, {arrows} at {}", vertices - 1)
}

/// The moves that pointing at one of the drawn pieces plays.
fn pointed_moves(start: &Position, first_row: usize) -> Vec<Move> {
    let style = Style { pieces: true, viewport: Some((first_row, 0)), ..Style::default() };
    let drawing = History::new(start.clone()).draw(0, &style).unwrap();
    assert!(drawing.height < 5_000);
    let mut moves = Vec::new();
    for piece in drawing.pieces {
        if let Meaning::Play(play) = targets(start, &[piece.spot])[0].meaning {
            moves.push(Move { part: 0, play });
        }
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}

#[test]
fn the_reference_values() {
    let rows = data::rows("graph_games.tsv");
    assert!(rows.len() > 60);
    for row in rows {
        assert_eq!(value(&row[0]).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn text_is_read_as_people_type_it() {
    let cases: [(&str, &[&str]); 6] = [
        (
            "hackenbush 0-a, a-b, b-b",
            &[
                "Green Hackenbush 0–a, a – b; b—b.",
                "hackenbush: 0-a-b-b",
                "hackenbush {0--a, a--b, b--b}",
                "hackenbush\r\n0-a\r\na-b\r\nb-b\r\n",
                "hackenbush 0-a a-b b-b",
                "hackenbush b, 0-a, a-b, b-b,",
            ],
        ),
        ("hackenbush empty", &["hackenbush 0", "hackenbush Empty."]),
        (
            "digraph a->b, b->c at a,b",
            &[
                "digraph a → b, b → c at a, b",
                "Digraph a-&gt;b-&gt;c, at a and b.",
                "digraph $a \\to b \\rightarrow c$ with tokens on a b",
                "digraph b <- a; c ← b; a –> b\ntokens: a; b",
                "digraph G { \"a\" -> \"b\"; b -> c; } at {a, b}",
                "digraph a->b b->c @ (a,b)",
            ],
        ),
        ("digraph a->b, at at at,a", &["digraph at, a->b at at, a"]),
        ("digraph a->b, tokens, at a", &["digraph tokens, a->b at a"]),
        ("digraph {1,2}->{} at {1,2}", &["digraph {1, 2} → ∅ at {1; 2}"]),
    ];
    for (canonical, spellings) in cases {
        for text in spellings.iter().chain([&canonical]) {
            assert_eq!(position(text).to_string(), canonical, "{text}");
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("hackenbush^", "edges such as"),
        ("hackenbush 0-a, ^b-c", "\"b-c\" floats"),
        ("hackenbush ^g-a", "called 0"),
        ("hackenbush 0-a, ^z", "\"z\" floats"),
        ("hackenbush 0-^>a", "name"),
        ("hackenbush 0-a ^b", "a comma"),
        ("hackenbush 0-a\n^- a-b", "name"),
        ("digraph a->b^", "tokens"),
        ("digraph a->b at^", "tokens"),
        ("digraph a^-b at a", "\"->\""),
        ("digraph a->b at a,^c", "no vertex \"c\""),
        ("digraph x->a, a->b, b->c, ^c->a, c->d at x", "cycle a -> b -> c -> a"),
        ("digraph ^a->a at a", "cycle a -> a"),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
    let sum = position("hackenbush 0-a, a-0 + digraph a->b->c at a");
    let moves = [("1:^0-a/3", "no edge"), ("2:^b->c", "No token"), ("2:^a->c", "no arrow")];
    check_errors(&moves, |name| sum.parse_move(name).err());
    assert_eq!(sum.move_name(sum.parse_move("1:0 – a/2").unwrap()), "1:a-0/2");
    assert_eq!(sum.move_name(sum.parse_move("2:a → b").unwrap()), "2:a->b");
}

#[test]
fn the_largest_positions_are_solved_drawn_and_played() {
    let ring = format!("{}, 1000-0", stalk(1_000));
    let fan = format!("digraph {} at x", listed(4_999, |n| format!("x->{n}")));
    for (text, expected) in [(stalk(2_000), 2_000), (ring, 1), (ladder(5_000), 1), (fan, 1)] {
        let start = position(&text);
        let analysis = analyze(&start, NO_BOOK, &mut Solver::default());
        assert_eq!((analysis.grundy.unwrap().0, analysis.basis), (expected, Some(Basis::Theorem)));
        assert!(!pointed_moves(&start, 0).is_empty());
    }
    let tall = position(&stalk(1_000));
    assert!(pointed_moves(&tall, 995).contains(&tall.parse_move("999-1000").unwrap()));
    assert_eq!(value(&format!("misere {}", stalk(1_000))), 1_000);
    assert_eq!(value(&format!("misere {}", ladder(5_000))), 0);
    let sum = position(&format!("{} + nim 300", stalk(1_000)));
    let best = BestMove::new(&sum, true).finish(&mut Solver::default()).unwrap().unwrap();
    assert_eq!(best.name, "1:300-301");
}

#[test]
fn past_a_limit_is_refused() {
    let path = listed(10_000, |n| format!("{n}->{}", n + 1));
    let cases = [
        (stalk(2_001), "too-many-edges"),
        (format!("digraph {path} at 0"), "too-many-vertices"),
        (format!("digraph a->b at {}", listed(1_001, |_| "a".into())), "too-many-tokens"),
        (
            format!("{}, 4999->9, 0->4999 at 0", ladder(5_000).replace(" at 4999", "")),
            "graph-cycle",
        ),
    ];
    for (text, kind) in cases {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(error.kind(), kind);
        assert!(error.message().len() < 200);
    }
}

#[test]
fn a_forest_is_merged_with_its_rearrangements() {
    let key = |text| position(text).key(Merge::Symmetry);
    assert_eq!(key("hackenbush 0-a-b, a-c-d, 0-e"), key("hackenbush 0-x, 0-y-z-w, y-v"));
    assert_ne!(key("hackenbush 0-a-b, a-c"), key("hackenbush 0-a-b-c"));
    assert_ne!(key("hackenbush 0-a, a-a"), key("hackenbush 0-a, 0-a"));
}

#[test]
fn the_working_goes_from_the_tips_down() {
    let start = position("hackenbush 0-a-b, b-c-d, b-e, b-f-g-b");
    let lines: Vec<String> = reasons_of(&start.parts()[0], Rule::Normal)
        .steps
        .iter()
        .map(|step| {
            let value = step.sentence.values.iter().find(|(hole, _)| *hole == "value");
            let Some((_, Value::Number(value))) = value else { unreachable!() };
            format!("{} of {} is {value}", step.sentence.key, step.spots.len())
        })
        .collect();
    let expected = ["fused of 3 is 1", "branches of 6 is 2", "carried of 2 is 4"];
    assert_eq!(lines, expected.map(|line| format!("hackenbush.{line}")));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_move_can_be_pointed_at(text in prop_oneof![hackenbush(24), digraph(24)]) {
        let start = position(&text);
        prop_assert_eq!(pointed_moves(&start, 0), start.moves().collect::<Vec<_>>());
    }

    #[test]
    fn the_terms_of_the_reasons_add_up(text in prop_oneof![hackenbush(20), digraph(20)]) {
        let start = position(&text);
        let terms = reasons_of(&start.parts()[0], Rule::Normal).terms;
        let xor = terms.iter().fold(0, |xor, term| xor ^ term.value.unwrap());
        prop_assert!(terms.is_empty() || xor == naive::value(&start).0);
        for term in terms {
            prop_assert_eq!(term.value, Some(naive::value(&position(&term.position)).0));
        }
    }
}
