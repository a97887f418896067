//! An acyclic graph, with the value of one token on each of its vertices.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::{Nimber, Rule};

/// No arrow is repeated. Vertices are numbered as the canonical text first mentions them.
#[derive(Default)]
pub(super) struct Network {
    pub(super) names: Vec<String>,
    pub(super) arrows: Vec<(usize, usize)>,
    /// For each vertex, the indices of the arrows that leave it.
    pub(super) exits: Vec<Vec<usize>>,
    /// The canonical text of the graph.
    pub(super) text: String,
    /// The lengths of that text and of the longest name, in UTF-16 units.
    pub(super) lengths: [usize; 2],
    values: [Vec<u32>; 2],
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Network {}

/// The value of a vertex that the search has not met, and of one on its path.
const NEW: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;

impl Network {
    /// Fails with the vertices of a cycle, in the order of its arrows.
    pub(super) fn new(names: Vec<String>, links: &[(usize, usize)]) -> Result<Self, Vec<usize>> {
        let mut network = Self { exits: vec![Vec::new(); names.len()], names, ..Self::default() };
        for &(from, to) in links {
            if network.arrow(from, to).is_none() {
                network.exits[from].push(network.arrows.len());
                network.arrows.push((from, to));
            }
        }
        network.solve()?;
        network.write();
        Ok(network)
    }

    pub(super) fn arrow(&self, from: usize, to: usize) -> Option<usize> {
        self.exits.get(from)?.iter().copied().find(|&arrow| self.arrows[arrow].1 == to)
    }

    /// The value of a lone token on each vertex.
    pub(super) fn values(&self, rule: Rule) -> &[u32] {
        &self.values[rule as usize]
    }

    /// The values that the arrows from `vertex` lead to.
    pub(super) fn option_values(&self, vertex: usize, rule: Rule) -> Vec<Nimber> {
        let value = |&arrow: &usize| Nimber(self.values(rule)[self.arrows[arrow].1]);
        self.exits[vertex].iter().map(value).collect()
    }

    /// Applies the mex rule depth first, on a stack of its own, since a path may be very long.
    fn solve(&mut self) -> Result<(), Vec<usize>> {
        self.values = [vec![NEW; self.names.len()], vec![NEW; self.names.len()]];
        let mut path: Vec<(usize, usize)> = Vec::new();
        for start in 0..self.names.len() {
            path.extend((self.values[0][start] == NEW).then_some((start, 0)));
            while let Some((vertex, tried)) = path.pop() {
                let Some(&arrow) = self.exits[vertex].get(tried) else {
                    for rule in [Rule::Normal, Rule::Misere] {
                        let is_lost_last = tried == 0 && rule == Rule::Misere;
                        let mex = Nimber::mex(self.option_values(vertex, rule)).0;
                        self.values[rule as usize][vertex] = mex + u32::from(is_lost_last);
                    }
                    continue;
                };
                self.values[0][vertex] = OPEN;
                path.push((vertex, tried + 1));
                let next = self.arrows[arrow].1;
                match self.values[0][next] {
                    NEW => path.push((next, 0)),
                    OPEN => {
                        let vertices = path.iter().map(|&(vertex, _)| vertex);
                        return Err(vertices.skip_while(|&vertex| vertex != next).collect());
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn write(&mut self) {
        let Self { names, arrows, text, .. } = self;
        let mut linked = 0;
        for &(from, to) in arrows.iter() {
            [&names[from], "->", &names[to], ", "].iter().for_each(|word| text.push_str(word));
            linked = linked.max(from.max(to) + 1);
        }
        for lone in &names[linked..] {
            *text += lone;
            *text += ", ";
        }
        // Without its comma, such a name would be read as part of "with tokens at".
        let last = names[linked..].last().map_or("", |name| name);
        let is_word =
            ["with", "token", "tokens"].iter().any(|word| word.eq_ignore_ascii_case(last));
        text.truncate(text.len().saturating_sub(if is_word { 1 } else { 2 }));
        let length = |text: &String| text.chars().map(char::len_utf16).sum();
        self.lengths = [length(text), names.iter().map(length).fold(0, usize::max)];
    }
}
