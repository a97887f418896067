//! Notation with holes, such as `kayles {n}` or `chomp {2n+1},{m}`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use super::clean::Cleaned;
use super::error::{NotationError, Parsed};
use super::numbers::is_digit;
use super::span::Span;
use crate::Position;

/// A family of positions: notation in which sums of `n`, `m` and numbers stand in braces.
///
/// ```
/// let pattern: nimlab::Pattern = "chomp {2n+1},{m}".parse()?;
/// assert_eq!(pattern.at(2, 3).unwrap().to_string(), "chomp 5,3");
/// assert!("chomp 5,3".parse::<nimlab::Pattern>().is_err());
/// # Ok::<(), nimlab::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    /// Each with its offset in the text as given.
    items: Vec<(Item, usize)>,
    end: usize,
    /// Where the first hole with `n`, and with `m`, begins.
    letters: [Option<usize>; 2],
    /// A number that makes a position.
    pub(crate) sample: u32,
}

#[derive(Clone, Copy, Debug)]
enum Item {
    Char(char),
    Hole(Hole),
}

/// The factors of `n` and of `m`, and the constant.
pub(crate) type Hole = [i64; 3];

impl FromStr for Pattern {
    type Err = NotationError;

    /// It is an error if there is no hole, or if no number that is tried makes a position.
    fn from_str(text: &str) -> Parsed<Self> {
        let cleaned = Cleaned::new(text)?;
        let whole = cleaned.span();
        let mut text = whole;
        let mut pattern = Self { items: Vec::new(), end: 0, letters: [None; 2], sample: 0 };
        while let Some(char) = text.peek() {
            let (offset, mut ahead) = (text.offset(), text);
            let found = hole(&mut ahead);
            for (letter, factor) in pattern.letters.iter_mut().zip(found.unwrap_or_default()) {
                *letter = letter.or((factor != 0).then_some(offset));
            }
            text.take(if found.is_some() { text.len() - ahead.len() } else { 1 });
            pattern.items.push((found.map_or(Item::Char(char), Item::Hole), offset));
        }
        pattern.end = text.offset();
        if pattern.letters == [None; 2] {
            let cause = "A pattern needs a hole such as {n}, {n+2} or {2n+1}";
            let mut brace = whole;
            brace.take_while(|char| char != '{');
            return if brace.is_empty() { whole } else { brace }.fail("no-hole", cause);
        }
        pattern.sample = pattern.find_sample()?;
        Ok(pattern)
    }
}

impl Pattern {
    /// The letters that its holes use: `"n"`, `"m"` or `"nm"`.
    pub fn letters(&self) -> &'static str {
        match self.letters {
            [Some(_), Some(_)] => "nm",
            [Some(_), None] => "n",
            _ => "m",
        }
    }

    /// The position for these numbers, if they make one.
    pub fn at(&self, n: u32, m: u32) -> Option<Position> {
        self.read(n, m)?.ok()
    }

    /// An error unless its holes all use one letter.
    pub(crate) fn expect_one_letter(&self) -> Parsed<()> {
        let [Some(n), Some(m)] = self.letters else { return Ok(()) };
        Span::new(&[], n.max(m))
            .fail("two-letters", "A sequence has holes with n alone, not with m too")
    }

    /// Its hole, if it has just one.
    pub(crate) fn only_hole(&self) -> Option<Hole> {
        let mut holes = self.holes();
        holes.next().filter(|_| holes.next().is_none())
    }

    /// The position with 0 in each hole.
    pub(crate) fn with_hole_empty(&self) -> Option<Position> {
        let mut emptied = self.clone();
        for (item, _) in &mut emptied.items {
            if let Item::Hole(hole) = item {
                *hole = [0; 3];
            }
        }
        emptied.at(0, 0)
    }

    fn holes(&self) -> impl Iterator<Item = Hole> {
        self.items.iter().filter_map(|&(item, _)| match item {
            Item::Hole(hole) => Some(hole),
            Item::Char(_) => None,
        })
    }

    /// `None` if a hole is negative. The place of an error is one in the pattern.
    fn read(&self, n: u32, m: u32) -> Option<Parsed<Position>> {
        let (mut text, mut offsets) = (String::new(), Vec::new());
        for &(item, offset) in &self.items {
            let length = match item {
                Item::Char(char) => {
                    text.push(char);
                    char.len_utf16()
                }
                Item::Hole([by_n, by_m, constant]) => {
                    let sum = constant.saturating_add(by_n.saturating_mul(n.into()));
                    let sum = sum.saturating_add(by_m.saturating_mul(m.into()));
                    let digits = u64::try_from(sum).ok()?.to_string();
                    text += &digits;
                    digits.len()
                }
            };
            offsets.resize(offsets.len() + length, offset);
        }
        Some(text.parse().map_err(|error: NotationError| {
            let offset = offsets.get(error.offset()).copied().unwrap_or(self.end);
            error.moved_to(offset)
        }))
    }

    fn find_sample(&self) -> Parsed<u32> {
        let least = |[n, m, constant]: Hole| (-constant / (n + m).max(1)).clamp(0, 1 << 31) as u32;
        let first = self.holes().map(least).max().unwrap_or(0);
        let mut fault = None;
        for more in [2, 1, 0, 3, 4, 5, 6, 7, 8, 16, 32, 100, 1000] {
            let n = first + more;
            for m in [n, 1, 2 * more + 2] {
                match self.read(n, if self.letters() == "nm" { m } else { n }) {
                    Some(Ok(_)) => return Ok(n),
                    Some(Err(error)) => fault = fault.or(Some(error)),
                    None => {}
                }
            }
        }
        // Where every hole that was tried is negative, nothing is known against the text.
        fault.map_or(Ok(first), Err)
    }
}

/// Reads a hole such as `{2n + 1}`. Other braces, as around a set, are left to the game.
fn hole(text: &mut Span) -> Option<Hole> {
    text.eat("{").then_some(())?;
    let mut hole = [0; 3];
    let mut is_first = true;
    loop {
        text.skip_spaces();
        if text.eat("}") {
            return (hole[..2] != [0, 0]).then_some(hole);
        }
        let sign = if text.eat("-") { -1 } else { (text.eat("+") || is_first).then_some(1)? };
        text.skip_spaces();
        let digits = text.take_while(is_digit);
        let add = |value: i64, digit: char| (10 * value + digit as i64 - 48).min(1 << 40);
        let factor = if digits.is_empty() { 1 } else { digits.chars().fold(0, add) };
        text.skip_spaces();
        let is_product = !digits.is_empty() && text.eat_any(&["*", "×", "·"]);
        text.skip_spaces();
        let letter = ["n", "m"].iter().position(|letter| text.eat(letter));
        hole[letter.or((!digits.is_empty() && !is_product).then_some(2))?] += sign * factor;
        is_first = false;
    }
}
