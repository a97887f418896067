//! What follows `digraph`, and its moves.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Digraph, Network};
use crate::Part;
use crate::notation::links::{Grammar, Links, is_separator, vertex_name};
use crate::notation::names::in_move;
use crate::notation::numbers::without_final_stop;
use crate::notation::{Parsed, Span, is_name_char};

/// `digraphOf` in `web/src/api` stops at the same number.
const MOST_VERTICES: usize = 10_000;
const MOST_TOKENS: usize = 1_000;

const GRAMMAR: Grammar = Grammar {
    sign: |text| {
        text.skip_spaces();
        let is_backwards = text.eat_any(&["<--", "<-", "←"]);
        (is_backwards || text.eat_any(&["-->", "->", "=>", "⇒", "↦", "➔"])).then_some(is_backwards)
    },
    ends: |mut text| text.peek() == Some('}') || eat_at(&mut text),
    expected: ["expected-arrow-or-comma", "\"->\", a comma, or \"at\" and the tokens"],
};

/// Reads the words before the tokens. A vertex may be called `at` too, so a name has to follow.
fn eat_at(text: &mut Span) -> bool {
    let mut rest = *text;
    rest.eat_word("with");
    let is_named = rest.eat_word("tokens") || rest.eat_word("token");
    if !(rest.eat_word("at") || rest.eat("@") || (is_named && rest.eat_word("on"))) {
        // `tokens: a, b`
        if !(is_named && rest.peek() == Some(':')) {
            return false;
        }
    }
    rest.eat(":");
    rest.skip_spaces();
    let begins_name = |char| is_name_char(char) || matches!(char, '{' | '(' | '[' | '"');
    let mut ahead = rest;
    let is_vertex = ahead.eat_word("at") && ahead.starts_with(begins_name);
    let found = !is_vertex && (rest.is_empty() || rest.starts_with(begins_name));
    if found {
        *text = rest;
    }
    found
}

/// Reads the `G {` with which Graphviz opens a graph.
fn eat_opening(text: &mut Span) -> bool {
    let mut rest = *text;
    rest.take_while(is_name_char);
    rest.skip_spaces();
    let is_braced = rest.eat("{");
    rest.skip_spaces();
    let found = is_braced && GRAMMAR.begins_link(rest);
    if found {
        *text = rest;
    }
    found
}

pub(super) fn read(_: &str, text: Span) -> Parsed<Part> {
    let mut text = without_final_stop(text);
    let start = text;
    if text.is_empty() {
        return text.expected("expected-arrows", "arrows and tokens such as a->b, a->c at a");
    }
    let mut list = Links::default();
    let is_braced = eat_opening(&mut text);
    list.read(&mut text, &GRAMMAR)?;
    if is_braced && !text.eat("}") {
        return start.fail("unclosed-bracket", "This bracket is never closed");
    }
    for mut place in core::mem::take(&mut list.lone) {
        list.vertex(vertex_name(&mut place)?);
    }
    if list.names.len() > MOST_VERTICES {
        let cause = "This graph is past the limit of {limit} vertices";
        return start.past_limit("too-many-vertices", cause, MOST_VERTICES);
    }
    let network = match Network::new(list.names.clone(), &list.links) {
        Ok(network) => Arc::new(network),
        Err(cycle) => return refuse_cycle(&list, &cycle),
    };
    text.take_while(is_separator);
    if !eat_at(&mut text) || text.is_empty() {
        return text.expected("expected-tokens", "the vertices of the tokens, as in \"at a,b\"");
    }
    // Brackets around the tokens only group them, unless they belong to a name.
    let tokens = tokens(text, &list).or_else(|_| tokens(text.unbracketed(), &list))?;
    Ok(Part::other(Digraph { network, tokens }))
}

fn tokens(mut text: Span, list: &Links) -> Parsed<Vec<usize>> {
    let mut tokens = Vec::new();
    loop {
        let (place, name) = (text, vertex_name(&mut text)?);
        match list.find(&name) {
            None if name == "and" && !tokens.is_empty() && !text.is_empty() => {}
            None => {
                let name = { place }.take(place.len() - text.len()).excerpt();
                let cause = "The graph has no vertex \"{name}\"";
                return place.fail_with("no-such-vertex", cause, &[("name", &name)]);
            }
            Some(_) if tokens.len() == MOST_TOKENS => {
                let cause = "This is past the limit of {limit} tokens";
                return place.past_limit("too-many-tokens", cause, MOST_TOKENS);
            }
            Some(vertex) => tokens.push(vertex),
        }
        text.take_while(is_separator);
        if text.is_empty() {
            return Ok(tokens);
        }
    }
}

/// Names the cycle, at the arrow of it that was written last.
fn refuse_cycle<T>(list: &Links, cycle: &[usize]) -> Parsed<T> {
    const MOST_NAMED: usize = 12;
    let mut next = alloc::vec![usize::MAX; list.names.len()];
    let mut path = String::new();
    for (index, &vertex) in cycle.iter().enumerate() {
        next[vertex] = cycle[(index + 1) % cycle.len()];
        if index < MOST_NAMED || index + 1 == cycle.len() {
            path = path + &list.names[vertex] + " -> ";
        } else if index == MOST_NAMED {
            path += "… -> ";
        }
    }
    path += &list.names[cycle[0]];
    let last = list.links.iter().rposition(|&(from, to)| next[from] == to).unwrap_or(0);
    let cause = "Play might never end: the arrows form the cycle {cycle}";
    list.places[last].fail_with("graph-cycle", cause, &[("cycle", &path)])
}

impl Network {
    pub(super) fn arrow_name(&self, arrow: usize) -> String {
        let (from, to) = self.arrows[arrow];
        in_move(&format!("{}->{}", self.names[from], self.names[to]))
    }

    pub(super) fn vertex_named(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| other == name)
    }
}

impl Digraph {
    /// Reads an arrow that leaves a token.
    pub(super) fn read_arrow(&self, text: &mut Span) -> Parsed<usize> {
        let place = *text;
        let [from, to] = GRAMMAR.read_link(text)?;
        let ends = self.network.vertex_named(&from).zip(self.network.vertex_named(&to));
        let Some(arrow) = ends.and_then(|(from, to)| self.network.arrow(from, to)) else {
            let cause = "The graph has no arrow \"{name}\"";
            return place.fail_with("no-such-arrow", cause, &[("name", &place.excerpt())]);
        };
        if !self.tokens.contains(&self.network.arrows[arrow].0) {
            return place.fail_with("no-token", "No token is on \"{name}\"", &[("name", &from)]);
        }
        Ok(arrow)
    }
}
