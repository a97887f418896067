//! Canonical forms of positions, by which a game tree merges its nodes.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Position;

/// Which positions count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merge {
    /// Images of each other: a board turned or reflected, heaps or parts in another order, a poset
    /// with other names.
    Symmetry,
    /// Also positions that fall into the same independent pieces, such as heaps or regions,
    /// wherever those lie.
    Shape,
}

impl Position {
    /// A text that merged positions share. Under one rule, equal keys mean equal game trees.
    ///
    /// Keys are for comparing, not for storing: their form may change in any release.
    ///
    /// ```
    /// use nimlab::{Merge, Position};
    ///
    /// let key = |text: &str| text.parse::<Position>().unwrap().key(Merge::Symmetry);
    /// assert_eq!(key("chomp 2x3 + nim 1,2"), key("nim 2,1 + chomp 3x2"));
    /// ```
    pub fn key(&self, merge: Merge) -> String {
        if let Some(variant) = self.variant() {
            return variant.key();
        }
        let mut keys = Vec::new();
        for part in self.parts() {
            match merge {
                Merge::Symmetry => insert_sorted(&mut keys, part.key()),
                Merge::Shape => {
                    part.components().iter().for_each(|it| insert_sorted(&mut keys, it.key()));
                }
            }
        }
        keys.iter().fold(String::new(), |all, key| all + key + "+")
    }
}

/// Keeps `items` sorted. The lists here are short, and this is far less code than a sort.
pub(crate) fn insert_sorted<T: Ord>(items: &mut Vec<T>, item: T) {
    items.insert(items.partition_point(|other| *other <= item), item);
}
