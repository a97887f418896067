//! Games in which a move takes a run of tokens from a row, and what is left may fall in two.
//!
//! Such a game is a [`Code`] and a [`Kind`]. Everything else about it is here.

mod block;
mod code;
mod moves;
mod picture;
mod prove;
mod reasons;
mod rules;
mod splits;
mod targets;
mod values;
mod vectors;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

pub(crate) use code::{Code, MOST_TAKEN};

use crate::notation::{Parsed, Span, heaps};
use crate::picture::rows::Token;
use crate::rules::{Entry, Rules};
use crate::{Message, Part, Play};

/// The largest heap that is valued without a period.
pub(crate) const LARGEST_HEAP: u32 = 1_000_000;
/// More than in other games, since moves add heaps.
const MOST_HEAPS: usize = 10_000;

/// How one of these games is written, drawn and spoken of.
pub(crate) struct Kind {
    pub(crate) entry: &'static Entry,
    /// Writes what comes before the heaps.
    pub(crate) write: fn(Code, &mut Formatter<'_>) -> fmt::Result,
    /// The line under the picture.
    pub(crate) caption: fn(Code) -> Option<Message>,
    pub(crate) token: &'static Token,
    /// What a token that has been taken leaves in its place, as an outline like the token's.
    pub(crate) trace: &'static str,
    /// The keys of its sentences: about a heap, about a run that is taken, and the prompts for the
    /// length and the start of a run in a bundle.
    pub(crate) words: [&'static str; 4],
}

/// Heaps in the order written. The heaps that a move leaves stand where the one stood.
#[derive(Clone)]
pub(crate) struct Splitting {
    kind: &'static Kind,
    code: Code,
    heaps: Vec<u32>,
}

/// A move: from the heap at the index `heap`, take `count` tokens after the first `left`.
#[derive(Clone, Copy)]
struct Cut {
    heap: usize,
    count: u32,
    left: u32,
}

impl Cut {
    fn of(play: Play) -> Option<Self> {
        let Play::Other([heap, count, left]) = play else { return None };
        Some(Self { heap: heap as usize, count, left })
    }

    fn play(self) -> Play {
        Play::Other([self.heap as u32, self.count, self.left])
    }
}

impl Splitting {
    /// Reads all of `text` as the heaps, each of at most `largest`.
    pub(crate) fn read(kind: &'static Kind, code: Code, largest: u32, text: Span) -> Parsed<Part> {
        let heaps = heaps::bounded_sizes(heaps::after_lead_in(text), MOST_HEAPS, largest)?;
        Ok(Part::other(Self { kind, code, heaps }))
    }

    /// The heaps in which a move is left, with their indices.
    fn live(&self) -> impl Iterator<Item = (usize, u32)> {
        self.heaps.iter().copied().enumerate().filter(|&(_, size)| self.code.fits(size))
    }

    fn with_heaps(&self, heaps: Vec<u32>) -> Self {
        Self { kind: self.kind, code: self.code, heaps }
    }

    /// The notation that comes before the heaps.
    fn rule_text(&self) -> String {
        (&self.with_heaps(Vec::new()) as &dyn Rules).to_string()
    }

    /// The tokens to the right of a cut, if it is legal.
    fn right_of(&self, Cut { heap, count, left }: Cut) -> Option<u32> {
        let size = *self.heaps.get(heap)?;
        self.code.allows(size, count, left).then(|| size - count - left)
    }
}

impl PartialEq for Splitting {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.kind, other.kind) && self.code == other.code && self.heaps == other.heaps
    }
}

impl Eq for Splitting {}

/// The heaps that stand for `left` and `right` tokens. A heap that is gone keeps its number, as 0.
fn remains(left: u32, right: u32) -> Vec<u32> {
    if left > 0 && right > 0 { [left, right].into() } else { [left + right].into() }
}
