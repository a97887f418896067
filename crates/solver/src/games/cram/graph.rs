//! A key for a kernel as a graph, which regions share however they bend.
//!
//! The key spells the graph out in full, so equal keys mean the same game. Cells are numbered
//! breadth first, in an order that is guided by colours that depend on the graph alone. Where
//! colours tie, isomorphic kernels may get different keys, which costs a search and nothing more.

use core::hint::select_unpredictable;

use super::cells::indices;
use super::grid::Grid;
use super::kernel::Kernel;
use super::signature::colourings;

/// More cells than this rarely fit the key, and rarely recur.
pub(super) const MAX_CELLS: u32 = 24;

/// The key of a kernel, if it fits in 128 bits. After a leading 1, each cell in turn writes:
///
/// ```text
/// 1ddd   for each neighbour that has a higher number already: d less than the highest so far
/// 0mnn   then its mark, and how many neighbours it numbers now (a first cell has three bits)
/// ```
pub(super) fn encode(kernel: Kernel, grid: &Grid<u64>) -> Option<u128> {
    debug_assert!(kernel.cells.count_ones() <= MAX_CELLS);
    let colourings = colourings(kernel, grid);
    let highest = |mut cells: u64| {
        if !cells.is_power_of_two() {
            for colour in colourings.as_flattened() {
                cells = select_unpredictable(cells & colour == 0, cells, cells & colour);
            }
        }
        cells.trailing_zeros() % 64
    };
    let (mut key, mut length) = (1u128, 1);
    let (mut queue, mut numbers) = ([0u8; 32], [0u8; 64]);
    let (mut head, mut tail) = (0, 0);
    let (mut unnumbered, mut unwritten) = (kernel.cells, kernel.cells);
    while unwritten != 0 {
        let count_bits = if head == tail {
            let first = highest(unnumbered);
            unnumbered ^= 1 << first;
            queue[tail % 32] = first as u8;
            tail += 1;
            3
        } else {
            2
        };
        let at = queue[head % 32] % 64;
        head += 1;
        unwritten ^= 1 << at;
        let neighbours = grid.around(1 << at) & unwritten;
        let distances = indices(neighbours & !unnumbered)
            .fold(0u64, |set, older| set | 1 << (tail as u8 - 1 - numbers[older as usize % 64]));
        if distances >= 1 << 8 {
            return None;
        }
        let (mut word, mut word_length) = (0u32, 2 + count_bits);
        for distance in indices(distances) {
            (word, word_length) = (word << 4 | 8 | distance, word_length + 4);
        }
        let mut new = neighbours & unnumbered;
        word = (word << 2 | (kernel.marked >> at & 1) as u32) << count_bits | new.count_ones();
        (key, length) = (key << (word_length % 32) | u128::from(word), length + word_length);
        unnumbered ^= new;
        while new != 0 {
            let next = highest(new);
            new ^= 1 << next;
            (queue[tail % 32], numbers[next as usize]) = (next as u8, tail as u8);
            tail += 1;
        }
    }
    (length <= 128).then_some(key)
}
