//! The table of values, for which no formula is known.

use alloc::vec::Vec;
use core::mem;

use super::Wythoff;
use crate::allowance::Allowance;
use crate::{Basis, Fact, Fuel, Halt, Nimber, Proof, Rule, Solver, Step, Task};

/// The largest heap in the table.
const LARGEST: u32 = 1_000;

/// A bit for each value. None exceeds the number of moves.
type Seen = [u64; 3 * LARGEST as usize / 64 + 1];

/// The positions by their larger heap, and then by their smaller one.
#[derive(Default)]
struct Table {
    values: Vec<u16>,
    /// The values so far with one heap of each size, and with each difference.
    lines: Vec<[Seen; 2]>,
    allowance: Allowance,
}

/// By rule.
#[derive(Default)]
struct Tables([Table; 2]);

impl Table {
    /// Adds the positions whose larger heap is the next size.
    fn grow(&mut self, rule: Rule) {
        let high = self.lines.len();
        self.lines.push([[0; _]; 2]);
        for low in 0..=high {
            let sets = [(high, 0), (low, 0), (high - low, 1)];
            let open =
                |word: usize| !sets.iter().fold(0, |all, &(at, of)| all | self.lines[at][of][word]);
            let word = (0..).find(|&word| open(word) != 0).unwrap_or(0);
            let mex = 64 * word + open(word).trailing_zeros() as usize;
            let value = if high == 0 { usize::from(rule == Rule::Misere) } else { mex };
            for (at, of) in sets {
                self.lines[at][of][value / 64] |= 1 << (value % 64);
            }
            self.values.push(value as u16);
        }
    }

    fn reach(&mut self, high: usize, rule: Rule, solver: &mut Solver, fuel: &mut Fuel) -> Step<()> {
        while self.lines.len() <= high {
            let size = self.lines.len() + 1;
            // Both arrays double as they grow.
            self.allowance.cover(2 * size * (size + size_of::<[Seen; 2]>()), solver)?;
            self.grow(rule);
            fuel.spend(1 + size as u64 / 16);
            if fuel.is_empty() && self.lines.len() <= high {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(()))
    }
}

pub(super) struct Valuing(pub Wythoff, pub Rule);

impl Task for Valuing {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        let ([low, high], rule) = (self.0.sorted(), self.1);
        if high > LARGEST {
            return Step::Ready(Err(Halt::TooLarge));
        }
        // Out of the cache while it grows, since its own lease may clear the cache.
        let mut table = mem::take(&mut solver.cache::<Tables>().0[rule as usize]);
        let step = table.reach(high as usize, rule, solver, fuel)?;
        let proof = step.map(|()| {
            let value = Nimber(table.values[(high * (high + 1) / 2 + low) as usize].into());
            Ok(Proof { fact: Fact::Value(value), basis: Basis::Search })
        });
        solver.cache::<Tables>().0[rule as usize] = table;
        proof
    }
}
