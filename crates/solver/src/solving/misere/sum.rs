//! A misère sum of cells, elements and heaps as one part.
//!
//! A single match flips the last bit of a misère value, and an odd heap plays like the even heap
//! below it beside a single match. So a key holds even heaps only:
//!
//! ```text
//! | ... | half the second heap | half the largest heap | number of heaps of 2 | tokens |
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;

use super::heaps::{SMALL, heap_size};
use crate::solving::packed::Packed;
use crate::solving::tokens::{Tokens, first_bits};
use crate::{Nimber, Rule, Sum};

/// A search looks at every smaller size of a heap, and then at every smaller size of each of those.
const LARGEST_HEAP: u32 = 1_000;
/// Moves from here on name a field, and the size to which one of its heaps is cut.
const HEAP_MOVES: u32 = 1 << 16;
const REMEMBERED_PIECES: usize = 509;

pub(super) struct MisereSum {
    tokens: Tokens,
    /// Where each field starts, and where the last one ends. Field 0 counts the heaps of 2.
    bounds: Vec<usize>,
    /// Small sets of tokens that were met lately, with their heap sizes.
    pieces: Vec<Cell<(u128, Option<u32>)>>,
}

fn width(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}

impl MisereSum {
    /// The game and its starting position, if that fits in a key.
    pub(super) fn new(tokens: Tokens, heaps: &[u32]) -> Option<(Self, Sum<u128>)> {
        if heaps.iter().any(|&size| size > LARGEST_HEAP) {
            return None;
        }
        let mut fields = vec![0];
        let mut position = Sum::default();
        for &size in heaps {
            add_heap(size, &mut fields, &mut position);
            if fields.len() > 64 {
                return None;
            }
        }
        let heap_count = fields[0] + fields.len() as u32 - 1;
        let mut bounds =
            vec![tokens.len(), tokens.len() + width(heap_count + tokens.len() as u32 / 2)];
        if heap_count == 0 && bounds[1] > 128 {
            // With no room to count them, pieces that play like heaps of 2 stay as they are.
            bounds[1] = bounds[0];
        }
        for (field, &half) in fields.iter().enumerate().skip(1) {
            bounds.push(bounds[field] + width(half));
        }
        if bounds[fields.len()] > 128 {
            return None;
        }
        let game = Self { tokens, bounds, pieces: vec![Cell::new((0, None)); REMEMBERED_PIECES] };
        game.pack(game.tokens.all(), fields, &mut position);
        Some((game, position))
    }

    fn fields(&self, part: u128) -> impl Iterator<Item = u32> {
        self.bounds
            .windows(2)
            .map(move |ends| (part & first_bits(ends[1])).unbounded_shr(ends[0] as u32) as u32)
    }

    /// Adds the position with these tokens and fields to `sum`.
    fn pack(&self, mut set: u128, mut fields: Vec<u32>, sum: &mut Sum<u128>) {
        let largest = if self.bounds[0] == self.bounds[1] { 1 } else { 3 };
        for piece in self.tokens.components(set).filter(|piece| piece.count_ones() <= SMALL) {
            if let Some(size) = self.heap_size(piece).filter(|&size| size <= largest) {
                set ^= piece;
                add_heap(size, &mut fields, sum);
            }
        }
        if set == 0 {
            let halves = fields[1..].iter().fold(fields[0] % 2, |sum, half| sum ^ half);
            let no_heaps = fields.iter().all(|&field| field == 0);
            return sum.add_value(Nimber(2 * halves + u32::from(no_heaps)));
        }
        let placed = fields
            .iter()
            .zip(&self.bounds)
            .map(|(&field, &start)| u128::from(field).unbounded_shl(start as u32));
        sum.add_part(placed.fold(set, |key, field| key | field));
    }

    fn heap_size(&self, piece: u128) -> Option<u32> {
        let slot = &self.pieces
            [(piece as u64 ^ (piece >> 64) as u64).rem_euclid(REMEMBERED_PIECES as u64) as usize];
        if slot.get().0 != piece {
            slot.set((piece, heap_size(&self.tokens, piece)));
        }
        slot.get().1
    }
}

/// Keeps the fields of the larger heaps in descending order, so that each stays within its width.
fn add_heap(size: u32, fields: &mut Vec<u32>, sum: &mut Sum<u128>) {
    sum.add_value(Nimber(size % 2));
    match size / 2 {
        0 => {}
        1 => fields[0] += 1,
        half => fields.insert(1 + fields[1..].partition_point(|&other| other > half), half),
    }
}

impl Packed for MisereSum {
    fn name(&self) -> Vec<u8> {
        let mut name = self.tokens.name("misere sum");
        name.extend(self.bounds.iter().map(|&bound| bound as u8));
        name
    }

    fn rule(&self) -> Rule {
        Rule::Misere
    }

    fn moves(&self, part: u128, moves: &mut Vec<u32>) {
        self.tokens.moves(part & self.tokens.all(), moves);
        let mut previous = 0;
        for (field, number) in (0..).zip(self.fields(part)) {
            let size = if field == 0 { 2 * number.min(1) } else { 2 * number };
            if size != previous {
                moves.extend((0..size).map(|left| (field + 1) * HEAP_MOVES + left));
            }
            previous = size;
        }
    }

    fn play(&self, part: u128, play: u32, option: &mut Sum<u128>) {
        let mut set = part & self.tokens.all();
        let mut fields: Vec<u32> = self.fields(part).collect();
        match (play / HEAP_MOVES) as usize {
            0 => set = self.tokens.after(set, play),
            next => {
                if next == 1 {
                    fields[0] -= 1;
                } else {
                    fields.remove(next - 1);
                }
                add_heap(play % HEAP_MOVES, &mut fields, option);
            }
        }
        self.pack(set, fields, option);
    }

    fn size(&self, part: u128) -> u8 {
        ((part & self.tokens.all()).count_ones() + 2 * self.fields(part).sum::<u32>()).min(255)
            as u8
    }
}
