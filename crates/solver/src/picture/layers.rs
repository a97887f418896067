//! Lays out an acyclic graph in levels, with connected pieces side by side.

use alloc::vec;
use alloc::vec::Vec;

/// Where an element is drawn. Neighbours on a level are two units of `across` apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub level: usize,
    pub across: usize,
}

/// Sweeps up and down the levels. Diagrams of this size settle within a few.
const SWEEPS: usize = 7;

/// Places `len` elements, given each cover as (lower, upper).
pub fn arrange(len: usize, covers: &[(usize, usize)]) -> Vec<Place> {
    let mut places = vec![Place::default(); len];
    // Each connected piece comes to be known by its first element.
    let mut pieces: Vec<usize> = (0..len).collect();
    let mut settled = false;
    while !settled {
        settled = true;
        for &(lower, upper) in covers {
            let level = places[upper].level.max(places[lower].level + 1);
            let piece = pieces[lower].min(pieces[upper]);
            settled &= level == places[upper].level && pieces[lower] == pieces[upper];
            places[upper].level = level;
            (pieces[lower], pieces[upper]) = (piece, piece);
        }
    }

    let (mut below, mut above) = (vec![Vec::new(); len], vec![Vec::new(); len]);
    for &(lower, upper) in covers {
        below[upper].push(lower);
        above[lower].push(upper);
    }

    // Far enough from 0 for every level to slide to the left.
    let middle = 4 * len;
    let mut left = 0;
    for piece in (0..len).filter(|&i| pieces[i] == i) {
        let mut levels: Vec<Vec<usize>> = Vec::new();
        for element in (0..len).filter(|&i| pieces[i] == piece) {
            let level = places[element].level;
            levels.resize(levels.len().max(level + 1), Vec::new());
            levels[level].push(element);
        }
        for sweep in 0..SWEEPS {
            let upward = sweep % 2 == 0;
            for step in 0..levels.len() {
                let level = if upward { step } else { levels.len() - 1 - step };
                let row = &mut levels[level];
                *row = by_barycentre(row, &places, if upward { &below } else { &above });
                for (rank, &element) in row.iter().enumerate() {
                    places[element].across = middle + 2 * rank - row.len();
                }
            }
        }
        // Centring two equal levels would put one right over the other, and bend a grid's lines.
        for level in (1..levels.len()).filter(|&at| levels[at].len() == levels[at - 1].len()) {
            let shift = lean(&levels[level], &places, &below);
            for &element in levels[level..].iter().flatten() {
                places[element].across = places[element].across.wrapping_add_signed(shift);
            }
        }
        let members = || (0..len).filter(|&i| pieces[i] == piece);
        let leftmost = members().fold(middle, |least, i| least.min(places[i].across));
        let mut right = left;
        for element in members() {
            places[element].across = left + places[element].across - leftmost;
            right = right.max(places[element].across);
        }
        left = right + 2;
    }
    places
}

/// How far to slide a level for its lines from below to lean as much one way as the other.
fn lean(row: &[usize], places: &[Place], below: &[Vec<usize>]) -> isize {
    let (mut sum, mut lines) = (0, 0);
    for &upper in row {
        for &lower in &below[upper] {
            sum += places[lower].across as isize - places[upper].across as isize;
            lines += 1;
        }
    }
    (2 * sum + lines * sum.signum()) / (2 * lines).max(1)
}

/// Orders a level by the mean place of each element's neighbours below (or above), which untangles
/// the lines between them. Ties keep their order.
fn by_barycentre(row: &[usize], places: &[Place], neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut keys, mut sorted) = (Vec::new(), Vec::new());
    for &element in row {
        let sum: usize = neighbours[element].iter().map(|&other| places[other].across).sum();
        let count = neighbours[element].len();
        let key = (64 * sum).checked_div(count).unwrap_or(64 * places[element].across);
        let at = keys.partition_point(|&other| other <= key);
        keys.insert(at, key);
        sorted.insert(at, element);
    }
    sorted
}
