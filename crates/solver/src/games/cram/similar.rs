//! Similar Cram regions: those whose game trees are equal as sets.
//!
//! A tree is the set of its options' trees. Each distinct set is given a number as it is met, so
//! two positions are similar exactly when their numbers are equal.

use alloc::vec::Vec;

use crate::{Board, Domino};

/// The most cells of a region whose whole tree is built. It has a slot for each subset of them.
const MOST_CELLS: usize = 16;

/// The number of a region's tree, and of the tree that each of its moves leaves.
pub(super) struct Form {
    pub tree: u32,
    pub options: Vec<(Domino, u32)>,
}

/// The trees met so far, as sorted sets of options with their numbers, in the order of the sets.
#[derive(Default)]
pub(super) struct Forest(Vec<(Vec<u32>, u32)>);

impl Forest {
    /// `None` for a region of more than [`MOST_CELLS`].
    pub fn form(&mut self, region: &Board) -> Option<Form> {
        let cells = region.free_count();
        if cells > MOST_CELLS {
            return None;
        }
        let mut masks = Vec::new();
        for domino in region.dominoes() {
            let covered =
                region.free_cells().enumerate().filter(|(_, cell)| domino.cells().contains(cell));
            masks.push(covered.map(|(index, _)| 1 << index).sum());
        }
        let (free, mut known) = ((1 << cells) - 1, alloc::vec![0; 1 << cells]);
        let tree = self.number(free, &masks, &mut known);
        let options =
            region.dominoes().zip(&masks).map(|(domino, mask)| (domino, known[free ^ mask]));
        Some(Form { tree, options: options.collect() })
    }

    /// Numbers start at 1, and `known` holds 0 for a set of free cells not yet met.
    fn number(&mut self, free: usize, dominoes: &[usize], known: &mut [u32]) -> u32 {
        if known[free] == 0 {
            let mut options = Vec::new();
            for domino in dominoes.iter().filter(|&&domino| free & domino == domino) {
                let option = self.number(free ^ domino, dominoes, known);
                if let Err(place) = options.binary_search(&option) {
                    options.insert(place, option);
                }
            }
            let place = self.0.partition_point(|(other, _)| *other < options);
            if self.0.get(place).is_none_or(|(other, _)| *other != options) {
                self.0.insert(place, (options, self.0.len() as u32 + 1));
            }
            known[free] = self.0[place].1;
        }
        known[free]
    }
}
