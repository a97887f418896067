//! An acyclic graph in levels, with each vertex in a round frame that holds its name.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::layers::{Place, arrange};
use super::{Drawing, Ground, Path, Piece, Point, Rect, Spot, Style};

const LONGEST_NAME: usize = 14;

/// Where the vertices of a graph are drawn, and how its edges run between them.
#[derive(Debug)]
pub struct Graph {
    /// The frame of each vertex.
    pub frames: Vec<Rect>,
    places: Vec<Place>,
    /// The least room between two frames of a level.
    gap: i32,
    /// How far above and below their centres edges leave the frames.
    reach: i32,
    /// The places at which edges have crossed a level so far.
    crossings: Vec<Point>,
}

/// A name as it is written in a frame.
pub fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME - 1) {
        Some((cut, _)) if name.chars().count() > LONGEST_NAME => String::from(&name[..cut]) + "…",
        _ => name.into(),
    }
}

/// The width of each frame. All are alike, but for the few whose names are far longer than most.
fn widths(names: &[&str], least: i32) -> (i32, Vec<i32>) {
    let length = |name: &&str| name.chars().count().min(LONGEST_NAME);
    let within = |most: usize| names.iter().map(length).filter(move |&own| own <= most);
    let median = (0..LONGEST_NAME).find(|&most| 2 * within(most).count() >= names.len());
    let usual = within(median.unwrap_or(LONGEST_NAME) + 4).max().unwrap_or(0);
    let width = |length: usize| least.max(length as i32 * 8 + 12 + 1) & !1;
    (width(usual), names.iter().map(|name| width(length(name).max(usual))).collect())
}

impl Graph {
    /// Lays out `names` so that each of `edges` rises from its first vertex to its second, and gives
    /// an empty drawing of the right size.
    pub fn new(names: &[&str], edges: &[(usize, usize)], style: &Style) -> (Self, Drawing) {
        Self::spaced(names, edges, style, 0)
    }

    /// The same, with `more` pixels round each frame for arrowheads and tags.
    pub fn spaced(
        names: &[&str],
        edges: &[(usize, usize)],
        style: &Style,
        more: i32,
    ) -> (Self, Drawing) {
        let places = arrange(names.len(), edges);
        let is_bare = style.thumbnail && !style.coordinates;
        let (height, gap, least_rise, margin) =
            if is_bare { (20, 14, 40, 12) } else { (32, 26 + 2 * more, 64 + more / 2, 18 + more) };
        let (usual, widths) =
            if is_bare { (height, vec![height; names.len()]) } else { widths(names, height) };
        let top = places.iter().map(|place| place.level).max().unwrap_or(0);
        let breadth = places.iter().map(|place| place.across).max().unwrap_or(0);

        // Half steps are even, but where a wide frame needs more room from its neighbour.
        let mut x = margin + usual / 2;
        let mut free_from = vec![margin; top + 1];
        let mut centres = vec![0; names.len()];
        for across in 0..=breadth {
            let column = || (0..names.len()).filter(|&vertex| places[vertex].across == across);
            for vertex in column() {
                x = x.max(free_from[places[vertex].level] + widths[vertex] / 2);
            }
            for vertex in column() {
                centres[vertex] = x;
                free_from[places[vertex].level] = x + widths[vertex] / 2 + gap;
            }
            x += (usual + gap) / 2;
        }
        let right = free_from.iter().fold(margin + usual, |most, free| most.max(free - gap));
        // A broad diagram needs more room between its levels, or its lines lie too flat to follow.
        let rise = ((right - margin - usual) / 6).clamp(least_rise, 180);
        let frame = |vertex: usize| {
            let y = margin + height / 2 + (top - places[vertex].level) as i32 * rise;
            Rect::around(Point::new(centres[vertex], y), widths[vertex], height)
        };
        // Lines from centre to centre look best, but only steep ones between circles clear the others.
        let is_steep = |&(from, to): &(usize, usize)| {
            2 * (centres[from] - centres[to]).abs() <= 3 * (usual + gap)
        };
        let is_plain = widths.iter().all(|&width| width == height) && edges.iter().all(is_steep);
        let drawing = Drawing {
            width: right + margin,
            height: top as i32 * rise + height + 2 * margin,
            ground: Ground::Cells,
            radius: height,
            ..Drawing::default()
        };
        let frames = (0..names.len()).map(frame).collect();
        let reach = if is_plain { 0 } else { height / 2 };
        (Self { frames, places, gap, reach, crossings: Vec::new() }, drawing)
    }

    /// Adds an edge to `path`. It passes behind no other vertex, where it would seem to end.
    pub fn route(&mut self, path: &mut Path, edge: (usize, usize)) {
        path.through(&self.way(edge));
    }

    /// The corners of an arrow that points down an edge, from its head on. The head joins `heads`.
    pub fn arrow(&mut self, heads: &mut Path, edge: (usize, usize)) -> Vec<Point> {
        let mut way = self.way(edge);
        let (centre, radius) = (self.frames[edge.0].centre(), self.frames[edge.0].height / 2 + 1);
        // Heads spread over the top of the frame, and keep clear of what is written at its sides.
        let lean = (way[1].x - centre.x) * radius / centre.distance(way[1]);
        let across = if self.reach == 0 { lean } else { lean * 4 / 5 };
        let tip = centre.moved(across, -(radius * radius - across * across).isqrt());
        let base = tip.towards(way[1], 10, tip.distance(way[1]).max(1));
        let (x, y) = ((base.y - tip.y) * 2 / 5, (tip.x - base.x) * 2 / 5);
        heads.through(&[tip, base.moved(x, y), base.moved(-x, -y)]).command('z', &[]);
        way[0] = base;
        if let [.., next, tail] = &mut way[..]
            && self.reach == 0
        {
            *tail = tail.towards(*next, radius - 1, tail.distance(*next).max(1));
        }
        way
    }

    fn way(&mut self, (lower, upper): (usize, usize)) -> Vec<Point> {
        let (from, to) = (self.frames[lower].centre(), self.frames[upper].centre());
        let level = self.places[lower].level;
        let steps = (self.places[upper].level - level) as i32;
        let height = self.frames[lower].height;
        let mut way = vec![from.moved(0, -self.reach)];
        for step in 1..steps {
            let mut at = from.towards(to, step, steps);
            let clearance = |frame: &Rect| (frame.width + self.gap) / 2;
            let is_in_the_way = |frame: &&Rect| {
                frame.centre().y == at.y && (frame.centre().x - at.x).abs() <= clearance(frame)
            };
            if let Some(frame) = self.frames.iter().find(is_in_the_way) {
                let middle = frame.centre().x;
                at.x = middle + if at.x < middle { -clearance(frame) } else { clearance(frame) };
            }
            // Lines that share a gap take lanes in it.
            let earlier = self.crossings.iter().filter(|&&other| other == at).count();
            self.crossings.push(at);
            let x = at.x + [0, 4, -4][earlier % 3];
            way.push(Point::new(x, at.y + height / 2));
            way.push(Point::new(x, at.y - height / 2));
        }
        way.push(to.moved(0, self.reach));
        way
    }

    /// A vertex as a piece, with badges at its top right.
    pub fn piece(&self, vertex: usize, spot: Spot, name: String) -> Piece {
        let frame = self.frames[vertex];
        let anchor = frame.corner().moved(frame.width + 1, 0);
        Piece { anchor, busy: true, ..Piece::new(spot, name, frame.inset(-5)) }
    }
}
