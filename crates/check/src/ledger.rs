//! The values that the steps so far have proved.

use std::collections::HashMap;

use crate::{Checked, Part, Position, Rules};

/// One entry for each step.
pub struct Ledger<'a> {
    /// The game.
    pub rules: &'a dyn Rules,
    values: HashMap<[u128; 2], u32>,
    parts: Vec<Part>,
}

impl<'a> Ledger<'a> {
    /// A ledger before the first step.
    pub fn new(rules: &'a dyn Rules) -> Self {
        Self { rules, values: HashMap::new(), parts: Vec::new() }
    }

    /// The value of a position, if those of all its parts are entered.
    pub fn value(&mut self, position: Position) -> Option<u32> {
        let rest = self.split(position);
        self.parts.iter().try_fold(rest, |sum, part| Some(sum ^ self.values.get(&part.key)?))
    }

    /// Notes the proved value of a position that has one part.
    pub fn enter(&mut self, position: Position, value: u32) -> Checked<()> {
        let rest = self.split(position);
        let [part] = self.parts[..] else {
            return Err("the position of a step must have exactly one part".into());
        };
        self.values.try_reserve(1).map_err(|_| "there is not enough memory")?;
        self.values.insert(part.key, value ^ rest);
        Ok(())
    }

    fn split(&mut self, position: Position) -> u32 {
        self.parts.clear();
        self.rules.split(position, &mut self.parts)
    }
}
