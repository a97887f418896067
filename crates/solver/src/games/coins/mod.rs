//! Coin-turning games. The rightmost coin that a move turns goes from heads to tails.

mod notation;
mod picture;
mod rules;
mod values;

use alloc::vec::Vec;

pub(crate) use rules::ENTRY;

use crate::Play;

const MOST_COINS: usize = 1_000;

/// Which coins to the left of the rightmost may be turned with it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// One, or none.
    Turtles,
    /// Up to two.
    MockTurtles,
    /// All that lie between it and some other.
    Ruler,
}

/// A row of coins, numbered from 1.
///
/// A move is [`Play::Other`] with its coins from the right, and 0 for none. Of a run it holds the ends.
#[derive(Clone, PartialEq, Eq)]
struct Coins {
    kind: Kind,
    heads: Vec<bool>,
}

impl Kind {
    fn name(self) -> &'static str {
        ["turtles", "mock-turtles", "ruler"][self as usize]
    }

    /// How many moves have `coin` as their rightmost.
    fn move_count(self, coin: u32) -> u32 {
        if self == Self::MockTurtles { 1 + coin * (coin - 1) / 2 } else { coin }
    }

    /// Those moves, in ascending order.
    fn nth_move(self, coin: u32, index: u32) -> Play {
        if self != Self::MockTurtles || index == 0 {
            return Play::Other([coin, index, 0]);
        }
        let second = u64::from(8 * index - 7).isqrt().div_ceil(2) as u32;
        Play::Other([coin, second, index - 1 - second * (second - 1) / 2])
    }
}

impl Coins {
    fn is_head(&self, coin: u32) -> bool {
        self.heads.get((coin as usize).wrapping_sub(1)) == Some(&true)
    }

    fn head_numbers(&self) -> impl Iterator<Item = u32> {
        (1..=self.heads.len() as u32).filter(|&coin| self.is_head(coin))
    }

    /// The coins that a legal move turns, from the right.
    fn turned(&self, play: Play) -> Option<Vec<u32>> {
        let Play::Other([right, second, third]) = play else { return None };
        let has_third = self.kind == Kind::MockTurtles && third < second;
        if !self.is_head(right) || second >= right || (third > 0 && !has_third) {
            return None;
        }
        let mut coins = alloc::vec![right, second, third];
        if self.kind == Kind::Ruler && second > 0 {
            coins.extend(second + 1..right);
        }
        coins.retain(|&coin| coin > 0);
        Some(coins)
    }
}
