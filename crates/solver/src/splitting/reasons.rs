//! Heaps add by XOR, and each has the mex of what a move can leave of it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Splitting, remains};
use crate::Rule;
use crate::reasons::Reasons;
use crate::sequence::reasons::{MOST_OPTIONS, of_heaps};

pub(super) fn reasons(game: &Splitting, rule: Rule) -> Reasons {
    if rule == Rule::Misere {
        return of_heaps(None, &|_| Vec::new());
    }
    of_heaps(Some(game.valued(rule)), &|size| {
        let mut options = Vec::new();
        for (_, count, run) in game.with_heaps(vec![size]).runs() {
            let rest = size - count;
            for left in (run.start..run.end.min(rest / 2 + 1)).take(MOST_OPTIONS + 1) {
                options.push(remains(left, rest - left));
            }
        }
        options
    })
}
