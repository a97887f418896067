//! Chomp, as shared code sees it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{notation, prove};
use crate::lengths::{self, Measurer, Wanted};
use crate::notation::{Parsed, Span, numbers_length, write_numbers};
use crate::proof::Prover;
use crate::reasons::{Advice, Reasons};
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::{Bar, Cell, Goal, Nimber, Part, Play, Rule};

const DECK: Deck = (
    "chomp",
    [
        "chomp [3-7],[1-3][|,1|,1,1]",
        "chomp [5-7],[3-5],[1-3][|,1]",
        "chomp [6-9],[4-6],[2-4],[1-2][|,1]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    decks: &[DECK],
    misere_refusal: Some([
        "misere-chomp",
        "Chomp is already misère: whoever is left with the poisoned square loses",
    ]),
    ..Entry::new(&["chomp"], |_, text| notation::bar(text).map(Part::Chomp))
};

impl Bar {
    /// The shortest game bites the squares beside the poison.
    fn quickest_bites(&self) -> Vec<Play> {
        let beside_poison = [Cell { row: 1, column: 0 }, Cell { row: 0, column: 1 }];
        beside_poison.into_iter().filter(|&square| self.allows(square)).map(Play::Bite).collect()
    }
}

impl Rules for Bar {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_rectangle() {
            write!(f, "chomp {}x{}", self.rows().len(), self.columns())
        } else {
            write_numbers(f, "chomp ", self.rows())
        }
    }

    fn longest_text(&self) -> usize {
        numbers_length(self.rows())
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new(self.bites().map(Play::Bite))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let Play::Bite(square) = play else { return None };
        self.bite(square).map(Part::Chomp)
    }

    fn play_name(&self, play: Play) -> Option<String> {
        let Play::Bite(square) = play else { return None };
        Some(square.to_string())
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::bite(text, self).map(Play::Bite)
    }

    fn allows(&self, play: Play) -> bool {
        matches!(play, Play::Bite(square) if Self::allows(self, square))
    }

    /// A bar is fixed by its outer corners, and transposing swaps each corner's coordinates.
    fn key(&self) -> Option<String> {
        let (mut upright, mut transposed) = (String::new(), String::new());
        for (index, length) in self.rows().iter().enumerate() {
            if self.rows().get(index + 1) != Some(length) {
                upright = format!("{upright}c{}x{length}", index + 1);
                transposed = format!("c{length}x{}{transposed}", index + 1);
            }
        }
        Some(upright.min(transposed))
    }

    fn play_count(&self) -> u64 {
        self.square_count() as u64 - 1
    }

    fn prover(&self, _: Rule, goal: Goal, _: bool) -> Option<Prover> {
        Some(prove::prove(self, goal))
    }

    fn option_prover(&self, play: Play, _: Rule, goal: Goal) -> Option<Prover> {
        let Play::Bite(square) = play else { return None };
        Some(prove::prove_option(self, &self.bite(square)?, goal))
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        (wanted == Nimber::ZERO).then(|| prove::winning_bite(self))?.map(Play::Bite)
    }

    fn measurer(&self, wanted: Wanted) -> Option<Measurer> {
        Some(lengths::down_to_single_pieces(self, self.quickest_bites(), wanted))
    }

    fn length_spread(&self) -> u64 {
        self.play_count() - self.quickest_bites().len() as u64
    }

    fn hardness(&self) -> usize {
        let (rows, columns) = (self.rows().len(), self.columns());
        (rows + columns).min(rows.min(columns) * (1 + rows.max(columns).ilog2() as usize))
    }

    fn damage(&self, play: Play) -> usize {
        let Play::Bite(Cell { row, column }) = play else { return 0 };
        let height = self.rows().partition_point(|&length| length as usize > column);
        (height - row) * (self.rows()[row] as usize - column)
    }

    fn reasons(&self, _: Rule) -> Reasons {
        super::reasons::reasons(self)
    }

    fn advice(&self) -> Vec<Advice> {
        super::reasons::advice(self)
    }
}
