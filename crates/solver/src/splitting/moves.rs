//! The names of moves: `h1-2` takes 2 from the end, `h1-2/3` after the first 3, and `h1/3` none.

use alloc::format;
use alloc::string::String;

use super::{Cut, Splitting};
use crate::Play;
use crate::notation::numbers::number;
use crate::notation::{Parsed, Span, heaps};

pub(super) fn name(game: &Splitting, cut: Cut) -> String {
    let Cut { count, left, .. } = cut;
    let heap = cut.heap.saturating_add(1);
    match (count, game.right_of(cut)) {
        (0, _) => format!("h{heap}/{left}"),
        (_, Some(0)) => format!("h{heap}-{count}"),
        _ => format!("h{heap}-{count}/{left}"),
    }
}

pub(super) fn read(game: &Splitting, text: &mut Span) -> Parsed<Play> {
    const EXAMPLE: &str = "a move such as h1-2, h1-2/3 or h1/3";
    if !text.eat("h") {
        return text.expected("expected-cut", EXAMPLE);
    }
    text.skip_spaces();
    let heap = heaps::index(number(text, "heap")?, &game.heaps)?;
    let mut after = |signs: &[&str], noun| {
        text.skip_spaces();
        let is_there = text.eat_any(signs);
        text.skip_spaces();
        is_there.then(|| number(text, noun)).transpose()
    };
    let (count, left) = (after(&["--", "-"], "take")?, after(&["/", "|"], "heap")?);
    let Some(first) = count.or(left) else { return text.expected("expected-cut", EXAMPLE) };
    let (size, count) = (game.heaps[heap], count.map_or(0, |count| count.clamped()));
    let left = left.map_or(size.saturating_sub(count), |left| left.clamped());
    let Some(right) = size.checked_sub(count).and_then(|rest| rest.checked_sub(left)) else {
        return first.place.fail_with(
            "past-the-heap",
            "This heap has only {size}",
            &[("size", &size)],
        );
    };
    if !game.code.allows(size, count, left) {
        let cause = "No move of this game takes {count} and leaves {left} and {right}";
        let values = [("count", &count as _), ("left", &left as _), ("right", &right as _)];
        return first.place.fail_with("not-a-cut", cause, &values);
    }
    Ok(Cut { heap, count, left }.play())
}
