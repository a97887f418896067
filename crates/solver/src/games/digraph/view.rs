//! What is drawn of a graph: all of a small one, and of a large one the part below the tokens.

use alloc::vec;
use alloc::vec::Vec;

use super::Digraph;
use crate::picture::{Lines, Style};

/// The most vertices and arrows of a graph that is drawn whole. An editor shows twice as many.
const WHOLE: [usize; 2] = [64, 100];
/// A part grows beyond the moves until it has this many vertices or arrows.
const PART: [usize; 2] = [8, 20];
/// The moves in view, where they are too many to show at once.
const WINDOW: usize = 12;

const HIDDEN: usize = usize::MAX;

#[derive(Default)]
pub(super) struct View {
    pub(super) vertices: Vec<usize>,
    pub(super) arrows: Vec<usize>,
    /// The ends of each of `arrows` as indices of `vertices`: its head, then its tail.
    pub(super) ends: Vec<(usize, usize)>,
    /// The legal moves in view, if not all are.
    pub(super) moves: Lines,
    /// Each vertex's index in `vertices`.
    indices: Vec<usize>,
}

impl View {
    /// `open` lists the arrows along which a token can slide.
    pub(super) fn new(game: &Digraph, open: &[usize], style: &Style) -> Self {
        let network = &game.network;
        let sizes = [network.names.len(), network.arrows.len()];
        let mut view = Self { indices: vec![HIDDEN; sizes[0]], ..Self::default() };
        let scale = 1 + usize::from(style.room);
        if sizes[0] <= scale * WHOLE[0] && sizes[1] <= scale * WHOLE[1] {
            (0..sizes[0]).for_each(|vertex| _ = view.show_vertex(vertex));
            (0..sizes[1]).for_each(|arrow| view.show_arrow(game, arrow));
            return view;
        }
        let moves = Lines::new(open.len(), style.viewport.map_or(0, |(row, _)| row), WINDOW);
        open[moves.range()].iter().for_each(|&arrow| view.show_arrow(game, arrow));
        if moves.is_cut() {
            return Self { moves, ..view };
        }
        game.tokens.iter().take(WHOLE[0]).for_each(|&vertex| _ = view.show_vertex(vertex));
        let mut done = 0;
        while let Some(&vertex) = view.vertices.get(done) {
            let exits = &network.exits[vertex];
            done += 1;
            if game.tokens.contains(&vertex) {
                continue;
            } else if view.vertices.len() >= PART[0] || view.arrows.len() + exits.len() > PART[1] {
                break;
            }
            exits.iter().for_each(|&arrow| view.show_arrow(game, arrow));
        }
        view
    }

    fn show_vertex(&mut self, vertex: usize) -> usize {
        if self.indices[vertex] == HIDDEN {
            self.indices[vertex] = self.vertices.len();
            self.vertices.push(vertex);
        }
        self.indices[vertex]
    }

    fn show_arrow(&mut self, game: &Digraph, arrow: usize) {
        let (from, to) = game.network.arrows[arrow];
        let tail = self.show_vertex(from);
        let ends = (self.show_vertex(to), tail);
        self.arrows.push(arrow);
        self.ends.push(ends);
    }
}
