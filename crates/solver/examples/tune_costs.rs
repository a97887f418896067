//! Tunes the weights that order Cram's moves, and prints them for `src/games/cram/cost.rs`.
//!
//! ```text
//! cargo run --release -p nimlab --features tools --example tune_costs
//! ```
//!
//! It starts from the shipped weights. Each step solves one position twice, with all weights nudged
//! at random and then the other way, and moves towards the side that took fewer nodes. The positions
//! come from seeded random games on boards that the benchmark's Cram set does not hold.

use nimlab::tools::{Weights, solver_with};
use nimlab::{Board, Fuel, Goal, Part, Position, Prove, Rule, Task};

const BOARDS: [(usize, usize); 9] =
    [(6, 6), (6, 7), (7, 7), (5, 9), (4, 8), (4, 10), (4, 12), (3, 12), (3, 16)];
const STEPS: usize = 5_000;
const FIRST_RATE: f64 = 0.25;
/// Easier positions tell little about the order, and harder ones take too long.
const NODES: std::ops::Range<u64> = 3_000..60_000;

/// A xorshift generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 11) as usize % bound
    }
}

/// The largest region of a random game, once it has at most 30 to 40 cells.
fn random_region(random: &mut Random) -> Position {
    let (rows, columns) = BOARDS[random.below(BOARDS.len())];
    let limit = (30 + random.below(11)).min(rows * columns - 2);
    let mut board = Board::rectangle(rows, columns).expect("a small board");
    while board.free_count() > limit {
        let moves: Vec<_> = board.dominoes().collect();
        let after = board.place(moves[random.below(moves.len())]).expect("a legal move");
        let regions = after.regions().into_iter().map(|region| region.board);
        board = regions.max_by_key(Board::free_count).expect("cells are left");
    }
    Position::new(Rule::Normal, Part::Cram(board)).expect("Cram has a normal play")
}

/// Each weight, with the size of its nudge.
fn each(weights: &mut Weights) -> impl Iterator<Item = (&mut i32, f64)> {
    let counts = weights.counts.iter_mut().zip([80.0, 240.0, 80.0, 80.0, 50.0, 50.0]);
    let necks = weights.necks.iter_mut().zip([30.0, 20.0]);
    let values = weights.values.as_flattened_mut().iter_mut().map(|weight| (weight, 150.0));
    counts.chain(necks).chain(values).chain([(&mut weights.margin, 400.0)])
}

/// The shipped weights, each moved by a number of nudges.
fn moved(by: impl Iterator<Item = f64>) -> Weights {
    let mut weights = Weights::SHIPPED;
    for ((weight, nudge), by) in each(&mut weights).zip(by) {
        *weight += (by * nudge).round() as i32;
    }
    weights
}

fn nodes(position: &Position, weights: Weights, limit: u64) -> u64 {
    let mut fuel = Fuel::new(limit);
    let _ = Prove::new(position, Goal::Value, false).advance(&mut solver_with(weights), &mut fuel);
    fuel.spent()
}

fn main() {
    let random = &mut Random(0x6e69_6d6c_6162);
    let mut offsets = vec![0.0; each(&mut { Weights::SHIPPED }).count()];
    let mut step = 0;
    while step < STEPS {
        let position = random_region(random);
        let usual = nodes(&position, moved(offsets.iter().copied()), NODES.end);
        if !NODES.contains(&usual) {
            continue;
        }
        for _ in 0..5 {
            let signs: Vec<f64> = offsets.iter().map(|_| [-1.0, 1.0][random.below(2)]).collect();
            let [ahead, behind] = [1.0, -1.0].map(|way| {
                let nudged = offsets.iter().zip(&signs).map(|(offset, sign)| offset + way * sign);
                nodes(&position, moved(nudged), 2 * usual) as f64
            });
            let rate = FIRST_RATE * (1.0 - step as f64 / STEPS as f64);
            for (offset, sign) in offsets.iter_mut().zip(signs) {
                *offset -= rate * sign * (ahead / behind).ln().clamp(-0.5, 0.5);
            }
            step += 1;
        }
    }
    println!("{:?}", moved(offsets.into_iter()));
}
