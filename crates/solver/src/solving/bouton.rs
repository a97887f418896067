//! Bouton's theorem, which gives every value of Nim without a search.

use crate::{Nimber, Rule};

/// The value of heaps of these sizes.
///
/// It is their XOR. In misère play the last bit flips once no heap holds more than one match.
pub(crate) fn value(sizes: &[u32], rule: Rule) -> Nimber {
    let xor = sizes.iter().fold(0, |xor, size| xor ^ size);
    let flips = rule == Rule::Misere && sizes.iter().all(|&size| size <= 1);
    Nimber(xor ^ u32::from(flips))
}

/// The index of a heap, and the number to take from it, that leave the value `wanted`.
pub fn move_to(sizes: &[u32], rule: Rule, wanted: Nimber) -> Option<(usize, u32)> {
    let xor = value(sizes, Rule::Normal).0;
    let large_heaps = sizes.iter().filter(|&&size| size > 1).count();
    sizes.iter().enumerate().find_map(|(heap, &size)| {
        let plain = xor ^ size ^ wanted.0;
        let is_endgame = large_heaps == usize::from(size > 1) && plain <= 1;
        let left = plain ^ u32::from(rule == Rule::Misere && is_endgame);
        (left < size).then(|| (heap, size - left))
    })
}
