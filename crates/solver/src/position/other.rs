//! The variant of [`Part`] that carries any registered game.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use core::any::Any;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::Part;
use crate::rules::Rules;

/// A position of a game that has no type of its own in this crate's API.
///
/// It is made by parsing, and played through [`Part`] or [`Position`](crate::Position).
#[derive(Clone)]
pub struct OtherGame {
    rules: Arc<dyn Rules>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl Part {
    /// `game` as a part. Its positions must be equal exactly if their canonical texts are.
    pub(crate) fn other<T: Rules + Eq>(game: T) -> Self {
        Self::Other(OtherGame {
            rules: Arc::new(game),
            equals: |one, other| one.downcast_ref::<T>() == other.downcast_ref(),
        })
    }
}

impl OtherGame {
    pub(super) fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn text(&self) -> String {
        self.rules.to_string()
    }
}

impl PartialEq for OtherGame {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self.rules(), other.rules())
    }
}

impl Eq for OtherGame {}

impl PartialOrd for OtherGame {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for OtherGame {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text().cmp(&other.text())
    }
}

impl Hash for OtherGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text().hash(state);
    }
}

impl fmt::Debug for OtherGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.write(f)
    }
}
