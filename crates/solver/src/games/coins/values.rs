//! The value of a row is the XOR of the values that its heads would have alone.

use alloc::string::ToString;
use alloc::vec;

use super::{Coins, Kind};
use crate::picture::Spot;
use crate::reasons::{Reasons, Term};
use crate::rules::Rules;
use crate::{Message, Nimber, Play};

impl Kind {
    /// The value of a row whose only head is `coin`.
    fn value(self, coin: u32) -> u32 {
        match self {
            Self::Turtles => coin,
            // The numbers with an odd count of ones in binary, in their order.
            Self::MockTurtles => 2 * coin - 1 - (coin - 1).count_ones() % 2,
            Self::Ruler => 1 << coin.trailing_zeros(),
        }
    }

    /// The move whose other coins have the XOR `left`, which is less than the value of `coin`.
    fn move_leaving(self, coin: u32, left: u32) -> Play {
        let of_value = |value: u32| value / 2 + 1;
        Play::Other(match self {
            _ if left == 0 => [coin, 0, 0],
            Self::Turtles => [coin, left, 0],
            Self::MockTurtles if left.count_ones() % 2 == 1 => [coin, of_value(left), 0],
            Self::MockTurtles => {
                let highest = 1 << left.ilog2();
                [coin, of_value(highest), of_value(left - highest)]
            }
            Self::Ruler => {
                let (mut first, mut run) = (coin, 0);
                while run != left {
                    first -= 1;
                    run ^= self.value(first);
                }
                [coin, first, 0]
            }
        })
    }
}

impl Coins {
    pub(super) fn value(&self) -> Nimber {
        Nimber(self.head_numbers().fold(0, |sum, coin| sum ^ self.kind.value(coin)))
    }

    /// As in Nim, some head's value can be lowered to make up for any lower total.
    pub(super) fn move_to(&self, wanted: Nimber) -> Option<Play> {
        let change = (self.value() ^ wanted).0;
        self.head_numbers().find_map(|coin| {
            let value = self.kind.value(coin);
            (value ^ change < value).then(|| self.kind.move_leaving(coin, value ^ change))
        })
    }

    pub(super) fn head_reasons(&self) -> Reasons {
        let term = |(kind, coin): (usize, u32)| {
            let mut heads = vec![false; coin as usize];
            heads[coin as usize - 1] = true;
            Term {
                name: Message::new("coins.coin").with("coin", coin),
                position: (&Self { kind: self.kind, heads } as &dyn Rules).to_string(),
                spots: vec![Spot::new(0, coin as usize - 1)],
                kind,
                value: Some(self.kind.value(coin)),
            }
        };
        let worth =
            ["coins.turtlesWorth", "coins.mockWorth", "coins.rulerWorth"][self.kind as usize];
        Reasons {
            sentences: vec![Message::new("coins.heads"), Message::new(worth)],
            terms: self.head_numbers().enumerate().map(term).collect(),
            ..Reasons::default()
        }
    }
}
