//! Tokens on an acyclic graph: a move slides one token along an arrow.

mod network;
mod notation;
mod picture;
mod reasons;
mod rules;
mod view;

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use network::Network;
pub(crate) use rules::ENTRY;

use crate::Rule;

/// The vertex of each token, in the order written. There is at least one.
#[derive(Clone, PartialEq, Eq)]
struct Digraph {
    network: Arc<Network>,
    tokens: Vec<usize>,
}

impl Digraph {
    fn with_tokens(&self, tokens: Vec<usize>) -> Self {
        Self { network: Arc::clone(&self.network), tokens }
    }

    /// How many tokens each vertex holds.
    fn counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.network.names.len()];
        self.tokens.iter().for_each(|&vertex| counts[vertex] += 1);
        counts
    }

    /// The arrows along which a token can slide, in ascending order.
    fn open_arrows(&self) -> Vec<usize> {
        let (counts, arrows) = (self.counts(), &self.network.arrows);
        (0..arrows.len()).filter(|&arrow| counts[arrows[arrow].0] > 0).collect()
    }

    /// The vertices of the tokens that can move.
    fn live(&self) -> Vec<usize> {
        let can_move = |&vertex: &usize| !self.network.exits[vertex].is_empty();
        self.tokens.iter().copied().filter(can_move).collect()
    }

    /// Its value, where those of single tokens give it.
    fn value(&self, rule: Rule) -> Option<u32> {
        let values = self.network.values(rule);
        match (rule, &self.live()[..]) {
            (Rule::Normal, live) => Some(live.iter().fold(0, |xor, &vertex| xor ^ values[vertex])),
            (Rule::Misere, []) => Some(1),
            (Rule::Misere, &[only]) => Some(values[only]),
            (Rule::Misere, _) => None,
        }
    }
}
