//! The rules of poset games.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::{limits, members};

/// A finite partial order of named elements. A move takes an element and everything above it.
///
/// Elements are indexed in the order of their names, with numbers compared by size, so indices
/// shift after a move. A set of elements is a `u128` with one bit for each index.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order {
    names: Vec<String>,
    up_sets: Vec<u128>,
}

/// Why some relations are not an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Each of these is below the next, and the last is below the first.
    pub names: Vec<String>,
    /// The index of the relation that closed the cycle.
    pub relation: usize,
}

impl Order {
    /// The order that `relations`, pairs of a lower and a higher index into `names`, generate.
    ///
    /// The names must be distinct, readable by the notation, and at most [`limits::ELEMENTS`].
    #[doc(hidden)]
    pub fn new(names: Vec<String>, relations: &[(usize, usize)]) -> Result<Self, Cycle> {
        assert!(names.len() <= limits::ELEMENTS);
        let mut up_sets: Vec<u128> = (0..names.len()).map(|element| 1 << element).collect();
        let mut stated = vec![0u128; names.len()];
        for (relation, &(low, high)) in relations.iter().enumerate() {
            let above = up_sets[high];
            if holds(above, low) {
                let next = |&at: &usize| members(stated[at]).find(|&up| holds(up_sets[up], low));
                let path = core::iter::successors(Some(high), next);
                return Err(Cycle { names: path.map(|at| names[at].clone()).collect(), relation });
            }
            stated[low] |= 1 << high;
            for set in up_sets.iter_mut().filter(|set| holds(**set, low)) {
                *set |= above;
            }
        }
        let keys: Vec<Vec<u8>> = names.iter().map(|name| sort_key(name)).collect();
        let mut sorted = Vec::new();
        for (element, key) in keys.iter().enumerate() {
            sorted.insert(sorted.partition_point(|&other: &usize| keys[other] < *key), element);
        }
        Ok(Self { names, up_sets }.select(&sorted))
    }

    /// The order among `elements`, indexed as they are listed.
    fn select(&self, elements: &[usize]) -> Self {
        let renumber = |set: u128| {
            elements.iter().rev().fold(0, |new, &old| (new << 1) | u128::from(holds(set, old)))
        };
        Self {
            names: elements.iter().map(|&element| self.names[element].clone()).collect(),
            up_sets: elements.iter().map(|&element| renumber(self.up_sets[element])).collect(),
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether no element is left.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The name of the element at this index.
    ///
    /// # Panics
    /// If there is no such element.
    pub fn name(&self, element: usize) -> &str {
        &self.names[element]
    }

    /// The index of the element of this name.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| other == name)
    }

    /// For each element, the set of itself and everything above it.
    #[doc(hidden)]
    pub fn up_sets(&self) -> &[u128] {
        &self.up_sets
    }

    /// For each element, the set of itself and everything below it.
    #[doc(hidden)]
    pub fn down_sets(&self) -> Vec<u128> {
        let mut down_sets = vec![0; self.len()];
        for (low, &above) in self.up_sets.iter().enumerate() {
            members(above).for_each(|high| down_sets[high] |= 1 << low);
        }
        down_sets
    }

    /// The pairs of a lower and a higher element with nothing between them, in ascending order.
    pub fn covers(&self) -> Vec<(usize, usize)> {
        let above = |element: usize| self.up_sets[element] & !(1 << element);
        let mut covers = Vec::new();
        for low in 0..self.len() {
            let indirect = members(above(low)).fold(0, |set, between| set | above(between));
            covers.extend(members(above(low) & !indirect).map(|high| (low, high)));
        }
        covers
    }

    /// The order among the elements of the set `kept`.
    pub(crate) fn restrict(&self, kept: u128) -> Self {
        let elements: Vec<usize> = members(kept).filter(|&element| element < self.len()).collect();
        self.select(&elements)
    }

    /// What is left after taking `element` and everything above it, if there is such an element.
    pub fn remove(&self, element: usize) -> Option<Self> {
        Some(self.restrict(!*self.up_sets.get(element)?))
    }
}

fn holds(set: u128, element: usize) -> bool {
    (set >> element) & 1 == 1
}

/// Bytes that sort `x9` before `x10`, and `{}` before `{1}` before `{1,2}`.
fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'}' => key.push(0),
            b'0'..=b'9' => {
                key.push(b'0');
                key.extend_from_slice(&(run.len() as u32).to_be_bytes());
            }
            _ => {}
        }
        key.extend_from_slice(run);
    }
    key
}
