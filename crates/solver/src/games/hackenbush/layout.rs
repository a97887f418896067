//! Where a drawing's vertices stand, and how its edges curve.
//!
//! Each vertex grows from a neighbour that is nearer to the ground. Tips and loops stand side by
//! side, and any other vertex under the middle of what grows from it.

use alloc::vec;
use alloc::vec::Vec;

use super::fusion::Fusion;
use super::{Bush, FLOATING, GROUND};
use crate::picture::{Lines, Point};

/// The distance between neighbouring tips, and between levels.
const SLOT: i32 = 48;
const RISE: i32 = 52;
const MARGIN: i32 = 14;

/// The levels in view of a drawing too tall to show whole.
const WINDOW: usize = 12;

/// A cubic Bézier curve.
pub(super) type Curve = [Point; 4];

pub(super) struct Layout {
    pub(super) width: i32,
    /// The height of the ground, or of the lowest vertices in view.
    pub(super) floor: i32,
    pub(super) levels: Lines,
    /// By vertex. The ground is no point, and has none.
    pub(super) points: Vec<Option<Point>>,
    /// By edge, for those in view.
    pub(super) curves: Vec<Option<Curve>>,
}

impl Layout {
    /// `first` is the lowest level to show, if not all can be.
    pub(super) fn new(bush: &Bush, first: usize) -> Self {
        let (level, down) = bush.levels();
        let lower = |edge: usize| bush.edges[edge].ends.map(|end| level[end]).into_iter().min();
        let lower = |edge: usize| lower(edge).unwrap_or(0);
        let total = (0..bush.edges.len()).map(|edge| lower(edge) + 1).max().unwrap_or(0);
        let levels = Lines::new(total, first, WINDOW);
        let (bottom, top) = (levels.first, levels.first + levels.count);

        // Nodes are the vertices, then the tips of loops, then a root under all that is in view.
        let count = level.len();
        let root = count + bush.edges.len();
        let mut children = vec![Vec::<usize>::new(); root + 1];
        // In the order of a depth-first search, vertices that a cycle joins come side by side.
        for vertex in [GROUND].into_iter().chain(Fusion::new(bush).order) {
            if level[vertex] == bottom {
                children[root].push(vertex);
            } else if level[vertex] > bottom && level[vertex] <= top && level[vertex] != FLOATING {
                children[bush.edges[down[vertex]].other_end(vertex)].push(vertex);
            }
        }
        for (index, edge) in bush.edges.iter().enumerate() {
            if edge.ends[0] == edge.ends[1] && levels.range().contains(&lower(index)) {
                let own = &mut children[edge.ends[0]];
                own.insert(own.len().div_ceil(2), count + index);
            }
        }
        let (mut xs, width) = spread(&children, root);
        straddle(bush, &children, &mut xs);

        let is_capped = level.contains(&top) || bush.edges.iter().any(|e| e.ends[0] == e.ends[1]);
        let floor = 2 * MARGIN + RISE * (levels.count as i32 - i32::from(!is_capped)).max(1);
        let at = |node: usize, level: usize| {
            Point::new(xs[node], floor - RISE * (level - bottom) as i32)
        };
        let point = |vertex: usize| {
            let is_shown = vertex != GROUND && (bottom..=top).contains(&level[vertex]);
            is_shown.then(|| at(vertex, level[vertex]))
        };
        let points: Vec<_> = (0..count).map(point).collect();
        let curve = |index: usize| {
            let [one, other] = bush.edges[index].ends;
            let (one, other) = (one.min(other), one.max(other));
            if !levels.range().contains(&lower(index)) {
                return None;
            } else if one == other {
                let tip = at(count + index, level[one] + 1);
                return Some(petal(points[one].unwrap_or(Point::new(tip.x, floor)), tip));
            }
            // Repeated edges fan out evenly.
            let (rank, all) = (bush.twins(index, index), bush.twins(index, bush.edges.len()));
            let offset = (2 * rank as i32 + 1 - all as i32) * 24 / (all as i32).max(2);
            let to = points[other]?;
            Some(match points[one] {
                None => bowed(Point::new(to.x + offset, floor), to, 0),
                // An edge along a level arches over the vertices between its ends.
                Some(from) if from.y == to.y => {
                    let is_between = |it: &Point| {
                        it.y == to.y && (from.x.min(to.x) + 1..from.x.max(to.x)).contains(&it.x)
                    };
                    let arch = if points.iter().flatten().any(is_between) { 22 } else { 0 };
                    bowed(from, to, offset + arch * (from.x - to.x).signum())
                }
                Some(from) => bowed(from, to, offset),
            })
        };
        let curves = (0..bush.edges.len()).map(curve).collect();
        Self { width, floor, levels, points, curves }
    }

    /// The step from a vertex to its name: to the side on which its edges leave the most room.
    pub(super) fn name_side(&self, at: Point) -> Point {
        const SIDES: [(i32, i32); 7] =
            [(12, 0), (-12, 0), (0, -13), (9, 10), (-9, 10), (9, -10), (-9, -10)];
        // Past this much room, the earlier side is as good.
        let mut rooms = [14; SIDES.len()];
        for curve in self.curves.iter().flatten() {
            for (end, next) in [(curve[0], curve[1]), (curve[3], curve[2])] {
                if end == at {
                    let near = at.towards(next, 13, at.distance(next).max(1));
                    for (room, (x, y)) in rooms.iter_mut().zip(SIDES) {
                        *room = near.distance(at.moved(x, y)).min(*room);
                    }
                }
            }
        }
        let best =
            (0..SIDES.len()).fold(0, |best, it| if rooms[it] > rooms[best] { it } else { best });
        Point::new(SIDES[best].0, SIDES[best].1)
    }
}

/// The horizontal place of each node of a tree, and the width of all.
fn spread(children: &[Vec<usize>], root: usize) -> (Vec<i32>, i32) {
    let mut xs = vec![0; children.len()];
    let (mut stack, mut left) = (vec![(root, 0)], MARGIN);
    while let Some((node, done)) = stack.pop() {
        let own = &children[node];
        if let Some(&child) = own.get(done) {
            stack.push((node, done + 1));
            stack.push((child, 0));
        } else if own.is_empty() {
            xs[node] = left + SLOT / 2;
            left += SLOT;
        } else {
            xs[node] = (xs[own[0]] + xs[own[own.len() - 1]]) / 2;
        }
    }
    (xs, left + MARGIN)
}

/// Moves what grows from two neighbours, as a roof does, towards the bare one of them.
fn straddle(bush: &Bush, children: &[Vec<usize>], xs: &mut [i32]) {
    let mut is_covered = vec![false; children.len()];
    for pair in children.iter().flat_map(|siblings| siblings.windows(2)) {
        for (bearer, bare) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let (&[roof], true) = (&children[bearer][..], children[bare].is_empty()) else {
                continue;
            };
            if is_covered[bare] || !bush.edges.iter().any(|edge| edge.joins([roof, bare])) {
                continue;
            }
            is_covered[bare] = true;
            let (shift, mut stack) = (((xs[bare] - xs[bearer]) / 2).clamp(-SLOT, SLOT), vec![roof]);
            while let Some(node) = stack.pop() {
                xs[node] += shift;
                stack.extend_from_slice(&children[node]);
            }
        }
    }
}

/// A line whose middle is moved sideways by `by`.
fn bowed(from: Point, to: Point, by: i32) -> Curve {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let length = from.distance(to).max(1);
    let (x, y) = (-down * by * 4 / (3 * length), across * by * 4 / (3 * length));
    [from, from.moved(across / 3 + x, down / 3 + y), to.moved(x - across / 3, y - down / 3), to]
}

/// A loop at `from` that reaches almost to `tip`.
fn petal(from: Point, tip: Point) -> Curve {
    let reach = tip.moved((tip.x - from.x) / 4, -6);
    [from, reach.moved(-48, 0), reach.moved(48, 0), from]
}

/// The point that lies `step` of `steps` along a curve.
pub(super) fn along([a, b, c, d]: Curve, step: i32, steps: i32) -> Point {
    let (t, s) = (i64::from(step), i64::from(steps - step));
    let mix = |[a, b, c, d]: [i32; 4]| {
        let sum = s * s * (s * i64::from(a) + 3 * t * i64::from(b))
            + t * t * (3 * s * i64::from(c) + t * i64::from(d));
        (sum / (s + t).pow(3)) as i32
    };
    Point::new(mix([a.x, b.x, c.x, d.x]), mix([a.y, b.y, c.y, d.y]))
}
