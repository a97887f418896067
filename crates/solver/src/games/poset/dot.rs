//! A relation in the DOT language of Graphviz: `digraph { a -> b; a -> c }`. Arrows point upwards.

use alloc::vec;
use alloc::vec::Vec;

use super::relations::Relations;
use crate::Order;
use crate::notation::{Parsed, Span, is_name_char, is_space};

/// Reads all of `text`, if it begins as a graph does. Otherwise `digraph` is an element's name.
pub(super) fn read(mut text: Span) -> Option<Parsed<Order>> {
    text.eat_word("strict");
    text.eat_word("digraph").then_some(())?;
    if !(text.eat_word("below") || text.eat_word("above")) {
        skip_value(&mut text);
        text.skip_spaces();
        if text.peek() == Some('{') {
            return Some(graph(text));
        }
    }
    None
}

fn graph(mut text: Span) -> Parsed<Order> {
    let mut relations = Relations::default();
    let opening = text.take(1);
    while has_more(&mut text, opening)? {
        let mut place = text;
        let mut lows = operand(&mut text, &mut relations)?;
        while text.eat_any(&["->", "-->"]) {
            text.skip_spaces();
            let next_place = text;
            let highs = operand(&mut text, &mut relations)?;
            for &low in &lows {
                highs.iter().for_each(|&high| relations.relate(low, high, place));
            }
            (lows, place) = (highs, next_place);
        }
    }
    text.expect_end("expected-end-of-graph", "nothing after the graph")?;
    relations.close()
}

/// Reads one element, or several in braces, and the spaces after that.
fn operand(text: &mut Span, relations: &mut Relations) -> Parsed<Vec<usize>> {
    let opening = *text;
    let mut elements = vec![];
    if text.eat("{") {
        while has_more(text, opening)? {
            let element = relations.quoted_element(text)?;
            if !elements.contains(&element) {
                elements.push(element);
            }
        }
    } else {
        elements.push(relations.quoted_element(text)?);
    }
    text.skip_spaces();
    Ok(elements)
}

/// Skips all that concerns only the drawing. At the closing brace, it reads that and says no.
fn has_more(text: &mut Span, opening: Span) -> Parsed<bool> {
    loop {
        text.take_while(|char| is_space(char) || char == ';' || char == ',');
        let mut ahead = *text;
        let word = ahead.take_while(is_name_char);
        ahead.skip_spaces();
        let is_style = ["node", "edge", "graph"].iter().any(|style| { word }.eat_word(style));
        if text.eat("//") {
            text.take_while(|char| char != '\n');
        } else if (word.is_empty() || is_style) && ahead.eat("[") {
            while !ahead.is_empty() && !ahead.eat("]") {
                if !skip_value(&mut ahead) {
                    ahead.take(1);
                }
            }
            *text = ahead;
        } else if !word.is_empty() && ahead.eat("=") {
            ahead.skip_spaces();
            skip_value(&mut ahead);
            *text = ahead;
        } else if { word }.eat_word("subgraph") {
            return text.expected("expected-name", "the name of an element");
        } else if text.is_empty() {
            return opening.fail("unclosed-bracket", "This bracket is never closed");
        } else {
            return Ok(!text.eat("}"));
        }
    }
}

/// Reads a word, a number or a quoted text, and says whether there was one.
fn skip_value(text: &mut Span) -> bool {
    if text.eat("\"") {
        text.take_while(|char| char != '"');
        text.take(1);
        return true;
    }
    !text.take_while(|char| is_name_char(char) || char == '.').is_empty()
}
