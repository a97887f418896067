//! Each stated limit: at it, just past it, and at ten times its size.

use nimlab::{Analyze, BestMove, Fuel, Position, Solver, Task, limits};

use crate::{NO_BOOK, position};

fn repeated(item: &str, count: usize, separator: &str) -> String {
    vec![item; count].join(separator)
}

/// At the limit a position prints, plays and is analysed; past it, the error names the limit.
#[track_caller]
fn check(limit: usize, text: impl Fn(usize) -> String) {
    let start = position(&text(limit));
    let mut solver = Solver::default();
    let _ = Analyze::new(&start, NO_BOOK).unwrap().advance(&mut solver, &mut Fuel::new(20_000));
    let mut task = BestMove::new(&start, false);
    let _ = task.advance(&mut solver, &mut Fuel::new(20_000));
    let after = task.so_far().unwrap().position;
    assert_eq!(position(&after).to_string(), after);
    for size in [limit + 1, 10 * limit] {
        let error = text(size).parse::<Position>().unwrap_err().to_string();
        assert!(error.contains("limit"), "{error}");
    }
}

#[test]
fn text_and_sums() {
    check(limits::TEXT, |length| format!("nim{}7", " ".repeat(length - 4)));
    check(limits::PARTS, |parts| repeated("cram 3x3", parts, " + "));
    // Each of these boards prints as over 10,000 characters after a move.
    check(26, |parts| repeated("cram 1x10000", parts, " + "));
}

#[test]
fn nim() {
    check(limits::HEAPS, |heaps| format!("nim {}", repeated("4294967295", heaps, ",")));
    check(u32::MAX as usize, |size| format!("misere nim {size}"));
}

#[test]
fn chomp() {
    check(limits::BAR_SIDE, |side| format!("chomp 3x{side}"));
    check(limits::BAR_SIDE, |side| format!("chomp {side}x3"));
    check(limits::BAR_SIDE, |rows| format!("chomp 2,{}", repeated("1", rows - 1, ",")));
    check(limits::BAR_SQUARES / 301, |rows| format!("chomp {rows}x301"));
}

#[test]
fn cram() {
    check(limits::BOARD_CELLS, |cells| format!("cram 1x{cells}"));
    check(limits::BOARD_CELLS, |cells| format!("misere cram {cells}x1"));
    check(limits::BOARD_CELLS, |cells| format!("cram #{}", ".".repeat(cells - 1)));
    check(100, |side| format!("cram {side}x{side} no-mirror"));
}

#[test]
fn posets() {
    for generator in ["chain ", "antichain ", "grid 1x"] {
        check(limits::ELEMENTS, |size| format!("poset {generator}{size}"));
    }
    check(7, |size| format!("poset subsets {size}"));
    check(limits::GRID_DIMENSIONS, |count| format!("poset grid {}", repeated("1", count, "x")));
    check(limits::ELEMENTS, |size| {
        let relations: Vec<_> = (1..size).map(|high| format!("{}<{high}", high / 2)).collect();
        format!("misere poset {}", relations.join(","))
    });
}

#[test]
fn lists_of_moves() {
    let listed = |text: &str| position(text).legal_moves().map(|moves| moves.len());
    assert_eq!(listed(&format!("nim {}", limits::MOVES)), Ok(limits::MOVES));
    assert_eq!(listed("cram 32x32"), Ok(1984));
    for text in ["nim 10001", "nim 4294967295", "chomp 3x30000", "cram 1x10000"] {
        assert!(listed(text).unwrap_err().to_string().contains("limit"));
        assert!(Analyze::new(&position(text), NO_BOOK.moves(true)).is_err());
    }
}

#[test]
fn the_longest_texts_of_any_one_sign_are_refused_without_deep_recursion() {
    for sign in [
        "(", "{", "\"", "&amp;", "<p ", "</p", "\\", "+", "misere ", "a<", "1x", "no-", "&#1",
        " \n",
    ] {
        for game in ["", "nim ", "cram ", "poset "] {
            let text = game.to_owned() + &sign.repeat((limits::TEXT - 6) / sign.len());
            assert!(text.parse::<Position>().is_err(), "{game}{sign}");
        }
    }
}
