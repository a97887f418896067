//! The trait through which the search sees a game.

use alloc::vec::Vec;

use crate::Nimber;
use crate::search::{Estimate, Expansion};

/// An impartial game in which every play ends.
pub trait Game {
    /// A position, or an independent part of one.
    type Part: Copy;
    /// A move in a part.
    type Move;

    /// Names the game, its rule and whatever else gives meaning to [`key`](Self::key).
    ///
    /// Games with equal names share what is proved about their parts, through checkpoints too.
    /// So the name must change whenever the meaning of a key does.
    fn name(&self) -> Vec<u8>;

    /// An exact key: parts with equal keys must have equal values. A hash will not do.
    fn key(&self, part: &Self::Part) -> u128;

    /// Every legal move. Of moves that are sure to lead to equal values, one is enough.
    fn moves(&self, part: &Self::Part) -> impl Iterator<Item = Self::Move>;

    /// Adds to `option`, which starts empty, what `play` leaves of `part`.
    fn play(&self, part: &Self::Part, play: Self::Move, option: &mut Sum<Self::Part>);

    /// How hard a part is, on the scale of a number of cells or elements.
    ///
    /// It steers the search and never changes an answer.
    fn size(&self, part: &Self::Part) -> u8;

    /// The value of a part without moves: 0 in normal play and 1 in misère play.
    fn terminal_value(&self) -> Nimber {
        Nimber::ZERO
    }

    // The methods from here on tune the search for this crate's games, and are no stable interface.

    /// Adds the options of `part`, until one is known to have the value asked about: then it is true.
    #[doc(hidden)]
    #[inline(always)]
    fn expand(&self, part: &Self::Part, options: &mut Expansion<Self>) -> bool
    where
        Self: Sized,
    {
        options.by_moves(part)
    }

    /// Whether a no that `expand` found is slower to find again than to store and look up.
    #[doc(hidden)]
    fn keeps_refutations(&self) -> bool {
        true
    }

    /// Which way of reading a key applies to `part`, below 63. Keys of different families are apart.
    #[doc(hidden)]
    fn family(&self, _: &Self::Part) -> u8 {
        0
    }

    /// Other exact keys in the family of a solved part, such as those of its mirror images.
    ///
    /// Few parts are solved and many are looked up, so this is cheaper than a canonical key.
    #[doc(hidden)]
    fn image_keys(&self, _: &Self::Part, _each: &mut dyn FnMut(u128)) {}

    /// A guess at the work of proving that `part` has the value wanted. Cheap options go first.
    #[doc(hidden)]
    fn cost(&self, part: &Self::Part, _wanted: Nimber) -> i32 {
        self.size(part).into()
    }

    /// Fills in the [`cost`](Self::cost) and the [`invariant`](Self::invariant) of several parts.
    #[doc(hidden)]
    fn estimate(&self, parts: &[Self::Part], estimates: &mut [Estimate]) {
        estimates.iter_mut().for_each(|estimate| estimate.fill(self, parts));
    }

    /// The cost of an option above which it is less work to try whether `part` has the value
    /// `least`, and so none of the higher ones.
    #[doc(hidden)]
    fn cost_limit(&self, _: &Self::Part, _least: Nimber) -> i32 {
        i32::MAX
    }

    /// Whether a part that has been shown to have at least this value is best valued by valuing
    /// all that it asks about. A high value takes many hunts, which would each go over the same parts.
    #[doc(hidden)]
    fn is_high(&self, _least: Nimber) -> bool {
        false
    }

    /// A second exact key, costlier than [`key`](Self::key), that more parts share.
    ///
    /// It is asked for when a part is solved, and when one has the invariant of a solved part.
    #[doc(hidden)]
    fn canonical_key(&self, _: &Self::Part) -> Option<u128> {
        None
    }

    /// A hash that is equal for parts with equal [`canonical_key`](Self::canonical_key)s.
    #[doc(hidden)]
    fn invariant(&self, _: &Self::Part) -> Option<u32> {
        None
    }
}

/// A position as parts whose values add by XOR. In misère play it holds one part or one value.
#[derive(Clone, Debug)]
pub struct Sum<Part> {
    pub(crate) parts: Vec<Part>,
    pub(crate) known: Nimber,
}

impl<Part> Sum<Part> {
    /// Adds a part that has to be searched.
    pub fn add_part(&mut self, part: Part) {
        self.parts.push(part);
    }

    /// Adds a part whose value is known without a search.
    pub fn add_value(&mut self, value: Nimber) {
        self.known ^= value;
    }
}

impl<Part> Default for Sum<Part> {
    fn default() -> Self {
        Self { parts: Vec::new(), known: Nimber::ZERO }
    }
}
