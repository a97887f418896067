//! The elements and relations that a text has named so far.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::links::vertex_name;
use crate::notation::names::name;
use crate::notation::{Parsed, Span};
use crate::{Order, limits};

pub(super) fn too_many<T>(place: Span) -> Parsed<T> {
    let cause = "This poset is past the limit of {limit} elements";
    place.past_limit("too-many-elements", cause, limits::ELEMENTS)
}

#[derive(Default)]
pub(super) struct Relations<'a> {
    names: Vec<String>,
    /// For each element, those that have been put above it.
    stated: Vec<u128>,
    pairs: Vec<(usize, usize)>,
    /// Where each pair was first written.
    places: Vec<Span<'a>>,
}

impl<'a> Relations<'a> {
    /// Reads a name, and gives the index of its element.
    pub(super) fn element(&mut self, text: &mut Span) -> Parsed<usize> {
        let place = *text;
        self.named(name(text)?, place)
    }

    fn named(&mut self, name: String, place: Span) -> Parsed<usize> {
        if let Some(known) = self.names.iter().position(|other| *other == name) {
            return Ok(known);
        }
        if self.names.len() == limits::ELEMENTS {
            return too_many(place);
        }
        self.names.push(name);
        self.stated.push(0);
        Ok(self.names.len() - 1)
    }

    /// The same, where a name may stand in quotation marks.
    pub(super) fn quoted_element(&mut self, text: &mut Span) -> Parsed<usize> {
        let place = *text;
        self.named(vertex_name(text)?, place)
    }

    pub(super) fn relate(&mut self, low: usize, high: usize, place: Span<'a>) {
        if self.stated[low] >> high & 1 == 0 {
            self.stated[low] |= 1 << high;
            self.pairs.push((low, high));
            self.places.push(place);
        }
    }

    /// The order that they generate.
    pub(super) fn close(self) -> Parsed<Order> {
        Order::new(self.names, &self.pairs).or_else(|cycle| {
            let path = cycle.names.iter().fold(String::new(), |path, name| path + name + " < ");
            let (path, cause) = (path + &cycle.names[0], "An order cannot have the cycle {cycle}");
            self.places[cycle.relation].fail_with("order-cycle", cause, &[("cycle", &path)])
        })
    }
}
