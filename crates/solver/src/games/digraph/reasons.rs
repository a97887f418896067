//! Each token's nimber as a mex, and their XOR.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::Digraph;
use crate::position::insert_sorted;
use crate::reasons::{Reasons, Step, Term};
use crate::{Message, Rule};

pub(super) fn reasons(game: &Digraph, rule: Rule) -> Reasons {
    let (network, live) = (&game.network, game.live());
    let key = match (rule, live.len()) {
        (Rule::Normal, _) => "digraph.mexRule",
        (Rule::Misere, 1) => "digraph.misereRule",
        (Rule::Misere, _) => "digraph.searched",
    };
    let mut reasons = Reasons { sentences: vec![Message::new(key)], ..Reasons::default() };
    if game.value(rule).is_none() {
        return reasons;
    }
    if live.len() > 1 {
        reasons.sentences.push(Message::new("digraph.xorRule"));
    }
    let open = game.open_arrows();
    for (kind, &vertex) in live.iter().enumerate() {
        let (name, value) = (&network.names[vertex], network.values(rule)[vertex]);
        let mut spots = vec![game.vertex_spot(vertex)];
        // A move is traced to the first token on its vertex, so only that one needs the arrows.
        if !live[..kind].contains(&vertex) {
            let mut options = Vec::new();
            for option in network.option_values(vertex, rule) {
                if !options.contains(&option.0) {
                    insert_sorted(&mut options, option.0);
                }
            }
            for &arrow in &network.exits[vertex] {
                spots.push(super::picture::arrow_spot(&open, arrow));
            }
            let mex = Message::new("digraph.mex").with("name", name.clone()).with("value", value);
            let sentence = mex.with("count", options.len()).with("values", options);
            reasons.steps.push(Step { sentence, spots: spots.clone() });
        }
        if live.len() > 1 {
            let name = Message::new("digraph.token").with("name", name.clone());
            let position = format!("nim {value}");
            reasons.terms.push(Term { name, position, spots, kind, value: Some(value) });
        }
    }
    reasons
}
