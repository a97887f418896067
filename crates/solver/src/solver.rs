//! What tasks share: the table, other caches, and one cap on their memory.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Halt;
use crate::search::{Exchange, SharedTable};

/// The memory of all searches: facts proved by one task serve the next.
///
/// It and its tasks may be sent to another thread.
pub struct Solver {
    pub(crate) table: SharedTable,
    pub(crate) exchange: Option<Exchange>,
    memory_cap: usize,
    table_cap: usize,
    leased: Arc<AtomicUsize>,
    /// A helper takes no lease, so that it never holds memory that its leader needs.
    is_helper: bool,
    caches: Vec<Box<dyn Any + Send>>,
}

impl Solver {
    /// A solver that starts small and grows to at most `memory_cap` bytes of tables.
    pub fn new(memory_cap: usize) -> Self {
        Self {
            table: SharedTable::new(memory_cap),
            exchange: None,
            memory_cap,
            table_cap: memory_cap,
            leased: Arc::default(),
            is_helper: false,
            caches: Vec::new(),
        }
    }

    /// Keeps the table within `bytes`, to leave room for other solvers, and says whether it does.
    /// A table that is larger already is not emptied, and may grow to the cap.
    #[doc(hidden)]
    pub fn confine_table(&mut self, bytes: usize) -> bool {
        let fits = self.table.read().bytes() <= bytes;
        self.table_cap = if fits { bytes } else { self.memory_cap };
        fits
    }

    /// A solver for another thread, with the same table under the same cap.
    ///
    /// Both call `pause` while they wait for the table to grow.
    #[doc(hidden)]
    pub fn helper(&mut self, pause: fn()) -> Self {
        self.table.pause = pause;
        let (table, leased) = (self.table.clone(), Arc::clone(&self.leased));
        Self { table, leased, is_helper: true, ..Self::new(self.memory_cap) }
    }

    /// Sets `bytes` aside for a task's own arrays. The caches and the table give way to it.
    pub(crate) fn lease(&mut self, bytes: usize) -> Result<Lease, Halt> {
        if bytes > self.memory_cap || self.is_helper {
            return Err(Halt::OutOfMemory);
        }
        if bytes > self.unleased() {
            self.caches.clear();
        }
        if bytes > self.unleased() {
            return Err(Halt::OutOfMemory);
        }
        self.leased.fetch_add(bytes, Relaxed);
        self.table.change(&mut |table| table.shrink_to(self.unleased()));
        Ok(Lease { bytes, leased: Arc::clone(&self.leased) })
    }

    /// The cap that it was made with.
    #[doc(hidden)]
    pub fn memory_cap(&self) -> usize {
        self.memory_cap
    }

    /// The one cache of type `T`. A lease or a slice of search may reset it.
    pub(crate) fn cache<T: Any + Default + Send>(&mut self) -> &mut T {
        let index = self.caches.iter().position(|cache| cache.is::<T>()).unwrap_or_else(|| {
            self.caches.push(Box::new(T::default()));
            self.caches.len() - 1
        });
        self.caches[index].downcast_mut().expect("found by its type")
    }

    /// Readies the table for some more facts.
    pub(crate) fn fit_table(&mut self) {
        // A search would crawl in the little that old Chomp tables leave it.
        if self.unleased() < self.memory_cap / 4 {
            self.caches.clear();
        }
        self.table.fit(self.unleased().min(self.table_cap));
    }

    fn unleased(&self) -> usize {
        self.memory_cap - self.leased.load(Relaxed)
    }
}

impl Default for Solver {
    /// A solver with a cap of 256 MB.
    fn default() -> Self {
        Self::new(256 << 20)
    }
}

/// A share of a solver's memory cap, given back when dropped. Keep it beside the array it pays for.
#[derive(Debug)]
pub(crate) struct Lease {
    bytes: usize,
    leased: Arc<AtomicUsize>,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.leased.fetch_sub(self.bytes, Relaxed);
    }
}
