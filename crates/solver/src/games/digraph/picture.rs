//! A graph in levels, whose arrows point down, with the tokens on its vertices.
//!
//! The column of an arrow's spot is its index, and the vertices follow. The row of an arrow is its
//! place among the legal moves, over which a window can slide.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Digraph;
use super::rules::sliding;
use super::view::View;
use crate::notation::names::in_move;
use crate::picture::graph::{Graph, shortened};
use crate::picture::{
    Contents, Depict, Drawing, Meaning, Path, Piece, Rect, Spot, Story, Style, Target,
};
use crate::{Message, Play, Rule};

/// `open` lists the arrows along which a token can slide.
pub(super) fn arrow_spot(open: &[usize], arrow: usize) -> Spot {
    Spot::new(open.partition_point(|&other| other < arrow), arrow)
}

impl Digraph {
    pub(super) fn vertex_spot(&self, vertex: usize) -> Spot {
        Spot::new(0, self.network.arrows.len() + vertex)
    }

    fn vertex_at(&self, spot: Spot) -> Option<usize> {
        let vertex = spot.column.checked_sub(self.network.arrows.len());
        vertex.filter(|&vertex| vertex < self.network.names.len())
    }

    fn about(&self, key: &'static str, vertex: usize) -> Message {
        Message::new(key).with("name", self.network.names[vertex].clone())
    }

    fn draw_arrows(&self, view: &View, graph: &mut Graph, style: &Style, drawing: &mut Drawing) {
        let open = self.open_arrows();
        let [mut lines, mut heads] = <[Path; 2]>::default();
        for (&arrow, &ends) in view.arrows.iter().zip(&view.ends) {
            let way = graph.arrow(&mut heads, ends);
            lines.through(&way);
            if !(style.pieces && (style.room || open.binary_search(&arrow).is_ok())) {
                continue;
            }
            let (spot, name) = (arrow_spot(&open, arrow), self.network.arrow_name(arrow));
            let mut line = Path::default();
            line.through(&way);
            // The stretch under the tail comes first, as the place of a badge and of the cursor.
            for stretch in way.windows(2).rev() {
                let steps = 2 * (stretch[0].distance(stretch[1]) / 36).clamp(1, 8);
                for step in (1..steps).map(|step| (step + steps / 2 - 2) % (steps - 1) + 1) {
                    let area = Rect::around(stretch[0].towards(stretch[1], step, steps), 12, 12);
                    drawing.pieces.push(Piece::new(spot, name.clone(), area).along(&line));
                }
            }
        }
        drawing.behind("link", lines);
        drawing.behind("solid muted", heads);
    }
}

impl Depict for Digraph {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let (network, counts) = (&self.network, self.counts());
        let view = View::new(self, &self.open_arrows(), style);
        let names: Vec<&str> = view.vertices.iter().map(|&it| &network.names[it][..]).collect();
        let (mut graph, mut drawing) = Graph::spaced(&names, &view.ends, style, 12);
        self.draw_arrows(&view, &mut graph, style, &mut drawing);

        let is_bare = style.thumbnail && !style.coordinates;
        let (before, rule) = (story.earlier(self)[1].counts(), story.rule());
        // In misère play, a vertex has a value only for a token that is alone on the table.
        let has_values = rule == Rule::Normal || (story.is_alone() && self.live().len() < 2);
        let [mut frames, mut tokens, mut left, mut onward] = <[Path; 4]>::default();
        for (index, &vertex) in view.vertices.iter().enumerate() {
            let (frame, count) = (graph.frames[index], counts[vertex]);
            frames.rect(frame, frame.height);
            if count > 0 {
                tokens.rect(frame.inset(2), frame.height);
            }
            if count < before[vertex] {
                left.rect(frame.inset(-4), frame.height);
            }
            if view.ends.iter().filter(|ends| ends.1 == index).count() < network.exits[vertex].len()
            {
                onward.stamp(frame.centre().moved(0, frame.height / 2 + 4), "v12");
            }
            if style.pieces {
                // A row in view keeps the cursor from sliding the window.
                let row = view.moves.first + usize::from(view.moves.first > 0);
                let spot = Spot { row, ..self.vertex_spot(vertex) };
                drawing.pieces.push(graph.piece(index, spot, in_move(names[index])));
            }
        }
        drawing.behind(story.last_taken(), left);
        drawing.behind("link dashed", onward);
        drawing.behind("piece", frames);
        drawing.add("token", tokens);
        for (index, &vertex) in view.vertices.iter().enumerate() {
            let (frame, count) = (graph.frames[index], counts[vertex]);
            if !is_bare {
                let role = if count > 0 { "element bold reversed" } else { "element" };
                drawing.write(role, frame.centre(), shortened(names[index]));
            } else if count > 1 {
                drawing.write("bold reversed", frame.centre(), count);
            }
            if count > 1 && !is_bare {
                drawing.tag(frame.corner().moved(-9, frame.height / 2), format!("×{count}"));
            }
            if style.values && has_values && !is_bare {
                let value = format!("*{}", network.values(rule)[vertex]);
                drawing.tag(frame.corner().moved(frame.width + 9, frame.height / 2), value);
            }
        }
        if view.arrows.len() < network.arrows.len() || names.len() < network.names.len() {
            drawing.rows = view.moves;
            let caption = Message::new("digraph.part").with("count", network.names.len());
            drawing.caption = Some(caption);
        }
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Some((arrow, _)) = self.slide_of(play) else { return Vec::new() };
        vec![arrow_spot(&self.open_arrows(), arrow), self.vertex_spot(self.network.arrows[arrow].1)]
    }

    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        let network = &self.network;
        let Some(vertex) = self.vertex_at(spot) else {
            let is_open = self.open_arrows().contains(&spot.column);
            return Vec::from_iter(is_open.then(|| Meaning::Play(sliding(spot.column)).into()));
        };
        let picked = earlier.first().and_then(|&first| self.vertex_at(first));
        let mut ways = self.open_arrows();
        ways.retain(|&arrow| {
            let (from, to) = network.arrows[arrow];
            to == vertex && picked.is_none_or(|picked| picked == from)
        });
        let can_move = self.live().contains(&vertex);
        let meaning = match (picked, &ways[..]) {
            (None, _) if can_move => {
                Meaning::Pick { prompt: self.about("digraph.whereTo", vertex), play: None }
            }
            (_, &[arrow]) => Meaning::Play(sliding(arrow)),
            (Some(from), _) if from != vertex => {
                let refusal = self.about("digraph.noArrow", from);
                Meaning::Refusal(refusal.with("to", network.names[vertex].clone()))
            }
            (None, [_, ..]) => Meaning::Refusal(self.about("digraph.whichToken", vertex)),
            _ => return Vec::new(),
        };
        vec![meaning.into()]
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let name = in_move(&text.chars().filter(|&char| char != ' ').collect::<String>());
        self.network.names.iter().any(|own| in_move(own) == name).then_some(name)
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        match self.vertex_at(spot).map(|vertex| (vertex, self.counts()[vertex])) {
            Some((vertex, 0)) => self.about("digraph.vertex", vertex),
            Some((vertex, count)) => self.about("digraph.occupied", vertex).with("count", count),
            None => {
                let is_arrow = spot.column < self.network.arrows.len();
                let name = is_arrow.then(|| self.network.arrow_name(spot.column));
                Message::new("digraph.arrow").with("name", name.unwrap_or_default())
            }
        }
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let Some((arrow, _)) = self.slide_of(play) else { return Message::new("board.play") };
        let (from, to) = self.network.arrows[arrow];
        self.about("digraph.slide", from).with("to", self.network.names[to].clone())
    }

    fn contents(&self) -> Contents {
        let (names, links) = (self.network.names.clone(), self.network.arrows.clone());
        Contents { names, links, sizes: self.counts(), ..Contents::default() }
    }
}
