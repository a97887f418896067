//! Games that split heaps, as shared code sees them.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::ops::Range;

use super::prove::Aiming;
use super::{Cut, Splitting, moves, reasons, remains};
use crate::notation::{Parsed, Span, numbers_length, write_numbers};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Entry, MoveFinder, Plays, Rules};
use crate::sequence::heap_rules::{self, OnHeaps};
use crate::sequence::heaps::HeapGame;
use crate::{Goal, Nimber, Part, Play, Rule};

impl Splitting {
    /// All moves in ascending order, in runs that differ only in what lies to the left.
    pub(super) fn runs(&self) -> Runs<'_> {
        Runs { game: self, heap: 0, step: 0 }
    }
}

pub(super) struct Runs<'a> {
    game: &'a Splitting,
    heap: usize,
    /// Four for each count.
    step: u32,
}

impl Iterator for Runs<'_> {
    /// The heap, the count, and the numbers of tokens to the left. There is at least one.
    type Item = (usize, u32, Range<u32>);

    fn next(&mut self) -> Option<Self::Item> {
        let code = self.game.code;
        loop {
            let (heap, count) = (self.heap, self.step / 4);
            let size = *self.game.heaps.get(heap)?;
            if count > code.most().min(size) {
                (self.heap, self.step) = (heap + 1, 0);
                continue;
            }
            let run = code.places(size, count)[self.step as usize % 4].clone();
            self.step += 1;
            if !run.is_empty() {
                return Some((heap, count, run));
            }
        }
    }
}

impl OnHeaps for Splitting {
    fn live_sizes(&self) -> Vec<u32> {
        self.live().map(|(_, size)| size).collect()
    }

    fn part_with(&self, heaps: Vec<u32>) -> Part {
        Part::other(self.with_heaps(heaps))
    }
}

impl Rules for Splitting {
    fn entry(&self) -> &'static Entry {
        self.kind.entry
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.kind.write)(self.code, f)?;
        write_numbers(f, " ", &self.heaps)
    }

    /// A heap of a million could end as a text past the limit, so this holds for one move only.
    fn longest_text(&self) -> usize {
        self.code.most() as usize + numbers_length(&self.heaps) + 12
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new(
            self.runs().flat_map(|(heap, count, run)| {
                run.map(move |left| Cut { heap, count, left }.play())
            }),
        )
    }

    fn play(&self, play: Play) -> Option<Part> {
        let cut = Cut::of(play)?;
        let pieces = remains(cut.left, self.right_of(cut)?);
        let mut after = self.clone();
        after.heaps[cut.heap] = pieces[0];
        if let Some(&right) = pieces.get(1) {
            after.heaps.insert(cut.heap + 1, right);
        }
        Some(Part::other(after))
    }

    fn play_name(&self, play: Play) -> Option<String> {
        Some(moves::name(self, Cut::of(play)?))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        moves::read(self, text)
    }

    fn components(&self) -> Option<Vec<Part>> {
        Some(heap_rules::components(self))
    }

    fn key(&self) -> Option<String> {
        Some(heap_rules::key(self))
    }

    fn play_count(&self) -> u64 {
        self.runs().map(|(_, _, run)| u64::from(run.end - run.start)).sum()
    }

    fn nth_play(&self, mut index: u64) -> Option<Play> {
        for (heap, count, run) in self.runs() {
            match index.checked_sub((run.end - run.start).into()) {
                Some(rest) => index = rest,
                None => return Some(Cut { heap, count, left: run.start + index as u32 }.play()),
            }
        }
        None
    }

    fn likely_plays(&self) -> Vec<Play> {
        self.plays().take(1_000).collect()
    }

    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        self.with_heaps(self.live_sizes()).heap_game(rule)?.prover()
    }

    fn move_finder(&self, wanted: Nimber, _: bool) -> Option<MoveFinder> {
        Some(Box::new(Aiming::new(self, wanted)))
    }

    /// Misère values do not add, so a heap that may split is left to the exhaustive search.
    fn heap_game(&self, rule: Rule) -> Option<HeapGame> {
        (rule == Rule::Normal || self.code.takes[2] == 0).then(|| self.valued(rule))
    }

    fn length_spread(&self) -> u64 {
        self.live().map(|(_, size)| u64::from(size)).sum()
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        reasons::reasons(self, rule)
    }

    fn damage(&self, play: Play) -> usize {
        Cut::of(play).map_or(0, |cut| cut.count as usize)
    }
}
