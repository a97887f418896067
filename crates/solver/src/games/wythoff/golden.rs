//! Wythoff's theorem: the P-positions are floor(kφ) and floor(kφ) + k. All is in whole numbers.

use alloc::vec;
use alloc::vec::Vec;

use super::Wythoff;
use crate::picture::Spot;
use crate::reasons::Reasons;
use crate::{Message, Play, Rule};

/// Up to here 5k² fits in 64 bits. Heaps that differ by more are far from any P-position.
const LARGEST_DIFFERENCE: u32 = 1_900_000_000;

/// floor(kφ), which is (k + √(5k²)) / 2.
fn golden(k: u32) -> u32 {
    let k = u64::from(k.min(LARGEST_DIFFERENCE));
    ((k + (5 * k * k).isqrt()) / 2) as u32
}

/// The smaller heap of the P-position whose heaps differ by `k`, which misère play changes twice.
fn smaller_heap(k: u32, rule: Rule) -> u32 {
    match (k, rule) {
        (0, Rule::Misere) => 2,
        (1, Rule::Misere) => 0,
        _ => golden(k),
    }
}

impl Wythoff {
    pub(super) fn is_lost(self, rule: Rule) -> bool {
        let [low, high] = self.sorted();
        low == smaller_heap(high - low, rule)
    }

    /// A move to a P-position of normal play.
    pub(super) fn winning_move(self) -> Option<Play> {
        let [low, high] = self.sorted();
        if low >= golden(high - low) {
            return (!self.is_lost(Rule::Normal))
                .then(|| Play::Other([2, low - golden(high - low), 0]));
        }
        // Each number is in exactly one pair: the smaller heap of the kth, or else a larger one.
        let (mut k, mut end) = (0, high - low);
        while k < end {
            let middle = k + (end - k) / 2;
            if golden(middle) < low { k = middle + 1 } else { end = middle }
        }
        let partner = if golden(k) == low { low + k } else { k - 1 };
        self.move_to(if self.0[0] == low { [low, partner] } else { [partner, low] })
    }

    pub(super) fn golden_reasons(self, rule: Rule) -> Reasons {
        let [low, high] = self.sorted();
        let k = high - low;
        let mut sentences = vec![Message::new("wythoff.golden")];
        if rule == Rule::Misere {
            sentences.push(Message::new("wythoff.misere"));
        }
        if k <= LARGEST_DIFFERENCE {
            let key = if self.is_lost(rule) { "wythoff.isPair" } else { "wythoff.isNoPair" };
            sentences.push(Message::new(key).with("k", k).with("low", smaller_heap(k, rule)));
        }
        let mut marked = Vec::new();
        if self.fits_board() {
            sentences.push(Message::new("wythoff.tinted"));
            for k in 0..=high {
                let low = smaller_heap(k, rule) as usize;
                marked.extend([Spot::new(low, low + k as usize), Spot::new(low + k as usize, low)]);
            }
        }
        Reasons { sentences, marked, ..Reasons::default() }
    }
}
