//! Normal-play values of the orders that can be built by laying smaller ones beside or on top of
//! each other. Chains and forests are among them.

use crate::solving::tokens::Tokens;
use crate::{Nimber, members};

/// The value of the order on `set`, unless it is not series-parallel.
pub(super) fn value(tokens: &Tokens, set: u128) -> Option<Nimber> {
    option_values(tokens, set).map(|options| Nimber(options.trailing_ones()))
}

/// The same for a set that is known to be connected.
pub(super) fn connected_value(tokens: &Tokens, set: u128) -> Option<Nimber> {
    connected_option_values(tokens, set).map(|options| Nimber(options.trailing_ones()))
}

/// The values of its options, as a set. Each is less than the number of elements.
fn option_values(tokens: &Tokens, set: u128) -> Option<u128> {
    let component = tokens.reach(set, 0);
    if component != set {
        let one = connected_option_values(tokens, component)?;
        let other = option_values(tokens, set ^ component)?;
        return Some(beside(one, other) | beside(other, one));
    }
    connected_option_values(tokens, set)
}

fn connected_option_values(tokens: &Tokens, set: u128) -> Option<u128> {
    if set & set.wrapping_sub(1) == 0 {
        return Some(u128::from(set != 0));
    }
    // Elements that are joined by being incomparable lie in one layer of a stack.
    let layer = tokens.reach(set, u128::MAX);
    if layer == set {
        return None;
    }
    let over_layer = tokens.above(layer.trailing_zeros() as usize) & set & !layer;
    let upper = if over_layer == 0 { layer } else { over_layer };
    Some(stacked(option_values(tokens, set ^ upper)?, option_values(tokens, upper)?))
}

/// The values after a move in one order, with another untouched beside it.
fn beside(moved: u128, untouched: u128) -> u128 {
    members(moved).fold(0, |set, value| set | 1 << (value as u32 ^ untouched.trailing_ones()))
}

/// A move in the lower order takes the upper one with it. A move in the upper one, to the value
/// n, leaves the nth of the values that the lower one's options lack.
fn stacked(lower: u128, upper: u128) -> u128 {
    let lacking = members(!lower).enumerate();
    lacking.fold(lower, |set, (index, value)| set | (upper >> index & 1) << value)
}
