//! A cursor over cleaned text that remembers where each character was written.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{NotationError, Parsed, Values};
use super::letters::is_alphanumeric;

/// A character of cleaned text.
#[derive(Clone, Copy)]
pub(crate) struct Sign {
    pub(crate) char: char,
    /// The character that the author wrote for it, or that an entity or a command stands for.
    pub(crate) written: char,
    /// Where it came from, in UTF-16 units of the text as given.
    pub(crate) offset: usize,
}

/// A stretch of text that is read from the front. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    signs: &'a [Sign],
    /// The offset of whatever follows it.
    end: usize,
}

/// Whether `char` may be part of a word, a number or an element's name.
pub(crate) fn is_name_char(char: char) -> bool {
    // Many scripts cannot be written without combining marks, which do not count as alphabetic.
    is_alphanumeric(char)
        || matches!(char, '_' | '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}'
            | '\u{900}'..='\u{963}' | '\u{980}'..='\u{dff}' | '\u{e47}'..='\u{e4e}'
            | '\u{ec8}'..='\u{ecd}' | '\u{f71}'..='\u{f84}' | '\u{1037}'..='\u{103a}'
            | '\u{17c9}'..='\u{17d3}' | '\u{3099}' | '\u{309a}')
}

pub(crate) fn is_space(char: char) -> bool {
    matches!(char, ' ' | '\n')
}

/// The bracket that closes `opening`.
pub(crate) fn closing_bracket(opening: char) -> Option<char> {
    match opening {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}

impl<'a> Span<'a> {
    pub(crate) fn new(signs: &'a [Sign], end: usize) -> Self {
        Self { signs, end }
    }

    pub(crate) fn len(self) -> usize {
        self.signs.len()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.signs.is_empty()
    }

    pub(crate) fn offset(self) -> usize {
        self.signs.first().map_or(self.end, |sign| sign.offset)
    }

    pub(crate) fn chars(self) -> impl DoubleEndedIterator<Item = char> + 'a {
        self.signs.iter().map(|sign| sign.char)
    }

    pub(crate) fn get(self, index: usize) -> Option<char> {
        self.signs.get(index).map(|sign| sign.char)
    }

    pub(crate) fn peek(self) -> Option<char> {
        self.get(0)
    }

    /// The next character as it was before cleaning: `…` for each of its three dots.
    pub(crate) fn written(self) -> Option<char> {
        self.signs.first().map(|sign| sign.written)
    }

    pub(crate) fn starts_with(self, test: fn(char) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    /// Reads `count` characters, or as many as there are.
    pub(crate) fn take(&mut self, count: usize) -> Self {
        let (front, back) = self.signs.split_at(count.min(self.len()));
        self.signs = back;
        Self { signs: front, end: self.offset() }
    }

    pub(crate) fn take_while(&mut self, test: fn(char) -> bool) -> Self {
        self.take(self.chars().take_while(|&char| test(char)).count())
    }

    /// Reads any spaces and line breaks, and says whether there were some.
    pub(crate) fn skip_spaces(&mut self) -> bool {
        !self.take_while(is_space).is_empty()
    }

    /// Reads `text`, which is in lower case, if it comes next. ASCII letters match in either case.
    pub(crate) fn eat(&mut self, text: &str) -> bool {
        let mut expected = text.chars().enumerate();
        let found =
            expected.all(|(at, char)| self.get(at).map(|c| c.to_ascii_lowercase()) == Some(char));
        if found {
            self.take(text.chars().count());
        }
        found
    }

    /// Reads the first of `texts` that comes next.
    pub(crate) fn eat_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.eat(text))
    }

    /// Reads `word`, and the spaces after it, unless it only begins a longer name.
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        let found = !self.get(word.chars().count()).is_some_and(is_name_char) && self.eat(word);
        if found {
            self.skip_spaces();
        }
        found
    }

    pub(crate) fn trim_end(mut self, test: fn(char) -> bool) -> Self {
        self.take(self.len() - self.chars().rev().take_while(|&char| test(char)).count())
    }

    pub(crate) fn trim(mut self) -> Self {
        self.skip_spaces();
        self.trim_end(is_space)
    }

    /// The trimmed text, without one pair of brackets or quotation marks that encloses all of it.
    pub(crate) fn unbracketed(self) -> Self {
        let mut text = self.trim();
        let whole = text;
        let Some(opening) = text.take(1).peek() else { return whole };
        if opening == '"' && text.chars().position(|char| char == '"') == text.len().checked_sub(1)
        {
            return text.trim_end(|char| char == '"').trim();
        }
        let Some(closing) = closing_bracket(opening) else { return whole };
        let mut depth = 1;
        let end = text.chars().position(|char| {
            depth += i32::from(char == opening) - i32::from(char == closing);
            depth == 0
        });
        match end {
            Some(end) if end + 1 == text.len() => text.take(end).trim(),
            _ => whole,
        }
    }

    /// The text for a message, cut short if it is long.
    pub(crate) fn excerpt(self) -> String {
        let shown: String =
            self.chars().take(24).map(|c| if c.is_control() { ' ' } else { c }).collect();
        shown + if self.len() > 24 { "…" } else { "" }
    }

    /// An error at the start of this text. One `kind` stands for one `cause`, in every release.
    pub(crate) fn fail<T>(self, kind: &'static str, cause: &str) -> Parsed<T> {
        self.fail_with(kind, cause, &[])
    }

    /// The same, with a value for each `{name}` in `cause`. No value is an English phrase.
    pub(crate) fn fail_with<T>(self, kind: &'static str, cause: &str, values: Values) -> Parsed<T> {
        Err(NotationError::new(self.offset(), kind, cause, values))
    }

    /// The same, for a `cause` that holds `{limit}`.
    pub(crate) fn past_limit<T>(self, kind: &'static str, cause: &str, limit: usize) -> Parsed<T> {
        self.fail_with(kind, cause, &[("limit", &limit)])
    }

    /// An error that names what comes next, and what should have. Its kind begins with `expected-`.
    pub(crate) fn expected<T>(self, kind: &'static str, wanted: &str) -> Parsed<T> {
        self.expected_with(kind, wanted, &[])
    }

    /// The same, with values for `wanted`.
    pub(crate) fn expected_with<T>(
        self,
        kind: &'static str,
        wanted: &str,
        values: Values,
    ) -> Parsed<T> {
        Err(self.surprise(kind, wanted, values))
    }

    // Not generic, so that the wasm holds one copy of it.
    fn surprise(mut self, kind: &'static str, wanted: &str, values: Values) -> NotationError {
        let offset = self.offset();
        let text = |found: Span| ("text", "\"{found}\"", found.excerpt());
        let (sort, phrase, found) = match self.peek() {
            None => ("nothing", "nothing", String::new()),
            Some('\n') => ("line-break", "a line break", String::new()),
            Some('<') if self.get(1) == Some('/') => ("tag", "an HTML tag", String::new()),
            Some(char) if char.is_control() => {
                ("control", "the control character {found}", u32::from(char).to_string())
            }
            Some(char) if is_name_char(char) => text(self.take_while(is_name_char)),
            Some(_) => text(self.take(1)),
        };
        let mut values = Vec::from(values);
        values.extend_from_slice(&[("found", &found), ("foundKind", &sort)]);
        NotationError::new(offset, kind, &format!("Expected {wanted}, but found {phrase}"), &values)
    }

    /// Whether only spaces and the punctuation of a sentence are left.
    pub(crate) fn is_at_end(mut self) -> bool {
        self.skip_spaces();
        self.eat_any(&[".", ",", ";"]);
        self.trim().is_empty()
    }

    /// An error unless the text [is at its end](Self::is_at_end).
    pub(crate) fn expect_end(mut self, kind: &'static str, wanted: &str) -> Parsed<()> {
        self.skip_spaces();
        if self.is_at_end() { Ok(()) } else { self.expected(kind, wanted) }
    }
}
