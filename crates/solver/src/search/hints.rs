//! What searches learn that is no proof. It orders the work and never decides a value.

use super::bytes::equal_bytes;
use super::filter::Filter;

/// Good replies, and sketches of what has been solved. The filters are allocated at their first use.
pub(crate) struct Hints {
    /// By the label of a move: the last good replies to it, a byte each, the latest lowest.
    latest: [u64; 256],
    /// Hashes of the latest solved keys with their values. It stays in the processor's cache.
    pub recent: Filter,
    /// The likenesses of solved parts.
    pub likenesses: Filter,
}

impl Hints {
    pub fn new(memory_cap: usize) -> Self {
        let share = memory_cap / 64;
        Self {
            latest: [0; 256],
            recent: Filter::new(share.min(1 << 17)),
            likenesses: Filter::new(share),
        }
    }

    /// Notes that `reply` undid what the move `after` did to the value.
    ///
    /// Two moves that cancel tend to do so wherever both are open, and in either order.
    #[inline]
    pub fn note_reply(&mut self, after: Option<u8>, reply: Option<u8>) {
        let (Some(after), Some(reply)) = (after, reply) else { return };
        for (one, other) in [(after, reply), (reply, after)] {
            let latest = &mut self.latest[usize::from(one)];
            *latest = to_front(*latest, other);
        }
    }

    /// The labels of the last good replies to the move `after`, the latest first.
    #[inline]
    pub fn latest_replies(&self, after: u8) -> [u8; 8] {
        self.latest[usize::from(after)].to_le_bytes()
    }
}

/// Moves `byte` to the low end of a list of eight. If it is new, the last one drops out.
#[inline]
fn to_front(list: u64, byte: u8) -> u64 {
    let found = equal_bytes(list, byte) | 1 << 63;
    let moving = found ^ (found - 1);
    list & !moving | (list << 8) & moving | u64::from(byte)
}
