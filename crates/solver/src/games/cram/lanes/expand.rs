//! The options of a narrow shape in normal play.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::super::cells::{Cells, Count, indices};
use super::super::game::Cram;
use super::super::grid::Grid;
use super::super::kernel::Kernel;
use super::super::shape::Shape;
use super::super::small::{self, SMALL};
use super::vector::{LANES, Lanes};
use crate::Nimber;
use crate::search::Expansion;

/// Room for the moves, and for a whole vector written after the last.
const ROOM: usize = 192;

/// Lists the moves, each as its lower bit plus 64 times its kind, and counts them.
#[inline(always)]
fn list_moves<S: Simd>(simd: S, starts: [u64; 3], codes: &mut [u8; ROOM]) -> usize {
    let places = u8x64::from_fn(simd, |place| place as u8);
    let mut count = 0;
    for (kind, starts) in starts.into_iter().enumerate() {
        let all = places + 64 * kind as u8;
        let listed = all.compress(mask8x64::from_bitmask(simd, starts));
        listed.store_slice(&mut codes[count..count + 64]);
        count += starts.count_ones() as usize;
    }
    count
}

/// The cells that eight listed moves cover.
#[inline(always)]
fn covers<S: Simd>(simd: S, codes: [u8; LANES], stride: u32) -> Lanes<S> {
    let bytes = Lanes::new(simd, [0, 8, 16, 24, 32, 40, 48, 56]).0;
    let codes = Lanes::splat(simd, u64::from_le_bytes(codes)).0 >> bytes;
    // By kind, sixteen bits each: across, upright, and a marked cell alone.
    let patterns = Lanes::splat(simd, 0b11 | (1 | 1 << stride) << 16 | 1 << 32).0;
    Lanes(((patterns >> ((codes & 0xc0) >> 2u32)) & 0xffff) << (codes & 63))
}

#[inline(always)]
pub(super) fn expand<S: Simd>(
    simd: S,
    game: &Cram,
    shape: &Shape,
    options: &mut Expansion<Cram>,
) -> bool {
    let plain_grid = game.narrow_grid(shape.layout);
    let grid = plain_grid.map(
        #[inline(always)]
        |word| Lanes::splat(simd, word),
    );
    let mut codes = [0; ROOM];
    let count = list_moves(simd, shape.kernel.starts(plain_grid), &mut codes);
    let (cells, marked) = (shape.kernel.cells, shape.kernel.marked);
    let (cells, marked) = (Lanes::splat(simd, cells), Lanes::splat(simd, marked));
    for (batch, codes) in codes.as_chunks().0.iter().take(count.div_ceil(LANES)).enumerate() {
        let rest = !covers(simd, *codes, grid.stride);
        let (kernel, single_moves) =
            Kernel { cells: cells & rest, marked: marked & rest }.reduced(&grid);
        let live = 0xff >> (LANES - (count - batch * LANES).min(LANES));
        if add_batch(game, shape, &grid, kernel, single_moves, live, options) {
            return true;
        }
    }
    false
}

/// Adds the options in the `live` lanes of a reduced kernel.
#[inline(always)]
fn add_batch<S: Simd>(
    game: &Cram,
    parent: &Shape,
    grid: &Grid<Lanes<S>>,
    kernel: Kernel<Lanes<S>>,
    single_moves: Lanes<S>,
    live: u64,
    options: &mut Expansion<Cram>,
) -> bool {
    let number = |number: u64| single_moves.constant(number);
    let (one, small_size) = (number(1), number(SMALL.into()));
    let parities = (single_moves & one).words();
    let size = kernel.weight();
    let large = small_size.below(size) & live;

    // Each option becomes a lesser piece, which is looked up, and a greater, which may be empty.
    let (mut lesser, mut greater) = (kernel, Kernel { cells: number(0), marked: number(0) });
    let (mut whole, mut irregular, mut open) = (0, 0, 0);
    if large != 0 {
        // Euler numbers may be negative, so they are compared above a floor.
        let floor = number(64);
        let euler = grid.euler(kernel.cells);
        let before = number(game.narrow_grid(parent.layout).euler(parent.kernel.cells).0) + floor;
        whole = large & !before.below(euler + floor);
        // A lane that need not be split is its own seed, and so takes no time to fill.
        let lowest = kernel.cells & (number(0) - kernel.cells);
        let others = (kernel.cells ^ lowest).where_less(small_size, size);
        let piece =
            grid.piece(kernel.cells, kernel.cells ^ others.where_less(before, euler + floor));
        let piece_size = piece.count() + (piece & kernel.marked).count();
        let exchanged = kernel.cells.where_less(size, piece_size + piece_size);
        let cells = piece ^ exchanged.where_less(small_size, size);
        lesser = Kernel { cells, marked: kernel.marked & cells };
        greater = Kernel { cells: kernel.cells ^ cells, marked: kernel.marked & !cells };
        open = small_size.below(greater.weight());
        let in_pieces = (floor + one).below(grid.euler(greater.cells) + floor);
        irregular = small_size.below(lesser.weight()) | (open & in_pieces);
    }
    let (cells, marks) = (greater.cells.words(), greater.marked.words());
    let shape = |lane: usize| Shape {
        kernel: Kernel { cells: cells[lane], marked: marks[lane] },
        layout: parent.layout,
    };
    let likely = live & !whole;
    if likely != 0 {
        let lesser_hashes = small::hash(lesser, grid).words();
        let twice = likely & large & !open;
        let greater_hashes =
            if twice != 0 { small::hash(greater, grid).words() } else { [0; LANES] };
        for lane in indices(likely).map(|lane| lane as usize % LANES) {
            let parity = Nimber(parities[lane] as u32);
            let mut known = small::by_hash(lesser_hashes[lane]);
            if twice >> lane & 1 != 0 {
                known = known.zip(small::by_hash(greater_hashes[lane])).map(|(a, b)| a ^ b);
            }
            let is_wanted = match known.filter(|_| irregular >> lane & 1 == 0) {
                Some(known) if open >> lane & 1 != 0 => options.part(shape(lane), known ^ parity),
                Some(known) => options.value(known ^ parity),
                None => {
                    let (cells, marked) = (kernel.cells.words()[lane], kernel.marked.words()[lane]);
                    options.sum(|sum| {
                        sum.add_value(parity);
                        game.add_pieces(Kernel { cells, marked }, parent.layout, 0, sum);
                    })
                }
            };
            if is_wanted {
                return true;
            }
        }
    }
    for lane in indices(whole).map(|lane| lane as usize % LANES) {
        options.unlikely(shape(lane), Nimber(parities[lane] as u32));
    }
    false
}
