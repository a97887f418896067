//! Subtraction games, as shared code sees them.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::prove::Aiming;
use super::{Subtraction, notation};
use crate::notation::{Parsed, Span, heaps, numbers_length, write_numbers};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, MoveFinder, Plays, Rules};
use crate::sequence::heap_rules::{self, OnHeaps};
use crate::sequence::heaps::HeapGame;
use crate::sequence::reasons::{MOST_OPTIONS, of_heaps};
use crate::{Goal, Nimber, Part, Play, Rule};

const DECK: Deck = (
    "subtraction",
    [
        "subtraction {1,2,3} [4-12],[1-9]",
        "subtraction {1,[2-3],4} [5-15],[3-12]",
        "subtraction {[1-2],[3-4],[5-7]} [8-20],[6-16],[3-12]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    shorthands: &["s =", "s="],
    examples: &[
        "subtraction {1,2,3} 21",
        "subtraction {1,3,4} 21,8",
        "subtraction {2,5,6} 9,14,20",
        "subtraction squares 30",
        "subtraction primes 17,24",
    ],
    decks: &[DECK],
    ..Entry::new(&["subtraction"], notation::read)
};

impl OnHeaps for Subtraction {
    fn live_sizes(&self) -> Vec<u32> {
        self.live().map(|(_, size)| size).collect()
    }

    fn part_with(&self, heaps: Vec<u32>) -> Part {
        Part::other(self.with_heaps(heaps))
    }
}

impl Rules for Subtraction {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "subtraction {}", self.amounts)?;
        write_numbers(f, " ", &self.heaps)
    }

    fn longest_text(&self) -> usize {
        numbers_length(self.amounts.all().unwrap_or_default()) + numbers_length(&self.heaps)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new(self.live().flat_map(|(heap, size)| {
            self.amounts.up_to(size).iter().map(move |&count| Play::Take { heap, count })
        }))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let Play::Take { heap, count } = play else { return None };
        let left = self.heaps.get(heap)?.checked_sub(count)?;
        self.amounts.contains(count).then(|| {
            let mut after = self.clone();
            after.heaps[heap] = left;
            Part::other(after)
        })
    }

    fn play_name(&self, play: Play) -> Option<String> {
        heaps::take_name(play)
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::take(text, self)
    }

    fn components(&self) -> Option<Vec<Part>> {
        Some(heap_rules::components(self))
    }

    fn key(&self) -> Option<String> {
        Some(heap_rules::key(self))
    }

    fn play_count(&self) -> u64 {
        self.live().map(|(_, size)| self.amounts.up_to(size).len() as u64).sum()
    }

    fn nth_play(&self, mut index: u64) -> Option<Play> {
        for (heap, size) in self.live() {
            let takes = self.amounts.up_to(size);
            match index.checked_sub(takes.len() as u64) {
                Some(rest) => index = rest,
                None => return Some(Play::Take { heap, count: takes[index as usize] }),
            }
        }
        None
    }

    /// Misère values do not add, so several heaps are left to the exhaustive search.
    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        self.with_heaps(self.live_sizes()).valued(rule).prover()
    }

    fn heap_game(&self, rule: Rule) -> Option<HeapGame> {
        Some(self.valued(rule))
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        of_heaps((rule == Rule::Normal).then(|| self.valued(rule)), &|size| {
            let takes = self.amounts.up_to(size).iter().take(MOST_OPTIONS + 1);
            takes.map(|take| vec![size - take]).collect()
        })
    }

    fn move_finder(&self, wanted: Nimber, _: bool) -> Option<MoveFinder> {
        Some(Box::new(Aiming::new(self, wanted)))
    }

    fn length_spread(&self) -> u64 {
        let spread = |(_, size): (usize, u32)| {
            let takes = self.amounts.up_to(size);
            u64::from(size / takes[0] - size / takes[takes.len() - 1])
        };
        self.live().map(spread).sum()
    }

    fn damage(&self, play: Play) -> usize {
        let Play::Take { count, .. } = play else { return 0 };
        count as usize
    }
}
