//! Fusion and the colon principle, worked from the tips down.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::fusion::Fusion;
use super::{Bush, GROUND};
use crate::picture::Spot;
use crate::reasons::{Reasons, Step, Term};
use crate::rules::Rules;
use crate::{Message, Rule};

pub(super) fn reasons(bush: &Bush, rule: Rule) -> Reasons {
    let mut reasons = Reasons::default();
    if rule == Rule::Misere {
        let key = if bush.stalks().is_some() { "hackenbush.stalks" } else { "hackenbush.searched" };
        reasons.sentences.push(Message::new(key));
        return reasons;
    }
    let (spots, fusion) = (bush.spots(), Fusion::new(bush));
    let spots_of = |edges: &[usize]| edges.iter().map(|&edge| spots[edge]).collect::<Vec<Spot>>();
    reasons.sentences.push(Message::new("hackenbush.colon"));
    if fusion.order.len() < bush.edges.len() {
        reasons.sentences.push(Message::new("hackenbush.fusion"));
    }
    for (kind, edges) in bush.plants().iter().enumerate() {
        let plant = bush.only(edges);
        reasons.terms.push(Term {
            name: Message::new("hackenbush.plant").with("edge", bush.edge_name(edges[0])),
            position: (&plant as &dyn Rules).to_string(),
            spots: spots_of(edges),
            kind,
            value: Some(plant.value()),
        });
    }
    working(bush, &fusion, &mut |sentence, edges| {
        reasons.steps.push(Step { sentence, spots: spots_of(edges) });
    });
    reasons
}

/// Gives `note` each line of the working, with the edges that it is about.
fn working(bush: &Bush, fusion: &Fusion, note: &mut dyn FnMut(Message, &[usize])) {
    let Fusion { order, parent, stem, is_bridge, load } = fusion;
    // A vertex is fused into its knot: the lowest vertex that cycles tie it to. The ground ties no
    // two plants, so there the knot is a plant's first vertex.
    let mut knot = vec![GROUND; parent.len()];
    let mut is_loop = vec![true; bush.edges.len()];
    for &vertex in order {
        let is_tied = !is_bridge[vertex] && parent[vertex] != GROUND;
        knot[vertex] = if is_tied { knot[parent[vertex]] } else { vertex };
        is_loop[stem[vertex]] = !is_bridge[vertex];
    }
    let mut loops = vec![Vec::<usize>::new(); parent.len()];
    for (index, edge) in bush.edges.iter().enumerate().filter(|&(index, _)| is_loop[index]) {
        loops[knot[edge.ends[0].max(edge.ends[1])]].push(index);
    }
    // At each knot: the values of the branches on it, and the edges that bear them.
    let mut branches = vec![Vec::<u32>::new(); parent.len()];
    let mut stems = vec![Vec::<usize>::new(); parent.len()];
    // The bridges in a row above a vertex, whose line waits until the row ends.
    let mut rows = vec![Vec::<usize>::new(); parent.len()];
    let mut children = vec![0usize; parent.len()];
    order.iter().for_each(|&vertex| children[parent[vertex]] += 1);

    for &vertex in order.iter().rev().filter(|&&vertex| knot[vertex] == vertex) {
        let is_grounded = !is_bridge[vertex];
        let name = || bush.names[if is_grounded { GROUND } else { vertex }].clone();
        let count = loops[vertex].len();
        if count > 0 {
            let fused = Message::new("hackenbush.fused").with("vertex", name());
            note(fused.with("count", count).with("value", count % 2), &loops[vertex]);
            branches[vertex].push(count as u32 % 2);
            stems[vertex].extend_from_slice(&loops[vertex]);
        }
        if branches[vertex].len() > 1 {
            let value = branches[vertex].iter().fold(0, |xor, value| xor ^ value);
            let sum = Message::new("hackenbush.branches").with("vertex", name());
            note(sum.with("values", branches[vertex].clone()).with("value", value), &stems[vertex]);
        }
        if is_grounded {
            continue;
        }
        let (below, value) = (parent[vertex], load[vertex] + 1);
        let mut row = core::mem::take(&mut rows[vertex]);
        row.push(stem[vertex]);
        if is_bridge[below] && children[below] == 1 && loops[below].is_empty() {
            rows[below] = row;
            continue;
        }
        let carried = value - row.len() as u32;
        if carried > 0 {
            let colon = Message::new("hackenbush.carried").with("load", carried);
            let colon = colon.with("vertex", bush.names[below].clone()).with("value", value);
            note(colon.with("count", row.len()), &row);
        }
        branches[knot[below]].insert(0, value);
        stems[knot[below]].extend_from_slice(&row);
    }
}
