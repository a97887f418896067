//! Poset games, as shared code sees them.

use alloc::string::String;
use core::fmt::{self, Formatter};

use super::{key, notation, prove, tokens};
use crate::lengths::{self, Measurer, Wanted};
use crate::notation::{Parsed, Span, names, text_length};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::solving::misere::Pieces;
use crate::{Goal, Order, Part, Play, Rule};

const DECK: Deck = (
    "poset",
    [
        "poset a, b, [a|b]<c, [a|b|c]<d[|, [a|b]<d][|, [a|b|c|d]<e]",
        "poset a, b, [a|b]<c, [a|b]<d, [a|b|c|d]<e, [b|c|d]<f[|, [a|c|d]<e][|, [a|b|e]<f]",
        "poset a, b, c, [a|b]<d, [b|c]<e, [a|c|d]<f, [b|d|e]<g, [c|e|f]<h[|, [a|c]<e][|, [c|f]<g][|, d<h]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    decks: &[DECK],
    has_names: true,
    ..Entry::new(&["poset"], |_, text| notation::order(text).map(Part::Poset))
};

impl Rules for Order {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        notation::write(self, f)
    }

    /// A move never makes a new cover, and an element is left alone only as its covers go.
    fn longest_text(&self) -> usize {
        text_length(self)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new((0..self.len()).map(Play::Remove))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let Play::Remove(element) = play else { return None };
        self.remove(element).map(Part::Poset)
    }

    fn play_name(&self, play: Play) -> Option<String> {
        let Play::Remove(element) = play else { return None };
        (element < self.len()).then(|| names::in_move(self.name(element)))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::element(text, self).map(Play::Remove)
    }

    fn allows(&self, play: Play) -> bool {
        matches!(play, Play::Remove(element) if element < self.len())
    }

    fn key(&self) -> Option<String> {
        Some(key::order_key(self))
    }

    fn prover(&self, rule: Rule, goal: Goal, _: bool) -> Option<Prover> {
        Some(prove::prove(self, rule, goal))
    }

    fn option_prover(&self, play: Play, rule: Rule, goal: Goal) -> Option<Prover> {
        let Play::Remove(element) = play else { return None };
        Some(prove::prove_option(self, element, rule, goal))
    }

    fn add_pieces(&self, pieces: &mut Pieces) -> bool {
        tokens::add_pieces(self, pieces);
        true
    }

    fn measurer(&self, wanted: Wanted) -> Option<Measurer> {
        let down_sets = self.down_sets();
        let minimal = (0..self.len()).filter(|&element| down_sets[element].is_power_of_two());
        Some(lengths::down_to_single_pieces(self, minimal.map(Play::Remove).collect(), wanted))
    }

    fn hardness(&self) -> usize {
        1 + self.len() / 3
    }

    fn damage(&self, play: Play) -> usize {
        let Play::Remove(element) = play else { return 0 };
        self.up_sets()[element].count_ones() as usize
    }

    fn gains_from_threads(&self) -> bool {
        true
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        super::reasons::reasons(self, rule)
    }
}
