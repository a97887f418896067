//! Text as people and their editors write it, and the errors for what is ambiguous.

use nimlab::Position;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::positions::seeded;
use crate::{data, position};

#[test]
fn the_reference_examples() {
    let mut causes = [
        "nim 1,3,5,7",
        "Did you mean \"nim\"",
        "heap cannot be negative",
        "whole number",
        "limit of 4294967295",
        "one heap of 2000, or two heaps",
        "in order of length",
        "poisoned square",
        "already misère",
        "row 2 has 2 cells, but row 1 has 3",
        "\"?\" (at character 8)",
        "limit of 10000 cells",
        "cycle a < b < c < a",
        "limit of 128 elements",
        "missing after +",
    ]
    .into_iter();
    for line in data::text("notation.jsonl").lines() {
        let example: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = example["text"].as_str().unwrap();
        match example["same_as"].as_str() {
            Some(plain) => assert_eq!(position(text).to_string(), plain),
            None => {
                let error = text.parse::<Position>().unwrap_err();
                assert!(error.message().contains(causes.next().unwrap()), "{text}: {error}");
            }
        }
    }
    assert_eq!(causes.next(), None);
}

#[test]
fn canonical_text() {
    for (text, canonical) in [
        ("nim 0,3,1,0", "nim 0,3,1,0"),
        ("nim 2,500", "nim 2,500"),
        ("chomp 1", "chomp 1x1"),
        ("chomp 3,3,0", "chomp 2x3"),
        ("cram .../...", "cram 2x3"),
        ("cram ###/#../###", "cram ###/#../###"),
        ("cram x", "cram #"),
        ("poset e, d>b>a, a<c, a<d", "poset a<b, a<c, b<d, e"),
        ("poset a<=a, B", "poset B, a"),
        ("poset a<b>c<d", "poset a<b, c<b, c<d"),
        ("poset x10, x9, chain, no, mirror", "poset chain, mirror, no, x9, x10"),
        ("poset divisors 12", "poset 1<2, 1<3, 2<4, 2<6, 3<6, 4<12, 6<12"),
        ("poset subsets 2", "poset {}<{1}, {}<{2}, {1}<{1,2}, {2}<{1,2}"),
        ("poset grid 2x2", "poset (1,1)<(1,2), (1,1)<(2,1), (1,2)<(2,2), (2,1)<(2,2)"),
        (
            "poset chain 3 + poset antichain 2 + poset chain 0",
            "poset 1<2, 2<3 + poset 1, 2 + poset empty",
        ),
        ("poset subsets 0", "poset {}"),
        ("cram 8x8 no-mirror ban cd-4", "cram 8x8 no-mirror ban c4-d4"),
        ("cram 2x2 no-mirror ban a2-a1", "cram 2x2 no-mirror ban a1-a2"),
        ("cram #... no-mirror ban a1-b1", "cram #... no-mirror"),
    ] {
        assert_eq!(position(text).to_string(), canonical);
        assert_eq!(position(canonical), position(text));
    }
}

#[test]
fn what_editors_do_changes_nothing() {
    for (text, plain) in [
        ("ｎｉｍ　１，３、５", "nim 1,3,5"),
        ("nim\u{a0}1,\u{200b}3\u{202c}", "nim 1,3"),
        ("Nim [1, 3, and 5].", "nim 1,3,5"),
        ("nim 1,\n2,\n3", "nim 1,2,3"),
        ("`nim 1,2`", "nim 1,2"),
        ("```\nnim 1,2\n```", "nim 1,2"),
        ("« nim 1,2 ».", "nim 1,2"),
        ("\"nim 1,2.\"", "nim 1,2"),
        ("&quot;nim&nbsp;1,2&quot;", "nim 1,2"),
        ("Mise\u{300}re: nim 2", "misere nim 2"),
        ("MISÈRE NIM 2", "misere nim 2"),
        ("mis&egrave;re (nim 1 ⊕ nim 2)", "misere nim 1 + nim 2"),
        ("(nim 1) +\n(cram 2x2)", "nim 1 + cram 2x2"),
        ("chomp $4 \\times 7$", "chomp 4x7"),
        ("chomp4*7", "chomp 4x7"),
        ("Chomp 4-by-7.", "chomp 4x7"),
        ("cram 3\u{445}5", "cram 3x5"),
        ("cram \\#../...", "cram #../..."),
        ("cram Xoo / OOO /", "cram #../..."),
        ("cram #.. ...", "cram #../..."),
        ("cram # . .", "cram #.."),
        ("cram\n|#..|\n|...|", "cram #../..."),
        ("cram \"#../...\"", "cram #../..."),
        ("cram #../\n...", "cram #../..."),
        ("cram\\n#..\\n...", "cram #../..."),
        ("cram&lt;br&gt;#..<BR/>&hellip;", "cram #../..."),
        ("<p>cram</p>\n<p class=\"a\"><code>#..</code></p><p>...</p>", "cram #../..."),
        ("Cram 8×8, No\u{2011}Mirror, ban: C4 – D4.", "cram 8x8 no-mirror ban c4-d4"),
        ("cram 8x8 (no mirror)", "cram 8x8 no-mirror"),
        ("cram #./.. no-mirror", "cram\n#.\n..\nno-mirror\n"),
        ("poset {a < b, a < c}", "poset a<b, a<c"),
        ("poset a<b a<c", "poset a<b, a<c"),
        ("poset b above a, a Below c.", "poset a<b, a<c"),
        ("poset a &#60; b, c &#x3E; a", "poset a<b, a<c"),
        ("poset a \\leq b", "poset a<b"),
        ("poset ∅ ⊂ {1, 2}", "poset {}<{1,2}"),
        ("poset e\u{301}<a, é<b", "poset é<a, é<b"),
        ("poset हिन्दी < ไม้", "poset ไม้>हिन्दी"),
        ("poset Divisors of 6", "poset divisors(6)"),
        ("poset grid 2 × 3", "poset grid 2x3"),
        ("Poset Empty", "poset empty"),
    ] {
        assert_eq!(position(text), position(plain), "{text}");
    }
}

/// In each text, `^` marks the place that the error must name.
pub fn check_errors(cases: &[(&str, &str)], parse: impl Fn(&str) -> Option<nimlab::NotationError>) {
    for (marked, cause) in cases {
        let (before, after) = marked.split_once('^').unwrap();
        let error = parse(&format!("{before}{after}")).expect(marked);
        assert!(error.message().contains(cause), "{marked}: {error}");
        assert_eq!(error.offset(), before.encode_utf16().count(), "{marked}: {error}");
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("^go 19x19", "The games are"),
        ("^miser nim 1", "\"misere\""),
        ("nim^", "a number"),
        ("nim 1,^,2", "a number"),
        ("nim 1, ^−2", "negative"),
        ("nim 3^x4", "a comma"),
        ("nim 1, 3, ^…", "a number"),
        ("nim 1\u{202f}^000", "leading zero"),
        ("nim 1 ^chomp 2x2", "\"+\""),
        ("nim 1 + ^misere nim 2", "whole position"),
        ("misere nim 1 + ^chomp 2x2", "already misère"),
        ("^+ nim 1", "before +"),
        ("chomp 3,0,^2", "order of length"),
        ("chomp ^0,0", "poisoned"),
        ("chomp 3x1^,000", "size"),
        ("cram ...^\\#..", "a cell"),
        ("poset a<^\u{338}b", "name of an element"),
        ("cram ^5", "rows by columns"),
        ("cram ^0x5", "at least one row"),
        ("cram ..^ ../.. ..", "space inside a row"),
        ("cram …/…/^..", "row 3 has 2 cells"),
        ("cram ../^/..", "row 2 has 0 cells"),
        ("cram 2x2 ^no-mirror + nim 1", "inside a sum"),
        ("nim 1 + cram 2x2 ^no-mirror", "inside a sum"),
        ("nim 1 ^no-mirror", "Cram alone"),
        ("cram 2x2 no-mirror ban ^c1-c2", "no cell c1"),
        ("cram 2x2 no-mirror ban ^a1-b2", "share an edge"),
        ("poset ^a<a", "cycle a < a"),
        ("poset a<=b, ^b<=a", "cycle a < b < a"),
        ("poset 𝒜 &lt; b, ^😀", "😀"),
        ("poset a<^", "name of an element"),
        ("poset a<^empty", "reserved"),
        ("poset New ^York", "comma"),
        ("poset ^{1,2", "never closed"),
        ("poset ^divisor 60", "divisors"),
        ("poset divisors ^0", "from 1"),
        ("poset a<b>c^</b>", "HTML tag"),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
}

#[test]
fn moves_are_read_in_each_of_their_forms() {
    let board = position("cram 12x30");
    for (text, name) in [
        ("cd-4", "c4-d4"),
        ("a-56", "a5-a6"),
        ("D4–C4", "c4-d4"),
        ("c4d4", "c4-d4"),
        ("a-910", "a9-a10"),
        ("ab-12", "a12-b12"),
        ("zaa-1", "z1-aa1"),
        ("1:c4-d4", "c4-d4"),
    ] {
        assert_eq!(board.move_name(board.parse_move(text).unwrap()), name);
    }
    let subsets = position("poset subsets 2");
    assert_eq!(subsets.move_name(subsets.parse_move("{1, 2}").unwrap()), "{1;2}");
}

#[test]
fn illegal_moves_are_refused_with_the_reason() {
    let sum = position("nim 3,0 + chomp 3,1 + cram #./.. + poset a<b");
    let cases = [
        ("^h1-1", "number of its part"),
        ("^5:a", "1 to 4"),
        ("1:h1-^4", "1 to 3"),
        ("1:h^2-1", "empty"),
        ("1:h^3-1", "1 to 2"),
        ("2:^a1", "poisoned"),
        ("2:^b2", "no square b2"),
        ("3:^a1-a2", "a2 is already covered"),
        ("3:^a99999999999999999999-a1", "share an edge"),
        ("4:^c", "no element \"c\""),
        ("4:a ^b", "one move"),
    ];
    check_errors(&cases, |text| sum.parse_move(text).err());
}

#[test]
fn no_mirror_bans_the_image_for_one_turn() {
    let play = |now: &Position, name| now.play(now.parse_move(name).unwrap()).unwrap();
    let after = play(&position("cram 2x4 no-mirror"), "a1-b1");
    assert_eq!(after.to_string(), "cram ..../##.. no-mirror ban c2-d2");
    assert!(after.parse_move("c2-d2").unwrap_err().message().contains("no-mirror"));
    assert!(play(&after, "a2-b2").parse_move("c2-d2").is_ok());
    assert!(play(&position("cram 2x2 no-mirror"), "a1-a2").is_over());
}

#[test]
fn other_ways_to_write_a_position_give_the_one_meant() {
    for (text, plain) in [
        ("poset {(a,b),(a,c),(b,d)}", "poset a<b, a<c, b<d"),
        ("poset R = \\{ (1, 1), (1, 2), (2, 2), (3, 3) \\}.", "poset 1<2, 3"),
        ("poset {(a,b)}", "poset a<b"),
        ("poset {c, (a,b)}", "poset a<b, c"),
        ("poset ((a,b),(a,c))", "poset a<b, a<c"),
        ("poset ({a,b,c}, {(a,b)})", "poset a<b, c"),
        ("poset {({},{1}), ({},{2})}", "poset {}<{1}, {}<{2}"),
        ("poset [[\"a\",\"b\"],[\"a\",\"c\"]]", "poset a<b, a<c"),
        ("poset [('a', 'b'),\n ('b', 'c'),\n]", "poset a<b, b<c"),
        ("poset []", "poset empty"),
        ("poset (1,2), (2,1)", "poset (1,2), (2,1)"),
        ("poset {1,2}", "poset {1,2}"),
        ("poset digraph { a -> b; a -> c }", "poset a<b, a<c"),
        ("poset digraph{a→b→c d}", "poset a<b, b<c, d"),
        (
            "poset strict digraph \"G\" {\n rankdir=BT; node [label=\"]\"]\n // top\n \"a\" -> {b c} [color=red];\n {rank = same; b; c}\n}",
            "poset a<b, a<c",
        ),
        ("poset digraph below {1}", "poset digraph<{1}"),
        ("poset \\(a\\) < \\(b\\), \\(a<c, c<d\\)", "poset a<b, a<c, c<d"),
        ("poset \\(1,2\\) < \\(2,2\\)", "poset (1,2)<(2,2)"),
        ("chomp\n1 1 1\n1 1 0", "chomp 3,2"),
        ("chomp\r\n0,0,1\r\n0,1,1\r\n1,1,1\r\n", "chomp 3,2,1"),
        ("chomp [[1,1,1],\n [1,0,0]]", "chomp 3,1"),
        ("chomp [1 1 1; 1 1]", "chomp 3,2"),
        ("chomp 1,1,\n1,1", "chomp 4x1"),
        ("chomp 1\n1\n0", "chomp 2x1"),
        ("chomp 11 10", "chomp 11,10"),
        ("chomp 100\n10", "chomp 100,10"),
        ("chomp 11111,11110,11000", "chomp 11111,11110,11000"),
        ("chomp 3^2 1", "chomp 3,3,1"),
        ("chomp $(4^{2}, 2^0, 1^3)$", "chomp 4,4,1,1,1"),
        ("chomp 0^99999 2¹²", "chomp 12x2"),
        ("cram | . | . | # |", "cram ..#"),
        ("cram . | . | #", "cram ..#"),
        ("cram\n|   |   |\n|---|:-:|\n| # | . |\n| . | . |", "cram #./.."),
        ("cram\n#|.\n.|.", "cram #./.."),
        ("cram .|.|#", "cram ././#"),
        ("cram |#..| |...|", "cram #../..."),
        ("nim 1 500", "nim 1,500"),
        ("nim 1\u{a0}50\u{a0}5000\u{a0}500", "nim 1,50,5000,500"),
        ("nim 1,\u{a0}500", "nim 1,500"),
        ("nim 1\\,3\\,50", "nim 1,3,50"),
        ("(nim 1 + (*2 + ∗3)) + *0", "nim 1 + nim 2 + nim 3 + nim 0"),
    ] {
        assert_eq!(position(text).to_string(), plain, "{text}");
    }
}

#[test]
fn a_lone_name_that_looks_like_pairs_stays_a_name() {
    for name in ["{(a,b)}", "((1,2),(3,4))", "{{a},{b}}", "({a},{(a,a)})"] {
        let start = position(&format!("poset {name} < top + nim 1"));
        let after = start.play(start.parse_move("1:top").unwrap()).unwrap();
        assert_eq!(position(&after.to_string()), after);
        assert_eq!(position(&after.part(0).to_string()), after.part(0));
    }
}

#[test]
fn what_can_be_read_in_two_ways_is_refused() {
    let cases = [
        ("chomp\n^11111\n11110\n11000", "Write 5,4,2 or 11111,11110,11000"),
        ("chomp ^111 110", "Write 3,2 or 111,110"),
        ("chomp ^11/10", "Write 2,1 or 11,10"),
        ("chomp\n1 1 1\n^1 0 1", "no gap"),
        ("chomp\n1 1 0\n^0 1 1", "same side"),
        ("chomp\n1 0\n1 1\n^1 0", "order of length"),
        ("nim\n^1\n1 1 1", "Write 1,3 or 1,1,1,1"),
        ("nim ^1\u{a0}500", "Write 1500 or 1, 500"),
        ("nim 7, ^12\u{202f}345\u{202f}678", "thousands"),
        ("chomp ^2&thinsp;500", "thousands"),
        ("nim $^1\\,500$", "thousands"),
        ("cram | . | ^| # |", "blank between two bars"),
        ("cram | . | . |\n| ^# |", "row 2 has 1 cell,"),
        ("cram | ^a | b |\n|-|-|\n| . | . |", "a cell"),
        ("poset ^{{a,b},{a,c}}", "set of sets"),
        ("poset {(a,b^,c)}", "a pair"),
        ("poset {(a,b),^(b,a)}", "cycle"),
        ("poset [[\"New^ York\",\"b\"]]", "end of the name"),
        ("poset ^[[a,b]", "never closed"),
        ("poset digraph { a ^-- b }", "name of an element"),
        ("poset digraph ^{ a -> b", "never closed"),
        ("chomp (2,^k,k+2)", "a number for the row, but found \"k\""),
        ("chomp (2,3,3^+2)", "found \"+\""),
        ("*3^,4", "one number"),
    ];
    check_errors(&cases, |text| text.parse::<Position>().err());
}

#[test]
fn exponents_stay_within_the_limits() {
    let kind = |text: &str| text.parse::<Position>().unwrap_err().kind();
    assert_eq!(position("chomp 3^30000").to_string(), "chomp 30000x3");
    assert_eq!(kind("chomp 2^30000 1"), "bar-too-large");
    assert_eq!(kind(&format!("chomp {}", "1^99999999999999999999 ".repeat(9999))), "bar-too-large");
    assert_eq!(kind("chomp 3^0"), "empty-bar");
    assert_eq!(kind("nim 2^10"), "expected-comma");
    assert_eq!(kind(&format!("{}*1{}", "(*1+".repeat(9999), ")".repeat(9999))), "too-deep");
}

#[test]
fn an_error_has_a_kind_and_the_values_of_its_message() {
    let describe = |text: &str| {
        let error = text.parse::<Position>().unwrap_err();
        let values = error.values().map(|(name, value)| format!(" {name}={value}"));
        format!("{}{}", error.kind(), values.collect::<String>())
    };
    assert_eq!(describe("nmi 3"), "misspelt-game word=nmi meant=nim");
    assert_eq!(describe("cram ../."), "unequal-rows row=2 count=1 first=2");
    assert_eq!(describe("nim 1,?"), "expected-number noun=heap found=? foundKind=text");
    assert_eq!(describe("chomp"), "expected-number noun=row found= foundKind=nothing");
    // A value that looks like a hole is text.
    let error = position("poset a").parse_move("{name}").unwrap_err();
    assert_eq!(error.message(), "The poset has no element \"{name}\" (at character 1)");
}

#[test]
fn each_kind_of_error_keeps_its_word() {
    let spelled_out = |text: &str| -> String {
        let pieces = text.split(['⟨', '⟩']).zip([false, true].into_iter().cycle());
        let spell = |(piece, repeats): (&str, bool)| match piece.split_once('*') {
            Some((times, unit)) if repeats => unit.repeat(times.parse().unwrap()),
            _ => piece.to_string(),
        };
        pieces.map(spell).collect()
    };
    for row in data::rows("error_kinds.tsv") {
        let error = match row.get(2) {
            Some(name) => position(&row[1]).parse_move(name).expect_err(&row[0]),
            None => spelled_out(&row[1]).parse::<Position>().expect_err(&row[0]),
        };
        assert_eq!(error.kind(), row[0], "{error}");
        let is_unfilled = |(name, _)| error.message().contains(&format!("{{{name}}}"));
        assert!(!error.values().any(is_unfilled), "{error}");
    }
}

#[test]
fn the_examples_of_each_game_are_its_own_and_canonical() {
    for (game, examples) in nimlab::examples() {
        for &text in examples {
            let example = position(text);
            assert_eq!((example.parts()[0].game(), &*example.to_string()), (game, text));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_jumble_is_refused_within_its_text_or_round_trips(
        start in select(vec![
            "nim ", "chomp ", "cram ", "cram |", "poset ", "poset {(", "poset [", "poset digraph {",
            "subtraction {1", "octal 4.", "kayles ", "(*",
        ]),
        signs in vec(select(Vec::from_iter(
            "0 1 1 3 500 a b . # ( ) { } [ ] , , ; + ^ ² | - -> < = / \" \\ \n \u{a0}".split(' ').chain([" "; 3])
        )), 0..9),
    ) {
        let text = start.to_owned() + &signs.concat();
        match text.parse::<Position>() {
            Ok(read) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => prop_assert!(error.offset() <= text.encode_utf16().count()),
        }
    }
}
