//! What follows `subtraction`, and its moves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Subtraction;
use super::amounts::{Amounts, LARGEST_HEAP, MOST_AMOUNTS};
use crate::notation::numbers::{Number, is_digit, number};
use crate::notation::{Parsed, Span, heaps, is_space};
use crate::{Part, Play};

pub(super) fn read(_: &str, mut text: Span) -> Parsed<Part> {
    heaps::skip_words(&mut text, &["game", "with", "set", "s"]);
    let endless: fn(u32) -> Amounts = if text.eat_any(&["squares", "square"]) {
        Amounts::squares
    } else if text.eat_any(&["primes", "prime"]) {
        Amounts::primes
    } else {
        let amounts = Amounts::listed(set(&mut text)?);
        return Ok(Part::other(Subtraction {
            amounts,
            heaps: heaps::sizes(heaps::after_lead_in(text))?,
        }));
    };
    let text = heaps::after_lead_in(text);
    let heaps = heaps::sizes(text)?;
    let largest = heaps.iter().copied().max().unwrap_or(0);
    if largest > LARGEST_HEAP {
        let cause = "With squares or primes, a heap is past the limit of {limit} matches";
        return text.past_limit("endless-set-heap-too-large", cause, LARGEST_HEAP as usize);
    }
    Ok(Part::other(Subtraction { amounts: endless(largest), heaps }))
}

/// Reads `{1,3,4}`, in which `1-4`, `1..4` and `1,2,...,4` stand for runs.
fn set(text: &mut Span) -> Parsed<Vec<u32>> {
    let opening = *text;
    if !text.eat_any(&["{", "(", "["]) {
        return text.expected("expected-set", "a set such as {1,3,4}, \"squares\" or \"primes\"");
    }
    let mut list = Vec::new();
    text.skip_spaces();
    let mut last = amount(text)?;
    add(&mut list, last, last)?;
    loop {
        skip_commas(text);
        if text.eat_any(&["}", ")", "]"]) {
            return Ok(list);
        } else if text.is_empty() {
            return opening.fail("unclosed-bracket", "This bracket is never closed");
        }
        let dots = *text;
        let is_dotted = text.take_while(|char| char == '.').len() > 1;
        // A dash with a space only before it is a sign.
        let is_run = is_dotted || (is_dash_between(last, dots) && text.eat_any(&["--", "-"]));
        if !is_run {
            *text = dots;
        }
        skip_commas(text);
        let is_consecutive = (list[list.len() - 1] - list[0]) as usize + 1 == list.len();
        let is_open_ended = !text.starts_with(is_digit);
        if is_dotted && (is_open_ended || !(is_consecutive || is_attached(last, dots))) {
            return dots.fail(
                "ambiguous-dots",
                "These dots are ambiguous: list every amount, or write \"squares\" or \"primes\"",
            );
        }
        let next = amount(text)?;
        add(&mut list, if is_run { last } else { next }, next)?;
        last = next;
    }
}

fn skip_commas(text: &mut Span) {
    text.take_while(|char| is_space(char) || char == ',' || char == ';');
}

/// What stands between the digits of `number` and `sign`.
fn gap<'a>(number: Number<'a>, sign: Span) -> Span<'a> {
    let mut rest = number.place;
    rest.take_while(is_digit);
    rest.take(rest.len() - sign.len())
}

fn is_attached(number: Number, sign: Span) -> bool {
    gap(number, sign).is_empty()
}

fn is_dash_between(number: Number, dash: Span) -> bool {
    let is_spaced_out = gap(number, dash).trim().is_empty() && dash.get(1) == Some(' ');
    is_attached(number, dash) || is_spaced_out
}

fn amount<'a>(text: &mut Span<'a>) -> Parsed<Number<'a>> {
    let amount = number(text, "take")?;
    if amount.value != u64::from(amount.clamped().max(1)) {
        let cause = "An amount to take is from 1 to the limit of {limit}";
        return amount.place.past_limit("amount-out-of-range", cause, u32::MAX as usize);
    }
    Ok(amount)
}

/// Adds the amounts from `first` to `last`, and keeps the list ascending and without repeats.
fn add(list: &mut Vec<u32>, first: Number, last: Number) -> Parsed<()> {
    if first.value > last.value {
        return first.place.fail("falling-run", "A run of amounts goes upwards, as in 1-4");
    }
    for amount in first.clamped()..=last.clamped() {
        if let Err(place) = list.binary_search(&amount) {
            list.insert(place, amount);
        }
        if list.len() > MOST_AMOUNTS {
            let cause = "This set is past the limit of {limit} amounts";
            return last.place.past_limit("too-many-amounts", cause, MOST_AMOUNTS);
        }
    }
    Ok(())
}

pub(super) fn take(text: &mut Span, game: &Subtraction) -> Parsed<Play> {
    let (heap, count) = heaps::take(text, &game.heaps)?;
    let allowed = game.amounts.up_to(game.heaps[heap]);
    if allowed.iter().any(|&amount| u64::from(amount) == count.value) {
        return Ok(Play::Take { heap, count: count.clamped() });
    }
    if allowed.is_empty() {
        return count.place.fail("heap-too-small", "This heap is too small for any move");
    }
    let amounts = excerpt(allowed);
    let cause = "A move takes one of these amounts from this heap: {amounts}";
    count.place.fail_with("not-an-amount", cause, &[("amounts", &amounts)])
}

/// The first few of `amounts`, which is not empty, and the last.
fn excerpt(amounts: &[u32]) -> String {
    const SHOWN: usize = 8;
    let mut list = String::new();
    for amount in amounts[..amounts.len() - 1].iter().take(SHOWN) {
        list += &format!("{amount}, ");
    }
    let gap = if amounts.len() > SHOWN + 1 { "…, " } else { "" };
    format!("{list}{gap}{}", amounts[amounts.len() - 1])
}
