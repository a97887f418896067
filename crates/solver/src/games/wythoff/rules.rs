//! Wythoff's game, as shared code sees it.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::values::Valuing;
use super::{Wythoff, notation};
use crate::notation::{Parsed, Span, numbers_length, write_numbers};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::{Basis, Fact, Goal, Nimber, Part, Play, Proof, Rule};

const DECK: Deck =
    ("wythoff", ["wythoff [2-5],[1-4]", "wythoff [5-9],[3-8]", "wythoff [8-14],[6-12]"]);

pub(crate) static ENTRY: Entry = Entry {
    examples: &["wythoff 11,9", "wythoff 7,5", "wythoff 15,12", "wythoff 1000,1600"],
    decks: &[DECK],
    ..Entry::new(&["wythoff"], notation::read)
};

impl Rules for Wythoff {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_numbers(f, "wythoff ", &self.0)
    }

    fn longest_text(&self) -> usize {
        numbers_length(&self.0)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new((0..).map_while(|index| self.nth_play(index)))
    }

    fn play(&self, play: Play) -> Option<Part> {
        self.after(play).map(Part::other)
    }

    fn play_name(&self, play: Play) -> Option<String> {
        let Play::Other([line, count, _]) = play else { return None };
        Some(format!("{}-{count}", ["h1", "h2", "both"].get(line as usize)?))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::take(text, *self)
    }

    fn key(&self) -> Option<String> {
        Some(format!("({})", &Self(self.sorted()) as &dyn Rules))
    }

    fn play_count(&self) -> u64 {
        self.reach().into_iter().map(u64::from).sum()
    }

    fn nth_play(&self, mut index: u64) -> Option<Play> {
        for (line, most) in (0..).zip(self.reach()) {
            match index.checked_sub(most.into()) {
                Some(rest) => index = rest,
                None => return Some(Play::Other([line, index as u32 + 1, 0])),
            }
        }
        None
    }

    /// The smallest moves, and those that win under either rule.
    fn likely_plays(&self) -> Vec<Play> {
        let mut plays: Vec<Play> = (0..3).map(|line| Play::Other([line, 1, 0])).collect();
        plays.extend(self.winning_move());
        for heaps in [[0, 1], [1, 0], [2, 2]] {
            plays.extend(self.move_to(heaps));
        }
        plays.retain(|&play| self.allows(play));
        plays
    }

    fn prover(&self, rule: Rule, goal: Goal, _: bool) -> Option<Prover> {
        let fact = match self.sorted() {
            _ if self.is_lost(rule) => Fact::Value(Nimber::ZERO),
            [0, heap] if rule == Rule::Normal => Fact::Value(Nimber(heap)),
            _ if goal == Goal::OUTCOME => Fact::IsNot(Nimber::ZERO),
            _ => return Some(Box::new(Valuing(*self, rule))),
        };
        Some(Box::new(Proof { fact, basis: Basis::Theorem }))
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        self.winning_move().filter(|_| wanted == Nimber::ZERO)
    }

    fn length_spread(&self) -> u64 {
        u64::from(self.0[0]) + u64::from(self.0[1])
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        self.golden_reasons(rule)
    }

    fn damage(&self, play: Play) -> usize {
        let Play::Other([_, count, _]) = play else { return 0 };
        count as usize
    }
}
