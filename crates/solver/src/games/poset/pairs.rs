//! A relation as a list of ordered pairs: `{(a,b),(a,c)}` or `[["a","b"],["a","c"]]`.

use super::relations::Relations;
use crate::Order;
use crate::notation::{Parsed, Span, is_space};

/// Whether one pair of brackets holds such a list, and so is not the name of one element.
pub(super) fn is_list(text: &mut dyn Iterator<Item = char>) -> bool {
    let outer = text.next();
    let (mut depth, mut items, mut tuples, mut sets, mut has_inner_tuple) = (1, 1, 0, 0, false);
    for char in text {
        match (char, depth) {
            (_, 0) => return false,
            ('(' | '[', 1) => tuples += 1,
            ('{', 1) => sets += 1,
            (',' | ';', 1) => items += 1,
            ('(', _) => has_inner_tuple = true,
            _ => {}
        }
        depth +=
            i32::from(matches!(char, '(' | '[' | '{')) - i32::from(matches!(char, ')' | ']' | '}'));
    }
    match outer {
        Some('[') => true,
        Some('{') => tuples > 0 || (sets > 1 && sets == items),
        Some('(') => items > 1 && (tuples == items || (sets == 2 && items == 2 && has_inner_tuple)),
        _ => false,
    }
}

/// Reads all of `text`, for which [`is_list`] holds.
pub(super) fn read(mut text: Span) -> Parsed<Order> {
    let mut relations = Relations::default();
    let mut inner = text.unbracketed();
    if text.peek() == Some('(') && inner.peek() == Some('{') {
        // The elements, and then the relation on them.
        list(&mut inner, &mut relations, false)?;
        skip_separators(&mut inner);
        text = inner;
    } else if text.peek() == Some('{') && !text.chars().any(|char| char == '(' || char == '[') {
        return text.fail(
            "set-of-sets",
            "A set of sets is ambiguous: write pairs as in {(a,b),(a,c)}, or relations as in {a}<{a,b}",
        );
    }
    list(&mut text, &mut relations, true)?;
    text.expect_end("expected-end-of-pairs", "nothing after the list of pairs")?;
    relations.close()
}

fn skip_separators(text: &mut Span) {
    text.take_while(|char| is_space(char) || char == ',' || char == ';');
}

/// Reads brackets with elements between them, and pairs too if it `has_pairs`.
fn list<'a>(text: &mut Span<'a>, relations: &mut Relations<'a>, has_pairs: bool) -> Parsed<()> {
    let opening = text.take(1);
    loop {
        skip_separators(text);
        if text.eat_any(&["}", "]", ")"]) {
            return Ok(());
        } else if text.is_empty() {
            return opening.fail("unclosed-bracket", "This bracket is never closed");
        }
        let place = *text;
        if has_pairs && text.eat_any(&["(", "["]) {
            let low = member(text, relations, &[",", ";"])?;
            let high = member(text, relations, &[")", "]"])?;
            // An order written out in full pairs each element with itself.
            if low != high {
                relations.relate(low, high, place);
            }
        } else {
            relations.quoted_element(text)?;
        }
    }
}

/// Reads one element of a pair, and the sign after it.
fn member(text: &mut Span, relations: &mut Relations, after: &[&str]) -> Parsed<usize> {
    text.skip_spaces();
    let element = relations.quoted_element(text)?;
    text.skip_spaces();
    if !text.eat_any(after) {
        return text.expected("expected-pair", "a pair of two elements, as in (a,b)");
    }
    Ok(element)
}
