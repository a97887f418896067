//! Suggestions for a mistyped keyword.

use alloc::vec::Vec;

use super::span::Span;

/// The keyword that `word` is closest to, if it is only a slip or two away.
pub(crate) fn closest(word: Span, keywords: &[&'static str]) -> Option<&'static str> {
    let typed: Vec<char> = word.chars().take(16).map(|char| char.to_ascii_lowercase()).collect();
    (0..=2).find_map(|slips| {
        let is_near = |keyword: &&str| {
            2 * slips < keyword.len() && is_within(&typed, keyword.as_bytes(), slips)
        };
        keywords.iter().copied().find(is_near)
    })
}

/// Whether `slips` added, dropped, changed or swapped letters can turn `keyword` into `typed`.
fn is_within(typed: &[char], keyword: &[u8], slips: usize) -> bool {
    let ([first, typed_rest @ ..], [wanted, keyword_rest @ ..]) = (typed, keyword) else {
        return typed.len() + keyword.len() <= slips;
    };
    if *first == char::from(*wanted) {
        return is_within(typed_rest, keyword_rest, slips);
    }
    let Some(slips) = slips.checked_sub(1) else { return false };
    let is_swapped = typed_rest.first() == Some(&char::from(*wanted))
        && keyword_rest.first().map(|&next| char::from(next)) == Some(*first);
    is_within(typed_rest, keyword, slips)
        || is_within(typed, keyword_rest, slips)
        || is_within(typed_rest, keyword_rest, slips)
        || (is_swapped && is_within(&typed_rest[1..], &keyword_rest[1..], slips))
}
