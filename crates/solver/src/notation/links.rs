//! A graph as a list of links between names, such as `a->b->c, a->c, d`.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::Parsed;
use super::names::name;
use super::span::{Span, is_space};
use crate::map::Map;

/// How a game writes its links.
pub(crate) struct Grammar {
    /// Reads the sign between two names, and says whether it points backwards.
    pub(crate) sign: fn(&mut Span) -> Option<bool>,
    /// Whether the list ends where this text begins.
    pub(crate) ends: fn(Span) -> bool,
    /// The kind of the error for anything else after a name, and what was expected there.
    pub(crate) expected: [&'static str; 2],
}

/// What a text has listed. Vertices are numbered as links first mention them.
#[derive(Default)]
pub(crate) struct Links<'a> {
    pub(crate) names: Vec<String>,
    indices: Map<String, u32>,
    pub(crate) links: Vec<(usize, usize)>,
    /// Where each link was written.
    pub(crate) places: Vec<Span<'a>>,
    /// Where a name stood on its own.
    pub(crate) lone: Vec<Span<'a>>,
}

pub(crate) fn is_separator(char: char) -> bool {
    is_space(char) || char == ',' || char == ';'
}

/// Reads the name of a vertex, which may stand in quotation marks.
pub(crate) fn vertex_name(text: &mut Span) -> Parsed<String> {
    let is_quoted = text.eat("\"");
    let name = name(text)?;
    if is_quoted && !text.eat("\"") {
        let wanted = "the end of the name, which holds only letters, digits and _";
        return text.expected("expected-end-of-name", wanted);
    }
    Ok(name)
}

impl Grammar {
    /// Reads a sign and the spaces around it, if one comes next.
    pub(crate) fn read_sign(&self, text: &mut Span) -> Option<bool> {
        let mut rest = *text;
        let is_backwards = (self.sign)(&mut rest)?;
        rest.skip_spaces();
        *text = rest;
        Some(is_backwards)
    }

    /// Whether `text` begins with a name and a sign.
    pub(crate) fn begins_link(&self, mut text: Span) -> bool {
        vertex_name(&mut text).is_ok() && self.read_sign(&mut text).is_some()
    }

    /// Reads one link, as a move is named.
    pub(crate) fn read_link(&self, text: &mut Span) -> Parsed<[String; 2]> {
        let first = vertex_name(text)?;
        let Some(is_backwards) = self.read_sign(text) else {
            return text.expected("expected-link", "a move from one vertex to another");
        };
        let second = vertex_name(text)?;
        Ok(if is_backwards { [second, first] } else { [first, second] })
    }
}

impl<'a> Links<'a> {
    pub(crate) fn find(&self, name: &String) -> Option<usize> {
        self.indices.get(name).map(|&index| index as usize)
    }

    /// The index of a name, which is added if it is new.
    pub(crate) fn vertex(&mut self, name: String) -> usize {
        self.find(&name).unwrap_or_else(|| {
            self.indices.entry(name.clone()).or_insert(self.names.len() as u32);
            self.names.push(name);
            self.names.len() - 1
        })
    }

    /// Reads up to the end of the list.
    pub(crate) fn read(&mut self, text: &mut Span<'a>, grammar: &Grammar) -> Parsed<()> {
        loop {
            let is_link = self.read_chain(text, grammar)?;
            let gap = text.take_while(is_separator);
            if text.is_empty() || (grammar.ends)(*text) {
                return Ok(());
            }
            // Spaces alone part two links, but may be inside a name otherwise.
            let is_clear = gap.chars().any(|char| char != ' ')
                || (is_link && !gap.is_empty() && grammar.begins_link(*text));
            if !is_clear {
                return text.expected(grammar.expected[0], grammar.expected[1]);
            }
        }
    }

    /// Reads `a`, or `a-b-c`, and says whether it held a link.
    fn read_chain(&mut self, text: &mut Span<'a>, grammar: &Grammar) -> Parsed<bool> {
        let (mut place, before) = (*text, self.links.len());
        let mut left = vertex_name(text)?;
        while let Some(is_backwards) = grammar.read_sign(text) {
            let next_place = *text;
            let right = vertex_name(text)?;
            let (from, to) =
                if is_backwards { (right.clone(), left) } else { (left, right.clone()) };
            let link = (self.vertex(from), self.vertex(to));
            self.links.push(link);
            self.places.push(place.take(place.len() - text.len()));
            (left, place) = (right, next_place);
        }
        if self.links.len() == before {
            self.lone.push(place.take(place.len() - text.len()));
        }
        Ok(self.links.len() > before)
    }
}
