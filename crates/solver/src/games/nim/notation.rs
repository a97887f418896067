//! What follows `nim`, and its moves.

use super::heaps::Heaps;
use crate::notation::{Parsed, Span, heaps};
use crate::{Part, Play};

pub(super) fn read(_: &str, text: Span) -> Parsed<Part> {
    heaps::sizes(text).map(Heaps::part)
}

pub(super) fn take(text: &mut Span, sizes: &[u32]) -> Parsed<Play> {
    let (heap, count) = heaps::take(text, sizes)?;
    if !(1..=u64::from(sizes[heap])).contains(&count.value) {
        let cause = "A move takes from 1 to {most} matches from this heap";
        return count.place.fail_with("take-out-of-range", cause, &[("most", &sizes[heap])]);
    }
    Ok(Play::Take { heap, count: count.clamped() })
}
