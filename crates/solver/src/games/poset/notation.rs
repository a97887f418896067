//! What follows `poset`: relations, or the name of a well-known order. And its moves.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::relations::{Relations, too_many};
use super::{dot, generators, pairs};
use crate::notation::names::name;
use crate::notation::numbers::{self, Number, is_digit};
use crate::notation::{Parsed, Span, closest, is_name_char, is_space};
use crate::{Order, limits};

const GENERATORS: [&str; 5] = ["divisors", "subsets", "grid", "chain", "antichain"];

pub(super) fn order(text: Span) -> Parsed<Order> {
    let mut text = numbers::without_final_stop(text);
    if let Some(order) = dot::read(text) {
        return order;
    }
    // Brackets around relations only group them; without any, they are an element's name.
    if text.chars().any(|char| char == '<' || char == '>') {
        text = text.unbracketed();
    } else if pairs::is_list(&mut without_label(text).chars()) {
        return pairs::read(without_label(text));
    }
    let mut rest = text;
    if rest.eat_word("empty") && rest.is_at_end() {
        return Ok(Order::default());
    }
    generated(text).unwrap_or_else(|| Relations::default().read(text))
}

/// Drops the `R =` by which a textbook names a relation.
fn without_label(text: Span<'_>) -> Span<'_> {
    let mut rest = text;
    rest.take_while(|char| is_name_char(char) || is_space(char));
    if rest.eat("=") { rest.trim() } else { text }
}

/// Reads `divisors 60` and its like. Without a number after it, such a word is an element's name.
fn generated(mut text: Span) -> Option<Parsed<Order>> {
    let generator = GENERATORS.into_iter().find(|word| text.eat_word(word))?;
    let _ = text.eat(":") || text.eat_word("of");
    let is_number =
        numbers::without_final_stop(text).unbracketed().starts_with(|c| is_digit(c) || c == '-');
    is_number.then(|| generate(generator, &numbers::sides(text)?))
}

fn generate(generator: &str, sides: &[Number]) -> Parsed<Order> {
    let (size, place) = (sides[0].clamped(), sides[0].place);
    let order = match generator {
        "grid" if sides.len() > limits::GRID_DIMENSIONS => {
            let cause = "This grid is past the limit of {limit} dimensions";
            return place.past_limit("too-many-dimensions", cause, limits::GRID_DIMENSIONS);
        }
        "grid" => generators::grid(&sides.iter().map(|side| side.clamped()).collect::<Vec<_>>()),
        _ if sides.len() > 1 => {
            let cause = "\"{word}\" takes one number";
            return place.fail_with("takes-one-number", cause, &[("word", &generator)]);
        }
        "divisors" if u64::from(size.max(1)) != sides[0].value => {
            let cause = "Divisors are those of a number from 1 to the limit of {limit}";
            return place.past_limit("divisors-out-of-range", cause, u32::MAX as usize);
        }
        "divisors" => generators::divisors(size),
        "subsets" => generators::subsets(size),
        "chain" => generators::chain(size),
        _ => generators::antichain(size),
    };
    order.map_or_else(|| too_many(place), Ok)
}

/// A sign between two elements.
#[derive(Clone, Copy)]
struct Comparison {
    rises: bool,
    allows_equal: bool,
}

fn comparison(text: &mut Span) -> Option<Comparison> {
    let mut rest = *text;
    rest.skip_spaces();
    // "above" is not reserved, so on a new line it is a name.
    let is_same_line = !{ *text }.take_while(is_space).chars().any(|char| char == '\n');
    let rises = rest.eat("<") || rest.eat_word("below");
    if !(rises || rest.eat(">") || (is_same_line && rest.eat_word("above"))) {
        return None;
    }
    let allows_equal = rest.eat("=");
    rest.skip_spaces();
    *text = rest;
    Some(Comparison { rises, allows_equal })
}

impl<'a> Relations<'a> {
    fn read(mut self, mut text: Span<'a>) -> Parsed<Order> {
        loop {
            let start = text;
            let is_relation = self.read_chain(&mut text)?;
            let gap = text.take_while(|char| is_space(char) || char == ',' || char == ';');
            if text.is_empty() {
                return self.close();
            }
            // Spaces alone part two relations, as in `a<b c<d`, but may be inside a name otherwise.
            let mut ahead = text;
            let is_clear = gap.chars().any(|char| char != ' ')
                || (is_relation
                    && !gap.is_empty()
                    && name(&mut ahead).is_ok()
                    && comparison(&mut ahead).is_some());
            if !is_clear {
                let word = { start }.take_while(is_name_char);
                return match closest(word, &GENERATORS).filter(|_| text.starts_with(is_digit)) {
                    Some(meant) if !is_relation => start.fail_with(
                        "misspelt-order",
                        "Did you mean \"poset {meant}\"? It takes a number and stands alone",
                        &[("meant", &meant)],
                    ),
                    _ => text.expected(
                        "expected-relation-or-comma",
                        "\"<\" or a comma between elements",
                    ),
                };
            }
        }
    }

    /// Reads `a`, or `a<b<c`, and says whether it held a comparison.
    fn read_chain(&mut self, text: &mut Span<'a>) -> Parsed<bool> {
        let mut place = *text;
        let mut left = self.element(text)?;
        let mut is_relation = false;
        loop {
            if text.peek() == Some('<') && text.get(1) == Some('/') {
                return text.expected("expected-relation", "a relation");
            }
            let Some(sign) = comparison(text) else { return Ok(is_relation) };
            let next_place = *text;
            let right = self.element(text)?;
            if left != right || !sign.allows_equal {
                let (low, high) = if sign.rises { (left, right) } else { (right, left) };
                self.relate(low, high, place);
            }
            (left, place, is_relation) = (right, next_place, true);
        }
    }
}

/// Reads the name of an element of `order`.
pub(super) fn element(text: &mut Span, order: &Order) -> Parsed<usize> {
    let mut place = *text;
    let name = name(text)?;
    let written = place.take(place.len() - text.len());
    let cause = "The poset has no element \"{name}\"";
    let missing = || written.fail_with("no-such-element", cause, &[("name", &written.excerpt())]);
    order.index_of(&name).map_or_else(missing, Ok)
}

pub(super) fn write(order: &Order, f: &mut Formatter<'_>) -> fmt::Result {
    if order.is_empty() {
        return f.write_str("poset empty");
    }
    let mut before = "poset ";
    let mut related = 0u128;
    for (low, high) in order.covers() {
        write!(f, "{before}{}<{}", order.name(low), order.name(high))?;
        related |= (1 << low) | (1 << high);
        before = ", ";
    }
    for lone in (0..order.len()).filter(|element| (related >> element) & 1 == 0) {
        write!(f, "{before}{}", order.name(lone))?;
        before = ", ";
    }
    // Without a comma, this lone name would be read as a list of pairs.
    if order.len() == 1 && pairs::is_list(&mut order.name(0).chars()) {
        f.write_str(",")?;
    }
    Ok(())
}
