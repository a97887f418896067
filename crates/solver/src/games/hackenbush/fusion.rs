//! The value of a drawing in normal play, by fusion and the colon principle.
//!
//! The vertices of a cycle may be fused, which turns each of its edges into a loop of value 1.
//! What is left is a tree: branches at a vertex add by XOR, and an edge under them adds 1.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{Bush, GROUND};
use crate::position::insert_sorted;

/// A drawing as a depth-first search from the ground finds it. All but `order` are by vertex.
pub(super) struct Fusion {
    /// The vertices above the ground, each after its parent.
    pub(super) order: Vec<usize>,
    pub(super) parent: Vec<usize>,
    /// The edge to the parent.
    pub(super) stem: Vec<usize>,
    /// Whether that edge lies on no cycle.
    pub(super) is_bridge: Vec<bool>,
    /// Above a bridge and at the ground: the value of all that stands there.
    pub(super) load: Vec<u32>,
}

impl Fusion {
    pub(super) fn new(bush: &Bush) -> Self {
        let count = bush.names.len();
        let (mut parent, mut stem) = (vec![usize::MAX; count], vec![0; count]);
        let (mut order, mut load) = (Vec::new(), vec![0u32; count]);
        // Summed over a subtree, this counts the edges that lead from it to a vertex below it.
        let mut ways_round = vec![0i32; count];
        let (mut incidence, mut is_used) = (bush.incidence(), vec![false; bush.edges.len()]);
        let mut vertex = GROUND;
        parent[GROUND] = GROUND;
        loop {
            let Some(edge) = incidence.take(vertex) else {
                if vertex == GROUND {
                    break;
                }
                vertex = parent[vertex];
                continue;
            };
            if core::mem::replace(&mut is_used[edge], true) {
                continue;
            }
            let next = bush.edges[edge].other_end(vertex);
            if parent[next] == usize::MAX {
                (parent[next], stem[next]) = (vertex, edge);
                order.push(next);
                vertex = next;
            } else {
                load[vertex] ^= 1;
                ways_round[vertex] += 1;
                ways_round[next] -= 1;
            }
        }
        let mut is_bridge = vec![false; count];
        for &vertex in order.iter().rev() {
            let (below, own) = (parent[vertex], load[vertex]);
            is_bridge[vertex] = ways_round[vertex] == 0;
            ways_round[below] += ways_round[vertex];
            load[below] ^= if is_bridge[vertex] { own + 1 } else { own ^ 1 };
        }
        Self { order, parent, stem, is_bridge, load }
    }
}

impl Bush {
    pub(super) fn value(&self) -> u32 {
        Fusion::new(self).load[GROUND]
    }

    /// The edges of each plant. Plants meet only in the ground, so they are independent games.
    pub(super) fn plants(&self) -> Vec<Vec<usize>> {
        let Fusion { order, parent, .. } = Fusion::new(self);
        let (mut plant_of, mut plants) = (vec![0; parent.len()], Vec::<Vec<usize>>::new());
        for vertex in order {
            if parent[vertex] == GROUND {
                plants.push(Vec::new());
            }
            plant_of[vertex] = plants.len() - 1;
        }
        for (index, edge) in self.edges.iter().enumerate() {
            match edge.ends[0].max(edge.ends[1]) {
                GROUND => plants.push(vec![index]),
                vertex => plants[plant_of[vertex]].push(index),
            }
        }
        plants
    }

    /// The length of each stalk, if nothing branches or closes a cycle. It is then Nim.
    pub(super) fn stalks(&self) -> Option<Vec<u32>> {
        let Fusion { order, parent, .. } = Fusion::new(self);
        let (mut lengths, mut last) = (Vec::new(), GROUND);
        for &vertex in &order {
            match parent[vertex] {
                GROUND => lengths.push(1),
                below if below == last => *lengths.last_mut()? += 1,
                _ => return None,
            }
            last = vertex;
        }
        (order.len() == self.edges.len()).then_some(lengths)
    }

    /// A text that ignores the names, and for a forest also the order of the branches.
    pub(super) fn shape(&self) -> String {
        let Fusion { order, parent, .. } = Fusion::new(self);
        if order.len() == self.edges.len() {
            let mut branches = vec![Vec::<String>::new(); parent.len()];
            let joined = |own: Vec<String>| own.iter().fold(String::new(), |all, it| all + it);
            for &vertex in order.iter().rev() {
                let branch = format!("({})", joined(core::mem::take(&mut branches[vertex])));
                insert_sorted(&mut branches[parent[vertex]], branch);
            }
            return joined(branches.swap_remove(GROUND));
        }
        let mut ranks = vec![0; parent.len()];
        order.iter().zip(1..).for_each(|(&vertex, rank)| ranks[vertex] = rank);
        let mut codes = Vec::<u32>::new();
        for edge in &self.edges {
            let [one, other]: [u32; 2] = edge.ends.map(|end| ranks[end]);
            insert_sorted(&mut codes, one.min(other) << 16 | one.max(other));
        }
        codes.iter().fold(String::new(), |all, code| all + &format!("{code},"))
    }
}
