//! The cells or elements of several games as the bits of one set, so that one key can hold a mix.

use alloc::vec::Vec;

/// Up to 128 tokens. A move names two of them, such as a domino's cells, or one of them twice.
#[derive(Default)]
pub(crate) struct Tokens(Vec<Token>);

pub(crate) struct Token {
    /// The neighbouring cells, or the comparable elements.
    pub(crate) links: u128,
    /// What goes when this token does, itself included.
    pub(crate) above: u128,
    /// The second tokens of the moves that name this one first.
    pub(crate) partners: u128,
    /// Later elements with the same relations to all others. Taking the last of them is enough.
    pub(crate) later_equals: u128,
}

/// The move that names these tokens, in 14 bits. The first is never the later one.
pub(crate) fn move_of(first: usize, second: usize) -> u32 {
    (first | second << 7) as u32
}

/// The tokens that a move names.
pub(crate) fn tokens_of(play: u32) -> [usize; 2] {
    [play as usize % 128, play as usize / 128 % 128]
}

/// The indices of the bits of a set, in ascending order.
pub fn members(mut set: u128) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The set of the first `count` bits.
pub(crate) fn first_bits(count: usize) -> u128 {
    1u128.checked_shl(count as u32).unwrap_or(0).wrapping_sub(1)
}

impl Tokens {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn all(&self) -> u128 {
        first_bits(self.len())
    }

    pub(crate) fn push(&mut self, token: Token) {
        self.0.push(token);
    }

    /// The index of the next token, if `count` more fit.
    pub(crate) fn room_for(&self, count: usize) -> Option<usize> {
        (self.len() + count <= 128).then_some(self.len())
    }

    /// The name of a game on these tokens: `kind`, then all that gives meaning to a set of them.
    pub(crate) fn name(&self, kind: &str) -> Vec<u8> {
        let mut name = Vec::from(kind);
        name.push(self.len() as u8);
        for token in &self.0 {
            for set in [token.above, token.partners] {
                name.extend_from_slice(&set.to_le_bytes()[..self.len().div_ceil(8)]);
            }
        }
        name
    }

    pub(crate) fn links(&self, token: usize) -> u128 {
        self.0[token].links
    }

    pub(crate) fn above(&self, token: usize) -> u128 {
        self.0[token].above
    }

    pub(crate) fn later_equals(&self, token: usize) -> u128 {
        self.0[token].later_equals
    }

    /// Adds the moves among the tokens in `set` to `moves`.
    pub(crate) fn moves(&self, set: u128, moves: &mut Vec<u32>) {
        for first in members(set).filter(|&first| self.0[first].later_equals & set == 0) {
            moves
                .extend(members(self.0[first].partners & set).map(|second| move_of(first, second)));
        }
    }

    /// What `play` leaves of `set`.
    pub(crate) fn after(&self, set: u128, play: u32) -> u128 {
        let [first, second] = tokens_of(play);
        set & !(self.above(first) | self.above(second))
    }

    /// The parts of `set` that no link joins.
    pub(crate) fn components(&self, mut set: u128) -> impl Iterator<Item = u128> {
        core::iter::from_fn(move || {
            let component = (set != 0).then(|| self.reach(set, 0))?;
            set ^= component;
            Some(component)
        })
    }

    /// What the first token of `set` is joined to: by links, or by their absence if `flip` is full.
    pub(crate) fn reach(&self, set: u128, flip: u128) -> u128 {
        let mut reached = set & set.wrapping_neg();
        let mut waiting = reached;
        while waiting != 0 && reached != set {
            let new = (self.links(waiting.trailing_zeros() as usize) ^ flip) & set & !reached;
            waiting = waiting & (waiting - 1) | new;
            reached |= new;
        }
        reached
    }
}
