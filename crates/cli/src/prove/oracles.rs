//! Who knows the values of positions in the checker's form. A wrong answer can only spoil a proof.

use std::sync::Arc;

use nimlab::search::{Oracle, Question, search_oracle};
use nimlab::{Bar, Fact, Fuel, Game, Goal, Nimber, Part, Position, Prove, Solver, Step, Sum, Task};
use nimlab_check::{Rules, Start};

/// The oracle for the positions inside one that the checker reads.
pub fn oracle(position: &Position) -> Box<dyn Oracle> {
    match position.parts() {
        [Part::Cram(board)] if !position.no_mirror() => {
            let (rows, columns) = (board.rows() as u32, board.columns() as u32);
            nimlab::cram_oracle(rows.min(columns), rows.max(columns), position.rule())
        }
        [Part::Chomp(_)] => Box::new(ChompTables),
        _ => {
            let name = position.to_string();
            let rules = Start::read(&name).expect("read before").rules.into();
            search_oracle(CheckersGame { rules, name }, CheckersGame::add)
        }
    }
}

/// The search on the checker's own rules. It visits what the proof must, and skips nothing by a
/// theorem that the checker lacks.
#[derive(Clone)]
struct CheckersGame {
    rules: Arc<dyn Rules>,
    name: String,
}

impl CheckersGame {
    fn add(&self, position: u128, sum: &mut Sum<u128>) {
        let mut parts = Vec::new();
        sum.add_value(Nimber(self.rules.split(position, &mut parts)));
        parts.iter().for_each(|part| sum.add_part(part.position));
    }
}

impl Game for CheckersGame {
    type Part = u128;
    type Move = u128;

    fn name(&self) -> Vec<u8> {
        format!("proof 1 of {}", self.name).into_bytes()
    }

    fn key(&self, &position: &u128) -> u128 {
        position
    }

    fn moves(&self, &position: &u128) -> impl Iterator<Item = u128> {
        self.rules.options(position).map(|(_, option)| option)
    }

    fn play(&self, _: &u128, option: u128, sum: &mut Sum<u128>) {
        self.add(option, sum);
    }

    fn size(&self, position: &u128) -> u8 {
        position.count_ones() as u8
    }

    fn terminal_value(&self) -> Nimber {
        Nimber(self.rules.is_misere().into())
    }
}

/// Chomp's tables and sieves, which stay in the solver from one question to the next.
struct ChompTables;

impl Oracle for ChompTables {
    fn recall(&mut self, _: u128, _: &mut Solver) -> Option<Nimber> {
        None
    }

    fn ask(&self, outline: u128, goal: Goal) -> Question {
        let ends = (0..128).filter(|bit| outline >> bit & 1 == 1);
        let mut rows: Vec<u32> = ends.zip(0..).map(|(end, above)| end - above).collect();
        rows.reverse();
        let position = Part::Chomp(Bar::new(rows).expect("a bar inside the claim's")).into();
        Question(Box::new(FactOf(Prove::new(&position, goal, false))))
    }
}

struct FactOf(Prove);

impl Task for FactOf {
    type Output = Fact;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        self.0.advance(solver, fuel).map_ok(|proof| proof.fact)
    }
}
