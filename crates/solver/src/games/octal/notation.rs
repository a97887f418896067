//! What follows `octal`.

use alloc::string::String;

use super::KIND;
use crate::Part;
use crate::notation::numbers::is_digit;
use crate::notation::{Parsed, Span, is_space};
use crate::splitting::{Code, MOST_TAKEN, Splitting};

/// A code that begins so needs no keyword.
pub(super) const BEGINNINGS: &[&str] = &["0.", "4.", "·", "0·", "4·"];

/// Books print the point raised, and there are many raised dots.
const POINTS: &[&str] = &[".", "·", "⋅", "∙", "•", "‧", "・", "\u{387}", "\\cdot", "&middot;"];

pub(super) fn read(keyword: &str, mut text: Span) -> Parsed<Part> {
    let mut code = Code::default();
    let (mut splits, mut is_bare) = (keyword.starts_with('4'), false);
    if keyword == "octal" {
        for word in ["game", "with", "code"] {
            text.eat_word(word);
        }
        text.take_while(|char| is_space(char) || matches!(char, ':' | '=' | '"'));
        let place = text;
        splits = text.eat("4");
        let has_whole = splits || text.eat("0");
        let has_point = text.eat_any(POINTS);
        is_bare = splits && text.starts_with(is_space);
        if has_point && !has_whole {
            text.skip_spaces();
        } else if !has_point && !is_bare {
            return place
                .expected("expected-code", "a code such as 0.137, with 0 or 4 before its point");
        }
    }
    if !is_bare && !text.starts_with(is_digit) {
        return text.expected("expected-code-digit", "a digit of the code");
    }
    code.takes[2] = splits.into();
    let mut count = 0;
    while let Some(digit) = text.peek().and_then(|char| char.to_digit(10)) {
        count += 1;
        if digit > 7 {
            return text.fail("not-octal", "The digits of an octal code are from 0 to 7");
        } else if count > MOST_TAKEN {
            let cause = "This code is past the limit of {limit} digits";
            return text.past_limit("code-too-long", cause, MOST_TAKEN as usize);
        }
        (0..3).for_each(|heaps| code.takes[heaps] |= (digit >> heaps & 1) << count);
        text.take(1);
    }
    text.eat("\"");
    Splitting::read(&KIND, code, u32::MAX, text)
}

/// The code, without zeros at its end.
pub(super) fn text(code: Code) -> String {
    let mut text = String::new();
    for count in 0..code.most().max(1) + 1 {
        let digit: u8 = (0..3).map(|heaps| u8::from(code.leaves(count, heaps)) << heaps).sum();
        text.push(char::from(b'0' + digit));
    }
    text.insert(1, '.');
    text
}
