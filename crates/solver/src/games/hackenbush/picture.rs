//! A drawing on the ground. What has fallen stays as a faint line, so nothing shifts.
//!
//! The row of an edge's spot is the level of its lower end, and the column is its index. Further
//! columns of row 0 are the vertices, which only an editor points at, and then the fallen edges.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::layout::{Layout, along};
use super::rules::cutting;
use super::{Bush, FLOATING, GROUND};
use crate::picture::graph::shortened;
use crate::picture::{
    Contents, Depict, Drawing, Ground, Meaning, Path, Piece, Point, Rect, Spot, Story, Style,
    Target,
};
use crate::{Message, Part, Play, Position};

/// No more levels than this are ever in view at once.
const MOST_LEVELS: usize = 64;

impl Bush {
    /// The spot of each edge.
    pub(super) fn spots(&self) -> Vec<Spot> {
        let (levels, _) = self.levels();
        let spot = |edge: usize| {
            let [one, other] = self.edges[edge].ends;
            Spot::new(levels[one].min(levels[other]), edge)
        };
        (0..self.edges.len()).map(spot).collect()
    }

    /// The index that an edge of an earlier position has now, if it stands.
    fn index_of(&self, id: usize) -> Option<usize> {
        let index = self.edges.partition_point(|edge| edge.id < id);
        (self.edges.get(index)?.id == id).then_some(index)
    }

    /// Draws the vertices, which `layout` has placed.
    fn draw_vertices(&self, layout: &Layout, style: &Style, drawing: &mut Drawing) {
        let (levels, _) = self.levels();
        let mut dots = Path::default();
        for (vertex, &at) in layout.points.iter().enumerate() {
            let Some(at) = at.filter(|_| levels[vertex] != FLOATING) else { continue };
            dots.disc(at, 4);
            if !style.thumbnail || style.coordinates {
                let name = shortened(&self.names[vertex]);
                let (side, half) = (layout.name_side(at), 4 * name.chars().count() as i32);
                let x = (at.x + side.x + side.x.signum() * (half - 4)).max(half);
                drawing.width = drawing.width.max(x + half);
                drawing.write("move", Point::new(x, at.y + side.y), name);
            }
            if style.room {
                drawing.pieces.push(self.vertex_piece(vertex, Rect::around(at, 32, 32)));
            }
        }
        drawing.add("dot", dots);
    }

    fn vertex_piece(&self, vertex: usize, area: Rect) -> Piece {
        Piece::new(Spot::new(0, self.edges.len() + vertex), self.names[vertex].clone(), area)
    }
}

fn draw_ground(floor: i32, drawing: &mut Drawing) {
    let (mut line, mut soil) = (Path::default(), Path::default());
    line.line(Point::new(2, floor), Point::new(drawing.width - 2, floor));
    for x in (10..drawing.width).step_by(10) {
        soil.stamp(Point::new(x, floor + 2), "l-6 7");
    }
    drawing.behind("link thin faint", soil);
    drawing.add("ground", line);
}

impl Depict for Bush {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [mut start, previous] = story.earlier(self);
        let first = style.viewport.map_or(0, |(row, _)| row);
        let mut layout = Layout::new(start, first);
        // Cutting a cycle changes the levels, and a window has to follow those of the spots.
        if layout.levels.is_cut() {
            (start, layout) = (self, Layout::new(self, first));
        }
        let Layout { width, floor, levels, .. } = layout;
        let mut drawing = Drawing {
            width,
            height: floor + if style.room { 26 } else { 12 },
            ground: Ground::Cells,
            radius: 16,
            ..Drawing::default()
        };
        let spots = self.spots();
        let [mut standing, mut gone, mut last] = <[Path; 3]>::default();
        for (index, curve) in layout.curves.iter().enumerate() {
            let (Some(curve), id) = (*curve, start.edges[index].id) else { continue };
            let (now, mut line) = (self.index_of(id), Path::default());
            line.curve(curve);
            match (now, previous.index_of(id)) {
                (Some(_), _) => standing.curve(curve),
                (None, Some(_)) => last.curve(curve),
                (None, None) => gone.curve(curve),
            };
            if style.pieces {
                let fallen = Spot::new(0, self.edges.len() + self.names.len() + index);
                let (spot, name) = (now.map_or(fallen, |now| spots[now]), start.edge_name(index));
                let size = (curve[0].distance(curve[1]) + curve[1].distance(curve[2])).min(600);
                // The middle comes first, as the place of the keyboard's cursor.
                let steps = 2 * (size / 28).max(2);
                for step in (1..steps).map(|step| (step + steps / 2 - 2) % (steps - 1) + 1) {
                    let at = along(curve, step, steps);
                    // In an editor, a near miss of a vertex must not remove an edge.
                    let is_near = at.distance(curve[0]).min(at.distance(curve[3])) < 24;
                    if style.room && is_near && step != steps / 2 {
                        continue;
                    }
                    let area = Rect::around(at, 18, 18);
                    let mut piece = Piece::new(spot, name.clone(), area).along(&line);
                    piece.gone = now.is_none();
                    drawing.pieces.push(piece);
                }
            }
        }
        let is_red = story.first_player_moved_last();
        drawing.behind("gone", gone);
        drawing
            .behind(if is_red { "stroke dashed red" } else { "stroke dashed blue" }, last.clone());
        drawing.add("branch", standing);
        self.draw_vertices(&layout, style, &mut drawing);
        if style.pieces {
            drawing.add(if is_red { "branch falling red" } else { "branch falling blue" }, last);
        }
        if levels.first == 0 {
            draw_ground(floor, &mut drawing);
        }
        if levels.first == 0 && style.room {
            let area = Rect { x: 0, y: floor, width: drawing.width, height: 26 };
            drawing.pieces.insert(0, self.vertex_piece(GROUND, area));
        }
        if levels.is_cut() {
            drawing.rows = levels;
            drawing.caption = Some(Message::new("hackenbush.part").with("count", levels.total));
        }
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Some(edge) = self.edge_of(play) else { return Vec::new() };
        let (spots, after) = (self.spots(), self.cut(edge));
        let falls = |spot: &&Spot| {
            spot.column != edge
                && spot.row < spots[edge].row + MOST_LEVELS
                && after.index_of(self.edges[spot.column].id).is_none()
        };
        let mut footprint = vec![spots[edge]];
        spots.iter().filter(falls).for_each(|&spot| footprint.push(spot));
        footprint
    }

    fn targets(&self, Spot { column, .. }: Spot, _earlier: &[Spot]) -> Vec<Target> {
        if column < self.edges.len() { vec![Meaning::Play(cutting(column)).into()] } else { vec![] }
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let position = Position::from(Part::other(self.clone()));
        Some(position.move_name(position.parse_move(text).ok()?))
    }

    fn describe_piece(&self, Spot { column, .. }: Spot) -> Message {
        match column.checked_sub(self.edges.len()) {
            None => Message::new("hackenbush.edge").with("name", self.edge_name(column)),
            Some(GROUND) => Message::new("hackenbush.ground"),
            Some(vertex) => match self.names.get(vertex) {
                Some(name) => Message::new("hackenbush.vertex").with("name", name.clone()),
                None => Message::new("hackenbush.fallen"),
            },
        }
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let left = self.edge_of(play).map_or(0, |edge| self.cut(edge).edges.len());
        match self.edges.len().saturating_sub(left + 1) {
            0 => Message::new("hackenbush.cut"),
            count => Message::new("hackenbush.cutAndDrop").with("count", count),
        }
    }

    fn contents(&self) -> Contents {
        let links = self.edges.iter().map(|edge| (edge.ends[0], edge.ends[1])).collect();
        Contents { names: self.names.to_vec(), links, ..Contents::default() }
    }
}
