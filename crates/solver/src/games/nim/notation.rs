//! What follows `nim`, and its moves.

use alloc::vec;

use super::heaps::Heaps;
use crate::notation::numbers::number;
use crate::notation::{Parsed, Span, heaps};
use crate::{Part, Play};

/// `*3` is one heap of 3.
pub(super) const STAR: &str = "*";

pub(super) fn read(keyword: &str, mut text: Span) -> Parsed<Part> {
    if keyword != STAR {
        return heaps::sizes(text).map(Heaps::part);
    }
    let size = heaps::size(number(&mut text, "heap")?)?;
    text.expect_end("expected-one-star", "one number after *, as in *3")?;
    Ok(Heaps::part(vec![size]))
}

pub(super) fn take(text: &mut Span, sizes: &[u32]) -> Parsed<Play> {
    let (heap, count) = heaps::take(text, sizes)?;
    if !(1..=u64::from(sizes[heap])).contains(&count.value) {
        let cause = "A move takes from 1 to {most} matches from this heap";
        return count.place.fail_with("take-out-of-range", cause, &[("most", &sizes[heap])]);
    }
    Ok(Play::Take { heap, count: count.clamped() })
}
