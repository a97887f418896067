//! A form of a poset that does not depend on its elements' names.
//!
//! Elements are coloured by their place in the order until all colours differ, and the key is the
//! whole relation with the elements sorted by colour. So equal keys always mean isomorphic
//! orders. Where colours stay tied, one element is singled out without trying the others, which
//! keeps the cost polynomial. Isomorphic orders then get different keys only if tied elements are
//! not images of each other, as in orders built from strongly regular graphs.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Order, members};

pub(super) fn order_key(order: &Order) -> String {
    let (up, down) = (order.up_sets(), order.down_sets());
    let mut colours: Vec<u64> =
        (0..up.len()).map(|element| distances(element, up, &down)).collect();
    refine(&mut colours, up, &down);
    while let Some(element) = least_tied(&colours) {
        // Elements with the same relations to all others can be told apart in any order.
        let relations = |other: usize| (up[other] ^ 1 << other, down[other] ^ 1 << other);
        let equals = (0..up.len()).filter(|&other| relations(other) == relations(element));
        for (count, equal) in equals.enumerate() {
            colours[equal] = mix(colours[equal].wrapping_add(count as u64 + 1));
        }
        refine(&mut colours, up, &down);
    }
    let rank = |element: usize| colours.iter().filter(|&&other| other < colours[element]).count();
    let ranks: Vec<usize> = (0..up.len()).map(rank).collect();
    let mut rows = alloc::vec![0_u128; up.len()];
    for (element, &above) in up.iter().enumerate() {
        rows[ranks[element]] = members(above).fold(0, |row, other| row | 1 << ranks[other]);
    }
    let mut key = String::from("p");
    for row in rows {
        for start in (0..up.len()).step_by(6) {
            key.push(char::from(b'0' + (row >> start) as u8 % 64));
        }
    }
    key
}

/// A colour from how many elements lie at each distance, which tells crowns of two sizes apart.
fn distances(element: usize, up: &[u128], down: &[u128]) -> u64 {
    let (mut colour, mut seen, mut ring) = (0, 0, 1_u128 << element);
    while ring != 0 {
        seen |= ring;
        colour = mix(colour ^ u64::from(ring.count_ones()));
        ring = members(ring).fold(0, |next, other| next | up[other] | down[other]) & !seen;
    }
    colour
}

/// Mixes into each colour those above and below it, until that separates no more elements.
fn refine(colours: &mut Vec<u64>, up: &[u128], down: &[u128]) {
    loop {
        let total =
            |set| members(set).fold(0_u64, |sum, other| sum.wrapping_add(mix(colours[other])));
        let next = (0..up.len())
            .map(|element| mix(mix(total(up[element]) ^ colours[element]) ^ total(down[element])))
            .collect();
        let before = core::mem::replace(colours, next);
        if distinct(colours) <= distinct(&before) {
            return;
        }
    }
}

fn distinct(colours: &[u64]) -> usize {
    (0..colours.len()).filter(|&element| !is_repeat(colours, element)).count()
}

fn least_tied(colours: &[u64]) -> Option<usize> {
    (0..colours.len())
        .filter(|&element| is_repeat(colours, element))
        .min_by_key(|&element| colours[element])
}

fn is_repeat(colours: &[u64], element: usize) -> bool {
    colours[..element].contains(&colours[element])
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
