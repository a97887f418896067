//! Names that an author chooses, such as `a`, `x10` or `{1,2}`.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::Parsed;
use super::letters::is_alphanumeric;
use super::span::{Span, closing_bracket, is_name_char};

/// Reads the name of an element.
pub(crate) fn name(text: &mut Span) -> Parsed<String> {
    if matches!(text.peek(), Some('{' | '(')) {
        return bracketed_name(text);
    }
    let place = *text;
    let word = text.take_while(is_name_char);
    // A leading mark belongs to the sign before it, as the stroke of "not less than" does.
    if !word.starts_with(|char| is_alphanumeric(char) || char == '_') {
        return place.expected("expected-name", "the name of an element");
    }
    if ["below", "empty"].iter().any(|reserved| { word }.eat_word(reserved)) {
        let cause = "\"{name}\" is reserved and cannot name an element";
        return place.fail_with("reserved-name", cause, &[("name", &word.excerpt())]);
    }
    Ok(word.chars().collect())
}

/// Reads a name such as `{1,2}`. Spaces beside its commas and brackets do not count.
fn bracketed_name(text: &mut Span) -> Parsed<String> {
    let start = *text;
    let mut name = String::new();
    let mut awaited = Vec::new();
    loop {
        let is_spaced = text.skip_spaces();
        let Some(char) = text.peek() else {
            return start.fail("unclosed-bracket", "This bracket is never closed");
        };
        match char {
            '{' | '(' => awaited.extend(closing_bracket(char)),
            _ if awaited.last() == Some(&char) => drop(awaited.pop()),
            ',' | ';' => {}
            _ if is_name_char(char) && !(is_spaced && name.ends_with(is_name_char)) => {}
            _ => {
                return text.expected(
                    "expected-closing-bracket",
                    "a comma or a closing bracket in this name",
                );
            }
        }
        name.push(if char == ';' { ',' } else { char });
        text.take(1);
        if awaited.is_empty() {
            return Ok(name);
        }
    }
}

/// `name` as it stands in a list of moves, where a comma would end it.
pub(crate) fn in_move(name: &str) -> String {
    name.chars().map(|char| if char == ',' { ';' } else { char }).collect()
}
