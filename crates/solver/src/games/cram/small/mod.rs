//! The values of all small regions in normal play.
//!
//! The table goes by [signature](super::signature) and holds no keys. It is exact because it is
//! complete: the example `small_regions` builds it from every polyomino up to its size and every sum
//! of them, leaves out each signature under which two values meet, and checks the answer for them all.
//! So it must only be asked about a kernel that is reduced and no larger.

#[cfg(feature = "tools")]
pub mod build;
#[cfg(feature = "tools")]
mod regions;
mod ribbon;

use alloc::boxed::Box;
use core::num::Wrapping;

use portable_atomic::Ordering::Relaxed;
use portable_atomic::{AtomicU8, AtomicU64};

use super::cells::{Cells, Count};
use super::grid::Grid;
use super::kernel::Kernel;
use super::shape::Layout;
use super::signature::{GOLDEN, signature_of_one};
use crate::Nimber;

/// One table, with the largest [size](Kernel::size) in it.
pub(super) struct Stored {
    /// Files, and the bits of each entry. Each holds the entries for which the last has no value.
    ribbons: &'static [(&'static [u8], usize)],
    /// What the numbers in the ribbons stand for, one ribbon after another, if not for themselves.
    values: Option<[u32; 7]>,
    size: u32,
}

impl Stored {
    #[inline(always)]
    fn get(&self, hash: u64) -> Option<Nimber> {
        let mut first = 0;
        for &(bytes, planes) in self.ribbons {
            if let Some(number) = ribbon::get(bytes, planes, hash) {
                let Some(values) = &self.values else { return Some(number) };
                return Some(Nimber(values[first + number.0 as usize]));
            }
            first += (1 << planes) - 1;
        }
        None
    }
}

/// Each further size takes nearly three times the bytes, which a web page cannot spare. The commonest
/// values come first, so that an entry takes less than three bits.
const FOR_PAGES: Stored = Stored {
    ribbons: &[
        (include_bytes!("up-to-15.bin"), 2),
        (include_bytes!("up-to-15-rarer.bin"), 2),
        (include_bytes!("up-to-15-rarest.bin"), 1),
    ],
    values: Some([0, 2, 3, 1, 4, 5, 6]),
    size: 15,
};
const FOR_PROGRAMS: Stored =
    Stored { ribbons: &[(include_bytes!("up-to-18.bin"), 4)], values: None, size: 18 };

const STORED: Stored = if cfg!(target_arch = "wasm32") { FOR_PAGES } else { FOR_PROGRAMS };
pub(super) const SMALL: u32 = STORED.size;

/// How many more of the plain cells are dark than light, as on a chessboard, or the other way.
#[inline(always)]
fn imbalance<W: Cells>(kernel: Kernel<W>, grid: &Grid<W>) -> W::Count {
    let plain = kernel.cells ^ kernel.marked;
    let (dark, light) = ((plain & grid.dark).count(), (plain & !grid.dark).count());
    dark.most(light) - dark.least(light)
}

#[inline(always)]
fn refined<C: Count>(signature: C, imbalance: C) -> C {
    signature + imbalance.times(GOLDEN)
}

/// What the table goes by, for kernels in lanes.
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn hash<W: Cells>(kernel: Kernel<W>, grid: &Grid<W>) -> W::Count {
    refined(super::signature::signature(kernel, grid), imbalance(kernel, grid))
}

/// The value of the small kernel with `hash`, if the table has it.
#[inline(always)]
pub(super) fn by_hash(hash: u64) -> Option<Nimber> {
    STORED.get(hash)
}

/// The value of a small kernel, whole or in pieces, if the table has it.
#[inline(never)]
fn look_up(kernel: Kernel, grid: &Grid<u64>) -> Option<Nimber> {
    debug_assert!(kernel.size() <= SMALL && kernel.reduced(grid).0 == kernel);
    by_hash(refined(Wrapping(signature_of_one(kernel, grid)), imbalance(kernel, grid)).0)
}

const SLOTS: usize = 1 << 13;

/// Its fields are atomic only so that a search can be sent to another thread. It is read and
/// written while the solver is borrowed, and so never by two threads at once.
#[derive(Default)]
struct Slot {
    cells: AtomicU64,
    marked: AtomicU64,
    family: AtomicU8,
    value: AtomicU8,
}

/// The table, behind its latest answers, which are ten times as quick to find by shape.
pub(super) struct SmallRegions(Box<[Slot]>);

impl Default for SmallRegions {
    fn default() -> Self {
        Self((0..SLOTS).map(|_| Slot::default()).collect())
    }
}

impl SmallRegions {
    #[inline(always)]
    fn slot(&self, key: Kernel) -> &Slot {
        let hash = (key.cells ^ key.marked.rotate_left(31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &self.0[(hash >> (64 - SLOTS.ilog2())) as usize]
    }

    /// The value of a reduced kernel of size [`SMALL`] or less, if the table has it.
    #[inline(always)]
    pub fn value(&self, kernel: Kernel, layout: Layout, grid: &Grid<u64>) -> Option<Nimber> {
        let key = kernel.lowered(grid);
        let slot = self.slot(key);
        let kept = Kernel { cells: slot.cells.load(Relaxed), marked: slot.marked.load(Relaxed) };
        if kept != key || slot.family.load(Relaxed) != layout.family() {
            slot.value.store(look_up(kernel, grid)?.0 as u8, Relaxed);
            slot.cells.store(key.cells, Relaxed);
            slot.marked.store(key.marked, Relaxed);
            slot.family.store(layout.family(), Relaxed);
        }
        Some(Nimber(slot.value.load(Relaxed).into()))
    }
}
