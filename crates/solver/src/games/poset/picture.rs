//! A Hasse diagram, greater elements higher up. Those taken stay as outlines, so nothing shifts.
//!
//! A spot in row 0 is an element that is present, and one in row 1 an element of the start that is not.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::picture::graph::{Graph, shortened};
use crate::picture::{Contents, Depict, Drawing, Meaning, Path, Piece, Spot, Story, Style, Target};
use crate::rules::Rules;
use crate::{Message, Order, Part, Play, Position, Rule, members};

impl Order {
    fn element_at(&self, spot: Spot) -> Option<usize> {
        (spot.row == 0 && spot.column < self.len()).then_some(spot.column)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|element| self.name(element))
    }

    /// Elements are named as the moves that take them, and positions know those names.
    fn as_position(&self) -> Option<Position> {
        Position::new(Rule::Normal, Part::Poset(self.clone()))
    }
}

impl Depict for Order {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(self);
        let (names, covers): (Vec<&str>, _) = (start.names().collect(), start.covers());
        let (mut graph, mut drawing) = Graph::new(&names, &covers, style);
        let is_bare = style.thumbnail && !style.coordinates;
        let [mut lines, mut lines_gone, mut present, mut gone, mut last] = <[Path; 5]>::default();
        for cover in covers {
            let is_present = self.index_of(names[cover.1]).is_some();
            graph.route(if is_present { &mut lines } else { &mut lines_gone }, cover);
        }
        for (element, name) in names.into_iter().enumerate() {
            let (frame, now) = (graph.frames[element], self.index_of(name));
            if now.is_some() { &mut present } else { &mut gone }.rect(frame, frame.height);
            if now.is_none() && previous.index_of(name).is_some() {
                last.rect(frame, frame.height);
            }
            if !is_bare {
                let role = if now.is_some() { "element" } else { "element faint" };
                drawing.write(role, frame.centre(), shortened(name));
            }
            if style.pieces {
                let spot = now.map_or(Spot::new(1, element), |index| Spot::new(0, index));
                let name = start.play_name(Play::Remove(element)).unwrap_or_default();
                let piece = Piece { gone: now.is_none(), ..graph.piece(element, spot, name) };
                drawing.pieces.push(piece);
            }
        }
        drawing.behind("gone", lines_gone);
        drawing.behind(if is_bare { "link thick" } else { "link" }, lines);
        drawing.behind("gone reversed", gone);
        drawing.behind(story.last_taken(), last);
        if style.pieces && !is_bare {
            drawing.add("frame", present.clone());
        }
        drawing.behind(if is_bare { "piece dot" } else { "piece" }, present);
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Play::Remove(element) = play else { return Vec::new() };
        let above = members(self.up_sets()[element] & !(1 << element));
        [element].into_iter().chain(above).map(|index| Spot::new(0, index)).collect()
    }

    fn targets(&self, spot: Spot, _earlier: &[Spot]) -> Vec<Target> {
        let Some(element) = self.element_at(spot) else { return Vec::new() };
        vec![Meaning::Play(Play::Remove(element)).into()]
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let position = self.as_position()?;
        Some(position.move_name(position.parse_move(text).ok()?))
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        match self.element_at(spot) {
            Some(element) => {
                Message::new("poset.element").with("name", String::from(self.name(element)))
            }
            None => Message::new("poset.taken"),
        }
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let spots = self.footprint(play);
        let name = spots.first().map_or("", |spot| self.name(spot.column));
        let key = if spots.len() > 1 { "poset.takeAbove" } else { "poset.take" };
        Message::new(key)
            .with("name", String::from(name))
            .with("count", spots.len().saturating_sub(1))
    }

    fn contents(&self) -> Contents {
        let names = self.names().map(String::from).collect();
        Contents { names, links: self.covers(), ..Contents::default() }
    }
}
