//! Cram, as shared code sees it.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::half_turn::balancing_move;
use super::prove::prove;
use super::view::View;
use super::{WinningMove, lengths, notation, tokens};
use crate::lengths::{Measurer, Wanted};
use crate::notation::{Parsed, Span};
use crate::proof::Prover;
use crate::reasons::{Advice, Reasons};
use crate::rules::{Deck, Entry, MoveFinder, Plays, Rules};
use crate::solving::misere::{self, Pieces};
use crate::{Board, Cell, Fuel, Goal, Halt, Nimber, Part, Play, Proof, Rule, Solver, Step, Task};

const DECK: Deck = ("cram", ["cram 4x[4-5] ~8", "cram 5x5 ~12", "cram 6x6 ~17"]);

pub(crate) static ENTRY: Entry = Entry {
    decks: &[DECK],
    ..Entry::new(&["cram"], |_, text| notation::board(text).map(Part::Cram))
};

impl Rules for Board {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        notation::write(self, f)
    }

    fn longest_text(&self) -> usize {
        self.rows() * (self.columns() + 1)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new(self.dominoes().map(Play::Place))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let Play::Place(domino) = play else { return None };
        self.place(domino).map(Part::Cram)
    }

    fn play_name(&self, play: Play) -> Option<String> {
        let Play::Place(domino) = play else { return None };
        Some(domino.to_string())
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::placement(text, self).map(Play::Place)
    }

    fn allows(&self, play: Play) -> bool {
        matches!(play, Play::Place(domino) if Self::allows(self, domino))
    }

    fn components(&self) -> Option<Vec<Part>> {
        let regions = self.regions().into_iter().map(|region| region.board);
        Some(regions.filter(|region| region.free_count() > 1).map(Part::Cram).collect())
    }

    fn key(&self) -> Option<String> {
        Some(View::canonical(self, None).1)
    }

    fn prover(&self, rule: Rule, goal: Goal, book: bool) -> Option<Prover> {
        let prover = prove(self, rule, goal, book);
        Some(match rule {
            Rule::Normal => prover,
            Rule::Misere => Box::new(OrByRegions { prover, fallback: Some((self.clone(), goal)) }),
        })
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        (wanted == Nimber::ZERO).then(|| balancing_move(self))?.map(Play::Place)
    }

    fn move_finder(&self, wanted: Nimber, book: bool) -> Option<MoveFinder> {
        let is_in_range = u64::from(wanted.0) <= self.free_count() as u64;
        is_in_range.then(|| Box::new(Placing(WinningMove::new(self, wanted, book))) as MoveFinder)
    }

    fn add_pieces(&self, pieces: &mut Pieces) -> bool {
        tokens::add_pieces(self, pieces);
        true
    }

    fn measurer(&self, wanted: Wanted) -> Option<Measurer> {
        Some(lengths::ordinary(self, wanted))
    }

    fn hardness(&self) -> usize {
        let regions = self.regions().into_iter().map(|region| region.board);
        let searched = regions.filter(|region| region.rows() > 1 && region.columns() > 1);
        1 + searched.map(|region| region.free_count() * 2 / 3).max().unwrap_or(0)
    }

    fn damage(&self, play: Play) -> usize {
        let Play::Place(domino) = play else { return 0 };
        let neighbours = domino.cells().into_iter().flat_map(Cell::neighbours);
        neighbours.filter(|&cell| self.is_free(cell)).count() - 1
    }

    fn gains_from_threads(&self) -> bool {
        true
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        super::reasons::reasons(self, rule)
    }

    fn advice(&self) -> Vec<Advice> {
        super::reasons::half_turn(self).into_iter().collect()
    }
}

struct Placing(WinningMove);

impl Task for Placing {
    type Output = Option<Play>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Play>> {
        self.0.advance(solver, fuel).map_ok(|domino| domino.map(Play::Place))
    }
}

/// The misère search of a board, and that of a sum of regions where the board's box is too large.
struct OrByRegions {
    prover: Prover,
    fallback: Option<(Board, Goal)>,
}

impl Task for OrByRegions {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        let step = self.prover.advance(solver, fuel);
        match self.fallback.take_if(|_| step == Step::Ready(Err(Halt::TooLarge))) {
            Some((board, goal)) => {
                self.prover = misere::prove(&[Part::Cram(board)], goal);
                self.prover.advance(solver, fuel)
            }
            None => step,
        }
    }
}
