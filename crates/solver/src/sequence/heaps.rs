//! Games on heaps, whose values are worked out from the empty heap upwards.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::task::ready;

use spin::Mutex;

use super::period::Period;
use crate::proof::Prover;
use crate::{Basis, Fact, Fuel, Nimber, Proof, Rule, Solver, Step, Task};

/// The values of single heaps under one game and rule.
pub(crate) trait HeapValues: Send {
    /// Goes on until it has the value of `heap`. Past the heap `wait`, it may give up on a period.
    fn reach(&mut self, heap: u32, wait: u32, solver: &mut Solver, fuel: &mut Fuel) -> Step<()>;

    /// The value of a heap that has been reached.
    fn value(&self, heap: u32) -> Nimber;

    /// Whether a period, if there is one, can be proved.
    fn has_theorem(&self) -> bool;

    /// The least period, if the first `heaps` values prove it. Those have been reached.
    fn period(&mut self, heaps: u64) -> Option<Period>;

    /// Once a period is proved, a heap from which on each is like a smaller one.
    fn cycle_end(&self) -> Option<usize>;
}

/// A task keeps its values alive, so it never loses its work when the cache is cleared.
pub(crate) type Shared = Arc<Mutex<dyn HeapValues>>;

/// The values asked for last, the latest at the end.
#[derive(Default)]
struct Cache(Vec<(String, Rule, Shared)>);

const CACHE_CAPACITY: usize = 8;

/// A position of such a game. As a task it finds the XOR of the heaps' values.
#[derive(Clone)]
pub(crate) struct HeapGame {
    /// The notation that comes before the heaps.
    pub(crate) name: String,
    rule: Rule,
    pub(crate) sizes: Vec<u32>,
    /// The largest heap that the notation allows.
    pub(crate) largest: u32,
    begin: Arc<dyn Fn() -> Shared + Send + Sync>,
    values: Option<Shared>,
}

impl HeapGame {
    pub(crate) fn new(
        name: String,
        rule: Rule,
        sizes: Vec<u32>,
        largest: u32,
        begin: Arc<dyn Fn() -> Shared + Send + Sync>,
    ) -> Self {
        Self { name, rule, sizes, largest, begin, values: None }
    }

    /// Misère values do not add, so there it serves a single heap only.
    pub(crate) fn prover(self) -> Option<Prover> {
        (self.rule == Rule::Normal || self.sizes.len() == 1).then(|| Box::new(self) as Prover)
    }

    pub(crate) fn has_theorem(&self) -> bool {
        (self.begin)().lock().has_theorem()
    }

    pub(crate) fn values(&mut self, solver: &mut Solver) -> Shared {
        let Self { name, rule, begin, values, .. } = self;
        Arc::clone(values.get_or_insert_with(|| {
            let Cache(kept) = solver.cache();
            let found = kept.iter().position(|kept| kept.0 == *name && kept.1 == *rule);
            let shared = found.map_or_else(&**begin, |index| kept.remove(index).2);
            if kept.len() == CACHE_CAPACITY {
                kept.remove(0);
            }
            kept.push((name.clone(), *rule, Arc::clone(&shared)));
            shared
        }))
    }

    /// Reaches every heap, and gives the XOR of their values.
    pub(crate) fn total(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Nimber> {
        let shared = self.values(solver);
        let mut values = shared.lock();
        ready!(values.reach(self.sizes.iter().copied().max().unwrap_or(0), 0, solver, fuel))?;
        fuel.spend(1 + self.sizes.len() as u64 / 64);
        Step::Ready(Ok(self.sizes.iter().fold(Nimber::ZERO, |xor, &size| xor ^ values.value(size))))
    }
}

impl Task for HeapGame {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        self.total(solver, fuel)
            .map_ok(|xor| Proof { fact: Fact::Value(xor), basis: Basis::Search })
    }
}
