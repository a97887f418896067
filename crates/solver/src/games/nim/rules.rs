//! Nim, as shared code sees it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Formatter};

use super::notation;
use crate::lengths::{self, Measurer, Wanted};
use crate::notation::{Parsed, Span, heaps, numbers_length, write_numbers};
use crate::position::insert_sorted;
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::solving::bouton;
use crate::solving::misere::Pieces;
use crate::solving::packed::theorem;
use crate::{Fact, Goal, Heaps, Nimber, Part, Play, Rule};

const DECK: Deck = (
    "nim",
    ["nim [1-5],[1-6][|,[1-5]|,[1-5]]", "nim [1-9],[1-9],[2-9]", "nim [1-15],[2-15],[3-15],[1-15]"],
);

pub(crate) static ENTRY: Entry =
    Entry { shorthands: &[notation::STAR], decks: &[DECK], ..Entry::new(&["nim"], notation::read) };

/// Beside a game that can be searched, a huge heap is won by cutting it down to about this size.
const MOST_LEFT: u32 = 64;

impl Heaps {
    /// The heaps that are not empty, with their indices.
    fn live(&self) -> impl Iterator<Item = (usize, u32)> {
        self.sizes().iter().copied().enumerate().filter(|&(_, size)| size > 0)
    }
}

impl Rules for Heaps {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_numbers(f, "nim ", self.sizes())
    }

    fn longest_text(&self) -> usize {
        numbers_length(self.sizes())
    }

    fn plays(&self) -> Plays<'_> {
        let takes = |(heap, size)| (0..size).map(move |less| Play::Take { heap, count: less + 1 });
        Plays::new(self.live().flat_map(takes))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let Play::Take { heap, count } = play else { return None };
        self.take(heap, count).map(Part::Nim)
    }

    fn play_name(&self, play: Play) -> Option<String> {
        heaps::take_name(play)
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::take(text, self.sizes())
    }

    fn allows(&self, play: Play) -> bool {
        matches!(play, Play::Take { heap, count } if Self::allows(self, heap, count))
    }

    fn components(&self) -> Option<Vec<Part>> {
        Some(self.live().map(|(_, size)| Self::part(vec![size])).collect())
    }

    fn key(&self) -> Option<String> {
        let mut keys = Vec::new();
        self.live().for_each(|(_, size)| insert_sorted(&mut keys, format!("n{size}")));
        Some(keys.into_iter().collect())
    }

    fn play_count(&self) -> u64 {
        self.total()
    }

    fn nth_play(&self, mut index: u64) -> Option<Play> {
        for (heap, size) in self.live() {
            match index.checked_sub(u64::from(size)) {
                Some(rest) => index = rest,
                None => return Some(Play::Take { heap, count: index as u32 + 1 }),
            }
        }
        None
    }

    /// Those that take one match, or leave only a few.
    fn likely_plays(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        for (heap, size) in self.live() {
            plays.push(Play::Take { heap, count: 1 });
            for count in size.saturating_sub(MOST_LEFT).max(2)..=size {
                plays.push(Play::Take { heap, count });
            }
        }
        plays
    }

    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        Some(theorem(Fact::Value(bouton::value(self.sizes(), rule))))
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        let (heap, count) = bouton::move_to(self.sizes(), Rule::Normal, wanted)?;
        Some(Play::Take { heap, count })
    }

    fn nim_heaps(&self) -> Option<&[u32]> {
        Some(self.sizes())
    }

    fn add_pieces(&self, pieces: &mut Pieces) -> bool {
        self.sizes().iter().for_each(|&size| pieces.add_heap(size));
        true
    }

    fn measurer(&self, wanted: Wanted) -> Option<Measurer> {
        let whole_heaps = self.live().map(|(heap, count)| Play::Take { heap, count });
        Some(lengths::down_to_single_pieces(self, whole_heaps.collect(), wanted))
    }

    fn length_spread(&self) -> u64 {
        self.total() - self.live().count() as u64
    }

    fn hardness(&self) -> usize {
        0
    }

    /// Emptying a heap brings the end nearer than its one match suggests.
    fn damage(&self, play: Play) -> usize {
        let Play::Take { heap, count } = play else { return 0 };
        (count as usize).saturating_add(usize::from(self.sizes()[heap] == count))
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        super::reasons::reasons(self, rule)
    }
}
