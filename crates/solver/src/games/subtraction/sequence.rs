//! The values of single heaps, from 0 upwards, and the period that they fall into.

use alloc::vec::Vec;

use super::amounts::{Amounts, Family, LARGEST_HEAP};
use crate::allowance::{Allowance, reserve};
use crate::sequence::heaps::HeapValues;
use crate::sequence::period::{Period, recurring};
use crate::{Fuel, Halt, Nimber, Rule, Solver, Step};

/// No value exceeds the number of moves, which the limits keep to 1,000 for all but the primes.
/// Theirs stay below 16 as far as heaps go.
type Value = u16;

/// What a heap costs beside its look-ups, counted in look-ups.
const WORK_EACH: usize = 16;
/// The look-ups, a moment's work, within which a period must show for a heap past the limit.
const PATIENCE: usize = 250_000_000;

pub(super) struct Sequence {
    amounts: Amounts,
    rule: Rule,
    values: Vec<Value>,
    /// For each value, 1 more than the last heap that had it among its options.
    seen: Vec<usize>,
    primes: PrimeIndex,
    repeat: Repeat,
    /// Once it is proved. The last `period` values then recur for ever.
    period: Option<usize>,
    allowance: Allowance,
}

impl Sequence {
    pub(super) fn new(amounts: Amounts, rule: Rule) -> Self {
        Self {
            amounts,
            rule,
            values: Vec::new(),
            seen: Vec::new(),
            primes: PrimeIndex::default(),
            repeat: Repeat::default(),
            period: None,
            allowance: Allowance::default(),
        }
    }
}

impl HeapValues for Sequence {
    fn value(&self, heap: u32) -> Nimber {
        let (heap, known) = (heap as usize, self.values.len());
        let at = match self.period {
            Some(period) if heap >= known => known - period + (heap - known) % period,
            _ => heap,
        };
        Nimber(self.values[at].into())
    }

    fn reach(&mut self, heap: u32, wait: u32, solver: &mut Solver, fuel: &mut Fuel) -> Step<()> {
        /// The look-ups that make a unit of fuel.
        const UNIT: usize = 512;
        self.amounts.extend_to(heap.min(LARGEST_HEAP));
        let amounts = &self.amounts.clone();
        let is_hasty = heap > wait.max(LARGEST_HEAP);
        let most_heaps = PATIENCE / (WORK_EACH + amounts.up_to(heap).len());
        let mut work = 0;
        while self.period.is_none() && self.values.len() <= heap as usize {
            if is_hasty && self.values.len() > most_heaps {
                return Step::Ready(Err(Halt::TooLarge));
            }
            if let Err(halt) = self.make_room(amounts, solver) {
                // Its lease is gone, so its memory must go too.
                *self = Self::new(amounts.clone(), self.rule);
                return Step::Ready(Err(halt));
            }
            work += WORK_EACH + self.extend(amounts);
            if work >= UNIT {
                fuel.spend((core::mem::take(&mut work) / UNIT) as u64);
                if fuel.is_empty() {
                    return Step::Pending;
                }
            }
        }
        Step::Ready(Ok(()))
    }

    fn has_theorem(&self) -> bool {
        self.amounts.all().is_some()
    }

    /// A window as long as the largest amount decides all that follows, so its return is a proof.
    fn period(&mut self, heaps: u64) -> Option<Period> {
        let window = *self.amounts.all()?.last()? as usize;
        let from = self.values.len().checked_sub(window)?;
        let length =
            self.period.or_else(|| recurring(&self.values, from, |&value| value.into()))?;
        self.period = Some(length);
        let period = Period::least(&self.values, length);
        ((period.start + length + window) as u64 <= heaps).then_some(period)
    }

    fn cycle_end(&self) -> Option<usize> {
        self.period.map(|_| self.values.len())
    }
}

impl Sequence {
    fn make_room(&mut self, amounts: &Amounts, solver: &mut Solver) -> Result<(), Halt> {
        if self.values.len() < self.values.capacity() {
            return Ok(());
        }
        let more = self.values.len() / 2 + 256;
        let index = if amounts.family == Family::Primes { PrimeIndex::BYTES_EACH } else { 0 };
        let bytes = (self.values.len() + more).saturating_mul(size_of::<Value>() + index);
        self.allowance.cover(bytes, solver)?;
        reserve(&mut self.values, more)
    }

    /// Values one more heap, and says how many look-ups that took.
    fn extend(&mut self, amounts: &Amounts) -> usize {
        let heap = self.values.len();
        let takes = amounts.up_to(heap as u32);
        let (value, work) = match amounts.family {
            _ if takes.is_empty() => (Value::from(self.rule == Rule::Misere), 0),
            Family::Primes => self.primes.mex(&self.values, takes),
            Family::Listed | Family::Squares => (self.mex(takes), takes.len()),
        };
        self.values.push(value);
        if amounts.family == Family::Primes {
            self.primes.record(heap, value);
        }
        if let Some(&[.., largest]) = amounts.all() {
            self.period = self.repeat.period(&self.values, largest);
        }
        work
    }

    fn mex(&mut self, takes: &[u32]) -> Value {
        let heap = self.values.len();
        self.seen.resize(takes.len() + 2, 0);
        for &amount in takes {
            self.seen[usize::from(self.values[heap - amount as usize])] = heap + 1;
        }
        self.seen.iter().take_while(|&&last| last == heap + 1).count() as Value
    }
}

/// Finds a mex without trying each of up to 78,498 primes.
///
/// A value is sought among the heaps that have it. Every prime but 2 is odd, so only heaps of the
/// other parity count. There a common value is either found within a few tries or hardly occurs.
#[derive(Default)]
struct PrimeIndex {
    is_prime: Vec<bool>,
    /// By value, and then by parity.
    heaps: Vec<[Vec<u32>; 2]>,
}

impl PrimeIndex {
    /// For each heap, in lists that double as they grow.
    const BYTES_EACH: usize = 10;

    /// The value of the next heap, from which `primes` can be taken, and the look-ups made.
    fn mex(&mut self, values: &[Value], primes: &[u32]) -> (Value, usize) {
        let heap = values.len();
        self.is_prime.resize(heap, false);
        self.is_prime.push(primes.last() == Some(&(heap as u32)));
        let mut work = 0;
        let mut is_option = |(value, heaps): &(Value, &[Vec<u32>; 2])| {
            let mut others = heaps[1 - heap % 2].iter().inspect(|_| work += 1);
            values[heap - 2] == *value || others.any(|&left| self.is_prime[heap - left as usize])
        };
        let mex = (0..).zip(&self.heaps).take_while(&mut is_option).count();
        (mex as Value, work)
    }

    fn record(&mut self, heap: usize, value: Value) {
        let value = usize::from(value);
        self.heaps.resize_with(self.heaps.len().max(value + 1), Default::default);
        self.heaps[value][heap % 2].push(heap as u32);
    }
}

/// Watches for a window of values to come back, by Brent's method.
///
/// The window is as long as the largest amount, so it decides the next value and all after it.
#[derive(Default)]
struct Repeat {
    /// A rolling hash of the last window. It only says when to compare.
    hash: u64,
    /// Where an earlier window ends, and its hash.
    landmark: Option<(usize, u64)>,
}

impl Repeat {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

    /// Takes in the last of `values`, and gives the least period if that value proves it.
    fn period(&mut self, values: &[Value], largest: u32) -> Option<usize> {
        let (end, window) = (values.len(), largest as usize);
        self.hash = self.hash.wrapping_mul(Self::BASE).wrapping_add(values[end - 1].into());
        let start = end.checked_sub(window)?;
        if start > 0 {
            let dropped = Self::BASE.wrapping_pow(largest).wrapping_mul(values[start - 1].into());
            self.hash = self.hash.wrapping_sub(dropped);
        }
        match self.landmark {
            Some((at, hash)) if hash == self.hash && values[at - window..at] == values[start..] => {
                return Some(end - at);
            }
            Some((at, _)) if end < 2 * at => {}
            _ => self.landmark = Some((end, self.hash)),
        }
        None
    }
}
