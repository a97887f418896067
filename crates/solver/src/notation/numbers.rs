//! Numbers, lists of numbers, and sizes such as `4x7`.

use alloc::string::String;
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
    if digits.len() <= 3 && is_thousands(*text) {
        let group = { *text }.take(4).chars().skip(1).collect::<String>();
        return place.fail_with(
            "thousands-space",
            "The space in {first} {second} is ambiguous: it may group thousands. Write {first}{second} or {first}, {second}",
            &[("first", &digits.excerpt()), ("second", &group)],
        );
    }
    let add = |value: u64, digit: char| value.saturating_mul(10).saturating_add(digit as u64 - 48);
    Ok(Number { value: digits.chars().fold(0, add), place })
}

/// Whether `text` begins with a space of the sort that typesetters put in 1 500, and three digits.
fn is_thousands(mut text: Span) -> bool {
    let is_narrow = matches!(text.written(), Some('\u{a0}' | '\u{2006}'..='\u{200a}' | '\u{202f}'));
    text.take(1);
    // A group such as 000 has a message of its own.
    is_narrow && text.peek() != Some('0') && text.take_while(is_digit).len() == 3
}

/// Reads all of `text` as one or more numbers between commas, semicolons or spaces.
pub(crate) fn list<'a>(text: Span<'a>, noun: &str) -> Parsed<Vec<Number<'a>>> {
    repeating_list(text, noun, None)
}

/// The same, where `3^2` stands for 3, 3. Once there are over `most`, repeats are left out.
pub(crate) fn partition<'a>(text: Span<'a>, noun: &str, most: usize) -> Parsed<Vec<Number<'a>>> {
    repeating_list(text, noun, Some(most))
}

/// Reads `^2`, `^{2}` or `²`, if one comes next.
fn exponent(text: &mut Span) -> Parsed<Option<usize>> {
    let digit = |char: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == char);
    let raised = text.take(text.chars().map_while(digit).count());
    if !raised.is_empty() {
        let add = |value: usize, digit| value.saturating_mul(10).saturating_add(digit);
        return Ok(Some(raised.chars().filter_map(digit).fold(0, add)));
    }
    if !text.eat("^") {
        return Ok(None);
    }
    let opening = *text;
    let is_braced = text.eat("{");
    let times = number(text, "repeat")?;
    if is_braced && !text.eat("}") {
        return opening.fail("unclosed-bracket", "This bracket is never closed");
    }
    Ok(Some(times.size()))
}

fn repeating_list<'a>(text: Span<'a>, noun: &str, most: Option<usize>) -> Parsed<Vec<Number<'a>>> {
    let mut text = without_final_stop(text).unbracketed();
    let mut numbers = Vec::new();
    let mut positive = 0;
    loop {
        let next = number(&mut text, noun)?;
        let mut times = 1;
        if let Some(most) = most {
            let room = if next.value == 0 { 1 } else { most.saturating_sub(positive) + 1 };
            times = exponent(&mut text)?.unwrap_or(1).min(room);
            positive += times * usize::from(next.value > 0);
        }
        numbers.resize(numbers.len() + times, next);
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
        // One letter after a comma is a variable and not a game, and is refused as a number.
        if { text }.take_while(|char| char.is_ascii_alphabetic()).len() > usize::from(is_separated)
        {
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
