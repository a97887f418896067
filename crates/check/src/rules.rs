//! What the checker needs to know of a game.

/// A position as bits, which each game reads in its own way.
pub type Position = u128;

/// A move as a number.
pub type Move = u32;

/// A term of a sum.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// The part as a position of its own.
    pub position: Position,
    /// Parts with equal keys have equal values.
    pub key: [u128; 2],
}

/// The rules for the positions inside the one that a claim names.
pub trait Rules: Send + Sync {
    /// Whether the last player to move loses.
    fn is_misere(&self) -> bool;

    /// Whether the bits stand for a position. No other method is given bits that do not.
    fn is_position(&self, position: Position) -> bool;

    /// Every legal move has a lower number than this.
    fn move_limit(&self) -> Move;

    /// What a move leaves, if it is legal.
    fn play(&self, position: Position, play: Move) -> Option<Position>;

    /// Adds parts, and returns a number. The XOR of it and the parts' values is the position's value.
    fn split(&self, position: Position, parts: &mut Vec<Part>) -> u32;
}

impl dyn Rules + '_ {
    /// The legal moves in ascending order, each with what it leaves.
    pub fn options(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        (0..self.move_limit()).filter_map(move |play| Some((play, self.play(position, play)?)))
    }
}

/// The connected pieces of `set`, where `around` gives the neighbours of a subset.
pub(crate) fn pieces(mut set: u128, around: impl Fn(u128) -> u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let (mut piece, mut grown) = (0, set & set.wrapping_neg());
        while grown != piece {
            (piece, grown) = (grown, grown | around(grown) & set);
        }
        set &= !piece;
        (piece != 0).then_some(piece)
    })
}

/// The indices of the bits of `set`.
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The lowest `count` bits, for a count of up to 128.
pub(crate) fn low_bits(count: u32) -> u128 {
    u128::MAX.unbounded_shr(128 - count)
}
