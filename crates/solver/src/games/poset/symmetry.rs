//! The symmetries of an order. Each takes any set of elements to one of the same value.

use alloc::vec;
use alloc::vec::Vec;

use crate::members;
use crate::solving::tokens::Tokens;

/// Each costs a place in the table for every set that is solved.
const MOST_SYMMETRIES: usize = 120;
/// The search for them ends after placing this many elements, with those that it has found.
const PATIENCE: usize = 128 * MOST_SYMMETRIES;

/// Some automorphisms other than the identity, each as the images of all elements.
pub(super) fn symmetries(tokens: &Tokens) -> Vec<Vec<u8>> {
    // Elements with equal relations keep their order, as the moves among them do.
    let kind = |element: usize| {
        [tokens.links(element), tokens.above(element), tokens.later_equals(element)]
            .iter()
            .fold(0, |kind, set| kind << 8 | set.count_ones())
    };
    let kinds: Vec<u32> = (0..tokens.len()).map(kind).collect();
    let alike =
        |kind: &u32| kinds.iter().rfold(0, |set, other| set << 1 | u128::from(other == kind));
    let mut search =
        Search { tokens, images: vec![0; kinds.len()], found: Vec::new(), steps: PATIENCE };
    search.place(tokens.all(), &kinds.iter().map(alike).collect::<Vec<_>>());
    search.found
}

struct Search<'a> {
    tokens: &'a Tokens,
    images: Vec<u8>,
    found: Vec<Vec<u8>>,
    steps: usize,
}

impl Search<'_> {
    /// Tries all images for the `open` elements. Their `candidates` fit those placed so far.
    fn place(&mut self, open: u128, candidates: &[u128]) {
        let Some(element) = members(open).min_by_key(|&open| candidates[open].count_ones()) else {
            if self.images.iter().enumerate().any(|(element, &image)| element != image.into()) {
                self.found.push(self.images.clone());
            }
            return;
        };
        let (tokens, open) = (self.tokens, open ^ 1 << element);
        let like = |own: u128, images: u128, other: usize| match own >> other & 1 {
            0 => !images,
            _ => images,
        };
        for image in members(candidates[element]) {
            if self.steps == 0 || self.found.len() + 1 == MOST_SYMMETRIES {
                return;
            }
            self.steps -= 1;
            self.images[element] = image as u8;
            let mut narrowed = candidates.to_vec();
            for other in members(open) {
                narrowed[other] &= !(1 << image)
                    & like(tokens.links(element), tokens.links(image), other)
                    & like(tokens.above(element), tokens.above(image), other);
            }
            self.place(open, &narrowed);
        }
    }
}
