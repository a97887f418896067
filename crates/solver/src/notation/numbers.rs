//! Numbers, lists of numbers, and sizes such as `4x7`.

use alloc::vec::Vec;

use super::error::Parsed;
use super::span::Span;

pub(crate) fn is_digit(char: char) -> bool {
    char.is_ascii_digit()
}

/// A number, with the text from where it was written.
#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    /// Stops at `u64::MAX`, which is past every limit.
    pub(crate) value: u64,
    pub(crate) place: Span<'a>,
}

impl Number<'_> {
    /// The value as a count or an index. One that does not fit stays past every limit.
    pub(crate) fn size(self) -> usize {
        usize::try_from(self.value).unwrap_or(usize::MAX)
    }

    /// The value, stopping at `u32::MAX`.
    pub(crate) fn clamped(self) -> u32 {
        u32::try_from(self.value).unwrap_or(u32::MAX)
    }
}

/// Reads a whole number. `noun` says what it counts, as in "heap": a stable word, as a kind is.
pub(crate) fn number<'a>(text: &mut Span<'a>, noun: &str) -> Parsed<Number<'a>> {
    let (place, named) = (*text, ("noun", &noun as _));
    let is_signed = text.eat("-");
    let digits = text.take_while(is_digit);
    if digits.is_empty() {
        return place.expected_with("expected-number", "a number for the {noun}", &[named]);
    }
    if is_signed {
        return place.fail_with("negative", "A {noun} cannot be negative", &[named]);
    }
    if text.peek() == Some('.') && text.get(1).is_some_and(is_digit) {
        let cause = "A {noun} is a whole number, without a decimal point";
        return place.fail_with("decimal", cause, &[named]);
    }
    if digits.len() > 1 && digits.peek() == Some('0') {
        return place.fail_with("leading-zero",
            "\"{number}\" has a leading zero, which is ambiguous: is 2,000 one {noun} of 2000, or two {noun}s? Write 2000 or 2,0",
            &[named, ("number", &digits.excerpt())]);
    }
    let add = |value: u64, digit: char| value.saturating_mul(10).saturating_add(digit as u64 - 48);
    Ok(Number { value: digits.chars().fold(0, add), place })
}

/// Reads all of `text` as one or more numbers between commas, semicolons or spaces.
pub(crate) fn list<'a>(text: Span<'a>, noun: &str) -> Parsed<Vec<Number<'a>>> {
    let mut text = without_final_stop(text).unbracketed();
    let mut numbers = Vec::new();
    loop {
        numbers.push(number(&mut text, noun)?);
        let is_spaced = text.skip_spaces();
        let is_separated = text.eat_any(&[",", ";"]);
        text.skip_spaces();
        if text.is_empty() {
            return Ok(numbers);
        }
        if !is_spaced && !is_separated {
            return text.expected_with(
                "expected-comma",
                "a comma before the next {noun}",
                &[("noun", &noun)],
            );
        }
        text.eat_word("and");
        if text.starts_with(|char| char.is_ascii_alphabetic()) {
            let wanted = "another {noun}, or \"+\" before another game";
            return text.expected_with("expected-number-or-plus", wanted, &[("noun", &noun)]);
        }
    }
}

/// Drops the full stop that ends a sentence. An ellipsis stays, since it hides something.
pub(crate) fn without_final_stop(text: Span<'_>) -> Span<'_> {
    let text = text.trim();
    let shorter = text.trim_end(|char| char == '.');
    if shorter.len() + 1 == text.len() { shorter.trim() } else { text }
}

fn eat_times(text: &mut Span) -> bool {
    text.skip_spaces();
    // The last two are the Cyrillic letter that looks like an x.
    let found = text.eat_any(&["x", "×", "*", "by", "-by-", "\u{445}", "\u{425}"]);
    text.skip_spaces();
    found
}

/// Whether `text` begins like `4x7` rather than like a list.
pub(crate) fn is_size(text: Span) -> bool {
    let mut text = without_final_stop(text).unbracketed();
    text.eat("-");
    text.take_while(|char| is_digit(char) || char == '.');
    eat_times(&mut text)
}

/// Reads all of `text` as one or more sides, as in `2x2x3`.
pub(crate) fn sides(text: Span<'_>) -> Parsed<Vec<Number<'_>>> {
    let mut text = without_final_stop(text).unbracketed();
    let mut sides = Vec::new();
    loop {
        sides.push(number(&mut text, "size")?);
        if !eat_times(&mut text) {
            return text
                .expect_end("expected-size", "a size such as 3x5 and no more")
                .map(|()| sides);
        }
    }
}

/// Reads all of `text` as rows and columns, as in `4x7`.
pub(crate) fn rectangle(text: Span<'_>) -> Parsed<[Number<'_>; 2]> {
    match sides(text)?[..] {
        [rows, columns] => Ok([rows, columns]),
        _ => text.fail("not-rows-by-columns", "A size is rows by columns, as in 3x5"),
    }
}
