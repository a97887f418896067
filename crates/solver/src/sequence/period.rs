//! Periods in a list of values.

/// From the index `start` on, each value recurs `length` places later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) start: usize,
    pub(crate) length: usize,
}

impl Period {
    /// The earliest start for a period of `length` that lasts to the end of `values`.
    pub(crate) fn least<T: PartialEq>(values: &[T], length: usize) -> Self {
        let mut start = values.len() - length;
        while start > 0 && values[start - 1] == values[start - 1 + length] {
            start -= 1;
        }
        Self { start, length }
    }

    /// The least index that the period gives the same value as `index`.
    pub(crate) fn first_like(self, index: usize) -> usize {
        index.checked_sub(self.start).map_or(index, |past| self.start + past % self.length)
    }
}

/// The least distance at which all the values from the index `from` on have occurred before.
///
/// A rolling hash of their numbers says when to compare, so it takes linear time.
pub(crate) fn recurring<T: PartialEq>(
    values: &[T],
    from: usize,
    number: impl Fn(&T) -> u64,
) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let tail = &values[from..];
    let add = |hash: u64, value: &T| hash.wrapping_mul(BASE).wrapping_add(number(value));
    let wanted = tail.iter().rev().fold(0, add);
    let weight = BASE.wrapping_pow(tail.len() as u32);
    let mut hash = wanted;
    (0..from).rev().find_map(|at| {
        let dropped = weight.wrapping_mul(number(&values[at + tail.len()]));
        hash = add(hash, &values[at]).wrapping_sub(dropped);
        (hash == wanted && values[at..].starts_with(tail)).then_some(from - at)
    })
}
