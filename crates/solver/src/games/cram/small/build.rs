//! Builds and checks the table of small regions, with values that do not come from it.
//!
//! They do rest on kernels and their graph keys, which the tests hold against plain sets of cells.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::super::graph;
use super::super::grid::{Grid, indices};
use super::super::kernel::Kernel;
use super::{SMALL, hash, look_up, ribbon};
use crate::Nimber;

/// The files of the table, by name.
pub fn build() -> [(&'static str, Vec<u8>); 2] {
    let mut tables = [BTreeMap::new(), BTreeMap::new()];
    for_each_region(|kernel, grid, value| {
        let table = &mut tables[usize::from(kernel.size() == 16)];
        let entry = table.entry(hash(kernel, grid)).or_insert(Some(value));
        *entry = entry.filter(|&other| other == value);
    });
    let [lesser, largest] = tables.map(Vec::from_iter);
    // The value 7 first occurs at 16 cells.
    [("up-to-15.bin", ribbon::build(&lesser, 3)), ("16.bin", ribbon::build(&largest, 4))]
}

/// How many regions the shipped table gets right, gets wrong and leaves to the search.
pub fn check() -> [u64; 3] {
    let mut counts = [0; 3];
    for_each_region(|kernel, grid, value| {
        counts[look_up(kernel, grid).map_or(2, |stored| usize::from(stored != value))] += 1;
    });
    counts
}

/// Visits every connected kernel of a size in the table, or its transpose, with its value.
///
/// A kernel with one leaf for each mark is a polyomino of as many cells as its size, and folds to
/// that kernel again. Only those in a box of up to 64 cells are ever held as kernels.
fn for_each_region(mut visit: impl FnMut(Kernel, &Grid<u64>, Nimber)) {
    let grids: Vec<Grid<u64>> = (1..=8).map(Grid::new).collect();
    let mut values = BTreeMap::new();
    let mut report = |places: &[u32]| {
        let columns = || places.iter().map(|place| place % ROW);
        let left = columns().fold(ROW, u32::min);
        let width = columns().fold(0, u32::max) + 1 - left;
        let height = places.iter().fold(0, |height, place| height.max(place / ROW + 1));
        if width > height || width * height > 64 {
            return;
        }
        let bit = |place: &u32| 1 << (place / ROW * width + place % ROW - left);
        let grid = &grids[width as usize - 1];
        let (kernel, _) = Kernel { cells: places.iter().map(bit).sum(), marked: 0 }.reduced(grid);
        // The others fold to less, and what is left of them is met as smaller polyominoes.
        if kernel.size() as usize == places.len() {
            visit(kernel, grid, value(kernel, grid, &mut values));
        }
    };
    let mut reached = [false; (ROW * (SMALL + 1)) as usize];
    reached[..=FIRST as usize].fill(true);
    grow(&mut Vec::new(), &[FIRST], &mut reached, &mut report);
}

/// Polyominoes grow in rows this long, from a first cell in the middle of the lowest.
const ROW: u32 = 2 * SMALL + 1;
const FIRST: u32 = SMALL;

/// Redelmeier's method: reports once each polyomino that adds to `places` from `frontier` on.
fn grow(
    places: &mut Vec<u32>,
    frontier: &[u32],
    reached: &mut [bool],
    report: &mut dyn FnMut(&[u32]),
) {
    for (index, &place) in frontier.iter().enumerate() {
        places.push(place);
        report(places);
        if places.len() < SMALL as usize {
            let mut next = frontier[index + 1..].to_vec();
            let inherited = next.len();
            let sides = [place + 1, place - 1, place + ROW, place.saturating_sub(ROW)];
            next.extend(sides.into_iter().filter(|&side| !reached[side as usize]));
            next[inherited..].iter().for_each(|&side| reached[side as usize] = true);
            grow(places, &next, reached, report);
            next[inherited..].iter().for_each(|&side| reached[side as usize] = false);
        }
        places.pop();
    }
}

/// The plain mex of a reduced kernel, remembered under its exact graph.
fn value(kernel: Kernel, grid: &Grid<u64>, values: &mut BTreeMap<u128, Nimber>) -> Nimber {
    let key = graph::encode(kernel, grid);
    if let Some(&value) = key.and_then(|key| values.get(&key)) {
        return value;
    }
    let [_, east, _, north] = grid.beside(kernel.cells);
    let lanes = [(kernel.marked, 0), (kernel.cells & east, 1), (kernel.cells & north, grid.stride)];
    let covers = lanes
        .into_iter()
        .flat_map(|(starts, step)| indices(starts).map(move |at| 1 << at | 1 << (at + step)));
    let value = Nimber::mex(covers.map(|cover: u64| {
        let (rest, single_moves) = kernel.map(|cells| cells & !cover).reduced(grid);
        value(rest, grid, values) ^ Nimber(single_moves % 2)
    }));
    values.extend(key.map(|key| (key, value)));
    value
}
