//! Undoes what keyboards, editors, HTML, Markdown and TeX do to plain text.

use alloc::vec::Vec;

use super::error::Parsed;
use super::numbers::is_digit;
use super::span::{Sign, Span, is_space};
use crate::limits;

/// Text in which each symbol of the notation has one spelling.
pub(super) struct Cleaned {
    signs: Vec<Sign>,
    end: usize,
}

/// Names of HTML entities and TeX commands, with what they stand for.
const NAMED: &[(&str, char)] = &[
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("leq", '≤'),
    ("ge", '≥'),
    ("geq", '≥'),
    ("times", '×'),
    ("hellip", '…'),
    ("ldots", '…'),
    ("dots", '…'),
    ("egrave", 'è'),
    ("nbsp", '\u{a0}'),
    ("thinsp", '\u{2009}'),
    ("numsp", '\u{2007}'),
    ("hairsp", '\u{200a}'),
    ("ensp", ' '),
    ("emsp", ' '),
    ("shy", '\u{ad}'),
    ("ndash", '-'),
    ("mdash", '-'),
    ("minus", '-'),
    ("plus", '+'),
    ("oplus", '+'),
    ("num", '#'),
    ("quot", '"'),
    ("apos", '"'),
    ("ldquo", '"'),
    ("rdquo", '"'),
    ("lsquo", '"'),
    ("rsquo", '"'),
    ("rarr", '→'),
    ("to", '→'),
    ("rightarrow", '→'),
    ("emptyset", '∅'),
    ("n", '\n'),
    ("r", '\n'),
    ("t", ' '),
];

/// HTML tags that editors wrap text in, with whether they break the line.
const WRAPPERS: [(&str, bool); 5] =
    [("p", true), ("div", true), ("pre", true), ("code", false), ("span", false)];

impl Cleaned {
    pub(super) fn new(text: &str) -> Parsed<Self> {
        let mut cleaned = Self { signs: Vec::new(), end: 0 };
        for char in text.chars() {
            cleaned.signs.push(Sign { char, written: char, offset: cleaned.end });
            cleaned.end += char.len_utf16();
            if cleaned.end > limits::TEXT {
                let cause = "The text is past the limit of {limit} characters";
                return Span::new(&[], limits::TEXT).past_limit("too-long", cause, limits::TEXT);
            }
        }
        // Only a closing tag tells `<p>` from the middle of the poset `a<p>b`.
        let has_tags = text.as_bytes().windows(2).any(|pair| pair == b"</");
        let has_rows = text.contains(['/', '\n']);
        cleaned.drop_math_delimiters();
        cleaned.replace(&|text| entity(text).or_else(|| escape(text, has_rows)));
        cleaned.replace(&|text| {
            line_break_tag(text).or_else(|| wrapper_tag(text).filter(|_| has_tags))
        });
        cleaned.simplify();
        Ok(cleaned)
    }

    /// The text, without the spaces and quotation marks around it.
    pub(super) fn span(&self) -> Span<'_> {
        let text = self.whole().trim();
        let mut inner = text.trim_end(|char| matches!(char, '.' | ',' | ';'));
        if inner.peek() != Some('"') || inner.chars().next_back() != Some('"') {
            return text;
        }
        let is_wrapping = |char| char == '"' || is_space(char);
        inner.take_while(is_wrapping);
        inner.trim_end(is_wrapping)
    }

    fn whole(&self) -> Span<'_> {
        Span::new(&self.signs, self.end)
    }

    /// Blanks TeX's `\(`, `\)`, `\[` and `\]`, as `$` is. But `\(1,2\)` is a name that Markdown escaped.
    fn drop_math_delimiters(&mut self) {
        let mut opened = None;
        let mut has_comma = false;
        let mut has_relation = false;
        for at in 1..self.signs.len() {
            match (self.signs[at - 1].char, self.signs[at].char) {
                // TeX's delimiters never nest, so these are Markdown's.
                ('\\', '(' | '[') if opened.is_some() => return,
                ('\\', '(' | '[') => (opened, has_comma, has_relation) = (Some(at), false, false),
                ('\\', ')' | ']') => {
                    let Some(start) = opened.take().filter(|_| !has_comma || has_relation) else {
                        continue;
                    };
                    [start - 1, start, at - 1, at].iter().for_each(|&at| self.signs[at].char = ' ');
                }
                (_, ',' | ';') => has_comma = true,
                (_, '<' | '>' | '&' | '{' | '(') | ('\\', 'a'..='z') => has_relation = true,
                _ => {}
            }
        }
    }

    /// Puts one character in the place of each stretch that `read` recognises.
    fn replace(&mut self, read: &dyn Fn(&mut Span) -> Option<char>) {
        let mut signs = Vec::new();
        let mut text = self.whole();
        while let Some(next) = text.peek() {
            let (offset, mut ahead) = (text.offset(), text);
            let replacement = read(&mut ahead);
            text.take(if replacement.is_some() { text.len() - ahead.len() } else { 1 });
            let char = replacement.unwrap_or(next);
            signs.push(Sign { char, written: char, offset });
        }
        self.signs = signs;
    }

    fn simplify(&mut self) {
        for Sign { char, written, offset } in core::mem::take(&mut self.signs) {
            if let Some(last) = self.signs.last_mut()
                && let Some(letter) = composed(last.char, char)
            {
                last.char = letter;
            } else if let Some(plain) = plain_spelling(char) {
                self.signs.extend(plain.chars().map(|char| Sign { char, written, offset }));
            } else {
                self.signs.push(Sign { char: narrow(char), written, offset });
            }
        }
    }
}

/// Reads `&lt;` or `&#60;`, however often its ampersand was escaped again.
fn entity(text: &mut Span) -> Option<char> {
    let mut rest = *text;
    rest.eat("&").then_some(())?;
    while rest.eat("amp;") {}
    let char = if rest.eat("#") {
        let radix = if rest.eat("x") { 16 } else { 10 };
        let digits = rest.take_while(|char| char.is_ascii_hexdigit());
        let add =
            |code: u32, digit: char| code.checked_mul(radix)?.checked_add(digit.to_digit(radix)?);
        char::from_u32(digits.chars().try_fold(0, add)?)?
    } else {
        named(&mut rest)?
    };
    rest.eat(";").then(|| *text = rest)?;
    Some(char)
}

/// Reads a backslash with the punctuation or the TeX command that follows it.
fn escape(text: &mut Span, has_rows: bool) -> Option<char> {
    text.eat("\\").then_some(())?;
    match text.peek()? {
        '\n' | '\r' | '\\' => text.take(1).peek().and(Some('\n')),
        // In `cram ...\#..` the backslash may be meant to end a row, so it stays and is refused.
        '.' | '#' if !has_rows => None,
        // Markdown's escaped comma is TeX's thin space, which groups thousands.
        ',' if (1..5).all(|at| text.get(at).is_some_and(is_digit) == (at < 4)) => {
            text.take(1).peek().and(Some('\u{2009}'))
        }
        char if char.is_ascii_punctuation() => text.take(1).peek(),
        _ => named(text),
    }
}

fn named(text: &mut Span) -> Option<char> {
    let word = text.take_while(|char| char.is_ascii_alphabetic());
    let is_word = |name: &str| word.len() == name.len() && { word }.eat(name);
    NAMED.iter().find(|(name, _)| is_word(name)).map(|&(_, char)| char)
}

fn line_break_tag(text: &mut Span) -> Option<char> {
    text.eat_any(&["<br>", "<br/>", "<br />", "<br >", "</br>"]).then_some('\n')
}

fn wrapper_tag(text: &mut Span) -> Option<char> {
    text.eat_any(&["</", "<"]).then_some(())?;
    let &(_, breaks_line) = WRAPPERS.iter().find(|(name, _)| text.eat_word(name))?;
    text.take_while(|char| char != '>' && char != '<');
    text.eat(">").then_some(if breaks_line { '\n' } else { '\u{200b}' })
}

/// What a typographic character stands for. Invisible ones stand for nothing.
fn plain_spelling(char: char) -> Option<&'static str> {
    Some(match narrow(char) {
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => "",
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => "",
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
        '$' | '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            " "
        }
        '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}' | '‹' | '›' | '「' | '」' => "\"",
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "-",
        '✕' | '✖' | '⨯' => "×",
        '…' | '⋯' => "...",
        '‥' => "..",
        '。' => ".",
        '、' | '،' => ",",
        '⁄' | '∕' => "/",
        '⊕' => "+",
        '∗' => "*",
        '→' | '⟶' => "->",
        '≺' | '⋖' | '⊂' => "<",
        '≻' | '⋗' | '⊃' => ">",
        '≤' | '≦' | '⩽' | '≼' | '⪯' | '⊆' => "<=",
        '≥' | '≧' | '⩾' | '≽' | '⪰' | '⊇' => ">=",
        '∅' => "{}",
        _ => return None,
    })
}

/// The ASCII character for a full-width one, as East Asian keyboards type them.
fn narrow(char: char) -> char {
    match char {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(char) - 0xfee0) as u8),
        _ => char,
    }
}

/// The one letter for a letter and a combining accent, which some systems store apart.
fn composed(letter: char, accent: char) -> Option<char> {
    let pairs = match accent {
        '\u{300}' => "aàeèiìoòuùAÀEÈIÌOÒUÙ",
        '\u{301}' => "aáeéiíoóuúyýcćnńsśzźAÁEÉIÍOÓUÚYÝCĆNŃSŚZŹαάεέηήιίοόυύωώ",
        '\u{302}' => "aâeêiîoôuûAÂEÊIÎOÔUÛ",
        '\u{303}' => "aãnñoõAÃNÑOÕ",
        '\u{306}' => "aăgğийAĂGĞИЙ",
        '\u{307}' => "eėzżEĖIİZŻ",
        '\u{308}' => "aäeëiïoöuüyÿеёAÄEËIÏOÖUÜЕЁ",
        '\u{30a}' => "aåuůAÅUŮ",
        '\u{30c}' => "cčeěnňrřsšzžCČEĚNŇRŘSŠZŽ",
        '\u{327}' => "cçsşCÇSŞ",
        '\u{328}' => "aąeęAĄEĘ",
        _ => return None,
    };
    let at = pairs.chars().step_by(2).position(|plain| plain == letter)?;
    pairs.chars().nth(2 * at + 1)
}
