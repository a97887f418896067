//! Builds and checks the tables of small regions.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::num::Wrapping;

use hashbrown::HashSet;

use super::super::signature::{census, mixed};
use super::regions::for_each_region;
use super::{FOR_PAGES, FOR_PROGRAMS, Stored, imbalance, refined, ribbon};
use crate::Nimber;

/// The largest size in any table.
pub const LARGEST: u32 = FOR_PROGRAMS.size;

/// All that the table can tell of a kernel, with its value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Class {
    census: Wrapping<u64>,
    imbalance: u64,
    value: Nimber,
}

impl Class {
    fn hash(self) -> u64 {
        refined(mixed(self.census), Wrapping(self.imbalance)).0
    }

    /// The two ways in which another kernel can lie beside this one on a chessboard.
    fn beside(self, other: Self) -> [Self; 2] {
        let (census, value) = (self.census + other.census, self.value ^ other.value);
        [self.imbalance + other.imbalance, self.imbalance.abs_diff(other.imbalance)]
            .map(|imbalance| Self { census, imbalance, value })
    }
}

/// By size, the classes of all kernels, whole or in pieces.
fn classes(largest: u32) -> Vec<HashSet<Class>> {
    let mut classes = alloc::vec![HashSet::new(); largest as usize + 1];
    classes[0].insert(Class { census: Wrapping(0), imbalance: 0, value: Nimber::ZERO });
    for_each_region(largest, &mut |kernel, grid, value| {
        let (census, imbalance) = (census(kernel, grid), imbalance(kernel, grid).0);
        classes[kernel.size() as usize].insert(Class { census, imbalance, value });
    });
    for size in 1..classes.len() {
        let (lesser, sums) = classes.split_at_mut(size);
        for split in 1..=size / 2 {
            for one in &lesser[split] {
                sums[0].extend(lesser[size - split].iter().flat_map(|other| one.beside(*other)));
            }
        }
    }
    classes
}

/// The files of the tables, by name.
pub fn build() -> Vec<(&'static str, Vec<u8>)> {
    let classes = classes(LARGEST);
    let names = ["up-to-15.bin", "up-to-15-rarer.bin", "up-to-15-rarest.bin", "up-to-18.bin"];
    let files = [FOR_PAGES, FOR_PROGRAMS].into_iter().flat_map(|stored| files(&stored, &classes));
    names.into_iter().zip(files).collect()
}

fn files(stored: &Stored, classes: &[HashSet<Class>]) -> Vec<Vec<u8>> {
    let mut entries = BTreeMap::new();
    for class in classes[..=stored.size as usize].iter().flatten() {
        let number = stored.values.map_or(Some(class.value), |values| {
            values.iter().position(|&value| value == class.value.0).map(|at| Nimber(at as u32))
        });
        let entry = entries.entry(class.hash()).or_insert(number);
        *entry = entry.filter(|&other| Some(other) == number);
    }
    let mut entries = Vec::from_iter(entries);
    let file = |&(_, planes): &(_, usize)| {
        let (file, held) = (ribbon::build(&entries, planes), (1 << planes) - 1);
        entries.retain(|(_, number)| number.is_none_or(|number| number.0 >= held));
        entries.iter_mut().flat_map(|(_, number)| number).for_each(|number| number.0 -= held);
        file
    };
    stored.ribbons.iter().map(file).collect()
}

/// For each shipped table, how many classes up to size `largest` it gets right, gets wrong and
/// leaves to the search.
pub fn check(largest: u32) -> [[u64; 3]; 2] {
    let classes = classes(largest.min(LARGEST));
    [FOR_PAGES, FOR_PROGRAMS].map(|stored| {
        let mut counts = [0; 3];
        for class in classes.iter().take(stored.size as usize + 1).flatten() {
            let found = stored.get(class.hash());
            counts[found.map_or(2, |value| usize::from(value != class.value))] += 1;
        }
        counts
    })
}
