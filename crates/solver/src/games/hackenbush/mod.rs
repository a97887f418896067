//! Green Hackenbush: a move cuts an edge, and what then has no way to the ground falls.

mod fusion;
mod layout;
mod notation;
mod picture;
mod reasons;
mod rules;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

pub(crate) use rules::ENTRY;

const GROUND: usize = 0;

/// The level of a vertex that has no way to the ground.
const FLOATING: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Edge {
    /// Its vertices, in the order written.
    ends: [usize; 2],
    /// Its index in the text that was read, by which a picture knows it after any cuts.
    id: usize,
}

impl Edge {
    fn other_end(self, vertex: usize) -> usize {
        self.ends[0] ^ self.ends[1] ^ vertex
    }

    fn joins(self, [one, other]: [usize; 2]) -> bool {
        self.ends == [one, other] || self.ends == [other, one]
    }
}

/// Edges in the order written, each with a way to the ground.
#[derive(Clone)]
struct Bush {
    /// The vertices of the text that was read, fallen ones included.
    names: Arc<Vec<String>>,
    edges: Vec<Edge>,
}

impl PartialEq for Bush {
    fn eq(&self, other: &Self) -> bool {
        let is_alike = |edge| self.ends_named(edge) == other.ends_named(edge);
        self.edges.len() == other.edges.len() && (0..self.edges.len()).all(is_alike)
    }
}

impl Eq for Bush {}

/// The edges at each vertex, as linked lists. Each edge has two links: `2 * edge` and the next.
struct Incidence {
    first: Vec<usize>,
    next: Vec<usize>,
}

impl Incidence {
    /// An edge at `vertex` that it has not given for that vertex yet.
    fn take(&mut self, vertex: usize) -> Option<usize> {
        let link = self.first[vertex];
        self.first[vertex] = *self.next.get(link)?;
        Some(link / 2)
    }
}

impl Bush {
    fn ends_named(&self, edge: usize) -> [&str; 2] {
        let [one, other] = self.edges[edge].ends;
        [&self.names[one], &self.names[other]]
    }

    fn incidence(&self) -> Incidence {
        let mut first = vec![usize::MAX; self.names.len()];
        let mut next = vec![0; 2 * self.edges.len()];
        for link in (0..next.len()).rev() {
            next[link] = core::mem::replace(&mut first[self.edges[link / 2].ends[link % 2]], link);
        }
        Incidence { first, next }
    }

    /// For each vertex, how many edges it is above the ground, and the first edge of such a way down.
    fn levels(&self) -> (Vec<usize>, Vec<usize>) {
        let (mut levels, mut down) = (vec![FLOATING; self.names.len()], vec![0; self.names.len()]);
        let (mut incidence, mut queue, mut done) = (self.incidence(), vec![GROUND], 0);
        levels[GROUND] = 0;
        while let Some(&vertex) = queue.get(done) {
            while let Some(edge) = incidence.take(vertex) {
                let next = self.edges[edge].other_end(vertex);
                if levels[next] == FLOATING {
                    (levels[next], down[next]) = (levels[vertex] + 1, edge);
                    queue.push(next);
                }
            }
            done += 1;
        }
        (levels, down)
    }

    /// What stands after the edge at this index is cut.
    fn cut(&self, edge: usize) -> Self {
        let mut after = self.clone();
        after.edges.remove(edge);
        let (levels, _) = after.levels();
        after.edges.retain(|edge| levels[edge.ends[0]] != FLOATING);
        after
    }

    /// Some of its edges, which must reach the ground without the others.
    fn only(&self, edges: &[usize]) -> Self {
        let edges = edges.iter().map(|&edge| self.edges[edge]).collect();
        Self { names: Arc::clone(&self.names), edges }
    }

    /// How many of the first `count` edges join the same vertices as `edge`.
    fn twins(&self, edge: usize, count: usize) -> usize {
        self.edges[..count].iter().filter(|other| other.joins(self.edges[edge].ends)).count()
    }
}
