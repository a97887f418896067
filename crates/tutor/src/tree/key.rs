//! Canonical forms of positions.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use nimlab::{Part, Position};

use super::insert_sorted;
use super::order_key::order_key;
use super::view::View;

/// Which positions count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    /// Images of each other: a Cram board turned or reflected, a Chomp bar transposed, heaps or
    /// parts in another order, a poset with other names.
    Symmetry,
    /// Also Cram boards with congruent regions wherever they lie, lone cells aside, and sums that
    /// share out the same regions and heaps differently.
    Shape,
}

/// A text that merged positions of one game tree share, and no others.
pub fn key(position: &Position, merge: Merge) -> String {
    // The banned reply depends on where regions lie, so they cannot be moved about.
    let by_shape = merge == Merge::Shape && !position.no_mirror();
    let mut pieces = Vec::new();
    for part in position.parts() {
        match part {
            Part::Nim(heaps) => {
                let mut own = Vec::new();
                for size in heaps.sizes().iter().filter(|&&size| size > 0) {
                    insert_sorted(
                        if by_shape { &mut pieces } else { &mut own },
                        format!("n{size}"),
                    );
                }
                if !by_shape {
                    insert_sorted(&mut pieces, own.into_iter().collect());
                }
            }
            Part::Cram(board) if by_shape => {
                for region in board.regions().iter().filter(|region| region.board.free_count() > 1)
                {
                    insert_sorted(&mut pieces, View::canonical(&region.board, None).1);
                }
            }
            Part::Cram(board) => {
                insert_sorted(&mut pieces, View::canonical(board, position.ban()).1)
            }
            Part::Chomp(bar) => insert_sorted(&mut pieces, bar_key(bar.rows())),
            Part::Poset(order) => insert_sorted(&mut pieces, order_key(order)),
            _ => insert_sorted(&mut pieces, format!("({part})")),
        }
    }
    let mut key = String::new();
    for piece in &pieces {
        key.push_str(piece);
        key.push('+');
    }
    key
}

/// A bar is fixed by its outer corners, and transposing swaps each corner's coordinates.
fn bar_key(rows: &[u32]) -> String {
    let (mut upright, mut transposed) = (String::new(), String::new());
    for (index, length) in rows.iter().enumerate() {
        if rows.get(index + 1) != Some(length) {
            upright = format!("{upright}c{}x{length}", index + 1);
            transposed = format!("c{length}x{}{transposed}", index + 1);
        }
    }
    upright.min(transposed)
}
