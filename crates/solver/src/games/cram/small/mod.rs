//! The values of all small regions in normal play.
//!
//! The table goes by [signature](super::signature) and holds no keys. It is exact because it is
//! complete: the example `small_regions` builds it from every polyomino of up to 16 cells, leaves
//! out each signature under which two values meet, and checks the answer for every polyomino.
//! So it must only be asked about a kernel that is reduced, connected and no larger.

#[cfg(feature = "tools")]
pub mod build;
mod ribbon;

use alloc::boxed::Box;

use portable_atomic::Ordering::Relaxed;
use portable_atomic::{AtomicU8, AtomicU64};

use super::grid::Grid;
use super::kernel::Kernel;
use super::shape::Layout;
use super::signature::signature;
use crate::Nimber;

/// The largest [size](Kernel::size) in the table. The last size takes most of its bytes,
/// more than the script for web pages can spare.
pub(super) const SMALL: u32 = if cfg!(target_arch = "wasm32") { 15 } else { 16 };

/// The signature, made finer by the colours of a chessboard, which only one piece has by itself.
#[inline(always)]
fn hash(kernel: Kernel, grid: &Grid<u64>) -> u64 {
    let plain = kernel.cells ^ kernel.marked;
    let imbalance = (plain & grid.dark).count_ones().abs_diff((plain & !grid.dark).count_ones());
    signature(kernel, grid).wrapping_add(u64::from(imbalance).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// The table's value for `kernel`, if it has one.
fn look_up(kernel: Kernel, grid: &Grid<u64>) -> Option<Nimber> {
    debug_assert!(kernel.size() <= SMALL && kernel.reduced(grid) == (kernel, 0));
    debug_assert!(grid.piece(kernel.cells, 1 << kernel.cells.trailing_zeros()) == kernel.cells);
    let hash = hash(kernel, grid);
    if SMALL < 16 || kernel.size() < 16 {
        ribbon::get::<3>(include_bytes!("up-to-15.bin"), hash)
    } else {
        ribbon::get::<4>(include_bytes!("16.bin"), hash)
    }
}

const SLOTS: usize = 1 << 12;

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

    /// The value of a kernel, connected or not, if it is among the latest answers.
    #[inline(always)]
    pub fn recall(&self, kernel: Kernel, layout: Layout, grid: &Grid<u64>) -> Option<Nimber> {
        let key = kernel.lowered(grid);
        let slot = self.slot(key);
        let kept = Kernel { cells: slot.cells.load(Relaxed), marked: slot.marked.load(Relaxed) };
        (kept == key && slot.family.load(Relaxed) == layout.family())
            .then(|| Nimber(slot.value.load(Relaxed).into()))
    }

    /// The value of a reduced and connected kernel of size [`SMALL`] or less, if the table has it.
    #[inline(always)]
    pub fn value(&self, kernel: Kernel, layout: Layout, grid: &Grid<u64>) -> Option<Nimber> {
        self.recall(kernel, layout, grid).or_else(|| {
            let (key, value) = (kernel.lowered(grid), look_up(kernel, grid)?);
            let slot = self.slot(key);
            slot.cells.store(key.cells, Relaxed);
            slot.marked.store(key.marked, Relaxed);
            slot.family.store(layout.family(), Relaxed);
            slot.value.store(value.0 as u8, Relaxed);
            Some(value)
        })
    }
}
