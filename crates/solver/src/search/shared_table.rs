//! A table with the lock under which it grows, for one solver or for several threads' solvers.

use alloc::sync::Arc;

use spin::{RwLock, RwLockReadGuard};

use super::{Space, Table};

#[derive(Clone)]
pub(crate) struct SharedTable {
    table: Arc<RwLock<Table>>,
    /// Called while waiting for another thread. This crate has no way to sleep by itself.
    pub pause: fn(),
}

impl SharedTable {
    pub fn new(memory_cap: usize) -> Self {
        Self { table: Arc::new(RwLock::new(Table::new(memory_cap))), pause: || {} }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Table> {
        loop {
            match self.table.try_read() {
                Some(table) => return table,
                None => (self.pause)(),
            }
        }
    }

    /// Changes the table while nobody reads it. The caller must not have it open.
    pub fn change(&self, change: &mut dyn FnMut(&mut Table)) {
        let mut claim = loop {
            // A claim keeps new readers out, so the wait for the present ones ends.
            match self.table.try_upgradeable_read() {
                Some(claim) => break claim,
                None => (self.pause)(),
            }
        };
        loop {
            match claim.try_upgrade() {
                Ok(mut table) => return change(&mut table),
                Err(kept) => claim = kept,
            }
            (self.pause)();
        }
    }

    /// Lets the table grow within `bytes`. It cannot while it is open, so this is due every so often.
    pub fn fit(&self, bytes: usize) {
        let is_unfit = self.read().is_unfit(bytes);
        if is_unfit {
            self.change(&mut |table| table.fit(bytes));
        }
    }

    /// The table, and the space in it of the game called `name`.
    pub fn open(&self, name: &[u8]) -> (RwLockReadGuard<'_, Table>, Space) {
        loop {
            let table = self.read();
            if let Some(space) = table.space(name) {
                return (table, space);
            }
            drop(table);
            self.change(&mut |table| table.add_game(name));
        }
    }
}

#[test]
fn threads_never_read_the_facts_of_another_key() {
    extern crate std;
    use super::Facts;
    use super::bucket::Entry;
    use super::key::Key;

    // Every word of an entry tells of one number, and all threads fight over two buckets.
    let key = |number: u32| Key::new(0, 0, u128::from(number) * (1 << 64 | 1));
    let facts = |number: u32| Facts::solved(crate::Nimber(number));
    let shared = SharedTable { pause: std::thread::yield_now, ..SharedTable::new(256) };
    let work = |step: u32| {
        let mut hits = 0;
        for round in 0..200 {
            shared.fit(128 << (round % 2));
            let table = shared.open(b"game").0;
            for number in (0..1000).map(|count| count * step % 13) {
                let found = table.get(key(number));
                assert!(found == Facts::NONE || found == facts(number));
                hits += u32::from(found != Facts::NONE);
                table.record(Entry { key: key(number), facts: facts(number), effort: 0 });
            }
        }
        assert!(hits > 0);
    };
    std::thread::scope(|scope| (1..=3).for_each(|step| drop(scope.spawn(move || work(step)))));
}
