//! What follows `hackenbush`, and its moves.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;

use super::{Bush, Edge, FLOATING};
use crate::Part;
use crate::notation::links::{Grammar, Links, vertex_name};
use crate::notation::names::in_move;
use crate::notation::numbers::{number, without_final_stop};
use crate::notation::{Parsed, Span};

const MOST_EDGES: usize = 2_000;

const GRAMMAR: Grammar = Grammar {
    // A dash at the start of a line may be the bullet of a list, so it joins nothing.
    sign: |text| {
        text.take_while(|char| char == ' ');
        text.eat_any(&["---", "--", "-"]).then_some(false)
    },
    ends: |_| false,
    expected: ["expected-dash-or-comma", "\"-\" or a comma between vertices"],
};

pub(super) fn read(_: &str, text: Span) -> Parsed<Part> {
    let mut text = without_final_stop(text);
    if text.chars().any(|char| char == '-') {
        text = text.unbracketed();
    }
    let mut list = Links::default();
    list.vertex("0".into());
    let mut rest = text;
    if text.is_empty() {
        return text.expected("expected-edges", "edges such as 0-a, a-b");
    } else if !(rest.eat_word("empty") && rest.is_at_end()) {
        list.read(&mut text, &GRAMMAR)?;
    }
    if let Some(place) = list.places.get(MOST_EDGES) {
        let cause = "This drawing is past the limit of {limit} edges";
        return place.past_limit("too-many-edges", cause, MOST_EDGES);
    }
    let edge = |(id, &(one, other))| Edge { ends: [one, other], id };
    let edges = list.links.iter().enumerate().map(edge).collect();
    let bush = Bush { names: Arc::new(core::mem::take(&mut list.names)), edges };
    let (levels, _) = bush.levels();
    if let Some(edge) = bush.edges.iter().find(|edge| levels[edge.ends[0]] == FLOATING) {
        return floating(list.places[edge.id]);
    }
    for &place in &list.lone {
        if list.find(&vertex_name(&mut { place })?).is_none() {
            return floating(place);
        }
    }
    Ok(Part::other(bush))
}

fn floating<T>(place: Span) -> Parsed<T> {
    let cause = "\"{name}\" floats: no edges lead from it to the ground, which is called 0";
    place.fail_with("floating", cause, &[("name", &place.excerpt())])
}

impl Bush {
    /// `a-b`, or `a-b/2` for the second edge between these vertices.
    pub(super) fn edge_name(&self, edge: usize) -> String {
        let [one, other] = self.ends_named(edge);
        let name = in_move(&format!("{one}-{other}"));
        match self.twins(edge, edge) {
            0 => name,
            earlier => format!("{name}/{}", earlier + 1),
        }
    }

    /// Reads such a name, with its vertices in either order.
    pub(super) fn read_edge(&self, text: &mut Span) -> Parsed<usize> {
        let place = *text;
        let ends = GRAMMAR.read_link(text)?;
        let which = if text.eat("/") { number(text, "repeat")?.size() } else { 1 };
        let ends = ends.map(|end| self.names.iter().position(|name| *name == end));
        let ends = ends.map(|end| end.unwrap_or(FLOATING));
        let mut twins = (0..self.edges.len()).filter(|&edge| self.edges[edge].joins(ends));
        let cause = "The drawing has no edge \"{name}\"";
        let missing = || place.fail_with("no-such-edge", cause, &[("name", &place.excerpt())]);
        twins.nth(which.wrapping_sub(1)).map_or_else(missing, Ok)
    }
}
